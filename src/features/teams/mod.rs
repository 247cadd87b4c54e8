//! Games for teams: Bughouse, Hand and Brain, and the room's vote. An evening draws the sides.

mod bughouse;
mod page;
mod panel;
mod teamwork;
mod votes;
mod wishes;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use page::TeamPart;

use crate::features::guest::Invited;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((bughouse::plugin, wishes::plugin, panel::plugin));
    if app.world().contains_resource::<Invited>() {
        app.add_plugins((votes::plugin, page::plugin));
    }
}
