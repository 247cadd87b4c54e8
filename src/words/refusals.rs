//! Why a move is forbidden.

use super::{catalogue::declined, say};
use crate::rules::{Forfeit, Man, PieceKind, Refusal};

/// "the bishop on b4", as an argument of a message.
pub(crate) fn man(man: Man) -> String {
    declined("man", &[("kind", man.kind.key()), ("square", &man.square.to_string())])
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
        | Refusal::CastlingForfeited { .. } => say!("castling-headline"),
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
            say!("blocked", by = man(by))
        }
        Refusal::PawnMeetsEnemy { by } => say!("pawn-meets-enemy", by = man(by)),
        Refusal::Pinned { by, .. } => say!("pinned", by = man(by)),
        Refusal::InCheck { by, .. } => say!("in-check", by = man(by)),
        Refusal::DoubleCheck { by: [first, second], .. } => {
            say!("double-check", first = man(first), second = man(second))
        }
        Refusal::Attacked { square, by } if by.kind == PieceKind::King => {
            say!("kings-touch", square = square.to_string(), by = man(by))
        }
        Refusal::Attacked { square, by } | Refusal::CastlingIntoCheck { square, by } => {
            say!("attacked", square = square.to_string(), by = man(by))
        }
        Refusal::Guarded { by, .. } => say!("guarded", by = man(by)),
        Refusal::CastlingOutOfCheck { by, .. } => say!("castling-out-of-check", by = man(by)),
        Refusal::CastlingThroughCheck { square, by } => {
            say!("castling-through-check", square = square.to_string(), by = man(by))
        }
        Refusal::CastlingForfeited { by, how } => forfeit(by, how),
        Refusal::EnPassantLapsed { by, stepped: Some(step) } => {
            say!("en-passant-late", by = man(by), number = step.number)
        }
        Refusal::EnPassantLapsed { by, stepped: None } => say!("en-passant-no-step", by = man(by)),
        Refusal::EnPassantExposes { by, .. } => say!("en-passant-exposes", by = man(by)),
    }
}

fn forfeit(by: Man, how: Forfeit) -> String {
    let (kind, square) = (by.kind.key(), by.square.to_string());
    match how {
        Forfeit::Moved(on) => {
            say!("castling-moved", kind = kind, square = square, number = on.number)
        }
        Forfeit::Captured(on) => say!("castling-rook-taken", square = square, number = on.number),
        Forfeit::BeforeTheStart => say!("castling-never", by = man(by)),
    }
}
