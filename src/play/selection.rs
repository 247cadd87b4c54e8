//! Turns selection events into the selected piece, or into a request to move it.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{
    AvailableMove, Explanation, Game, GameRequest, Phase, Preferences, Promotion, Review,
    SelectionEvent, game_revised,
};
use crate::rules::{Color, Move, PieceKind, Position, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, select.in_set(Phase::Selection));
    app.add_systems(
        Update,
        drop_selection
            .run_if(game_revised.or_eager(resource_changed::<Review>))
            .in_set(Phase::Follow),
    );
}

/// Marks the piece whose moves are on show. At most one has it.
#[derive(Component, Debug)]
#[non_exhaustive]
pub struct Selected;

#[derive(SystemParam)]
struct Selector<'w, 's> {
    commands: Commands<'w, 's>,
    game: Res<'w, Game>,
    preferences: Res<'w, Preferences>,
    review: ResMut<'w, Review>,
    promotion: ResMut<'w, Promotion>,
    explanation: ResMut<'w, Explanation>,
    requests: MessageWriter<'w, GameRequest>,
    pieces: Query<'w, 's, (Entity, &'static Position, &'static Color), With<PieceKind>>,
    selected: Query<'w, 's, (Entity, &'static Position), With<Selected>>,
    markers: Query<'w, 's, (&'static Position, &'static AvailableMove)>,
    /// The last press was on a piece already selected, so its release puts the piece down.
    pressed_again: Local<'s, bool>,
}

/// Takes one event in each update, so that the next meets fresh markers.
fn select(
    mut events: MessageReader<SelectionEvent>,
    mut queue: Local<VecDeque<SelectionEvent>>,
    mut selector: Selector,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    queue.extend(events.read());
    match queue.pop_front() {
        Some(SelectionEvent::Pressed(square)) => selector.press(square),
        Some(SelectionEvent::Released(_)) if *selector.pressed_again => selector.cancel(),
        Some(SelectionEvent::Dropped { from, to }) => selector.drop_piece(from, to),
        Some(SelectionEvent::Cancelled) => selector.cancel(),
        Some(SelectionEvent::Released(_)) | None => {}
    }
    if !queue.is_empty() {
        redraw.write(RequestRedraw);
    }
}

impl Selector<'_, '_> {
    fn press(&mut self, square: Position) {
        let (origin, promotion) = (self.origin(), self.promotion.choice_on(square));
        let was_choosing = self.promotion.0.is_some();
        self.cancel();
        *self.pressed_again = origin == Some(square);

        if *self.review != Review::Live && self.game.replay.is_none() {
            *self.review = Review::Live;
        } else if was_choosing {
            self.requests.write_batch(promotion.map(GameRequest::play));
        } else if let Some(chosen) = self.marked_move(|at, _| at == square) {
            self.choose(chosen);
        } else if let Some(piece) = self.own_piece_on(square) {
            self.commands.entity(piece).insert(Selected);
            // In Chess960 a click on the rook is how one castles.
            let board = self.game.board();
            let king = origin.filter(|_| board.chess960 && board.castling.contains(square));
            let castling = king.and_then(|from| self.refusal(from, square));
            self.explain(castling.or_else(|| board.immobility(square)));
        } else {
            self.explain(origin.and_then(|from| self.refusal(from, square)));
        }
    }

    fn drop_piece(&mut self, from: Position, to: Option<Position>) {
        if self.origin() != Some(from) {
            return;
        }
        self.cancel();
        let Some(to) = to else { return };
        let wing = self.game.board().castling_gesture(from, to);
        match self.marked_move(|at, chosen| at == to || wing.is_some() && chosen.wing() == wing) {
            Some(chosen) => self.choose(chosen),
            None => self.explain(self.refusal(from, to)),
        }
    }

    fn cancel(&mut self) {
        for (piece, _) in &self.selected {
            self.commands.entity(piece).remove::<Selected>();
        }
        self.promotion.set_if_neq(Promotion(None));
        self.explain(None);
    }

    fn choose(&mut self, chosen: Move) {
        if chosen.promotion().is_some() && !self.preferences.always_queen {
            self.promotion.0 = Some(chosen);
        } else {
            self.requests.write(GameRequest::play(chosen));
        }
    }

    fn explain(&mut self, refusal: Option<Refusal>) {
        self.explanation.set_if_neq(Explanation(refusal.filter(|_| self.preferences.explanations)));
    }

    fn origin(&self) -> Option<Position> {
        self.selected.iter().next().map(|(_, &square)| square)
    }

    fn marked_move(&self, wanted: impl Fn(Position, Move) -> bool) -> Option<Move> {
        let mut moves = self.markers.iter().map(|(&square, marker)| (square, marker.chosen()));
        moves.find(|&(square, chosen)| wanted(square, chosen)).map(|(_, chosen)| chosen)
    }

    fn own_piece_on(&self, square: Position) -> Option<Entity> {
        let own = self
            .pieces
            .iter()
            .find(|&(_, &at, &color)| at == square && color == self.game.board().turn);
        own.filter(|_| self.game.accepts_moves()).map(|(piece, ..)| piece)
    }

    fn refusal(&self, from: Position, to: Position) -> Option<Refusal> {
        self.game.sheet.history().refusal(from, to)
    }
}

fn drop_selection(
    mut commands: Commands,
    selected: Query<Entity, With<Selected>>,
    mut promotion: ResMut<Promotion>,
) {
    for piece in &selected {
        commands.entity(piece).try_remove::<Selected>();
    }
    promotion.set_if_neq(Promotion(None));
}
