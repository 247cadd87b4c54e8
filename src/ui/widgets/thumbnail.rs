//! A corner of a board, as the picture on a tile.

use bevy::prelude::*;

use super::{
    child_list::children_from,
    icon::square_node,
    nodes::{column, row},
};
use crate::{
    board::{Art, ICON_SIDE},
    game::Preferences,
    rules::{Bitboard, Color, PieceKind, Position},
    theme::Palette,
    ui::phase::UiPhase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_cells.in_set(UiPhase::Style));
}

#[derive(Component)]
struct Cell(Position, char);

/// `ranks` are parted by `/`, from the top. Each square is a piece's letter as in a FEN, `.` if it is
/// empty, `!` if it is marked, `?` in the fog or `*` for a star.
pub(crate) fn thumbnail(ranks: &'static str, side: f32) -> impl Bundle {
    let count = ranks.split('/').count() as u8;
    let rank = move |(rank, signs): (u8, &'static str)| {
        let cell = move |(file, sign)| {
            (
                Cell(Position::at(file, rank), sign),
                square_node(side / f32::from(count)),
                Pickable::IGNORE,
            )
        };
        (row(0.0), Pickable::IGNORE, children_from((0..).zip(signs.chars()).map(cell)))
    };
    (column(0.0), Pickable::IGNORE, children_from((0..count).rev().zip(ranks.split('/')).map(rank)))
}

fn draw_cells(
    mut commands: Commands,
    (art, preferences): (Res<Art>, Res<Preferences>),
    cells: Query<(Entity, &Cell, &Node), Added<Cell>>,
) {
    for (entity, &Cell(square, sign), node) in cells {
        let all_if = |wanted| if sign == wanted { Bitboard::ALL } else { Bitboard::NONE };
        let ground = Palette::of(preferences.theme).ground(square, all_if('?'), all_if('!'));
        let color = if sign.is_ascii_uppercase() { Color::White } else { Color::Black };
        let image = match PieceKind::from_letter(sign.to_ascii_uppercase()) {
            Some(kind) if matches!(node.width, Val::Px(side) if side > ICON_SIDE) => {
                Some(art.piece(kind.of(color)))
            }
            Some(kind) => Some(art.icon(kind.of(color))),
            None => (sign == '*').then(|| art.star()),
        };
        commands.entity(entity).insert(BackgroundColor(ground));
        if let Some(image) = image {
            commands.entity(entity).insert(ImageNode::new(image));
        }
    }
}
