//! Turns selection events into the selected piece, or into a request to move it.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{
    markers::{AvailableMove, InPocket, Selected},
    picking::SelectionEvent,
};
use crate::{
    board::{cursor::ViewCursor, explanation::Explanation, premove::Premove, promotion::Promotion},
    game::{GameEvent, GameRequest, Preferences, Table, View},
    platform::Phase,
    rules::{Color, History, Move, Piece, PieceKind, Position, Refusal},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, select.in_set(Phase::Selection));
    app.add_systems(Update, drop_selection.in_set(Phase::Follow));
}

#[derive(SystemParam)]
struct Selector<'w, 's> {
    commands: Commands<'w, 's>,
    game: Res<'w, View>,
    preferences: Res<'w, Preferences>,
    cursor: ResMut<'w, ViewCursor>,
    promotion: ResMut<'w, Promotion>,
    premove: ResMut<'w, Premove>,
    explanation: ResMut<'w, Explanation>,
    requests: MessageWriter<'w, GameRequest>,
    pieces: Query<'w, 's, (Entity, &'static Position, &'static Color), With<PieceKind>>,
    pockets: Query<'w, 's, (Entity, &'static Color, &'static PieceKind), With<InPocket>>,
    selected:
        Query<'w, 's, (Entity, Option<&'static Position>, &'static PieceKind), With<Selected>>,
    markers: Query<'w, 's, (&'static Position, &'static AvailableMove)>,
    last_press: Local<'s, Press>,
}

/// What the last press did, which decides what its release means.
#[derive(Default, PartialEq)]
enum Press {
    #[default]
    Other,
    /// It was on the piece already selected, so its release puts that down.
    OnSelected,
    /// It was on a piece of the side that waits.
    OutOfTurn,
}

/// Takes one event in each update, so that the next meets fresh markers.
fn select(
    mut events: MessageReader<SelectionEvent>,
    mut queue: Local<VecDeque<SelectionEvent>>,
    mut selector: Selector,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Picks on a draft are not moves, and a paused board hides what they would be on.
    let takes_picks = selector.cursor.draft().is_none() && !selector.game.paused;
    queue.extend(events.read().filter(|&&event| takes_picks || event == SelectionEvent::Cancelled));
    match queue.pop_front() {
        Some(SelectionEvent::Pressed(square)) => selector.press(square),
        Some(SelectionEvent::PressedInPocket(color, kind)) => {
            selector.press_in_pocket(kind.of(color))
        }
        Some(SelectionEvent::DroppedFromPocket(to)) => selector.drop_from_pocket(to),
        Some(SelectionEvent::Released(_) | SelectionEvent::ReleasedInPocket)
            if *selector.last_press == Press::OnSelected =>
        {
            selector.cancel()
        }
        Some(SelectionEvent::Dropped { from, to }) => selector.drop_piece(from, to),
        Some(SelectionEvent::Cancelled) => selector.cancel(),
        Some(SelectionEvent::Released(_) | SelectionEvent::ReleasedInPocket) | None => {}
    }
    if !queue.is_empty() {
        redraw.write(RequestRedraw);
    }
}

impl Selector<'_, '_> {
    fn press(&mut self, square: Position) {
        let (origin, promotion) = (self.origin(), self.promotion.choice_on(square));
        let (was_choosing, held) = (self.promotion.0.is_some(), self.held_in_pocket());
        self.cancel();
        *self.last_press = if origin == Some(square) { Press::OnSelected } else { Press::Other };

        if !self.cursor.is_live(&self.game) && !self.cursor.accepts_variations(&self.game) {
            let way_back = self.cursor.way_back(&self.game);
            self.cursor.jump_to(way_back.unwrap_or(self.game.sheet.last));
        } else if was_choosing {
            if let Some(chosen) = promotion {
                self.request(chosen);
            }
        } else if let Some(chosen) = self.marked_move(|at, _| at == square) {
            self.choose(chosen);
        } else if let Some(piece) = self.pickable_piece_on(square) {
            self.pick_up(piece, square, origin);
        } else if let Some(from) = origin {
            self.explain(self.refusal(from, square));
        } else if let Some(kind) = held {
            self.explain_drop(kind, square);
        } else if (self.game.accepts_moves() || self.cursor.accepts_variations(&self.game))
            && self.history().board().piece(square).is_some()
        {
            *self.last_press = Press::OutOfTurn;
        }
    }

    fn press_in_pocket(&mut self, piece: Piece) {
        let was_held = self.held_in_pocket() == Some(piece.kind);
        self.cancel();
        *self.last_press = if was_held { Press::OnSelected } else { Press::Other };
        let is_pickable = pickable_color(&self.cursor, &self.game) == Some(piece.color)
            && self.history().board().pockets[piece.color].count(piece.kind) > 0;
        let men = self.pockets.iter().find(|&(_, &color, kind)| kind.of(color) == piece);
        if let Some((men, ..)) = men.filter(|_| is_pickable) {
            self.commands.entity(men).insert(Selected);
        }
    }

    fn drop_from_pocket(&mut self, to: Option<Position>) {
        // A click that slips leaves the man picked up.
        let Some((kind, to)) = self.held_in_pocket().zip(to) else { return };
        self.cancel();
        match self.marked_move(|at, _| at == to) {
            Some(chosen) => self.choose(chosen),
            None => self.explain_drop(kind, to),
        }
    }

    fn explain_drop(&mut self, kind: PieceKind, to: Position) {
        let board = *self.history().board();
        let is_its_turn = pickable_color(&self.cursor, &self.game) == Some(board.turn);
        self.explain(board.drop_refusal(kind, to).filter(|_| is_its_turn));
    }

    fn held_in_pocket(&self) -> Option<PieceKind> {
        self.selected.iter().find(|(_, square, _)| square.is_none()).map(|(.., &kind)| kind)
    }

    fn pick_up(&mut self, piece: Entity, square: Position, last_origin: Option<Position>) {
        self.commands.entity(piece).insert(Selected);
        let board = *self.history().board();
        let castling = match last_origin {
            // In Chess960 a click on the rook is how one castles.
            Some(king)
                if board.chess960
                    && board.castling.contains(square)
                    && king == board.king(board.turn) =>
            {
                self.refusal(king, square)
            }
            _ => None,
        };
        self.explain(castling.or_else(|| board.immobility(square)));
    }

    fn drop_piece(&mut self, from: Position, to: Option<Position>) {
        if *self.last_press == Press::OutOfTurn && self.preferences.explanations {
            *self.explanation = Explanation::OutOfTurn;
        }
        if self.origin() != Some(from) {
            return;
        }
        self.cancel();
        let Some(to) = to else { return };
        // A king dropped on its rook castles, although in standard chess the mark is not there.
        let castling_side = self.history().board().castling_gesture(from, to);
        let is_meant = |at, chosen: Move| {
            at == to
                || chosen.to == to
                || castling_side.is_some() && chosen.castling_side() == castling_side
        };
        match self.marked_move(is_meant) {
            Some(chosen) => self.choose(chosen),
            None => self.explain(self.refusal(from, to)),
        }
    }

    fn cancel(&mut self) {
        for (piece, ..) in &self.selected {
            self.commands.entity(piece).remove::<Selected>();
        }
        self.promotion.set_if_neq(Promotion::default());
        self.premove.set_if_neq(Premove(None));
        self.explain(None);
    }

    fn choose(&mut self, chosen: Move) {
        let kinds = self.game.board().variant.rules().promotions();
        if self.game.is_live() && !self.game.seat_to_move().is_here() {
            self.premove.0 = Some(chosen);
        } else if chosen.promotion().is_some() && !self.preferences.always_queen && kinds.len() > 1
        {
            *self.promotion = Promotion(Some(chosen), kinds);
        } else {
            self.request(chosen);
        }
    }

    fn request(&mut self, chosen: Move) {
        self.requests.write(self.cursor.request_for(chosen, &self.game));
    }

    fn explain(&mut self, refusal: Option<Refusal>) {
        self.explanation.set_if_neq(match refusal {
            Some(refusal) if self.preferences.explanations => Explanation::Refused(refusal),
            _ => Explanation::None,
        });
    }

    fn origin(&self) -> Option<Position> {
        self.selected.iter().next()?.1.copied()
    }

    fn marked_move(&self, wanted: impl Fn(Position, Move) -> bool) -> Option<Move> {
        let mut moves = self.markers.iter().map(|(&square, marker)| (square, marker.chosen()));
        moves.find(|&(square, chosen)| wanted(square, chosen)).map(|(_, chosen)| chosen)
    }

    fn pickable_piece_on(&self, square: Position) -> Option<Entity> {
        let color = pickable_color(&self.cursor, &self.game)?;
        let found = self.pieces.iter().find(|&(_, &at, &own)| (at, own) == (square, color));
        found.map(|(piece, ..)| piece)
    }

    fn refusal(&self, from: Position, to: Position) -> Option<Refusal> {
        self.history().refusal(from, to)
    }

    fn history(&self) -> History<'_> {
        self.cursor.tree(&self.game).at(self.cursor.node())
    }
}

/// The side whose pieces a press picks up in the position on show.
pub(crate) fn pickable_color(cursor: &ViewCursor, game: &Table) -> Option<Color> {
    if cursor.accepts_variations(game) {
        Some(game.sheet.tree.at(cursor.node()).board().turn)
    } else if !cursor.is_live(game) {
        None
    } else if game.board().is_king_stuck() {
        // Trying each piece is how a beginner comes to believe in a mate or a stalemate.
        Some(game.board().turn)
    } else if game.accepts_moves_from_seats() {
        game.local_color()
    } else {
        None
    }
}

/// A piece that was picked up for a premove stays selected when the other seat moves.
fn drop_selection(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    cursor: Res<ViewCursor>,
    selected: Query<(Entity, Option<&Position>, &Color), With<Selected>>,
    mut promotion: ResMut<Promotion>,
) {
    let last_change = events.read().filter(|event| event.changes_position()).last();
    let has_only_moved = matches!(last_change, Some(GameEvent::Moved(_)));
    if !cursor.is_changed() {
        return;
    }
    for (piece, square, &color) in &selected {
        let has_the_turn = color == game.board().turn
            && square.is_none_or(|&square| game.board().side(color).contains(square));
        if !(has_only_moved && has_the_turn && cursor.is_live(&game)) {
            commands.entity(piece).try_remove::<Selected>();
        }
    }
    promotion.set_if_neq(Promotion::default());
}
