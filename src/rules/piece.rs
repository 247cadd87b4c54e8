//! Sides and the pieces that they play with.

use std::ops::{Index, IndexMut, Not};

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use super::Position;

/// A piece's side, or a square's shade.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Color {
    /// The side that moves first; a light square.
    White,
    /// The side that moves second; a dark square.
    Black,
}

impl Color {
    pub(crate) const ALL: [Self; 2] = [Self::White, Self::Black];

    /// Turns a rank counted from this side's edge into one counted from White's.
    pub(crate) const fn rank(self, from_own_edge: u8) -> u8 {
        match self {
            Self::White => from_own_edge,
            Self::Black => 7 - from_own_edge,
        }
    }

    /// What a pawn's single step adds to its square's index.
    pub(crate) const fn forward(self) -> i8 {
        match self {
            Self::White => 8,
            Self::Black => -8,
        }
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// What a piece is, whichever its side. A square entity has none.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PieceKind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl PieceKind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// In the order in which they are offered.
    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Knight, Self::Rook, Self::Bishop];

    pub(crate) const fn of(self, color: Color) -> Piece {
        Piece { color, kind: self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub color: Color,
    pub kind: PieceKind,
}

/// A piece as a sentence names it: "the bishop on b4".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedPiece {
    pub kind: PieceKind,
    pub square: Position,
}

impl Position {
    pub(crate) const fn shade(self) -> Color {
        if (self.file() + self.rank()).is_multiple_of(2) { Color::Black } else { Color::White }
    }
}

impl Piece {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Color::ALL.into_iter().flat_map(|color| PieceKind::ALL.map(|kind| kind.of(color)))
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByColor<T>([T; 2]);

impl<T> ByColor<T> {
    pub(crate) const fn new(white: T, black: T) -> Self {
        Self([white, black])
    }

    pub(crate) fn from_fn(value: impl FnMut(Color) -> T) -> Self {
        Self(Color::ALL.map(value))
    }

    pub(crate) fn swapped(mut self) -> Self {
        self.0.swap(0, 1);
        self
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        &self.0[color as usize]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[color as usize]
    }
}
