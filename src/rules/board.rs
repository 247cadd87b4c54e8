//! The state of play, and what a move does to it.

use super::{
    Bitboard, ByColor, CastlingSide, Color, Move, Piece, PieceKind, PlacedPiece, Pocket, Position,
    Special, Variant, attacks,
};

/// Everything that a FEN describes. A `Board` from outside the crate always passes the checks of
/// [`Board::from_fen`]; the default is the standard start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    by_kind: [Bitboard; 6],
    by_color: ByColor<Bitboard>,
    /// The rooks that may still castle.
    pub(crate) castling: Bitboard,
    /// The square that a pawn has just stepped over, whether or not it can be taken there.
    pub(crate) passed_square: Option<Position>,
    pub(crate) turn: Color,
    pub(crate) chess960: bool,
    pub(crate) variant: Variant,
    /// The checks that each side has given, in a game that counts them.
    pub(crate) checks: ByColor<u8>,
    pub(crate) pockets: ByColor<Pocket>,
    /// In a game with pockets, the pieces that were pawns.
    pub(crate) promoted: Bitboard,
    /// Half-moves since the last capture or pawn move.
    pub(crate) quiet_plies: u16,
    pub(crate) move_number: u32,
}

impl Board {
    pub(crate) const EMPTY: Self = Self {
        by_kind: [Bitboard::NONE; 6],
        by_color: ByColor::new(Bitboard::NONE, Bitboard::NONE),
        castling: Bitboard::NONE,
        passed_square: None,
        turn: Color::White,
        chess960: false,
        variant: Variant::Standard,
        checks: ByColor::new(0, 0),
        pockets: ByColor::new(Pocket::EMPTY, Pocket::EMPTY),
        promoted: Bitboard::NONE,
        quiet_plies: 0,
        move_number: 1,
    };

    /// The side to move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The side and kind of the piece on `square`.
    pub fn piece_on(&self, square: Position) -> Option<(Color, PieceKind)> {
        self.piece(square).map(|piece| (piece.color, piece.kind))
    }

    /// The board after `chosen`, or `None` if that move is not legal here.
    pub fn play(&self, chosen: Move) -> Option<Self> {
        self.is_legal(chosen).then(|| self.after(chosen))
    }

    pub(crate) fn piece(&self, square: Position) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.side(color).contains(square))?;
        let kind = PieceKind::ALL.into_iter().find(|&kind| self.all(kind).contains(square))?;
        Some(kind.of(color))
    }

    pub(crate) fn placed_pieces(&self, squares: Bitboard) -> impl Iterator<Item = PlacedPiece> {
        squares
            .into_iter()
            .filter_map(|square| Some(PlacedPiece { kind: self.piece(square)?.kind, square }))
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> Bitboard {
        self.by_color[color]
    }

    #[inline(always)]
    pub(crate) fn all(&self, kind: PieceKind) -> Bitboard {
        self.by_kind[kind as usize]
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, color: Color, kind: PieceKind) -> Bitboard {
        self.side(color) & self.all(kind)
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.side(Color::White) | self.side(Color::Black)
    }

    /// Bishops and queens.
    #[inline(always)]
    pub(crate) fn diagonal_sliders(&self, color: Color) -> Bitboard {
        self.side(color) & (self.all(PieceKind::Bishop) | self.all(PieceKind::Queen))
    }

    /// Rooks and queens.
    #[inline(always)]
    pub(crate) fn straight_sliders(&self, color: Color) -> Bitboard {
        self.side(color) & (self.all(PieceKind::Rook) | self.all(PieceKind::Queen))
    }

    /// Meaningless unless `color` has exactly one king, which other games do not promise.
    #[inline(always)]
    pub(crate) fn king(&self, color: Color) -> Position {
        Position::from_index(self.pieces(color, PieceKind::King).0.trailing_zeros() as u8)
    }

    /// The pieces of `color` that would attack `square` if just `occupied` were in the way.
    #[inline]
    pub(crate) fn attackers(&self, square: Position, color: Color, occupied: Bitboard) -> Bitboard {
        let steppers = attacks::pawns(!color, Bitboard::of(square)) & self.all(PieceKind::Pawn)
            | attacks::knight(square) & self.all(PieceKind::Knight)
            | attacks::king(square) & self.all(PieceKind::King);
        steppers & self.side(color)
            | attacks::bishop(square, occupied) & self.diagonal_sliders(color)
            | attacks::rook(square, occupied) & self.straight_sliders(color)
    }

    /// The pieces that attack the king of `color`.
    pub(crate) fn checkers_of(&self, color: Color) -> Bitboard {
        if self.variant.is_standard() {
            return self.attackers(self.king(color), !color, self.occupied());
        }
        let attackers =
            |king| self.variant.rules().king_attackers(self, king, !color, self.occupied());
        self.pieces(color, PieceKind::King).first().map_or(Bitboard::NONE, attackers)
    }

    pub(super) fn side_without_a_king(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.pieces(color, PieceKind::King).is_empty())
    }

    pub(crate) fn in_check(&self) -> bool {
        self.checkers_of(self.turn).any()
    }

    #[inline]
    pub(crate) fn is_capture(&self, chosen: Move) -> bool {
        self.side(!self.turn).contains(chosen.to) || chosen.special == Special::EnPassant
    }

    #[inline]
    pub(crate) fn captured_by(&self, chosen: Move) -> Option<PieceKind> {
        match chosen.special {
            Special::EnPassant => Some(PieceKind::Pawn),
            Special::Castle | Special::Pass => None,
            _ if !self.occupied().contains(chosen.to) => None,
            _ => PieceKind::ALL.into_iter().find(|&kind| self.all(kind).contains(chosen.to)),
        }
    }

    /// The square of the man that `chosen` takes, if it takes one.
    pub(crate) fn victim_of(&self, chosen: Move) -> Bitboard {
        match chosen.special {
            Special::EnPassant => Bitboard::of(chosen.passed_pawn()),
            Special::Castle | Special::Pass => Bitboard::NONE,
            _ => self.side(!self.turn) & Bitboard::of(chosen.to),
        }
    }

    /// The squares of all the men that `chosen` takes off the board, which in a blast include its own.
    pub(crate) fn casualties_of(&self, chosen: Move) -> Bitboard {
        let blast = self.variant.rules().blast(self, chosen);
        let captor = if blast.any() { Bitboard::of(chosen.from) } else { Bitboard::NONE };
        self.victim_of(chosen) | captor | blast & self.occupied() & !self.all(PieceKind::Pawn)
    }

    /// The null move, unless it would leave the king to be taken.
    pub(crate) fn pass(&self) -> Option<Move> {
        let king = self.king(self.turn);
        let pass = Move { kind: PieceKind::King, from: king, to: king, special: Special::Pass };
        (self.pieces(self.turn, PieceKind::King).contains(king) && !self.in_check()).then_some(pass)
    }

    /// Whether the two count as one position for repetition (Article 9.2.3).
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        (self.by_color, self.by_kind, self.turn, self.castling, self.checks)
            == (other.by_color, other.by_kind, other.turn, other.castling, other.checks)
            && (self.pockets, self.promoted) == (other.pockets, other.promoted)
            && self.en_passant_square() == other.en_passant_square()
    }

    /// Puts `piece` on an empty square, or takes it off again.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, piece: Piece, square: Position) {
        self.by_kind[piece.kind as usize] ^= Bitboard::of(square);
        self.by_color[piece.color] ^= Bitboard::of(square);
    }

    /// Empties `squares`. A king or a rook that is taken off loses its right to castle.
    pub(crate) fn remove(&mut self, squares: Bitboard) {
        for color in Color::ALL {
            if (self.pieces(color, PieceKind::King) & squares).any() {
                self.castling &= !self.side(color);
            }
            self.by_color[color] &= !squares;
        }
        self.by_kind.iter_mut().for_each(|men| *men &= !squares);
        self.castling &= !squares;
        self.promoted &= !squares;
    }

    /// Puts men of no kind on empty squares, as in a [partial](Board::is_partial) board.
    pub(super) fn fill_unknown(&mut self, color: Color, squares: Bitboard) {
        self.by_color[color] |= squares;
    }

    /// Makes a move without asking whether it is legal.
    #[inline(always)]
    pub(crate) fn after(&self, chosen: Move) -> Self {
        if self.variant.is_standard() {
            self.after_standard(chosen)
        } else {
            self.after_variant(chosen)
        }
    }

    #[inline(never)]
    fn after_variant(&self, chosen: Move) -> Self {
        if chosen.is_drop() {
            return self.after_drop(chosen);
        }
        let mut next = self.after_standard(chosen);
        self.variant.rules().finish_move(self, chosen, &mut next);
        next
    }

    #[inline(always)]
    fn after_standard(&self, chosen: Move) -> Self {
        let us = self.turn;
        let Move { kind, from, to, special } = chosen;
        let mut next = *self;
        next.turn = !us;
        next.passed_square = None;
        next.quiet_plies = self.quiet_plies.saturating_add(1);
        next.move_number = self.move_number.saturating_add(u32::from(us == Color::Black));
        next.castling &= !(Bitboard::of(from) | Bitboard::of(to));

        if self.side(!us).contains(to) {
            next.by_color[!us] ^= Bitboard::of(to);
            for squares in &mut next.by_kind {
                *squares &= !Bitboard::of(to);
            }
            next.quiet_plies = 0;
        }
        next.toggle(kind.of(us), from);
        match special {
            Special::Plain | Special::Pass | Special::Drop => next.toggle(kind.of(us), to),
            Special::Promote(promoted) => next.toggle(promoted.of(us), to),
            Special::EnPassant => {
                next.toggle(kind.of(us), to);
                next.toggle(kind.of(!us), chosen.passed_pawn());
            }
            Special::Castle => {
                let castling_side = CastlingSide::toward(from, to);
                next.toggle(PieceKind::Rook.of(us), to);
                next.toggle(PieceKind::Rook.of(us), castling_side.rook_target(from.rank()));
                next.toggle(kind.of(us), castling_side.king_target(from.rank()));
            }
        }
        if kind == PieceKind::King && special != Special::Pass {
            next.castling &= !Bitboard::rank(us.rank(0));
        } else if kind == PieceKind::Pawn {
            next.quiet_plies = 0;
            if from.index().abs_diff(to.index()) == 16 {
                next.passed_square = Some(from.shifted(us.forward()));
            }
        }
        next
    }
}
