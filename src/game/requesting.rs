//! Requests on behalf of the people at this screen.

use bevy::prelude::*;

use super::{
    edit::Edit,
    request::{Action, Source},
    table::Table,
};

pub(crate) trait RequestExt {
    fn request(&mut self, action: Action);

    /// It is dropped if the position changes first.
    fn edit(&mut self, game: &Table, edit: Edit);
}

impl RequestExt for Commands<'_, '_> {
    fn request(&mut self, action: Action) {
        self.write_message(action.by(Source::Local));
    }

    fn edit(&mut self, game: &Table, edit: Edit) {
        self.write_message(Action::Edit(edit).by(Source::Local).for_position_at(game.revision()));
    }
}

/// A system that asks for `action`.
pub(crate) fn requesting(action: Action) -> impl FnMut(Commands) {
    move |mut commands| commands.request(action.clone())
}
