//! Why a move is forbidden.

use super::{catalogue::declined, say};
use crate::rules::{Board, LostCastling, Move, PieceKind, PlacedPiece, Refusal};

/// "the bishop on b4", as an argument of a message.
pub(crate) fn placed_piece(piece: PlacedPiece) -> String {
    declined("man", &[("kind", piece.kind.key()), ("square", &piece.square.to_string())])
}

pub(crate) fn headline(refusal: Refusal) -> String {
    match refusal {
        Refusal::WrongShape { piece } => say!("wrong-shape-headline", kind = piece.key()),
        Refusal::Blocked { piece, .. } => say!("blocked-headline", kind = piece.key()),
        Refusal::PawnMeetsEnemy { .. } => say!("blocked-headline", kind = PieceKind::Pawn.key()),
        Refusal::Pinned { piece, .. } => say!("pinned-headline", kind = piece.key()),
        Refusal::InCheck { .. } => say!("in-check-headline"),
        Refusal::DoubleCheck { .. } => say!("double-check-headline"),
        Refusal::Attacked { by, .. } if by.kind == PieceKind::King => say!("kings-touch-headline"),
        Refusal::Attacked { .. } => say!("attacked-headline"),
        Refusal::Guarded { piece, .. } => say!("guarded-headline", kind = piece.kind.key()),
        Refusal::CastlingOutOfCheck { .. }
        | Refusal::CastlingThroughCheck { .. }
        | Refusal::CastlingIntoCheck { .. }
        | Refusal::CastlingBlocked { .. }
        | Refusal::NoCastling
        | Refusal::CastlingForfeited { .. } => say!("castling-headline"),
        Refusal::MustCapture { .. } => say!("must-capture-headline"),
        Refusal::KingCaptures { .. } => say!("king-captures-headline"),
        Refusal::BlowsUpKing { .. } => say!("blows-up-king-headline"),
        Refusal::BlastExposes { .. } => say!("blast-exposes-headline"),
        Refusal::BlockedInFog { .. } => say!("blocked-in-fog-headline"),
        Refusal::GivesCheck { .. } => say!("gives-check-headline"),
        Refusal::DropOnMan { .. } | Refusal::PawnDroppedOnBackRank | Refusal::NotInPocket => {
            say!("drop-headline")
        }
        Refusal::GameOver => say!("game-over-headline"),
        Refusal::EnPassantLapsed { stepped: Some(_), .. } => say!("en-passant-late-headline"),
        Refusal::EnPassantLapsed { .. } | Refusal::EnPassantExposes { .. } => {
            say!("en-passant-headline")
        }
    }
}

/// One sentence, which names the piece responsible and its square where there is one.
pub(crate) fn sentence(refusal: Refusal) -> String {
    match refusal {
        Refusal::WrongShape { piece } => say!("wrong-shape", kind = piece.key()),
        Refusal::Blocked { by, .. } | Refusal::CastlingBlocked { by } => {
            say!("blocked", by = placed_piece(by))
        }
        Refusal::PawnMeetsEnemy { by } => say!("pawn-meets-enemy", by = placed_piece(by)),
        Refusal::Pinned { by, .. } => say!("pinned", by = placed_piece(by)),
        Refusal::InCheck { by, .. } => say!("in-check", by = placed_piece(by)),
        Refusal::DoubleCheck { by: [first, second], .. } => {
            say!("double-check", first = placed_piece(first), second = placed_piece(second))
        }
        Refusal::Attacked { square, by } if by.kind == PieceKind::King => {
            say!("kings-touch", square = square.to_string(), by = placed_piece(by))
        }
        Refusal::Attacked { square, by } | Refusal::CastlingIntoCheck { square, by } => {
            say!("attacked", square = square.to_string(), by = placed_piece(by))
        }
        Refusal::Guarded { by, .. } => say!("guarded", by = placed_piece(by)),
        Refusal::CastlingOutOfCheck { by, .. } => {
            say!("castling-out-of-check", by = placed_piece(by))
        }
        Refusal::CastlingThroughCheck { square, by } => {
            say!("castling-through-check", square = square.to_string(), by = placed_piece(by))
        }
        Refusal::CastlingForfeited { by, how } => forfeit(by, how),
        Refusal::EnPassantLapsed { by, stepped: Some(step) } => {
            say!("en-passant-late", by = placed_piece(by), number = step.number)
        }
        Refusal::EnPassantLapsed { by, stepped: None } => {
            say!("en-passant-no-step", by = placed_piece(by))
        }
        Refusal::EnPassantExposes { by, .. } | Refusal::BlastExposes { by, .. } => {
            say!("en-passant-exposes", by = placed_piece(by))
        }
        Refusal::MustCapture { by, victim } => {
            say!("must-capture", by = placed_piece(by), victim = placed_piece(victim))
        }
        Refusal::KingCaptures { .. } => say!("king-captures"),
        Refusal::BlowsUpKing { .. } => say!("blows-up-king"),
        Refusal::BlockedInFog { square } => say!("blocked-in-fog", square = square.to_string()),
        Refusal::GivesCheck { by, .. } => say!("gives-check", by = placed_piece(by)),
        Refusal::DropOnMan { .. } => say!("drop-on-man"),
        Refusal::PawnDroppedOnBackRank => say!("drop-on-back-rank"),
        Refusal::NotInPocket => say!("not-in-pocket"),
        Refusal::NoCastling => say!("no-castling"),
        Refusal::GameOver => say!("game-over"),
    }
}

fn forfeit(by: PlacedPiece, how: LostCastling) -> String {
    let (kind, square) = (by.kind.key(), by.square.to_string());
    match how {
        LostCastling::Moved(on) => {
            say!("castling-moved", kind = kind, square = square, number = on.number)
        }
        LostCastling::Captured(on) => {
            say!("castling-rook-taken", square = square, number = on.number)
        }
        LostCastling::BeforeTheStart => say!("castling-never", by = placed_piece(by)),
    }
}

/// What to play, for someone who has not met notation.
pub(crate) fn advice(board: &Board, chosen: Move) -> String {
    let square = board.aim(chosen).to_string();
    if chosen.is_drop() {
        return say!("hint-move-drop", kind = chosen.kind.key(), square = square);
    }
    say!(
        "hint-move",
        man = placed_piece(PlacedPiece { kind: chosen.kind, square: chosen.from }),
        square = square
    )
}
