//! Hands each change of the game to the thread that saves it, and hears back.

use bevy::{prelude::*, window::ExitSystems};

use super::{
    Action, Game, GameRequest, Library, Mailbox, Notices, Now, Phase, Preferences, game_revised,
    loading::GameLeft,
};
use crate::{
    rules::Scoresheet,
    store::{Clerk, DataFolder, GameId, Job, Report},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<Report>>();
    app.add_systems(Update, hear_reports.in_set(Phase::Input));
    app.add_systems(
        Update,
        (save_departed, save_game.run_if(game_revised)).chain().in_set(Phase::Follow),
    );
    app.add_systems(
        Last,
        save_game.run_if(on_message::<AppExit>.and_then(is_timed)).after(ExitSystems),
    );
}

/// Absent when there is no data folder.
#[derive(Resource)]
pub(crate) struct Storage {
    pub(super) folder: DataFolder,
    clerk: Clerk,
}

impl Storage {
    pub(super) fn start(world: &mut World, folder: DataFolder, resume: bool) -> Result<(), String> {
        let settings = world.resource::<Preferences>().0.clone();
        let report = world.resource::<Mailbox<Report>>().poster();
        let clerk = Clerk::start(folder.clone(), settings, resume, report)
            .map_err(|error| format!("Games will not be saved: {error}"))?;
        world.insert_resource(Self { folder, clerk });
        Ok(())
    }

    pub(crate) fn send(&self, job: Job) {
        self.clerk.send(job);
    }

    /// Saves a game that has left the board, and lets go of it unless a ruling is still due.
    pub(super) fn put_away(&self, id: GameId, sheet: &Scoresheet) {
        self.send(Job::Save { id, sheet: Box::new(sheet.clone()), on_board: false });
        if sheet.provisional_outcome().is_none() {
            self.send(Job::Close(id));
        }
    }
}

/// An untimed game changes only by requests, and each was saved at once.
fn is_timed(game: Res<Game>) -> bool {
    game.can_pause()
}

fn save_game(game: Res<Game>, now: Res<Now>, storage: If<Res<Storage>>) {
    if game.replay.is_none() && game.sheet.has_moves() {
        let mut sheet = Box::new(game.sheet.clone());
        sheet.thought = game.thought(now.0);
        storage.send(Job::Save { id: game.id, sheet, on_board: true });
    }
}

fn save_departed(mut departures: MessageReader<GameLeft>, storage: If<Res<Storage>>) {
    departures.read().for_each(|left| storage.put_away(left.id, &left.sheet));
}

fn hear_reports(
    reports: Res<Mailbox<Report>>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<GameRequest>,
    mut departures: MessageWriter<GameLeft>,
) {
    for report in reports.collect() {
        match report {
            Report::Saved(listing) => library.record(*listing),
            Report::Resumed { id, sheet, on_board: true } => {
                _ = requests.write(Action::Resume(id, sheet).into());
            }
            // Opened only to be ruled on, like a game that has just left the board.
            Report::Resumed { id, sheet, on_board: false } => {
                _ = departures.write(GameLeft { id, sheet: *sheet });
            }
            Report::Deleted { path, id } => {
                library.forget(path);
                requests.write_batch(id.map(|id| Action::Discard(id).into()));
            }
            Report::Refused(cause) => notices.add(cause),
            Report::Trouble(trouble) => notices.save_trouble = trouble,
        }
    }
}
