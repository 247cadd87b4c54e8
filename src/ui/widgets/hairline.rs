//! A thin border that is whole pixels at any scale. A fraction of one is rounded away on some sides.

use bevy::prelude::*;

use crate::{board::Layout, ui::phase::UiPhase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, size_hairlines.in_set(UiPhase::Style));
}

#[derive(Component)]
pub(crate) struct Hairline;

fn size_hairlines(layout: Res<Layout>, nodes: Query<(Ref<Hairline>, &mut Node)>) {
    let scale = layout.ui_scale * layout.scale_factor;
    for (hairline, mut node) in nodes {
        if hairline.is_added() || layout.is_changed() {
            node.border = UiRect::all(px(scale.round().max(1.0) / scale));
        }
    }
}
