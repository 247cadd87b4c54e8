//! What may be seen of a table, and what the window sees of the one that it watches.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    event::GameEvent,
    roles::{Home, InRoom, Watched},
    table::Table,
};
use crate::{
    notation::pgn::result_text,
    platform::{Now, WakeTimer},
    rules::{Board, Move, Viewer},
};

/// At a shared screen, how long a player sees what their move has uncovered.
const LAST_LOOK: Duration = Duration::from_millis(1_200);

/// The game on the board. It is read-only: change it by writing a [`GameRequest`](crate::GameRequest).
#[derive(Resource)]
pub struct Game(Arc<Table>);

impl Game {
    /// The live position, whichever one the players are looking at.
    pub fn board(&self) -> &Board {
        self.0.board()
    }

    /// The moves played so far, without any that were undone.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.sheet.history().moves().into_iter()
    }

    /// As in PGN: `1-0`, `0-1`, `1/2-1/2`, or `*` until there is one.
    pub fn result(&self) -> &'static str {
        result_text(self.0.sheet.score())
    }

    /// The game in PGN's export format.
    pub fn pgn(&self) -> String {
        self.0.pgn()
    }

    /// Rises with every change, undo and new games included, and never falls.
    pub fn revision(&self) -> u64 {
        self.0.revision
    }
}

/// The watched table, without what the people here may not see. It is all that the window draws,
/// speaks and copies from.
#[derive(Resource, Deref)]
pub(crate) struct View {
    #[deref]
    table: Arc<Table>,
    /// If not, the people's own game waits at another table.
    pub is_home: bool,
}

/// What the whole room may see of one of its tables.
#[derive(Component, Deref)]
pub(crate) struct RoomView(Arc<Table>);

impl Table {
    /// All that `viewer` may know of it, for the window and for a page alike.
    pub(crate) fn seen_by(self: &Arc<Self>, viewer: Viewer) -> Arc<Self> {
        if self.is_in_fog() {
            Arc::new(self.with_sheet(self.sheet.seen_by(viewer)))
        } else {
            self.clone()
        }
    }
}

pub(super) fn show_first(world: &mut World, table: &Table) {
    let whole = Arc::new(table.clone());
    world.insert_resource(View { table: whole.seen_by(Viewer::Watcher), is_home: true });
    world.insert_resource(Game(whole));
}

pub(super) fn update_view(
    mut events: MessageReader<GameEvent>,
    watched: Single<(Ref<Table>, Has<Home>), With<Watched>>,
    mut game: ResMut<Game>,
    mut view: ResMut<View>,
    now: Res<Now>,
    mut timer: ResMut<WakeTimer>,
    mut last_look_until: Local<Option<Instant>>,
) {
    let (table, is_home) = watched.into_inner();
    if let Some(event) = events.read().filter(|event| event.changes_position()).last() {
        *last_look_until = matches!(event, GameEvent::Moved(_)).then(|| now.0 + LAST_LOOK);
    }
    last_look_until.take_if(|until| now.0 >= *until || !table.is_curtained);
    let viewer = if let Some(until) = *last_look_until {
        timer.wake_by(until);
        Viewer::Side(!table.board().turn)
    } else {
        let player = table.local_color().filter(|_| table.is_live() && !table.is_curtained);
        player.map_or(Viewer::Watcher, Viewer::Side)
    };
    if table.is_changed() {
        game.0 = Arc::new(table.as_ref().clone());
    }
    if table.is_changed() || view.sheet.tree.viewer().is_some_and(|last| last != viewer) {
        *view = View { table: game.0.seen_by(viewer), is_home };
    }
}

pub(super) fn update_room_views(
    mut commands: Commands,
    tables: Query<(Entity, &Table), (With<InRoom>, Or<(Changed<Table>, Added<InRoom>)>)>,
) {
    for (entity, table) in tables {
        commands
            .entity(entity)
            .try_insert(RoomView(Arc::new(table.clone()).seen_by(Viewer::Watcher)));
    }
}
