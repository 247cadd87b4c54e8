//! Where the board and the panel stand in the window, and which way up the board is.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{cursor::ViewCursor, fog::choose_view};
use crate::{
    game::{Mode, Preferences, View},
    platform::Phase,
    record::End,
    rules::{Color, Position},
    storage::{SMALLEST_WINDOW, Seating},
};

/// From about this shape on, the board is larger with the panel under it.
const TALL: f32 = 0.95;

const MIN_SCALE: f32 = 0.85;

// These sizes are before scaling.

/// The panel's least and usual width beside the board.
const PANEL_WIDTHS: (f32, f32) = (290.0, 336.0);
/// The least room that the panel takes under the board.
const PANEL_BELOW: Vec2 = Vec2::new(730.0, 164.0);
/// A player's card, a row of tools, and the gap between any two parts.
const CARD_HEIGHT: f32 = 56.0;
const TOOLS_HEIGHT: f32 = 50.0;
const GAP: f32 = 8.0;
/// In boards: the column of the two pockets, and the gap before it.
const POCKETS: f32 = 0.1;
const POCKETS_GAP: f32 = 0.0125;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flipped>().init_resource::<CardsHidden>();
    app.insert_resource(Layout::fit(Vec2::ZERO, 1.0, 100, false, false));
    app.add_systems(Update, fit_to_window.after(choose_view).in_set(Phase::Show));
}

/// The board is turned from how the seating has it.
#[derive(Resource, Default)]
pub(crate) struct Flipped(pub bool);

/// Something in the panel names the players, so beside the board it takes their cards' room.
#[derive(Resource, Default)]
pub(crate) struct CardsHidden(pub bool);

/// Rectangles are in logical pixels from the window's top left corner.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Layout {
    window: Vec2,
    pub board: Rect,
    /// The moves and the status.
    pub panel: Rect,
    pub menu: Rect,
    pub actions: Rect,
    near_card: Rect,
    far_card: Rect,
    /// The cards and the tools are above and below the board, and the panel is under them all.
    pub is_tall: bool,
    pub has_cards: bool,
    pub has_pockets: bool,
    pub ui_scale: f32,
    pub scale_factor: f32,
    black_is_near: bool,
    face_to_face: bool,
}

impl Layout {
    /// `text_size` is in per cent.
    fn fit(
        window: Vec2,
        scale_factor: f32,
        text_size: u16,
        hides_cards: bool,
        has_pockets: bool,
    ) -> Self {
        let room = window.max(UVec2::from(SMALLEST_WINDOW).as_vec2());
        let is_tall = room.y > TALL * room.x;
        let drawn_for = if is_tall { Vec2::new(760.0, 1080.0) } else { Vec2::new(1120.0, 760.0) };
        // In steps, because each new text size costs a glyph atlas.
        let in_steps = |scale: f32| ((scale * 20.0).floor() / 20.0).clamp(MIN_SCALE, 3.0);
        let usual = in_steps((room / drawn_for).min_element());
        // Nothing is ever more crowded than in the smallest window.
        let most = MIN_SCALE * (room / UVec2::from(SMALLEST_WINDOW).as_vec2()).min_element();
        let ui_scale = usual.max(in_steps(most.min(usual * f32::from(text_size) / 100.0)));
        let has_cards = is_tall || !hides_cards;
        let mut layout =
            Self { window, is_tall, has_cards, has_pockets, ui_scale, scale_factor, ..default() };
        if is_tall {
            layout.stack(room);
        } else {
            layout.set_side_by_side(room);
        }
        layout
    }

    /// Squares that are whole physical pixels keep every edge sharp.
    fn snap(&self, length: f32) -> f32 {
        (length * self.scale_factor).floor() / self.scale_factor
    }

    fn board_side(&self, most: f32) -> f32 {
        self.snap(most / 8.0) * 8.0
    }

    /// The width that the board takes with its pockets, in boards.
    const fn spread(&self) -> f32 {
        if self.has_pockets { 1.0 + POCKETS_GAP + POCKETS } else { 1.0 }
    }

    /// The far side's is the upper half.
    pub(crate) fn pockets(&self) -> Rect {
        let side = self.board.width();
        rect(self.board.max.x + POCKETS_GAP * side, self.board.min.y, POCKETS * side, side)
    }

    fn place_board(&mut self, left: f32, top: f32, side: f32) {
        self.board = rect(self.snap(left), self.snap(top), side, side);
    }

    fn stack(&mut self, room: Vec2) {
        let (gap, card, least) =
            (GAP * self.ui_scale, TOOLS_HEIGHT * self.ui_scale, PANEL_BELOW * self.ui_scale);
        let side = self.board_side(
            ((room.x - 2.0 * gap) / self.spread()).min(room.y - 5.0 * gap - 2.0 * card - least.y),
        );
        self.place_board((room.x - side * self.spread()) / 2.0, card + 2.0 * gap, side);

        let width = (side * self.spread()).max(least.x).min(room.x - 2.0 * gap);
        let left = (room.x - width) / 2.0;
        let (half, below) = ((width - gap) / 2.0, self.board.max.y + gap);
        self.far_card = rect(left, gap, half, card);
        self.menu = rect(left + half + gap, gap, half, card);
        self.near_card = rect(left, below, half, card);
        self.actions = rect(left + half + gap, below, half, card);
        let top = self.near_card.max.y + gap;
        self.panel = rect(left, top, width, room.y - gap - top);
    }

    fn set_side_by_side(&mut self, room: Vec2) {
        let scale = self.ui_scale;
        let margin = ((room.min_element() - 370.0) / 13.5).min(28.0 * scale).floor();
        let inner = room - 2.0 * margin;
        let side = self
            .board_side(inner.y.min((inner.x - margin - PANEL_WIDTHS.0 * scale) / self.spread()));
        let taken = side * self.spread();
        let width = (inner.x - margin - taken).min(PANEL_WIDTHS.1 * scale.max(1.0));
        let height = side.max(560.0 * scale).min(inner.y);
        let board_left = (room.x - taken - margin - width) / 2.0;
        self.place_board(board_left, (room.y - side) / 2.0, side);

        let (left, top) = (board_left + taken + margin, (room.y - height) / 2.0);
        let [gap, card, tools] = [GAP, CARD_HEIGHT, TOOLS_HEIGHT].map(|length| length * scale);
        let for_card = if self.has_cards { card + gap } else { 0.0 };
        self.menu = rect(left, top, width, tools);
        self.far_card = rect(left, top + tools + gap, width, card);
        self.near_card = rect(left, top + height - card, width, card);
        self.actions = rect(left, top + height - for_card - tools, width, tools);
        let taken = tools + gap + for_card;
        self.panel = rect(left, top + taken, width, height - 2.0 * taken);
    }

    /// The window's size before scaling.
    pub(crate) fn room(&self) -> Vec2 {
        self.window / self.ui_scale
    }

    pub(crate) const fn card(&self, end: End) -> Rect {
        match end {
            End::Near => self.near_card,
            End::Far => self.far_card,
        }
    }

    /// The side at that edge of the board. The near one is at the bottom.
    pub(crate) fn color_at(&self, end: End) -> Color {
        if (end == End::Near) == self.black_is_near { Color::Black } else { Color::White }
    }

    /// One square's side.
    pub(crate) fn square(&self) -> f32 {
        self.board.width() / 8.0
    }

    /// The room that is free under the board.
    pub(crate) fn room_below(&self) -> f32 {
        (if self.is_tall { self.near_card.min.y } else { self.window.y }) - self.board.max.y
    }

    pub(crate) fn physical(&self, length: f32) -> u32 {
        (length * self.scale_factor).round().max(1.0) as u32
    }

    /// Where a file and rank, which may be fractional, lie in the world.
    pub(crate) fn point(&self, coordinates: Vec2) -> Vec2 {
        let from_centre = (coordinates - 3.5) * self.square();
        let centre = (self.board.center() - self.window / 2.0) * Vec2::new(1.0, -1.0);
        centre + if self.black_is_near { -from_centre } else { from_centre }
    }

    pub(crate) fn centre(&self, square: Position) -> Vec2 {
        self.point(square.coordinates())
    }

    /// Where a square is in the window.
    pub(crate) fn rect_of(&self, square: Position) -> Rect {
        let centre = self.window / 2.0 + self.centre(square) * Vec2::new(1.0, -1.0);
        Rect::from_center_size(centre, Vec2::splat(self.square()))
    }

    /// A badge on the upper right corner of a square, which stays on the board. `side` is before scaling.
    pub(crate) fn badge(&self, square: Position, side: f32) -> Rect {
        let (side, place) =
            ((side * self.ui_scale).min(0.55 * self.square()), self.rect_of(square));
        let corner = Vec2::new(place.max.x - 0.3 * side, place.min.y + 0.3 * side);
        let inside = self.board.inflate(-side / 2.0);
        Rect::from_center_size(corner.clamp(inside.min, inside.max), Vec2::splat(side))
    }

    /// The panel with the cards and the tools that touch it.
    pub(crate) fn whole_panel(&self) -> Rect {
        let panel = self.panel.union(self.near_card);
        if self.is_tall { panel } else { panel.union(self.menu) }
    }

    pub(crate) const fn is_face_to_face(&self) -> bool {
        self.face_to_face
    }

    /// Whether what belongs to `color` is turned toward a player across the screen.
    pub(crate) fn faces_away(&self, color: Color) -> bool {
        self.face_to_face && color == self.color_at(End::Far)
    }
}

fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
    Rect::new(left, top, left + width, top + height)
}

impl Position {
    pub(crate) fn coordinates(self) -> Vec2 {
        Vec2::new(self.file().into(), self.rank().into())
    }
}

fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    game: Res<View>,
    cursor: Res<ViewCursor>,
    preferences: Res<Preferences>,
    flipped: Res<Flipped>,
    cards_hidden: Res<CardsHidden>,
    mut layout: ResMut<Layout>,
) {
    let face_to_face = game.is_face_to_face(&preferences);
    let lone_person = game.setup().lone_person().filter(|_| game.mode == Mode::Playing);
    // In the fog only one person looks at a time, so the board turns to them.
    let viewer = cursor.viewer().and_then(|it| it.side().or(game.local_color()));
    let seated = viewer.or(lone_person).unwrap_or(match preferences.seating {
        Seating::WhiteBelow | Seating::FaceToFace => Color::White,
        Seating::BlackBelow => Color::Black,
        Seating::Turning => game.board().turn,
    });
    let near = match flipped.0 {
        _ if face_to_face => game.setup().near(),
        true => !seated,
        false => seated,
    };

    // In a lesson or a puzzle there is nobody to play against.
    let hides_cards = cards_hidden.0 || game.setup().is_scripted() || game.setup().is_lesson();
    let variant = cursor.draft().map_or(game.board().variant, |draft| draft.board().variant);
    let fitted = Layout::fit(
        window.size(),
        window.scale_factor(),
        preferences.text_size,
        hides_cards,
        variant.has_pockets(),
    );
    layout.set_if_neq(Layout { black_is_near: near == Color::Black, face_to_face, ..fitted });
}
