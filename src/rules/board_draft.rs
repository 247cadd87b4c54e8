//! A position under construction, which need not be legal.

use super::{
    Bitboard, Board, ByColor, CastlingSide, Color, InvalidPosition, Piece, PieceKind, Position,
    Variant,
};

/// Its castling rights and en passant square are always ones that its pieces allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardDraft(Board);

impl BoardDraft {
    pub(crate) fn of(board: Board) -> Self {
        Self(board).tidied()
    }

    /// For drawing and for writing down. Only [`BoardDraft::finished`] gives a board to play on.
    pub(crate) const fn board(&self) -> &Board {
        &self.0
    }

    pub(crate) fn finished(self) -> Result<Board, InvalidPosition> {
        self.0.validate().map(|()| self.0)
    }

    /// A king that is put down takes the place of its side's other.
    #[must_use]
    pub(crate) fn with(mut self, square: Position, piece: Option<Piece>) -> Self {
        let kings = piece.filter(|piece| piece.kind == PieceKind::King);
        let others = kings.map_or(Bitboard::NONE, |king| self.0.pieces(king.color, king.kind));
        self.remove(others | Bitboard::of(square));
        if let Some(piece) = piece {
            self.0.toggle(piece, square);
        }
        self.tidied()
    }

    #[must_use]
    pub(crate) fn moved(mut self, from: Position, to: Option<Position>) -> Self {
        let Some(piece) = self.0.piece(from) else { return self };
        let was_promoted = self.0.promoted.contains(from);
        self.remove(Bitboard::of(from) | to.map_or(Bitboard::NONE, Bitboard::of));
        if let Some(to) = to {
            self.0.toggle(piece, to);
            self.0.promoted |= if was_promoted { Bitboard::of(to) } else { Bitboard::NONE };
        }
        self.tidied()
    }

    #[must_use]
    pub(crate) fn with_more_in_pocket(mut self, piece: Piece, men: i8) -> Self {
        self.0.pockets[piece.color].add(piece.kind, men);
        self
    }

    /// The usual start of its game.
    #[must_use]
    pub(crate) fn reset(self) -> Self {
        Self::of(self.0.variant.start())
    }

    pub(crate) fn has_only_kings(self) -> bool {
        self.0.occupied() == self.0.all(PieceKind::King)
    }

    /// Every position needs its kings, so they go only once nothing else is left.
    #[must_use]
    pub(crate) fn cleared(mut self) -> Self {
        let kept = if self.has_only_kings() { Bitboard::NONE } else { self.0.all(PieceKind::King) };
        self.remove(!kept);
        (self.0.chess960, self.0.move_number, self.0.pockets) = (false, 1, ByColor::default());
        self.tidied()
    }

    #[must_use]
    pub(crate) fn with_turn(mut self, turn: Color) -> Self {
        self.0.turn = turn;
        self.tidied()
    }

    /// The rook that could have the right to castle on that wing.
    pub(crate) fn castling_candidate(
        self,
        color: Color,
        castling_side: CastlingSide,
    ) -> Option<Position> {
        let board = &self.0;
        let rooks = board.pieces(color, PieceKind::Rook).into_iter();
        let able = rooks.filter(|&rook| self.could_castle(color, rook));
        let able = able.fold(Bitboard::NONE, |all, rook| all | Bitboard::of(rook));
        board
            .castling_rook(color, castling_side)
            .or(castling_side.outermost(board.king(color), able))
    }

    #[must_use]
    pub(crate) fn with_castling_toggled(
        mut self,
        color: Color,
        castling_side: CastlingSide,
    ) -> Self {
        self.0.castling ^=
            self.castling_candidate(color, castling_side).map_or(Bitboard::NONE, Bitboard::of);
        self
    }

    /// The squares on which the side to move could take en passant.
    pub(crate) fn en_passant_candidates(self) -> impl Iterator<Item = Position> {
        let can_be_taken = move |&square: &Position| {
            let mut board = self.0;
            board.passed_square = Some(square);
            board.could_have_passed(square)
                && board.validate().is_ok()
                && board.en_passant_square().is_some()
        };
        Bitboard::rank(self.0.turn.rank(5)).into_iter().filter(can_be_taken)
    }

    #[must_use]
    pub(crate) fn with_en_passant(mut self, square: Option<Position>) -> Self {
        self.0.passed_square = square;
        self.tidied()
    }

    /// The squares that make it illegal. An arrow goes from a piece to the king that it checks.
    pub(crate) fn faults(self) -> Vec<(Position, Position)> {
        let board = &self.0;
        let circles =
            |squares: Bitboard| Vec::from_iter(squares.into_iter().map(|square| (square, square)));
        let checks = |color| {
            board.checkers_of(color).into_iter().map(|by| (by, board.king(color))).collect()
        };
        match board.validate() {
            Ok(())
            | Err(
                InvalidPosition::NoKing(_)
                | InvalidPosition::NoKings
                | InvalidPosition::NoMen
                | InvalidPosition::TooManyMen
                | InvalidPosition::NotAHorde
                | InvalidPosition::BothHaveWon,
            ) => Vec::new(),
            Err(InvalidPosition::NotAPawn(square)) => vec![(square, square)],
            Err(InvalidPosition::ExtraKing(color)) => circles(board.pieces(color, PieceKind::King)),
            Err(InvalidPosition::TooManyPawns(color)) => {
                circles(board.pieces(color, PieceKind::Pawn))
            }
            Err(InvalidPosition::TooManyPieces(color)) => circles(board.side(color)),
            Err(InvalidPosition::PawnOnBackRank(pawn)) if board.variant == Variant::Horde => {
                vec![(pawn, pawn)]
            }
            Err(InvalidPosition::PawnOnBackRank(_)) => {
                circles(board.all(PieceKind::Pawn) & Bitboard::BACK_RANKS)
            }
            Err(InvalidPosition::NotARace) => {
                [circles(board.all(PieceKind::Pawn)), checks(Color::White), checks(Color::Black)]
                    .concat()
            }
            Err(InvalidPosition::WaitingSideInCheck(color)) => checks(color),
            Err(InvalidPosition::TooManyCheckers) => checks(board.turn),
        }
    }

    /// A king or a rook that is taken off loses its rights, even if another comes in its place.
    fn remove(&mut self, squares: Bitboard) {
        self.0.remove(squares);
        self.0.quiet_plies = 0;
    }

    fn could_castle(self, color: Color, rook: Position) -> bool {
        let (kings, king) = (self.0.pieces(color, PieceKind::King), self.0.king(color));
        self.0.variant.rules().has_castling()
            && kings.len() == 1
            && [king.rank(), rook.rank()] == [color.rank(0); 2]
            && (self.0.chess960 || king.file() == 4 && matches!(rook.file(), 0 | 7))
    }

    fn tidied(mut self) -> Self {
        let rights = std::mem::replace(&mut self.0.castling, Bitboard::NONE);
        for color in Color::ALL {
            for rook in rights & self.0.pieces(color, PieceKind::Rook) {
                if self.could_castle(color, rook) {
                    self.0.castling |= Bitboard::of(rook);
                }
            }
        }
        let passed = self.0.passed_square.take();
        self.0.passed_square = self.en_passant_candidates().find(|&square| Some(square) == passed);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_is_done_its_fen_reads_back_and_a_legal_one_without_warnings() {
        let (mut rng, mut draft) = (fastrand::Rng::with_seed(1), BoardDraft::default());
        for step in 0..20_000 {
            let [from, to] = [0; 2].map(|_| Position::from_index(rng.u8(..64)));
            let (color, castling_side) =
                (Color::ALL[rng.usize(..2)], CastlingSide::ALL[rng.usize(..2)]);
            draft = match rng.u8(..12) {
                _ if step % 40 == 0 => BoardDraft::of(
                    Board::chess960(rng.u16(..960)).filter(|_| rng.bool()).unwrap_or_default(),
                ),
                0 => draft.with(to, Some(PieceKind::ALL[rng.usize(..6)].of(color))),
                1 => draft.moved(from, None),
                2 => draft.with_turn(color),
                3 | 4 => draft.with_castling_toggled(color, castling_side),
                5 => draft.with_en_passant(draft.en_passant_candidates().next()),
                _ => draft.moved(from, Some(to)),
            };
            let fen = draft.board().fen();
            let read =
                crate::notation::Fen::parse(&fen, draft.board().variant, draft.board().chess960);
            assert_eq!(read.is_ok(), draft.finished().is_ok(), "{fen}");
            assert!(
                read.is_err()
                    || read
                        .is_ok_and(|read| read.warnings.is_empty() && read.board == *draft.board()),
                "{fen}"
            );
        }
    }
}
