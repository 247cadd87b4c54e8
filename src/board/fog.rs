//! Once the fog has lifted, replaying the game as one side saw it.

use bevy::prelude::*;

use super::cursor::{ViewCursor, follow_game};
use crate::{
    game::{GameEvent, View},
    platform::Phase,
    rules::{Color, Viewer},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayedView>();
    app.add_systems(Update, choose_view.after(follow_game).in_set(Phase::Show));
}

/// The side whose view is being replayed.
#[derive(Resource, Default)]
pub(crate) struct ReplayedView(pub Option<Color>);

pub(super) fn choose_view(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    mut cursor: ResMut<ViewCursor>,
    mut replayed: ResMut<ReplayedView>,
) {
    let mut has_changed = false;
    for event in events.read() {
        has_changed = true;
        if event.changes_position() {
            replayed.0 = None;
        }
    }
    let (own, replayed) = (game.sheet.tree.viewer(), replayed.0.map(Viewer::Side));
    if own.or(replayed) != cursor.viewer() || has_changed && replayed.is_some() {
        cursor.set_view(own.or(replayed), replayed.map(|viewer| game.sheet.tree.seen_by(viewer)));
    }
}
