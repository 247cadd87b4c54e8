//! The piece that follows the pointer. It is a UI node, so that it passes over the panel too.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{art::Art, placing::ViewPhase};
use crate::{
    board::{
        layout::Layout,
        pipeline::{BoardPointer, Selected},
    },
    rules::{Color, Piece, PieceKind, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_carried_piece);
    app.add_systems(Update, carry_piece.in_set(ViewPhase::Place));
}

#[derive(Component)]
struct Carried;

#[derive(SystemParam)]
pub(super) struct Dragged<'w, 's> {
    pointer: Res<'w, BoardPointer>,
    selected: Query<
        'w,
        's,
        (Entity, Option<&'static Position>, &'static Color, &'static PieceKind),
        With<Selected>,
    >,
}

impl Dragged<'_, '_> {
    pub(crate) fn piece(&self) -> Option<(Entity, Piece)> {
        let held = self.selected.iter().find(|(_, square, ..)| {
            self.pointer.is_dragging() && self.pointer.dragging() == square.copied()
        });
        held.map(|(entity, _, &color, kind)| (entity, kind.of(color)))
    }
}

fn spawn_carried_piece(mut commands: Commands) {
    commands.spawn((
        Name::new("Dragged piece"),
        Carried,
        ImageNode::default(),
        GlobalZIndex(i32::MAX),
        Pickable::IGNORE,
    ));
}

fn carry_piece(
    dragged: Dragged,
    art: Res<Art>,
    layout: Res<Layout>,
    carried: Single<(&mut Node, &mut ImageNode), With<Carried>>,
) {
    let (mut node, mut image) = carried.into_inner();
    let Some(piece) = dragged.piece().map(|(_, piece)| piece).or(dragged.pointer.dragged_in) else {
        node.set_if_neq(Node { display: Display::None, ..default() });
        return;
    };
    let side = layout.square() / layout.ui_scale;
    let corner = dragged.pointer.at / layout.ui_scale - side / 2.0;
    let turned = layout.faces_away(piece.color);
    *image = ImageNode { flip_x: turned, flip_y: turned, ..ImageNode::new(art.piece(piece)) };
    *node = Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(side),
        height: px(side),
        ..default()
    };
}
