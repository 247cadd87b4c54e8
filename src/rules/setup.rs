//! What is settled before the first move.

use super::{Board, ByColor, Color, Odds, PieceKind, Position, Score, TimeControl};

/// In characters, for a name that a player types.
pub(crate) const NAME_LIMIT: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Empty for a player without a name.
    pub names: ByColor<String>,
    pub start: Board,
    pub clocks: ByColor<Option<TimeControl>>,
    /// Already taken off `start`.
    pub odds: Odds,
}

impl Setup {
    pub fn from_board(start: Board) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn is_timed(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.clocks[color].is_some())
    }

    /// Colours swap, while names, clocks and odds stay with the person.
    pub fn rematch(&self, score: Option<Score>) -> Self {
        let odds = self.odds.after(score).swapped();
        Self {
            names: self.names.clone().swapped(),
            start: if odds == Odds::default() { self.start } else { odds.start() },
            clocks: self.clocks.clone().swapped(),
            odds,
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        use PieceKind::{Bishop, King, Knight, Queen, Rook};
        Self::from_back_rank([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
    }
}

impl Board {
    /// The Chess960 start with Scharnagl's `number`, from 0 to 959; 518 is the standard array.
    pub fn chess960(number: u16) -> Option<Self> {
        use PieceKind::{Bishop, King, Knight, Queen, Rook};

        let number = usize::from(number);
        let mut knight_pairs =
            (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right)));
        let (left_knight, right_knight) = knight_pairs.nth(number / 96)?;
        let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);

        let mut rank = vec![Rook, King, Rook];
        rank.insert(left_knight, Knight);
        rank.insert(right_knight, Knight);
        rank.insert(number / 16 % 6, Queen);
        rank.insert(light.min(dark), Bishop);
        rank.insert(light.max(dark), Bishop);

        let mut board = Self::from_back_rank(rank);
        board.chess960 = true;
        Some(board)
    }

    pub(crate) fn random_chess960() -> Self {
        Self::chess960(fastrand::u16(..960)).unwrap_or_default()
    }

    fn from_back_rank(kinds: impl IntoIterator<Item = PieceKind>) -> Self {
        let mut board = Self::EMPTY;
        for (file, kind) in (0..8).zip(kinds) {
            for color in Color::ALL {
                board.toggle(kind.of(color), Position::at(file, color.rank(0)));
                board.toggle(PieceKind::Pawn.of(color), Position::at(file, color.rank(1)));
            }
        }
        board.castling = board.all(PieceKind::Rook);
        board
    }
}
