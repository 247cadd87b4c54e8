//! The two pockets beside the board. Each kind of man in one is an entity that can be picked.

use std::time::{Duration, Instant};

use bevy::{
    color::Color as Paint, input_focus::InputFocusVisible, prelude::*, window::RequestRedraw,
};

use super::{
    binding::{bind, shown_when},
    phase::UiPhase,
    screen::{Backdrop, Screen},
    widgets::{
        AccessibleName, ButtonStyle, CORNERS, Repeats, button_frame, children, children_from,
        chosen_when, column, filling, live_text, placed_at, rebuilt, row,
    },
};
use crate::{
    board::{Art, InPocket, Layout, Selected, SelectionEvent, ViewedPosition},
    game::Preferences,
    i18n::players,
    platform::Now,
    record::End,
    rules::{Color, Piece, PieceKind, Pocket},
    theme::{ACCENT, TRAY, figures},
};

/// How much shows of a kind that the pocket lacks.
const ABSENT: f32 = 0.16;
const FLIGHT: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_pieces, show_men).in_set(UiPhase::Style));
}

pub(super) fn pockets() -> impl Bundle {
    let frame = |layout: Res<Layout>, backdrop: Res<Backdrop>| Node {
        display: if layout.has_pockets && **backdrop == Screen::Game {
            Display::Flex
        } else {
            Display::None
        },
        flex_direction: FlexDirection::Column,
        row_gap: px(10),
        ..placed_at(layout.pockets(), &layout)
    };
    let near = |layout: Res<Layout>| layout.has_pockets.then(|| layout.color_at(End::Near));
    let spawn = |parent: &mut ChildSpawner, near: &Option<Color>| {
        let Some(near) = *near else { return };
        for (color, flex_direction) in
            [(!near, FlexDirection::Column), (near, FlexDirection::ColumnReverse)]
        {
            let node = Node { flex_direction, border_radius: CORNERS, ..filling(column(0.0)) };
            parent.spawn((
                node,
                BackgroundColor(TRAY),
                children_from(Pocket::KINDS.map(|kind| men(kind.of(color)))),
            ));
        }
    };
    (bind(frame), Pickable::IGNORE, rebuilt(near, spawn))
}

fn men(piece: Piece) -> impl Bundle {
    let Piece { color, kind } = piece;
    let count = move |viewed: &ViewedPosition| {
        if viewed.is_hidden() { 0 } else { viewed.board().pockets[color].count(kind) }
    };
    // The pointer goes through the picking system.
    let pick_by_key = move |by_keyboard: Res<InputFocusVisible>,
                            mut events: MessageWriter<SelectionEvent>| {
        if by_keyboard.0 {
            events.write_batch([
                SelectionEvent::PressedInPocket(color, kind),
                SelectionEvent::ReleasedInPocket,
            ]);
        }
    };
    let picture = (
        Node { height: percent(100), aspect_ratio: Some(1.0), ..default() },
        piece_image(piece),
        Held::default(),
    );
    let number = live_text(move |viewed: ViewedPosition| count(&viewed).to_string());
    let badge = Node {
        position_type: PositionType::Absolute,
        right: px(-3),
        bottom: px(-2),
        padding: UiRect::horizontal(px(4)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let badge = (
        badge,
        (BackgroundColor(ACCENT), Pickable::IGNORE),
        shown_when(move |viewed: ViewedPosition| count(&viewed) > 0),
        children![(
            Name::new(format!("Count of {}", piece.key())),
            number,
            figures(12.0, 600),
            TextColor(Paint::WHITE),
            Pickable::IGNORE
        )],
    );
    let frame = Node {
        justify_content: JustifyContent::Center,
        border: UiRect::all(px(2)),
        ..filling(row(0.0))
    };
    let is_held = move |held: Query<(&Color, &PieceKind), (With<Selected>, With<InPocket>)>| {
        held.iter().any(|held| held == (&color, &kind))
    };
    (
        (InPocket, color, kind),
        button_frame(format!("Pocket {}", piece.key()), frame, ButtonStyle::Bare, pick_by_key),
        (Repeats(true), chosen_when(is_held)),
        bind(move |viewed: ViewedPosition| {
            AccessibleName(players::in_pocket(piece, count(&viewed)))
        }),
        children![picture, badge],
    )
}

#[derive(Component)]
#[require(ImageNode)]
struct PieceImage(Piece);

pub(crate) fn piece_image(piece: Piece) -> impl Bundle {
    (PieceImage(piece), Pickable::IGNORE)
}

fn draw_pieces(art: Res<Art>, images: Query<(&PieceImage, &mut ImageNode), Added<PieceImage>>) {
    for (piece, mut node) in images {
        node.image = art.piece(piece.0);
    }
}

/// How many the pocket had when it was last drawn, and when the last of them came.
#[derive(Component, Default)]
struct Held {
    count: Option<u8>,
    came: Option<Instant>,
}

/// A man flies in from the board on which it was taken.
fn show_men(
    viewed: ViewedPosition,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    now: Res<Now>,
    men: Query<(&PieceImage, &mut Held, &mut ImageNode, &mut UiTransform)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (&PieceImage(piece), mut held, node, transform) in men {
        let count = viewed.board().pockets[piece.color].count(piece.kind);
        if held.count.replace(count).is_some_and(|before| before < count) && preferences.animation {
            held.came = Some(now.0);
        }
        let alpha = if count > 0 && !viewed.is_hidden() { 1.0 } else { ABSENT };
        node.map_unchanged(|node| &mut node.color).set_if_neq(Paint::WHITE.with_alpha(alpha));

        held.came.take_if(|came| now.0 >= *came + FLIGHT);
        let left = held.came.map_or(0.0, |came| 1.0 - (now.0 - came).div_duration_f32(FLIGHT));
        let source = if viewed.game.sheet.partner.is_some() { layout.panel } else { layout.board };
        let offset = left * left * (source.center() - layout.pockets().center()) / layout.ui_scale;
        transform.map_unchanged(|it| &mut it.translation).set_if_neq(Val2::px(offset.x, offset.y));
        redraw.write_batch(held.came.map(|_| RequestRedraw));
    }
}
