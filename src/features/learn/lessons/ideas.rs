//! The goals of Next steps. Each is one move of real chess, and any move that has the idea will do.

use serde::Deserialize;

use super::judge::Fault;
use crate::{
    engine::{exchange, worth},
    rules::{Bitboard, Board, Color, Move, PieceKind, PlacedPiece, Special, attacks},
};

/// In centipawns, as a loss.
const MATE: i32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Idea {
    /// No other move wins more.
    Gain,
    /// Nothing can be won from White, and there is no mate.
    Safe,
    Fork,
    /// To the king.
    Pin,
    Centre,
    Develop,
    /// Castling.
    Shelter,
}

impl Idea {
    /// `None` if White's move `made` has it.
    pub(super) fn fault(self, before: &Board, made: Move) -> Option<Fault> {
        let (after, kept) = (before.after(made), balance(before, made));
        let reach = |occupied| {
            attacks::of(made.kind.of(Color::White), made.to, occupied) & after.side(Color::Black)
        };
        let is_inside = (1..=6).contains(&made.to.file()) && made.to.rank() > 0;
        let has_idea = match self {
            Self::Gain => {
                before.legal_moves().into_iter().all(|other| balance(before, other) <= kept)
            }
            Self::Safe => true,
            Self::Fork => {
                let is_prey = |it: &PlacedPiece| {
                    let is_unguarded =
                        after.attackers(it.square, Color::Black, after.occupied()).is_empty();
                    it.kind == PieceKind::King
                        || it.kind.points() > made.kind.points()
                        || is_unguarded && it.kind != PieceKind::Pawn
                };
                after.placed_pieces(reach(after.occupied())).filter(is_prey).count() >= 2
            }
            Self::Pin => {
                let behind = after.occupied() & !reach(after.occupied());
                !after.in_check() && reach(behind).contains(after.king(Color::Black))
            }
            Self::Centre => {
                made.kind == PieceKind::Pawn
                    && made.to.rank() == 3
                    && (3..=4).contains(&made.to.file())
            }
            Self::Develop => {
                matches!(made.kind, PieceKind::Knight | PieceKind::Bishop)
                    && made.from.rank() == 0
                    && is_inside
            }
            Self::Shelter => made.special == Special::Castle,
        };
        // A pawn is a fair price for stopping a mate.
        let threat = before.pass().and_then(|pass| best_reply(&before.after(pass)));
        let price = if matches!(threat, Some((MATE, _))) { worth(PieceKind::Pawn) } else { 0 };
        match best_reply(&after).filter(|_| kept < -price) {
            Some((MATE, reply)) => Some(Fault::AllowsMate(reply)),
            Some((_, reply)) => {
                let victim = after.placed_pieces(Bitboard::of(reply.to)).next()?;
                Some(Fault::CanBeTaken {
                    by: PlacedPiece { kind: reply.kind, square: reply.from },
                    victim,
                })
            }
            None if has_idea => None,
            None if self == Self::Gain => Some(Fault::WinsLess),
            None => Some(Fault::NotAsked),
        }
    }
}

/// In centipawns, what `made` takes less what the best reply wins.
fn balance(before: &Board, made: Move) -> i32 {
    before.captured_by(made).map_or(0, worth)
        - best_reply(&before.after(made)).map_or(0, |(gain, _)| gain)
}

/// A mate, or else the capture that wins most, with what it wins.
fn best_reply(board: &Board) -> Option<(i32, Move)> {
    let gain = |reply| match board.after(reply).winner() {
        Some(_) => MATE,
        None if board.is_capture(reply) => exchange(board, reply),
        None => 0,
    };
    let replies = board.legal_moves().into_iter().map(|reply| (gain(reply), reply));
    replies.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain)
}
