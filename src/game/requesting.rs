//! Requests on behalf of the people at this screen.

use bevy::prelude::*;

use super::{
    edit::Edit,
    request::{Action, Source},
    table::Table,
    watching::open_table,
};
use crate::record::Setup;

pub(crate) trait RequestExt {
    fn request(&mut self, action: Action);

    /// It is dropped if the position changes first.
    fn edit(&mut self, game: &Table, edit: Edit);

    /// Starts a game at a new table in the room, and leaves the window where it is.
    fn open_table(&mut self, setup: Setup);

    /// The same, with a first request to that table.
    fn open_table_for(&mut self, setup: Setup, action: Action);
}

impl RequestExt for Commands<'_, '_> {
    fn request(&mut self, action: Action) {
        self.write_message(action.by(Source::Local));
    }

    fn edit(&mut self, game: &Table, edit: Edit) {
        self.write_message(Action::Edit(edit).by(Source::Local).for_position_at(game.revision()));
    }

    fn open_table(&mut self, setup: Setup) {
        self.queue(move |world: &mut World| _ = open_table(world, Table::new(setup)));
    }

    fn open_table_for(&mut self, setup: Setup, action: Action) {
        self.queue(move |world: &mut World| {
            let table = open_table(world, Table::new(setup));
            world.write_message(action.by(Source::Program).at(table));
        });
    }
}

/// A system that asks for `action`.
pub(crate) fn requesting(action: Action) -> impl FnMut(Commands) {
    move |mut commands| commands.request(action.clone())
}
