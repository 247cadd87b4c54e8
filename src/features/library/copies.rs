//! Saving the work on a replayed game as it is done: in its own file if that is ours, and otherwise
//! in a copy.

use bevy::prelude::*;

use crate::{
    game::{GameEvent, HomeTable, Mode, Storage, View},
    platform::Phase,
    storage::{GameId, GameLocation, SaveJob},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewCopies>().add_systems(Update, save_edits.in_set(Phase::Follow));
}

/// The copies of games that have left the board. Whoever takes one closes it, or has it forgotten.
#[derive(Resource, Default)]
pub(super) struct NewCopies(pub Vec<GameId>);

/// The replayed game that the save thread holds.
enum Held {
    InItsFile(GameId),
    /// It has an id of its own, so that deleting it leaves the game on the board.
    Copy {
        id: GameId,
        original: GameId,
    },
}

fn save_edits(
    mut events: MessageReader<GameEvent>,
    (game, storage): (Res<View>, If<Res<Storage>>),
    mut copies: ResMut<NewCopies>,
    home: HomeTable,
    (mut held, mut waiting): (Local<Option<Held>>, Local<Option<Held>>),
) {
    let events: Vec<_> = events.read().collect();
    if events.iter().any(|event| matches!(event, GameEvent::Started)) {
        for was_held in [held.take(), waiting.take()].into_iter().flatten() {
            match was_held {
                Held::InItsFile(id) => storage.send(SaveJob::Close(id)),
                Held::Copy { original, .. } if original == game.id => *held = Some(was_held),
                // Its game waits while the window shows a lesson, and may be worked on again.
                Held::Copy { original, .. } if original == home.1.id => *waiting = Some(was_held),
                Held::Copy { id, .. } => copies.0.push(id),
            }
        }
        if let Some(path) = game.file.clone() {
            storage.send(SaveJob::Adopt { id: game.id, path, sheet: Box::new(game.sheet.clone()) });
            *held = Some(Held::InItsFile(game.id));
        }
    }
    if game.mode == Mode::Playing || !events.iter().any(|event| matches!(event, GameEvent::Edited))
    {
        return;
    }
    let save = |id, sheet| {
        storage.send(SaveJob::Save { id, sheet: Box::new(sheet), place: GameLocation::Away })
    };
    match *held.get_or_insert_with(|| Held::Copy { id: GameId::unique(), original: game.id }) {
        Held::InItsFile(id) => save(id, game.sheet.clone()),
        Held::Copy { id, .. } if game.edits.has_changes() => save(id, game.sheet.as_copy()),
        Held::Copy { id, .. } => {
            storage.send(SaveJob::Forget(id));
            *held = None;
        }
    }
}
