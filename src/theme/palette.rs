//! The colours of each board, and of what is marked on it.

use bevy::{color::Color as Paint, prelude::*};

use super::{CAUTION, DANGER, FOG, GOAL, PREMOVE, rgb, tint};
use crate::{
    rules::{Bitboard, Color, Position},
    storage::BoardTheme,
};

/// What WCAG AA asks of text, and of a mark.
pub(super) const TEXT_CONTRAST: f32 = 4.5;
pub(super) const MARK_CONTRAST: f32 = 3.0;

pub(crate) struct Palette {
    light: Paint,
    dark: Paint,
    pub selection: Paint,
    pub last_move: Paint,
}

impl Palette {
    /// How much of its colour the last move gives to its squares.
    pub(crate) const LAST_MOVE_SHARE: f32 = 0.42;

    /// For an arrow or a circle, by its letter in a file.
    pub(crate) const fn stroke(&self, letter: char) -> Paint {
        match letter {
            'R' => DANGER,
            'B' => PREMOVE,
            'Y' => CAUTION.dark,
            _ => self.selection,
        }
    }

    pub(crate) const fn of(theme: BoardTheme) -> Self {
        let [light, dark, selection, last_move] = match theme {
            BoardTheme::Wood => [0xecdfc6, 0xb08a63, 0x2f7d6b, 0xf2c230],
            BoardTheme::Slate => [0xdce2e8, 0x8399ad, 0x1f7a5c, 0xe8cf4a],
            BoardTheme::Club => [0xebecd0, 0x7f9d5c, 0x1d6a7d, 0xf2d040],
            BoardTheme::Sea => [0xdcebef, 0x639ab9, 0x1f7a5c, 0xf2d040],
            BoardTheme::Plum => [0xe9def0, 0xa083bb, 0x1f7a5c, 0xf2c230],
            BoardTheme::HighContrast => [0xffffff, 0x949494, 0x0038e0, 0xffd400],
        };
        Self {
            light: rgb(light),
            dark: rgb(dark),
            selection: rgb(selection),
            last_move: rgb(last_move),
        }
    }

    pub(crate) const fn square(&self, shade: Color) -> Paint {
        match shade {
            Color::White => self.light,
            Color::Black => self.dark,
        }
    }

    /// A square's colour with nothing happening on it.
    pub(crate) fn ground(&self, square: Position, fog: Bitboard, goal: Bitboard) -> Paint {
        let plain = self.square(square.shade());
        match (fog.contains(square), goal.contains(square)) {
            (true, _) => tint(plain, FOG, 0.9),
            (false, true) => tint(plain, GOAL, 0.5),
            (false, false) => plain,
        }
    }

    /// The last move's tint darkens a light square, and lightens a dark one.
    fn darkest(&self, shade: Color) -> Paint {
        match shade {
            Color::White => tint(self.light, self.last_move, Self::LAST_MOVE_SHARE),
            Color::Black => self.dark,
        }
    }

    /// For a dot or a ring.
    pub(crate) fn mark(&self, shade: Color) -> Paint {
        standing_out(tint(self.square(shade), self.selection, 0.78), self.darkest(shade))
    }

    pub(crate) fn coordinate(&self, shade: Color, is_in_fog: bool) -> Paint {
        if is_in_fog { self.light } else { darkened(self.dark, self.darkest(shade), TEXT_CONTRAST) }
    }
}

/// WCAG's ratio, from 1 to 21.
pub(super) fn contrast(one: Paint, other: Paint) -> f32 {
    let [one, other] = [one, other].map(|paint| paint.to_linear().luminance() + 0.05);
    one.max(other) / one.min(other)
}

/// `paint`, made as much darker as a mark needs to be seen on `ground`.
pub(crate) fn standing_out(paint: Paint, ground: Paint) -> Paint {
    darkened(paint, ground, MARK_CONTRAST)
}

fn darkened(paint: Paint, ground: Paint, ratio: f32) -> Paint {
    let mut steps = (0..50_u8).map(|step| tint(paint, Paint::BLACK, f32::from(step) / 50.0));
    steps.find(|&it| contrast(it, ground) >= ratio).unwrap_or(Paint::BLACK)
}
