//! A board that is only looked at. It is one image, so sixteen of them cost a frame little.

use std::collections::HashMap;

use bevy::{color::Color as Paint, prelude::*};
use resvg::tiny_skia::{self, Pixmap, PixmapPaint, Transform};

use super::{binding::AddBinding, phase::UiPhase};
use crate::{
    board::{Layout, image_of, piece_svg, pixmap},
    game::{Preferences, Table},
    rules::{Bitboard, Board, Color, Piece, Position},
    storage::PieceSet,
    theme::{BLACK_CHIP, DANGER, Palette, TRAY, tint},
};

pub(super) fn plugin(app: &mut App) {
    app.add_binding::<Miniature>().add_systems(Update, draw_miniatures.in_set(UiPhase::Style));
}

/// It is drawn again when it changes.
#[derive(Component, Clone, Default, PartialEq)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch), Pickable = Pickable::IGNORE)]
pub(crate) struct Miniature {
    pub board: Board,
    pub last: Vec<Position>,
    pub fog: Bitboard,
    pub is_flipped: bool,
    /// A pause hides the pieces, as it does on every screen.
    pub is_paused: bool,
    /// Before scaling, and with the column of any pockets.
    pub width: f32,
}

impl Miniature {
    pub(crate) fn of(table: &Table, width: f32) -> Self {
        let history = table.sheet.history();
        Self {
            board: *history.board(),
            last: history.last_squares(),
            fog: table.sheet.tree.fog(history.node),
            is_flipped: table.sheet.is_second_board(),
            is_paused: table.paused,
            width,
        }
    }

    const fn columns(&self) -> u32 {
        if self.board.variant.has_pockets() { 9 } else { 8 }
    }
}

/// The pieces, of one set and at one size.
#[derive(Default)]
struct PieceCache {
    side: u32,
    set: PieceSet,
    pieces: HashMap<Piece, Option<Pixmap>>,
}

fn draw_miniatures(
    miniatures: Query<(Ref<Miniature>, &mut ImageNode, &mut Node)>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut cache: Local<PieceCache>,
) {
    for (miniature, mut image, mut node) in miniatures {
        if !(miniature.is_changed() || layout.is_changed() || preferences.is_changed()) {
            continue;
        }
        let square = miniature.width / miniature.columns() as f32;
        (node.width, node.height) = (px(miniature.width), px(8.0 * square));
        let side = layout.physical(square * layout.ui_scale);
        if (cache.side, cache.set) != (side, preferences.pieces) {
            *cache = PieceCache { side, set: preferences.pieces, ..default() };
        }
        if let Some(board) = paint(&miniature, &Palette::of(preferences.theme), &mut cache) {
            image.image =
                images.add(image_of(UVec2::new(board.width(), board.height()), board.take()));
        }
    }
}

fn paint(miniature: &Miniature, palette: &Palette, cache: &mut PieceCache) -> Option<Pixmap> {
    let (Miniature { board, is_flipped, is_paused, .. }, side) = (miniature, cache.side);
    let mut canvas = Pixmap::new(miniature.columns() * side, 8 * side)?;
    let fog = if *is_paused { Bitboard::NONE } else { miniature.fog };
    // Set off and darker, the pockets are not taken for a ninth file.
    let (gap, tray) = (side.div_ceil(10), tint(TRAY, BLACK_CHIP, 0.3));
    fill(&mut canvas, UVec2::new(8 * side + gap, 0), UVec2::new(side - gap, 8 * side), tray);
    let mut men = Vec::new();
    for square in Position::all() {
        let corner = UVec2::new(square.file().into(), (7 - square.rank()).into());
        let corner = side * if *is_flipped { 7 - corner } else { corner };
        let piece = board.piece(square).filter(|_| !is_paused);
        let mut ground = palette.ground(square, fog, board.variant.rules().goal());
        if piece.is_some() && board.in_check() && square == board.king(board.turn) {
            ground = tint(ground, DANGER, 0.7);
        } else if miniature.last.contains(&square) && !is_paused {
            ground = tint(ground, palette.last_move, Palette::LAST_MOVE_SHARE);
        }
        fill(&mut canvas, corner, UVec2::splat(side), ground);
        men.extend(piece.map(|piece| (piece, corner)));
    }
    // Each pocket has half of the column, and its men overlap when there are many.
    for color in Color::ALL.into_iter().filter(|_| !is_paused) {
        let (pocket, is_below) = (board.pockets[color], (color == Color::Black) == *is_flipped);
        let held = pocket
            .men()
            .flat_map(|(kind, count)| std::iter::repeat_n(kind.of(color), count.into()));
        for (piece, place) in held.zip(0..) {
            let offset = place * 3 * side / pocket.len().saturating_sub(1).max(3);
            men.push((
                piece,
                UVec2::new(8 * side + gap / 2, if is_below { 7 * side - offset } else { offset }),
            ));
        }
    }
    for (piece, UVec2 { x, y }) in men {
        if let Some(art) =
            cache.pieces.entry(piece).or_insert_with(|| pixmap(piece_svg(cache.set, piece), side))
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

fn fill(canvas: &mut Pixmap, corner: UVec2, size: UVec2, paint: Paint) {
    let [red, green, blue, alpha] = paint.to_srgba().to_u8_array();
    let mut brush = tiny_skia::Paint { anti_alias: false, ..default() };
    brush.set_color_rgba8(red, green, blue, alpha);
    if let Some(place) =
        tiny_skia::Rect::from_xywh(corner.x as f32, corner.y as f32, size.x as f32, size.y as f32)
    {
        canvas.fill_rect(place, &brush, Transform::identity(), None);
    }
}
