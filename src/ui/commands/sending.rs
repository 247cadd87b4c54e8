//! How a command has its effect.

use bevy::prelude::*;

use crate::{
    board::{Explanation, Shown},
    game::{Action, Asker, Edit, Game},
    ui::facts::Facts,
};

pub(super) fn request(commands: &mut Commands, action: Action) {
    commands.write_message(action.by(Asker::Table));
}

pub(super) fn edit(commands: &mut Commands, facts: &Facts, edit: Edit) {
    commands.write_message(Action::Edit(edit).by(Asker::Table).answering(facts.game.revision()));
}

pub(super) fn post(commands: &mut Commands, message: impl Message) {
    commands.write_message(message);
}

/// Moves the cursor, which ends any explanation of a move tried at the last place.
pub(crate) fn show(commands: &mut Commands, go: impl FnOnce(&mut Shown, &Game) + Send + 'static) {
    commands.queue(|world: &mut World| {
        world.resource_scope(|world, mut shown: Mut<Shown>| go(&mut shown, world.resource()));
        world.resource_mut::<Explanation>().set_if_neq(Explanation::None);
    });
}
