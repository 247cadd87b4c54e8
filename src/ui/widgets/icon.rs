//! Lucide's icons, rasterised at their size in physical pixels, and small pieces.

use std::collections::HashMap;

use bevy::prelude::*;
use icondata_core::IconData;

use crate::{
    board::{Art, Layout, rasterise},
    rules::Piece,
    theme::{ThemeColor, ThemeTint},
    ui::{binding::AddBinding, phase::UiPhase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_binding::<Icon>().add_binding::<PieceIcon>();
    app.add_systems(Update, (draw_icons, draw_pieces).in_set(UiPhase::Style));
}

/// Its strokes are white, so that the node's colour tints them.
#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(ThemeTint(ThemeColor::WHITE), Pickable::IGNORE)]
pub(crate) struct Icon(&'static str);

impl Icon {
    pub(crate) const fn of(data: &'static IconData) -> Self {
        Self(data.data)
    }
}

#[derive(Component, Default, PartialEq)]
#[require(ImageNode, Pickable::IGNORE)]
pub(crate) struct PieceIcon(pub Option<Piece>);

pub(crate) fn square_node(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }
}

pub(crate) fn icon(
    data: &'static IconData,
    side: f32,
    color: impl Into<ThemeColor>,
) -> impl Bundle {
    (Icon::of(data), square_node(side), ThemeTint(color.into()))
}

/// The images for one scale of the interface, by their strokes and their side.
#[derive(Default)]
struct Drawn {
    scale: f32,
    images: HashMap<(&'static str, u32), Handle<Image>>,
}

fn draw_icons(
    layout: Res<Layout>,
    icons: Query<(Ref<Icon>, &Node, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    mut drawn: Local<Drawn>,
) {
    let scale = layout.ui_scale * layout.scale_factor;
    let is_rescaled = drawn.scale != scale;
    if is_rescaled {
        *drawn = Drawn { scale, ..default() };
    }
    for (icon, node, mut image) in icons {
        let (Icon(strokes), Val::Px(side)) = (*icon, node.width) else { continue };
        if is_rescaled || icon.is_changed() {
            let side = layout.physical(side * layout.ui_scale);
            let draw = || images.add(rasterise(&svg(strokes), side));
            image.image = drawn.images.entry((strokes, side)).or_insert_with(draw).clone();
        }
    }
}

fn svg(strokes: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" color="white" fill="none" stroke="white"
        stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round">{strokes}</svg>"#
    )
}

fn draw_pieces(art: Res<Art>, pieces: Query<(&PieceIcon, &mut ImageNode), Changed<PieceIcon>>) {
    for (&PieceIcon(piece), mut node) in pieces {
        node.image = piece.map_or(ImageNode::default().image, |piece| art.icon(piece));
    }
}
