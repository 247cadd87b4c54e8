//! An evening on the host's screen: its lobby, all its boards, its table and its podium.

mod boards;
mod cards;
mod commands;
mod dialog;
mod fixture;
mod lobby;
mod panel;
mod players;
mod podium;
mod screens;
mod table;
mod terms;

use bevy::prelude::*;
pub(crate) use boards::TEAM_NEWS;

use crate::features::evening::Progress;

pub(crate) fn plugin(app: &mut App) {
    if app.world().contains_resource::<Progress>() {
        app.add_plugins((screens::plugin, lobby::plugin, boards::plugin, podium::plugin));
        app.add_plugins((
            dialog::plugin,
            table::plugin,
            terms::plugin,
            players::plugin,
            panel::plugin,
        ));
    }
}
