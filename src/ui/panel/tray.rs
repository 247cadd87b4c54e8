//! The pieces that a player has captured.

use bevy::prelude::*;

use super::Seat;
use crate::{
    play::{Game, Layout, Review},
    rules::Piece,
    ui::UiPhase,
    view::{Art, ICON_SIDE, theme::TRAY},
};

/// How far each piece is from the next while there is room; they crowd together when there is not.
const PITCH: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Game>
        .or_else(resource_changed::<Review>)
        .or_else(resource_changed::<Layout>);
    app.add_systems(Update, fill_trays.run_if(has_changed).in_set(UiPhase::Build));
}

#[derive(Component)]
struct Tray {
    seat: Seat,
    pieces: Vec<Piece>,
}

pub(super) fn tray(seat: Seat) -> impl Bundle {
    let node = Node {
        display: Display::None,
        height: percent(100),
        min_width: px(0),
        padding: UiRect::horizontal(px(2)),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    (seat.name("tray"), Tray { seat, pieces: Vec::new() }, node, BackgroundColor(TRAY))
}

fn fill_trays(
    mut commands: Commands,
    (game, review, layout, art): (Res<Game>, Res<Review>, Res<Layout>, Res<Art>),
    mut trays: Query<(Entity, &mut Tray, &mut Node)>,
) {
    let history = game.sheet.history();
    let plies = if let Review::Earlier(ply) = *review { ply } else { history.plies() };
    for (entity, mut tray, mut node) in &mut trays {
        let captor = tray.seat.color(&layout);
        let pieces: Vec<_> =
            history.captures(captor, plies).into_iter().map(|kind| kind.of(!captor)).collect();
        if pieces == tray.pieces {
            continue;
        }
        node.display = if pieces.is_empty() { Display::None } else { Display::Flex };
        commands.entity(entity).despawn_children();
        for (place, &piece) in (1..).zip(&pieces) {
            let (width, flex_shrink) =
                if place == pieces.len() { (ICON_SIDE, 0.0) } else { (PITCH, 1.0) };
            let icon =
                Node { width: px(ICON_SIDE), height: px(ICON_SIDE), flex_shrink: 0.0, ..default() };
            commands.spawn((
                ChildOf(entity),
                Node { width: px(width), min_width: px(0), flex_shrink, ..default() },
                children![(
                    Name::new(format!("Captured {}", piece.kind.name())),
                    ImageNode::new(art.icon(piece)),
                    icon
                )],
            ));
        }
        tray.pieces = pieces;
    }
}
