//! An evening as the phones are told of it. Each page has it put into its own language.

use crate::{
    i18n::{players, say},
    text::shorten,
};

#[derive(Clone, PartialEq)]
pub(crate) struct Standings {
    /// As its games have it.
    pub id: String,
    /// The leader comes first.
    pub lines: Vec<StandingsLine>,
    pub upcoming: Upcoming,
}

#[derive(Clone, PartialEq)]
pub(crate) struct StandingsLine {
    pub place: usize,
    pub name: String,
    /// Only the computer has one.
    pub level: Option<u8>,
    pub half_points: u32,
}

/// The numbers are indices of the table's lines.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Upcoming {
    TooFewPlayers,
    /// White first.
    Next(usize, usize),
    /// This player meets whoever stays on.
    Challenger(usize),
    LastGame,
    Over,
}

impl StandingsLine {
    pub(crate) fn name(&self) -> String {
        match self.level {
            Some(level) => say!("computer-short-name", level = level),
            None => shorten(&self.name, 20),
        }
    }
}

impl Standings {
    pub(crate) fn headline(&self) -> String {
        let name =
            |index: usize| self.lines.get(index).map(StandingsLine::name).unwrap_or_default();
        match self.upcoming {
            Upcoming::TooFewPlayers => say!("evening-too-few"),
            Upcoming::Next(white, black) => {
                say!("evening-next", white = name(white), black = name(black))
            }
            Upcoming::Challenger(index) => say!("evening-challenger", name = name(index)),
            Upcoming::LastGame => say!("evening-last-game"),
            Upcoming::Over => {
                let winners = Vec::from_iter(
                    self.lines.iter().filter(|it| it.place == 1).map(StandingsLine::name),
                );
                say!("evening-won", count = winners.len(), names = players::names(&winners))
            }
        }
    }
}
