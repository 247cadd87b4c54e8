//! Whether a lesson's board has been solved, or a move on it was a wrong try. No engine is asked.

use std::collections::{HashSet, VecDeque};

use super::catalogue::{Goal, LessonBoard};
use crate::{
    record::GameTree,
    rules::{Bitboard, Board, Color, History, Move, NodeId, PlacedPiece, Special},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Solved,
    Wrong(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    /// The man that has moved has no guard.
    CanBeTaken {
        by: PlacedPiece,
        victim: PlacedPiece,
    },
    NoCheck,
    /// Black answers the check with this move.
    Answered(Move),
    Stalemate,
    /// Black still has this move, or else is mated.
    NoStalemate(Option<Move>),
    CastlingLost,
    EnPassantLost,
    /// White has no move left.
    Stuck,
    RaceLost,
    AllowsMate(Move),
    WinsLess,
    NotAsked,
}

impl Fault {
    /// Whether the trouble began before the last move, so that taking that back is no help.
    pub(super) const fn needs_a_fresh_start(self) -> bool {
        matches!(self, Self::RaceLost | Self::Stuck)
    }
}

impl LessonBoard {
    /// The first verdict along `history`, with the number of half-moves that led to it.
    pub(super) fn verdict(&self, history: History) -> Option<(usize, Verdict)> {
        history.backward().filter_map(|it| Some((it.plies(), self.judge(it)?))).last()
    }

    pub(super) fn stars_left(&self, history: History) -> Bitboard {
        let Goal::Stars(stars) = self.goal else { return Bitboard::NONE };
        history.moves_backward().fold(stars, |left, (_, made)| left & !Bitboard::of(made.to))
    }

    /// A wrong try counts as a move, even once it has been taken back.
    pub(super) const fn stars_for(&self, moves: u32) -> u8 {
        match moves.saturating_sub(self.fewest_moves) {
            0 => 3,
            1 | 2 => 2,
            _ => 1,
        }
    }

    /// A shortest way to the goal from `start`, by breadth over every move that is no wrong try. A race has none.
    pub(super) fn solution(&self, mut tree: GameTree, start: NodeId) -> Option<Vec<Move>> {
        let (mut queue, mut seen) = (VecDeque::from([start]), HashSet::new());
        while let Some(node) = queue.pop_front().filter(|_| self.goal != Goal::Race) {
            for made in tree.at(node).board().legal_moves() {
                let next = tree.add_aside(node, made);
                let history = tree.at(next);
                match self.judge(history) {
                    Some(Verdict::Solved) => {
                        return Some(history.moves().split_off(tree.at(start).plies()));
                    }
                    None if seen.insert((history.board().key(), self.stars_left(history).0)) => {
                        queue.push_back(next)
                    }
                    _ => {}
                }
            }
        }
        None
    }

    /// On the move that led to `history`; `None` while the goal is still to be reached.
    pub(super) fn judge(&self, history: History) -> Option<Verdict> {
        let ((before, made), board) = (history.last_move()?, history.board());
        let answer = || board.legal_moves().into_iter().max_by_key(|&it| board.is_capture(it));
        let taken = self.start.side(Color::Black).len() - board.side(Color::Black).len();
        let is_reached = match self.goal {
            Goal::Race => {
                let has_won = board.winner()? == Color::White;
                return Some(if has_won {
                    Verdict::Solved
                } else {
                    Verdict::Wrong(Fault::RaceLost)
                });
            }
            _ if before.turn == Color::Black => return None,
            Goal::Idea(idea) => {
                return Some(idea.fault(before, made).map_or(Verdict::Solved, Verdict::Wrong));
            }
            Goal::Stars(_) => self.stars_left(history).is_empty(),
            Goal::Take(men) => taken >= men,
            Goal::Castle => made.special == Special::Castle,
            Goal::EnPassant => made.special == Special::EnPassant,
            Goal::Check => board.in_check(),
            Goal::Escape => true,
            Goal::Mate => board.winner().is_some(),
            Goal::Stalemate => board.is_king_stuck() && !board.in_check(),
        };
        let fault = match self.goal {
            _ if is_reached => {
                return Some(exposure(board, made).map_or(Verdict::Solved, Verdict::Wrong));
            }
            Goal::Mate if board.in_check() => answer().map(Fault::Answered),
            Goal::Mate if board.is_king_stuck() => Some(Fault::Stalemate),
            Goal::Mate | Goal::Check => Some(Fault::NoCheck),
            Goal::Stalemate => Some(Fault::NoStalemate(answer())),
            Goal::EnPassant => Some(Fault::EnPassantLost),
            Goal::Castle if board.castling.is_empty() => Some(Fault::CastlingLost),
            _ => exposure(board, made).or_else(|| (!board.can_move()).then_some(Fault::Stuck)),
        };
        fault.map(Verdict::Wrong)
    }
}

fn exposure(board: &Board, made: Move) -> Option<Fault> {
    let square = made.destination();
    let attackers = |color| board.attackers(square, color, board.occupied());
    let by = board.placed_pieces(attackers(Color::Black)).next()?;
    let victim = board.placed_pieces(Bitboard::of(square)).next()?;
    attackers(Color::White).is_empty().then_some(Fault::CanBeTaken { by, victim })
}
