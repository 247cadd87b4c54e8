//! The pieces that a player has captured.

use bevy::prelude::*;

use crate::{
    board::{ICON_SIDE, Layout, ViewCursor, ViewedPosition},
    record::End,
    rules::{Color, Piece},
    theme::{BUTTON, TRAY, ThemeBackground, tint},
    ui::{
        phase::UiPhase,
        widgets::{PieceIcon, children, square_node},
    },
};

/// How far each piece is from the next while there is room; they crowd together when there is not.
const PITCH: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<ViewCursor>.or_else(resource_changed::<Layout>);
    app.add_systems(Update, fill_trays.run_if(has_changed).in_set(UiPhase::Build));
}

#[derive(Component)]
#[require(ThemeBackground)]
struct Tray {
    end: End,
    pieces: Vec<Piece>,
}

pub(super) fn tray(end: End) -> impl Bundle {
    let node = Node {
        display: Display::None,
        height: px(ICON_SIDE),
        min_width: px(0),
        padding: UiRect::horizontal(px(2)),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    (Name::new(format!("{end:?} tray")), Tray { end, pieces: Vec::new() }, node, Pickable::IGNORE)
}

fn fill_trays(
    mut commands: Commands,
    viewed: ViewedPosition,
    layout: Res<Layout>,
    mut trays: Query<(Entity, &mut Tray, &mut Node, &mut ThemeBackground)>,
) {
    for (entity, mut tray, mut node, mut paint) in &mut trays {
        let captor = layout.color_at(tray.end);
        let pieces: Vec<_> =
            viewed.history().captures(captor).into_iter().map(|kind| kind.of(!captor)).collect();
        if pieces == tray.pieces {
            continue;
        }
        node.display = if pieces.is_empty() { Display::None } else { Display::Flex };
        paint.0 =
            if captor == Color::White { tint(TRAY, BUTTON.dark, 0.35).into() } else { BUTTON };
        commands.entity(entity).despawn_children();
        for (place, &piece) in (1..).zip(&pieces) {
            let (width, flex_shrink) =
                if place == pieces.len() { (ICON_SIDE, 0.0) } else { (PITCH, 1.0) };

            commands.spawn((
                ChildOf(entity),
                Node { width: px(width), min_width: px(0), flex_shrink, ..default() },
                Pickable::IGNORE,
                children![(
                    Name::new(format!("Captured {}", piece.kind.key())),
                    PieceIcon(Some(piece)),
                    square_node(ICON_SIDE)
                )],
            ));
        }
        tray.pieces = pieces;
    }
}
