//! Arrows, circles and crosses as entities. Each has an owner, which alone adds and removes it.

use bevy::prelude::*;

use super::{cursor::ViewedPosition, explanation::Explanation};
use crate::{
    analysis::{Motif, Reason, Verdict, puzzles::PuzzleHint},
    platform::Phase,
    rules::{Board, Move, NodeId, Position},
};

/// Each arrow is an image of its own, so a file cannot ask for more than this.
const MAX_FROM_NOTES: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, ArrowSystems.after(Phase::Follow).before(Phase::View));
    app.init_resource::<NotesHidden>()
        .init_resource::<WithheldAnswers>()
        .init_resource::<MateHidden>();
    app.add_arrows("explanation", explanation_arrows).add_arrows("notes", note_arrows);
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct ArrowSystems;

/// The variations and the arrows of the game's notes would give an answer away.
#[derive(Resource, Default)]
pub(crate) struct NotesHidden(pub bool);

/// The mistakes whose better move is neither named, listed nor drawn, so that their player can look for it.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct WithheldAnswers(pub Vec<NodeId>);

/// Why a king cannot move is not drawn until someone asks.
#[derive(Resource, Default)]
pub(crate) struct MateHidden(pub bool);

#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Arrow {
    pub figure: Figure,
    /// Its colour's letter, as in PGN.
    pub brush: char,
}

#[derive(Component, PartialEq)]
struct ArrowOwner(&'static str);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Figure {
    Arrow(Position, Position),
    /// Thinner, and stopping short of what it points at.
    Guard(Position, Position),
    Circle(Position),
    Cross(Position),
}

impl Figure {
    pub(crate) fn between(from: Position, to: Position) -> Self {
        if from == to { Self::Circle(from) } else { Self::Arrow(from, to) }
    }

    /// An attack, or with one square the man that is lost.
    pub(crate) fn of_threat((from, to): (Position, Position)) -> Self {
        if from == to { Self::Circle(to) } else { Self::Guard(from, to) }
    }

    pub(crate) fn of_move(made: Move) -> Self {
        Self::between(made.from, made.destination())
    }

    pub(crate) const fn green(self) -> Arrow {
        Arrow { figure: self, brush: 'G' }
    }

    pub(crate) const fn red(self) -> Arrow {
        Arrow { figure: self, brush: 'R' }
    }
}

/// In red what the move allowed, and with `shows_better` the better move in green.
pub(crate) fn verdict_arrows(verdict: &Verdict, shows_better: bool) -> Vec<Arrow> {
    let (Some(reason), Some(&better)) = (&verdict.reason, verdict.better.moves.first()) else {
        return Vec::new();
    };
    // What is drawn of a missed chance points at the answer.
    if !shows_better
        && (reason.motif() == Motif::Missed || matches!(reason, Reason::MissedAttack(_)))
    {
        return Vec::new();
    }
    let dangers = danger_arrows(reason, &verdict.refutation.moves);
    let better = (shows_better && verdict.mark.is_fault()).then(|| Figure::of_move(better).green());
    better.into_iter().chain(dangers).collect()
}

/// The opponent's moves that the reason speaks of, and what they attack.
pub(crate) fn danger_arrows(reason: &Reason, refutation: &[Move]) -> Vec<Arrow> {
    let (replies, threats) = reason.figures(refutation);
    let threats = threats.into_iter().map(Figure::of_threat);
    replies.into_iter().map(Figure::of_move).chain(threats).map(Figure::red).collect()
}

/// A hint's circle on the piece to move, or its arrow.
pub(crate) fn puzzle_hint_arrow(hint: PuzzleHint) -> Option<Arrow> {
    match hint {
        PuzzleHint::Idea(_) => None,
        PuzzleHint::Piece(solution) => Some(Figure::Circle(solution.from).green()),
        PuzzleHint::Move(solution) => Some(Figure::of_move(solution).green()),
    }
}

pub(crate) trait AddArrows {
    /// Keeps the arrows of `owner` equal to those that `system` gives.
    fn add_arrows<M>(
        &mut self,
        owner: &'static str,
        system: impl IntoSystem<(), Vec<Arrow>, M>,
    ) -> &mut Self;
}

impl AddArrows for App {
    fn add_arrows<M>(
        &mut self,
        owner: &'static str,
        system: impl IntoSystem<(), Vec<Arrow>, M>,
    ) -> &mut Self {
        self.add_systems(Update, system.pipe(reconcile(owner)).in_set(ArrowSystems))
    }
}

fn reconcile(
    owner: &'static str,
) -> impl FnMut(In<Vec<Arrow>>, Commands, Query<(Entity, &Arrow, &ArrowOwner)>) {
    move |In(mut wanted), mut commands, arrows| {
        for (entity, arrow, _) in arrows.iter().filter(|(.., it)| it.0 == owner) {
            match wanted.iter().position(|other| other == arrow) {
                Some(kept) => _ = wanted.swap_remove(kept),
                None => commands.entity(entity).despawn(),
            }
        }
        for arrow in wanted {
            commands.spawn((arrow, ArrowOwner(owner)));
        }
    }
}

fn explanation_arrows(
    viewed: ViewedPosition,
    explanation: Res<Explanation>,
    hidden: Res<MateHidden>,
) -> Vec<Arrow> {
    if viewed.is_draft() || hidden.0 && *explanation == Explanation::None {
        return Vec::new();
    }
    // Red is a danger to the learner, so a mate that they have found is green.
    let is_found = viewed.game.setup().exercise.is_some()
        && *explanation == Explanation::None
        && viewed
            .board()
            .winner()
            .is_some_and(|winner| viewed.game.setup().seats[winner].is_here());
    dangers(viewed.board(), *explanation)
        .into_iter()
        .map(if is_found { Figure::green } else { Figure::red })
        .collect()
}

fn note_arrows(viewed: ViewedPosition, hidden: Res<NotesHidden>) -> Vec<Arrow> {
    if hidden.0 || !viewed.accepts_variations() {
        return Vec::new();
    }
    let strokes = viewed.game.sheet.tree.notes(viewed.cursor.node()).strokes().take(MAX_FROM_NOTES);
    strokes.map(|(brush, from, to)| Arrow { figure: Figure::between(from, to), brush }).collect()
}

/// The cause of the move just refused, or else the captures that must be made, or why a king is stuck.
pub(crate) fn dangers(board: &Board, explanation: Explanation) -> Vec<Figure> {
    let mut figures = Vec::new();
    if let Explanation::Refused(refusal) = explanation {
        let causes = refusal.causes().into_iter();
        figures.extend(
            causes.map(|(by, target)| Figure::between(by.square, target.unwrap_or(by.square))),
        );
    }
    if figures.is_empty() {
        let captures = board.variant.rules().compulsory_captures(board);
        figures.extend(captures.into_iter().map(|it| Figure::Guard(it.from, it.to)));
        figures.dedup();
    }
    if figures.is_empty() && board.is_king_stuck() {
        figures.extend(board.checkers().map(|by| Figure::Arrow(by.square, board.king(board.turn))));
        for (by, square) in board.guards_round_king() {
            figures.extend([Figure::Guard(by.square, square), Figure::Cross(square)]);
        }
    }
    figures
}
