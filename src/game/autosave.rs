//! Hands each change of the game to the thread that saves it, and hears back.

use bevy::prelude::*;

use super::{
    arbiter::Docket,
    event::{GameEvent, game_changed},
    library::Library,
    notices::Notices,
    request::{Action, Asker, GameRequest},
    state::Game,
    storage::Storage,
};
use crate::{
    record::Setup,
    rules::Color,
    runtime::{Mailbox, Now, Phase},
    store::{Job, Report},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<Report>>().init_resource::<LastPair>();
    app.add_systems(Update, hear_reports.in_set(Phase::Input));
    app.add_systems(
        Update,
        (follow_events, save_game.run_if(game_changed), note_thought).chain().in_set(Phase::Follow),
    );
}

/// The rematch of the game that was played last, until something else is done with the board.
#[derive(Resource, Default)]
pub(crate) struct LastPair(pub Option<Setup>);

fn follow_events(
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    mut last_pair: ResMut<LastPair>,
    storage: If<Res<Storage>>,
) {
    for event in events.read() {
        match event {
            GameEvent::Left(id, sheet) => storage.put_away(*id, sheet),
            GameEvent::Started | GameEvent::Moved(_) if game.revision() > 0 => last_pair.0 = None,
            _ => {}
        }
    }
}

fn save_game(game: Res<Game>, now: Res<Now>, storage: If<Res<Storage>>) {
    if game.is_kept() {
        let mut sheet = Box::new(game.sheet.clone());
        sheet.thought = game.thought(now.0);
        storage.send(Job::Save { id: game.id, sheet, on_board: true });
    }
}

/// The clerk then knows the clock on every way out, even one that runs no more updates.
fn note_thought(game: Res<Game>, now: Res<Now>, storage: If<Res<Storage>>) {
    if game.can_pause() {
        storage.send(Job::NoteThought(game.id, game.thought(now.0)));
    }
}

fn hear_reports(
    reports: Res<Mailbox<Report>>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut docket: ResMut<Docket>,
    mut last_pair: ResMut<LastPair>,
    mut requests: MessageWriter<GameRequest>,
) {
    for report in reports.collect() {
        match report {
            Report::Saved(listing) => library.record(*listing),
            Report::Resumed { id, sheet, on_board: true } => {
                requests.write(Action::Resume(id, sheet).by(Asker::Program));
            }
            Report::Resumed { id, sheet, on_board: false } => docket.add_departed(id, sheet),
            Report::Finished(rematch) => last_pair.0 = Some(*rematch).filter(is_worth_offering),
            Report::Deleted { path, id } => {
                library.forget(path);
                requests.write_batch(id.map(|id| Action::Discard(id).by(Asker::Program)));
            }
            Report::Refused(cause) => notices.add(cause.to_string()),
            Report::Trouble(trouble) => notices.save_trouble = trouble,
        }
    }
}

/// Two people without names need no offer: the board is ready for them.
fn is_worth_offering(rematch: &Setup) -> bool {
    Color::ALL.into_iter().any(|color| {
        let seat = &rematch.seats[color];
        !seat.is_here() || !seat.name.is_empty()
    })
}
