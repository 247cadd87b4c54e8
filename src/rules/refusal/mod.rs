//! Why a move is forbidden.

mod reasons;

pub(crate) use reasons::{LostCastling, Refusal};

use super::{
    Bitboard, Board, CastlingSide, History, Move, PieceKind, PlacedPiece, Position, Special,
    attacks, castling::CastlingPath,
};

impl History<'_> {
    /// Why the piece on `from` may not go to `to`. `None` if it may, or if it is not its turn.
    pub(crate) fn refusal(&self, from: Position, to: Position) -> Option<Refusal> {
        let board = self.board();
        let kind = board.piece(from).filter(|piece| piece.color == board.turn)?.kind;
        if board.variant_end().is_some() {
            return Some(Refusal::GameOver);
        }
        if let Some(castling_side) = self.castling_attempt(from, to) {
            return self.castling_refusal(castling_side);
        }
        let plain = Move { kind, from, to, special: Special::Plain };
        if board.free_moves_and_captures(from).contains(to) {
            return board.exposure(plain);
        }

        let capture = Move { special: Special::EnPassant, ..plain };
        let passed = PlacedPiece { kind: PieceKind::Pawn, square: capture.passed_pawn() };
        let looks_en_passant = kind == PieceKind::Pawn
            && from.rank() == board.turn.rank(4)
            && (attacks::pawns(board.turn, Bitboard::of(from)) & !board.occupied()).contains(to)
            && board.pieces(!board.turn, PieceKind::Pawn).contains(passed.square);
        if !looks_en_passant {
            (from != to).then(|| board.obstacle(kind, from, to))
        } else if board.passed_square == Some(to) {
            board.exposure(capture)
        } else {
            let arrival = self
                .moves_backward()
                .find(|(before, made)| before.turn != board.turn && made.to == passed.square);
            let stepped = arrival
                .filter(|(_, made)| made.from.distance(made.to) == 2)
                .map(|(before, _)| before.next_move_number());
            Some(Refusal::EnPassantLapsed { by: passed, stepped })
        }
    }

    /// The gesture is only a stray click unless the king stands where it began, and either had the
    /// right or has a rook on that wing.
    fn castling_attempt(&self, from: Position, to: Position) -> Option<CastlingSide> {
        let (start, board) = (self.start(), self.board());
        board.castling_gesture(from, to).filter(|&castling_side| {
            let rook = castling_side.outermost(from, board.pieces(board.turn, PieceKind::Rook));
            start.king(board.turn) == from
                && start.castling_rook(board.turn, castling_side).or(rook).is_some()
        })
    }

    /// Why the side to move may not castle on `castling_side`; `None` if it may.
    pub(crate) fn castling_refusal(&self, castling_side: CastlingSide) -> Option<Refusal> {
        let board = self.board();
        let (us, king) = (board.turn, board.king(board.turn));
        if !board.variant.rules().has_castling() || board.pieces(us, PieceKind::King).is_empty() {
            return Some(Refusal::NoCastling);
        }
        let Some(rook) = board.castling_rook(us, castling_side) else {
            return Some(self.forfeit(castling_side));
        };
        let route = CastlingPath::new(king, rook);
        if let Some(by) = board.placed_pieces(route.clearance & board.occupied()).next() {
            return Some(Refusal::CastlingBlocked { by });
        }
        if let Some(square) = (route.clearance & board.unknown()).first() {
            return Some(Refusal::BlockedInFog { square });
        }
        if let Some(by) = board.placed_pieces(board.checkers_of(us)).next() {
            return Some(Refusal::CastlingOutOfCheck { by, king });
        }
        let square = castling_side.king_target(king.rank());
        let crossed = (route.king_walk & !Bitboard::of(square)).into_iter().find_map(|square| {
            Some(Refusal::CastlingThroughCheck { square, by: board.guard_of(square)? })
        });
        crossed.or_else(|| {
            let castle =
                Move { kind: PieceKind::King, from: king, to: rook, special: Special::Castle };
            let by = board.placed_pieces(board.after(castle).checkers_of(us)).next()?;
            Some(Refusal::CastlingIntoCheck { square, by })
        })
    }

    fn forfeit(&self, castling_side: CastlingSide) -> Refusal {
        let us = self.board().turn;
        let last_with_right = self.moves_backward().find_map(|(before, made)| {
            Some((before.next_move_number(), made, before.castling_rook(us, castling_side)?))
        });
        let has_moved = |made: Move, rook| made.kind == PieceKind::King || made.from == rook;
        let (kind, square, how) = match last_with_right {
            Some((number, made, rook)) if number.color == us && has_moved(made, rook) => {
                (made.kind, made.from, LostCastling::Moved(number))
            }
            Some((number, _, rook)) => (PieceKind::Rook, rook, LostCastling::Captured(number)),
            None => (PieceKind::King, self.board().king(us), LostCastling::BeforeTheStart),
        };
        Refusal::CastlingForfeited { by: PlacedPiece { kind, square }, how }
    }
}

impl Board {
    /// Why the piece on `from` has no move, if a pin or a check is the cause.
    pub(crate) fn immobility(&self, from: Position) -> Option<Refusal> {
        let kind = self.piece(from).filter(|piece| piece.color == self.turn)?.kind;
        if !self.moves_between(Bitboard::of(from), Bitboard::ALL).is_empty() {
            return None;
        }
        let to = self.free_moves_and_captures(from).first()?;
        match kind {
            PieceKind::King if self.in_check() => self.unanswered(self.checkers_of(self.turn)),
            PieceKind::King if self.variant.is_standard() => None,
            _ => self.exposure(Move { kind, from, to, special: Special::Plain }),
        }
    }

    /// Why the side to move may not drop that man on `to`; `None` if it may.
    pub(crate) fn drop_refusal(&self, kind: PieceKind, to: Position) -> Option<Refusal> {
        if self.pockets[self.turn].count(kind) == 0 {
            Some(Refusal::NotInPocket)
        } else if let Some(by) = self.placed_pieces(Bitboard::of(to)).next() {
            Some(Refusal::DropOnMan { by })
        } else if !Self::drop_area(kind).contains(to) {
            Some(Refusal::PawnDroppedOnBackRank)
        } else {
            self.unanswered(self.checkers_of(self.turn))
                .filter(|_| !self.safe_for_drops().contains(to))
        }
    }

    /// Each square that the king to move could step to, were it not for the guard given with it.
    pub(crate) fn guards_round_king(&self) -> impl Iterator<Item = (PlacedPiece, Position)> {
        let steps = self.free_moves_and_captures(self.king(self.turn));
        steps.into_iter().filter_map(|square| Some((self.guard_of(square)?, square)))
    }

    /// The wing meant by taking the king from `from` to `to`: onto its rook, or to its castled
    /// square if that is more than a step away.
    pub(crate) fn castling_gesture(&self, from: Position, to: Position) -> Option<CastlingSide> {
        let (castling_side, rank) = (CastlingSide::toward(from, to), self.turn.rank(0));
        let at_home = from == self.king(self.turn)
            && (from.rank(), to.rank()) == (rank, rank)
            && (self.chess960 || from.file() == 4);
        let onto_rook = match self.castling_rook(self.turn, castling_side) {
            Some(rook) => to == rook,
            None => {
                self.pieces(self.turn, PieceKind::Rook).contains(to)
                    && (self.chess960 || to == castling_side.corner(rank))
            }
        };
        let along = to == castling_side.king_target(rank) && from.distance(to) > 1;
        (at_home && (onto_rook || along)).then_some(castling_side)
    }

    /// The pieces that give check.
    pub(crate) fn checkers(&self) -> impl Iterator<Item = PlacedPiece> {
        self.placed_pieces(self.checkers_of(self.turn))
    }

    /// What keeps the piece on `from` off `to`, a square that it does not reach at all.
    fn obstacle(&self, kind: PieceKind, from: Position, to: Position) -> Refusal {
        let mut on_empty_board = attacks::of(kind.of(self.turn), from, Bitboard::NONE);
        let mut obstacles = self.occupied() & attacks::between(from, to);
        obstacles |= self.side(self.turn) & Bitboard::of(to);
        if kind == PieceKind::Pawn {
            let steps = attacks::pawn_steps(self.turn, from, Bitboard::ALL);
            on_empty_board = on_empty_board & self.occupied() | steps;
            obstacles |= self.occupied() & Bitboard::of(to);
        }
        let nearest = obstacles.into_iter().min_by_key(|square| square.distance(from));
        let Some(square) = nearest.filter(|_| on_empty_board.contains(to)) else {
            return Refusal::WrongShape { piece: kind };
        };
        match self.placed_pieces(Bitboard::of(square)).next() {
            Some(by) => {
                if kind == PieceKind::Pawn && self.side(!self.turn).contains(by.square) {
                    Refusal::PawnMeetsEnemy { by }
                } else {
                    Refusal::Blocked { piece: kind, by }
                }
            }
            None => Refusal::BlockedInFog { square },
        }
    }

    /// An enemy that would attack the king to move, were it on `square`.
    fn guard_of(&self, square: Position) -> Option<PlacedPiece> {
        let occupied = self.occupied() ^ Bitboard::of(self.king(self.turn));
        self.placed_pieces(self.variant.rules().king_attackers(self, square, !self.turn, occupied))
            .next()
    }

    /// How `attempt` would break its game's own rule, or leave the king attacked.
    fn exposure(&self, attempt: Move) -> Option<Refusal> {
        if let Some(refusal) = self.variant.rules().forbids(self, attempt) {
            return Some(refusal);
        }
        let threats = self.after(attempt).checkers_of(self.turn);
        let (by, king) = (self.placed_pieces(threats).next()?, self.king(self.turn));
        let checkers = self.checkers_of(self.turn);
        if attempt.kind == PieceKind::King {
            Some(match self.placed_pieces(Bitboard::of(attempt.to)).next() {
                Some(piece) => Refusal::Guarded { piece, by },
                None => Refusal::Attacked { square: attempt.to, by },
            })
        } else if checkers.several() || (threats & checkers).any() {
            self.unanswered(checkers)
        } else if attempt.special == Special::EnPassant {
            Some(Refusal::EnPassantExposes { by, king })
        } else {
            Some(Refusal::Pinned { piece: attempt.kind, by, king })
        }
    }

    fn unanswered(&self, checkers: Bitboard) -> Option<Refusal> {
        let (mut pieces, king) = (self.placed_pieces(checkers), self.king(self.turn));
        let first = pieces.next()?;
        Some(match pieces.next() {
            Some(second) => Refusal::DoubleCheck { by: [first, second], king },
            None => Refusal::InCheck { by: first, king },
        })
    }
}

#[cfg(test)]
mod tests;
