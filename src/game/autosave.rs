//! Hands each change at any table to the thread that saves it, and receives its reports.

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use super::{
    event::TableEvent,
    notices::Notices,
    request::{Action, GameRequest, Source},
    roles::{Closed, Home},
    saved_games::SavedGames,
    storage::Storage,
    table::{Mode, Table},
    watching::open_table,
};
use crate::{
    i18n::Localize,
    platform::{Now, Phase, WakingChannel},
    record::{Scoresheet, Setup},
    storage::{GameLocation, SaveJob, SaveReport},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WakingChannel<SaveReport>>().add_message::<LastGameFinished>();
    app.add_systems(Update, receive_reports.in_set(Phase::Input));
    app.add_systems(
        Update,
        (put_away_closed_tables, save_tables, send_move_elapsed).chain().in_set(Phase::Follow),
    );
}

/// The game that was played last is over, so the launch has none to resume.
#[derive(Message)]
pub(crate) struct LastGameFinished {
    pub rematch: Setup,
}

/// One that waits for a ruling keeps its file, and is saved again when that has come.
fn put_away_closed_tables(
    mut commands: Commands,
    tables: Query<(Entity, &Table), (With<Closed>, Or<(Changed<Table>, Added<Closed>)>)>,
    storage: Option<Res<Storage>>,
) {
    for (entity, table) in &tables {
        let is_settled = table.sheet.provisional_outcome().is_none();
        if let Some(storage) = storage.as_ref().filter(|_| table.is_kept()) {
            let sheet = Box::new(table.sheet.clone());
            storage.send(SaveJob::Save { id: table.id, sheet, place: GameLocation::Away });
            if is_settled {
                storage.send(SaveJob::Close(table.id));
            }
        }
        if is_settled {
            commands.entity(entity).despawn();
        }
    }
}

fn save_tables(
    mut events: MessageReader<TableEvent>,
    mut former_homes: RemovedComponents<Home>,
    tables: Query<(&Table, Has<Home>), Without<Closed>>,
    now: Res<Now>,
    storage: If<Res<Storage>>,
) {
    let changes =
        events.read().filter(|it| it.event.changes_position() || it.event.changes_details());
    let changed = EntityHashSet::from_iter(changes.map(|it| it.table).chain(former_homes.read()));
    for (table, is_home) in tables.iter_many(changed) {
        let sheet = || {
            Box::new(Scoresheet { move_elapsed: table.move_elapsed(now.0), ..table.sheet.clone() })
        };
        if table.is_kept() {
            let place = if is_home { GameLocation::Window } else { GameLocation::Room };
            storage.send(SaveJob::Save { id: table.id, sheet: sheet(), place });
        }
        if is_home {
            let is_unbegun = table.is_under_way() && !table.is_kept();
            storage.send(SaveJob::SaveUnbegun(is_unbegun.then(|| (table.id, sheet()))));
        }
    }
}

/// The save thread then knows the clocks on every way out, even one that runs no more updates.
fn send_move_elapsed(tables: Query<&Table>, now: Res<Now>, storage: If<Res<Storage>>) {
    for table in tables.iter().filter(|table| table.can_pause()) {
        storage.send(SaveJob::SetMoveElapsed(table.id, table.move_elapsed(now.0)));
    }
}

fn receive_reports(
    mut commands: Commands,
    reports: Res<WakingChannel<SaveReport>>,
    tables: Query<(Entity, &Table, Has<Closed>)>,
    home: Single<Entity, With<Home>>,
    mut saved_games: ResMut<SavedGames>,
    mut notices: ResMut<Notices>,
    mut finished: MessageWriter<LastGameFinished>,
    mut requests: MessageWriter<GameRequest>,
) {
    let table_of = |id| tables.iter().find(|(_, table, _)| table.id == id);
    for report in reports.drain() {
        match report {
            SaveReport::Saved(listing) => saved_games.record(*listing),
            SaveReport::Resumed { id, sheet, place: GameLocation::Window } => {
                requests.write(Action::Resume(id, sheet).by(Source::Program));
            }
            SaveReport::Resumed { id, sheet, place: GameLocation::Room } => {
                commands.queue(move |world: &mut World| {
                    _ = open_table(world, Table::resumed(id, *sheet))
                });
            }
            SaveReport::Resumed { id, sheet, place: GameLocation::Away } => {
                commands.spawn((Table::resumed(id, *sheet), Closed));
            }
            SaveReport::AlreadyOpen(id) => {
                if let Some((table, _, false)) = table_of(id) {
                    requests.write(Action::Watch.by(Source::Program).at(table));
                }
            }
            SaveReport::Finished(rematch) => {
                _ = finished.write(LastGameFinished { rematch: *rematch })
            }
            SaveReport::Deleted { path, id } => {
                saved_games.forget(path);
                let Some((entity, table, _)) = id.and_then(table_of) else { continue };
                requests.write(if table.mode == Mode::Replaying && entity != *home {
                    Action::GoHome.by(Source::Program)
                } else {
                    Action::Discard(table.id).by(Source::Program).at(entity)
                });
            }
            SaveReport::Refused(cause) => notices.add(cause.localized()),
            SaveReport::SaveFailed(failure) => notices.save_error = failure,
        }
    }
}
