//! A board that is only looked at. It is one image, so sixteen of them cost a frame little.

use std::collections::HashMap;

use bevy::prelude::*;
use resvg::tiny_skia::{self, Pixmap, PixmapPaint, Transform};

use crate::{
    board::{Layout, image_of, piece_svg, pixmap},
    game::{Preferences, RoomView, Table},
    rules::{Bitboard, Piece, Position},
    theme::{DANGER, Palette, tint},
    ui::{UiPhase, square_node},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_miniatures.in_set(UiPhase::Style));
}

#[derive(Component)]
struct Miniature {
    table: Entity,
    side: f32,
}

pub(super) fn miniature(table: Entity, side: f32) -> impl Bundle {
    let image = ImageNode::default().with_mode(NodeImageMode::Stretch);
    (Miniature { table, side }, image, square_node(side), Pickable::IGNORE)
}

/// The pieces, at one size.
#[derive(Default)]
struct PieceCache {
    side: u32,
    pieces: HashMap<Piece, Option<Pixmap>>,
}

fn draw_miniatures(
    miniatures: Query<(Ref<Miniature>, &mut ImageNode)>,
    tables: Query<Ref<RoomView>>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut cache: Local<PieceCache>,
) {
    for (miniature, mut node) in miniatures {
        let Ok(table) = tables.get(miniature.table) else { continue };
        if !(miniature.is_added()
            || table.is_changed()
            || layout.is_changed()
            || preferences.is_changed())
        {
            continue;
        }
        let square = layout.physical(miniature.side * layout.ui_scale / 8.0);
        if cache.side != square {
            *cache = PieceCache { side: square, ..default() };
        }
        if let Some(board) = paint(&table, &Palette::of(preferences.theme), &mut cache) {
            node.image = images.add(image_of(UVec2::splat(8 * square), board.take()));
        }
    }
}

/// White is below. A pause hides the pieces, as it does on every screen.
fn paint(table: &Table, palette: &Palette, cache: &mut PieceCache) -> Option<Pixmap> {
    let (history, board, side) = (table.sheet.history(), table.board(), cache.side);
    let fog = if table.paused { Bitboard::NONE } else { table.sheet.tree.fog(history.node) };
    let last = if table.paused { Vec::new() } else { history.last_squares() };
    let mut canvas = Pixmap::new(8 * side, 8 * side)?;
    for square in Position::all() {
        let (x, y) = (u32::from(square.file()) * side, u32::from(7 - square.rank()) * side);
        let piece = board.piece(square).filter(|_| !table.paused);
        let mut ground = palette.ground(square, fog, board.variant.rules().goal());
        if piece.is_some() && board.in_check() && square == board.king(board.turn) {
            ground = tint(ground, DANGER, 0.7);
        } else if last.contains(&square) {
            ground = tint(ground, palette.last_move, Palette::LAST_MOVE_SHARE);
        }
        let [red, green, blue, alpha] = ground.to_srgba().to_u8_array();
        let mut brush = tiny_skia::Paint { anti_alias: false, ..default() };
        brush.set_color_rgba8(red, green, blue, alpha);
        let place = tiny_skia::Rect::from_xywh(x as f32, y as f32, side as f32, side as f32)?;
        canvas.fill_rect(place, &brush, Transform::identity(), None);
        if let Some(piece) = piece
            && let Some(art) =
                cache.pieces.entry(piece).or_insert_with(|| pixmap(piece_svg(piece), side))
        {
            canvas.draw_pixmap(
                x as i32,
                y as i32,
                art.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
    }
    Some(canvas)
}
