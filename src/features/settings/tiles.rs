//! The boards and the sets of pieces to choose from, each with a picture of itself.

use bevy::prelude::*;

use super::change::Change;
use crate::{
    board::{Art, piece_svg, rasterise},
    i18n::say,
    rules::{Color, PieceKind},
    storage::{BoardTheme, PieceSet},
    theme::{Palette, TEXT, TRAY},
    ui::{ButtonStyle, button_frame, children, children_from, column, label, row, square_node},
};

const SQUARE: f32 = 36.0;
/// In pixels. It is enough for a square at twice the usual scale.
const PICTURE_SIDE: u32 = 72;

pub(super) fn boards(art: &Art) -> impl Bundle + use<> {
    let board = |theme| {
        let (name, caption) = match theme {
            BoardTheme::Wood => ("Wood", say!("theme-wood")),
            BoardTheme::Slate => ("Slate", say!("theme-slate")),
            BoardTheme::Club => ("Club", say!("theme-club")),
            BoardTheme::Sea => ("Sea", say!("theme-sea")),
            BoardTheme::Plum => ("Plum", say!("theme-plum")),
            BoardTheme::HighContrast => ("High contrast", say!("theme-high-contrast")),
        };
        let ground = |shade| {
            (
                square_node(SQUARE),
                BackgroundColor(Palette::of(theme).square(shade)),
                Pickable::IGNORE,
            )
        };
        let with = |piece| (ground(Color::White), ImageNode::new(art.piece(piece)));
        let ranks = children![
            (
                row(0.0),
                Pickable::IGNORE,
                children![with(PieceKind::Knight.of(Color::Black)), ground(Color::Black)]
            ),
            (
                row(0.0),
                Pickable::IGNORE,
                children![ground(Color::Black), with(PieceKind::Pawn.of(Color::White))]
            ),
        ];
        tile(name, caption, 30.0, Change::Theme(theme), (column(0.0), ranks))
    };
    (wrapping(), children_from(BoardTheme::ALL.map(board)))
}

pub(super) fn piece_sets(images: &mut Assets<Image>) -> impl Bundle + use<> {
    let set = |set: PieceSet| {
        let shown = [
            PieceKind::King.of(Color::White),
            PieceKind::Knight.of(Color::Black),
            PieceKind::Bishop.of(Color::White),
        ];
        let pictures = shown.map(|piece| {
            let image = images.add(rasterise(piece_svg(set, piece), PICTURE_SIDE));
            (square_node(SQUARE), ImageNode::new(image), Pickable::IGNORE)
        });
        let picture = (row(0.0), BackgroundColor(TRAY), children_from(pictures));
        tile(
            format!("{set:?} pieces"),
            say!("piece-set", set = set.key()),
            45.0,
            Change::Pieces(set),
            picture,
        )
    };
    (wrapping(), children_from(PieceSet::ALL.map(set)))
}

fn wrapping() -> Node {
    Node { flex_wrap: FlexWrap::Wrap, align_items: AlignItems::Stretch, row_gap: px(6), ..row(6.0) }
}

/// `share` is of the row, in per cent.
fn tile(
    name: impl Into<Name>,
    caption: String,
    share: f32,
    change: Change,
    picture: impl Bundle,
) -> impl Bundle {
    let frame = Node {
        flex_basis: percent(share),
        flex_grow: 1.0,
        padding: UiRect::axes(px(0), px(5)),
        border: UiRect::all(px(2)),
        align_items: AlignItems::Center,
        ..column(2.0)
    };
    (
        button_frame(name, frame, ButtonStyle::Plain, change.handler()),
        change.chosen(),
        children![(picture, Pickable::IGNORE), label(caption, 13.0, 400, TEXT)],
    )
}
