//! Where the board and the panel stand in the window, and which way up the board is.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Game, Phase, Preferences};
use crate::{
    rules::{Color, Position},
    store::{SMALLEST_WINDOW, Seating},
};

/// From about this shape on, the board is larger with the panel under it.
const TALL: f32 = 1.1;
/// The panel's least and usual width beside the board, before scaling.
const PANEL_WIDTHS: (f32, f32) = (300.0, 332.0);
/// The least room that the panel takes under the board, before scaling.
const PANEL_BELOW: Vec2 = Vec2::new(640.0, 350.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flipped>();
    app.insert_resource(Layout::fit(Vec2::ZERO, 1.0));
    app.add_systems(Update, fit_to_window.after(Phase::Play).before(Phase::Follow));
}

/// The board is turned from how the seating has it.
#[derive(Resource, Default)]
pub(crate) struct Flipped(pub bool);

/// Rectangles are in logical pixels from the window's top left corner.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Layout {
    window: Vec2,
    pub board: Rect,
    pub panel: Rect,
    pub panel_is_below: bool,
    pub ui_scale: f32,
    pub scale_factor: f32,
    /// The side at the bottom edge.
    pub near: Color,
    face_to_face: bool,
}

impl Layout {
    fn fit(window: Vec2, scale_factor: f32) -> Self {
        let room = window.max(UVec2::from(SMALLEST_WINDOW).as_vec2());
        let panel_is_below = room.y > TALL * room.x;
        let drawn_for =
            if panel_is_below { Vec2::new(720.0, 1080.0) } else { Vec2::new(1120.0, 760.0) };
        // In steps, because each new text size costs a glyph atlas.
        let ui_scale = (((room / drawn_for).min_element() * 20.0).floor() / 20.0).clamp(0.85, 3.0);
        let margin = ((room.min_element() - 320.0) / 15.0).min(28.0 * ui_scale).floor();
        let inner = room - 2.0 * margin;
        // Squares that are whole physical pixels keep every edge sharp.
        let snap = |length: f32| (length * scale_factor).floor() / scale_factor;
        let board_side = |most: f32| snap(most / 8.0) * 8.0;

        let (side, board_corner, panel) = if panel_is_below {
            let least = PANEL_BELOW * ui_scale;
            let side = board_side(inner.x.min(inner.y - margin - least.y));
            let size = Vec2::new(side.max(least.x).min(inner.x), inner.y - margin - side);
            let panel_corner = Vec2::new((room.x - size.x) / 2.0, side + 2.0 * margin);
            (
                side,
                Vec2::new((room.x - side) / 2.0, margin),
                Rect::from_corners(panel_corner, panel_corner + size),
            )
        } else {
            let side = board_side(inner.y.min(inner.x - margin - PANEL_WIDTHS.0 * ui_scale));
            let size = Vec2::new(
                (inner.x - margin - side).min(PANEL_WIDTHS.1 * ui_scale.max(1.0)),
                side.max(560.0 * ui_scale).min(inner.y),
            );
            let left = (room.x - side - margin - size.x) / 2.0;
            let panel_corner = Vec2::new(left + side + margin, (room.y - size.y) / 2.0);
            (
                side,
                Vec2::new(left, (room.y - side) / 2.0),
                Rect::from_corners(panel_corner, panel_corner + size),
            )
        };
        let board_corner = board_corner.map(snap);
        let board = Rect::from_corners(board_corner, board_corner + side);
        Self {
            window,
            board,
            panel,
            panel_is_below,
            ui_scale,
            scale_factor,
            near: Color::White,
            face_to_face: false,
        }
    }

    /// One square's side.
    pub(crate) fn square(&self) -> f32 {
        self.board.width() / 8.0
    }

    pub(crate) fn physical(&self, length: f32) -> u32 {
        (length * self.scale_factor).round().max(1.0) as u32
    }

    /// Where a file and rank, which may be fractional, lie in the world.
    pub(crate) fn point(&self, coordinates: Vec2) -> Vec2 {
        let from_centre = (coordinates - 3.5) * self.square();
        let centre = (self.board.center() - self.window / 2.0) * Vec2::new(1.0, -1.0);
        centre + if self.near == Color::White { from_centre } else { -from_centre }
    }

    pub(crate) fn centre(&self, square: Position) -> Vec2 {
        self.point(square.coordinates())
    }

    /// Whether what belongs to `color` is turned toward a player across the screen.
    pub(crate) fn faces_away(&self, color: Color) -> bool {
        self.face_to_face && color != self.near
    }
}

impl Position {
    pub(crate) fn coordinates(self) -> Vec2 {
        Vec2::new(self.file().into(), self.rank().into())
    }
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    game: Res<Game>,
    preferences: Res<Preferences>,
    flipped: Res<Flipped>,
    mut layout: ResMut<Layout>,
) {
    let seated = match preferences.seating {
        Seating::WhiteBelow | Seating::FaceToFace => Color::White,
        Seating::BlackBelow => Color::Black,
        Seating::Turning => game.board().turn,
    };
    layout.set_if_neq(Layout {
        near: if flipped.0 { !seated } else { seated },
        face_to_face: preferences.seating == Seating::FaceToFace,
        ..Layout::fit(window.size(), window.scale_factor())
    });
}
