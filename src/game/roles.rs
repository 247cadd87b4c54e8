//! What a table is to the window. One that is not watched, at home or in the room is closed.

use bevy::prelude::*;

use super::table::Table;

/// The one table that the window shows. A request that names no table is for this one.
#[derive(Component, Default)]
pub(crate) struct Watched {
    /// Its revision when the window turned to it. An answer to anything earlier was for another table.
    pub since: u64,
}

/// The one table at which the people here play. The window comes back to it from any other.
#[derive(Component)]
pub(crate) struct Home;

/// It keeps its game, whatever the window starts, for as long as it has this.
#[derive(Component)]
pub(crate) struct InRoom;

/// Its player at this screen goes from board to board, so it does not wait for the window.
#[derive(Component)]
pub(crate) struct Simultaneous;

/// Its players have left. It goes once it is saved and the arbiter has ruled.
#[derive(Component)]
pub(crate) struct Closed;

/// Someone who is not at this screen would like its game reviewed. It goes when that is done.
#[derive(Component)]
pub(crate) struct ReviewWanted;

/// It has the whole game, so it is not for whatever draws, speaks or copies.
pub(crate) type HomeTable<'w, 's> = Single<'w, 's, (Entity, Ref<'static, Table>), With<Home>>;
