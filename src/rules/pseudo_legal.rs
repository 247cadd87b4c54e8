//! The moves that the pieces could make if there were no check, for games that have none or another.

use super::{
    Bitboard, Board, Move, MoveList, PieceKind, Position, Special, attacks, castling::CastlingPath,
};

impl Board {
    pub(crate) fn pseudo_legal_moves(&self) -> MoveList {
        let (us, mut moves) = (self.turn, MoveList::new());
        let promotions = self.variant.rules().promotions();
        for kind in PieceKind::ALL {
            for from in self.pieces(us, kind) {
                for to in self.free_moves_and_captures(from) {
                    let plain = Move { kind, from, to, special: Special::Plain };
                    if kind == PieceKind::Pawn && Bitboard::BACK_RANKS.contains(to) {
                        let promoted = |&kind| Move { special: Special::Promote(kind), ..plain };
                        moves.extend(promotions.iter().map(promoted));
                    } else {
                        moves.push(plain);
                    }
                }
            }
        }
        if let Some(to) = self.passed_square {
            let (kind, special) = (PieceKind::Pawn, Special::EnPassant);
            let takers = attacks::pawns(!us, Bitboard::of(to)) & self.pieces(us, kind);
            moves.extend(takers.into_iter().map(|from| Move { kind, from, to, special }));
        }
        for to in self.castling & self.side(us) {
            let (kind, from) = (PieceKind::King, self.king(us));
            if (CastlingPath::new(from, to).clearance & self.occupied()).is_empty() {
                moves.push(Move { kind, from, to, special: Special::Castle });
            }
        }
        moves
    }

    /// Whether the king castles neither out of check nor through it.
    pub(super) fn has_safe_way(&self, castle: Move) -> bool {
        let (king, rules) = (Bitboard::of(castle.from), self.variant.rules());
        let way = attacks::between(castle.from, castle.destination()) | king;
        way.into_iter().all(|square| {
            rules.king_attackers(self, square, !self.turn, self.occupied() ^ king).is_empty()
        })
    }

    /// Where one piece could go if its king were in no danger.
    pub(crate) fn free_moves_and_captures(&self, from: Position) -> Bitboard {
        let Some(piece) = self.piece(from) else { return Bitboard::NONE };
        let walk = attacks::of(piece, from, self.occupied());
        let (free, captures) = (!self.occupied(), walk & self.side(!piece.color));
        if piece.kind != PieceKind::Pawn {
            return walk & free | captures;
        }
        attacks::pawn_steps(piece.color, from, free) | captures
    }

    /// Those that leave the mover's king safe, if there is one.
    pub(super) fn safe_moves(&self) -> MoveList {
        let mut moves = self.pseudo_legal_moves();
        moves.retain(|&mut attempt| {
            self.after(attempt).checkers_of(self.turn).is_empty()
                && (attempt.special != Special::Castle || self.has_safe_way(attempt))
        });
        moves
    }
}
