//! Writing a move as SAN or UCI.

use std::fmt;

use crate::rules::{
    Bitboard, Board, CastlingSide, Color, History, Move, MoveNumber, PieceKind, Special,
};

impl PieceKind {
    pub(super) const fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'K'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }
}

impl Board {
    /// A move that is legal here, in Standard Algebraic Notation: `Nbd2`, `exd8=Q+`, `O-O`.
    pub fn san(&self, chosen: Move) -> String {
        let mut text = match chosen.castling_side() {
            Some(CastlingSide::King) => "O-O".into(),
            Some(CastlingSide::Queen) => "O-O-O".into(),
            None if chosen.special == Special::Pass && self.is_partial() => return "?".into(),
            None if chosen.special == Special::Pass => return "--".into(),
            None if chosen.is_drop() && chosen.kind == PieceKind::Pawn => format!("@{}", chosen.to),
            None if chosen.is_drop() => self.uci(chosen),
            None => self.piece_and_squares(chosen),
        };
        let after = self.after(chosen);
        if after.winner().is_some() {
            text.push('#');
        } else if after.in_check() {
            text.push('+');
        }
        text
    }

    /// A move that is legal here, as engines write it. Castling is `e1g1`, or king onto rook in
    /// Chess960, and a drop is `N@f3`.
    pub fn uci(&self, chosen: Move) -> String {
        if chosen.is_drop() {
            return format!("{}@{}", chosen.kind.letter(), chosen.to);
        }
        let mut text = format!("{}{}", chosen.from, self.aim(chosen));
        text.extend(chosen.promotion().map(|kind| kind.letter().to_ascii_lowercase()));
        text
    }

    fn piece_and_squares(&self, chosen: Move) -> String {
        let Move { kind, from, to, .. } = chosen;
        let captures = self.captured_by(chosen).is_some();
        let mut text = String::with_capacity(8);
        if kind == PieceKind::Pawn {
            text.extend(captures.then(|| from.file_letter()));
        } else {
            let mut players = Bitboard::NONE;
            let twins = self.pieces(self.turn, kind) & !Bitboard::of(from);
            self.for_each_move(twins, Bitboard::of(to), |rival| {
                players |= Bitboard::of(rival.from)
            });
            let shares_file = (players & Bitboard::file(from.file())).any();
            let shares_rank = (players & Bitboard::rank(from.rank())).any();

            text.push(kind.letter());
            text.extend(
                (players.any() && (shares_rank || !shares_file)).then(|| from.file_letter()),
            );
            text.extend(shares_file.then(|| from.rank_digit()));
        }
        text.extend(captures.then_some('x'));
        text.extend([to.file_letter(), to.rank_digit()]);
        if let Some(promoted) = chosen.promotion() {
            text.extend(['=', promoted.letter()]);
        }
        text
    }
}

/// As it stands before a move: `12.` or `12...`.
impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, if self.color == Color::White { "." } else { "..." })
    }
}

impl History<'_> {
    /// The last move with its number, as `12... Nf6`.
    pub(crate) fn numbered_move(self) -> Option<String> {
        let (board, made) = self.last_move()?;
        Some(format!("{} {}", board.next_move_number(), board.san(made)))
    }
}
