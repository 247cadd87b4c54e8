//! The puzzles of `assets/puzzles.tsv`.

use std::sync::LazyLock;

use crate::{
    rules::{Board, Color, Move},
    text::stable_hash,
};

/// A test makes sure that none is lost in the reading.
pub(crate) static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| FILE.lines().skip(1).filter_map(Puzzle::from_line).collect());

pub(super) const FILE: &str = include_str!("../../../assets/puzzles.tsv");

#[derive(Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// Made from the FEN, so that a person's progress outlasts a change of the list.
    pub id: u32,
    /// Before the opponent's mistake.
    pub start: Board,
    /// The mistake, then the solution with its replies.
    pub moves: Vec<Move>,
    /// Weaker moves that win too, each with the index of the move that it may replace.
    pub others: Vec<(usize, Move)>,
    pub theme: Theme,
    /// An estimate, from how often the computer's levels solve it.
    pub rating: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    MateInOne,
    MateInTwo,
    MateInThree,
    Hanging,
    Fork,
    Pin,
    Skewer,
    Discovery,
    /// Any other way of winning material.
    Material,
}

impl Theme {
    pub(crate) const ALL: [Self; 9] = [
        Self::MateInOne,
        Self::MateInTwo,
        Self::MateInThree,
        Self::Hanging,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::Discovery,
        Self::Material,
    ];

    /// Its name in the file and in messages.
    pub(crate) const fn key(self) -> &'static str {
        [
            "mate-in-1",
            "mate-in-2",
            "mate-in-3",
            "hanging-piece",
            "fork",
            "pin",
            "skewer",
            "discovered-attack",
            "material",
        ][self as usize]
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.key() == key)
    }
}

impl Puzzle {
    pub(super) fn from_line(line: &str) -> Option<Self> {
        let [fen, moves, theme, rating, ref others @ ..] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let start = Board::from_fen(fen).ok()?;
        let mut board = start;
        let play = |text| {
            let made = board.parse_move(text).ok()?;
            board = board.after(made);
            Some(made)
        };
        let puzzle = Self {
            id: stable_hash(fen),
            start,
            moves: moves.split(' ').map(play).collect::<Option<_>>()?,
            theme: Theme::from_key(theme)?,
            rating: rating.parse().ok()?,
            others: Vec::new(),
        };
        let other = |text: &str| {
            let (ply, uci) = text.split_once(':')?;
            let ply = ply.parse().ok()?;
            Some((ply, puzzle.board_after(ply).parse_move(uci).ok()?))
        };
        let others =
            others.iter().flat_map(|it| it.split(' ')).map(other).collect::<Option<_>>()?;
        Some(Self { others, ..puzzle })
    }

    pub(crate) fn solver(&self) -> Color {
        !self.start.turn
    }

    pub(crate) fn board_after(&self, plies: usize) -> Board {
        self.moves.iter().take(plies).fold(self.start, |board, &made| board.after(made))
    }

    /// Whether the two positions differ on only a few squares, or on more but with the same key move.
    #[cfg(any(test, feature = "unstable-tuning"))]
    pub(super) fn is_near_copy_of(&self, other: &Self) -> bool {
        let most = if self.moves.get(1) == other.moves.get(1) { 16 } else { 6 };
        let differs = |&square: &_| self.start.piece(square) != other.start.piece(square);
        crate::rules::Position::all().filter(differs).nth(most).is_none()
    }
}
