//! Hands each change of the game to the thread that saves it, and receives its reports.

use bevy::prelude::*;

use super::{
    arbiter::PendingRulings,
    event::{GameEvent, game_changed},
    notices::Notices,
    request::{Action, GameRequest, Source},
    saved_games::SavedGames,
    state::Game,
    storage::Storage,
};
use crate::{
    i18n::Localize,
    platform::{Now, Phase, WakingChannel},
    record::Setup,
    storage::{SaveJob, SaveReport},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WakingChannel<SaveReport>>().add_message::<LastGameFinished>();
    app.add_systems(Update, receive_reports.in_set(Phase::Input));
    app.add_systems(
        Update,
        (save_games_that_left, save_game.run_if(game_changed), send_move_elapsed)
            .chain()
            .in_set(Phase::Follow),
    );
}

/// The game that was played last is over, so the launch has none to resume.
#[derive(Message)]
pub(crate) struct LastGameFinished {
    pub rematch: Setup,
}

fn save_games_that_left(mut events: MessageReader<GameEvent>, storage: If<Res<Storage>>) {
    for event in events.read() {
        if let GameEvent::Left(id, sheet) = event {
            storage.put_away(*id, sheet);
        }
    }
}

fn save_game(game: Res<Game>, now: Res<Now>, storage: If<Res<Storage>>) {
    if game.is_kept() {
        let mut sheet = Box::new(game.sheet.clone());
        sheet.move_elapsed = game.move_elapsed(now.0);
        storage.send(SaveJob::Save { id: game.id, sheet, on_board: true });
    }
    let game = game.real_game();
    let is_unbegun = game.is_live() && !game.is_kept() && *game.setup() != default();
    storage.send(SaveJob::SaveUnbegun(is_unbegun.then(|| (game.id, Box::new(game.sheet.clone())))));
}

/// The save thread then knows the clock on every way out, even one that runs no more updates.
fn send_move_elapsed(game: Res<Game>, now: Res<Now>, storage: If<Res<Storage>>) {
    let game = game.real_game();
    if game.can_pause() {
        storage.send(SaveJob::SetMoveElapsed(game.id, game.move_elapsed(now.0)));
    }
}

fn receive_reports(
    reports: Res<WakingChannel<SaveReport>>,
    game: Res<Game>,
    mut saved_games: ResMut<SavedGames>,
    mut notices: ResMut<Notices>,
    mut rulings: ResMut<PendingRulings>,
    mut finished: MessageWriter<LastGameFinished>,
    mut requests: MessageWriter<GameRequest>,
) {
    for report in reports.drain() {
        match report {
            SaveReport::Saved(listing) => saved_games.record(*listing),
            SaveReport::Resumed { id, sheet, on_board: true } => {
                requests.write(Action::Resume(id, sheet).by(Source::Program));
            }
            SaveReport::Resumed { id, sheet, on_board: false } => rulings.add_off_board(id, sheet),
            SaveReport::AlreadyOpen(id) => {
                requests.write_batch(
                    (game.real_game().id == id).then(|| Action::EndExercise.by(Source::Program)),
                );
            }
            SaveReport::Finished(rematch) => {
                _ = finished.write(LastGameFinished { rematch: *rematch })
            }
            SaveReport::Deleted { path, id } => {
                saved_games.forget(path);
                requests.write_batch(id.map(|id| Action::Discard(id).by(Source::Program)));
            }
            SaveReport::Refused(cause) => notices.add(cause.localized()),
            SaveReport::SaveFailed(failure) => notices.save_error = failure,
        }
    }
}
