//! The games beside standard chess. Each is one file, which says where its [`Rules`] differ.
//!
//! To add a game, write one file here that says where its `Rules` differ from chess, list it in
//! `Variant`, and give it a title and a rule among the messages. The computer then plays it by
//! material; `engine/evaluation/variants.rs` is where it can be taught more.

mod antichess;
mod atomic;
mod crazyhouse;
mod fog_of_war;
mod horde;
mod king_of_the_hill;
mod lesson;
mod pawn_race;
mod racing_kings;
mod rules;
#[cfg(test)]
mod tests;
mod three_check;

pub(crate) use rules::{Names, Rules, VariantEnd};
pub(crate) use three_check::CHECKS_TO_WIN;

use super::Board;

/// Which game is played. Chess960 is no game of its own, but another start for any of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Variant {
    #[default]
    Standard,
    Crazyhouse,
    Horde,
    KingOfTheHill,
    ThreeCheck,
    Atomic,
    Antichess,
    FogOfWar,
    PawnRace,
    RacingKings,
    /// One of the two boards of a match.
    Bughouse,
    /// No game that can be chosen or saved, so it is not among [`Variant::ALL`].
    Lesson,
}

struct Standard;

impl Rules for Standard {
    fn names(&self) -> Names {
        let others = &["normal", "classical", "orthodox", "fromposition", "odds"];
        Names { key: "standard", tag: "Standard", uci: Some("chess"), others }
    }
}

impl Variant {
    pub(crate) const ALL: [Self; 11] = [
        Self::Standard,
        Self::KingOfTheHill,
        Self::ThreeCheck,
        Self::Atomic,
        Self::Antichess,
        Self::FogOfWar,
        Self::PawnRace,
        Self::Crazyhouse,
        Self::Horde,
        Self::RacingKings,
        Self::Bughouse,
    ];

    pub(crate) const fn rules(self) -> &'static dyn Rules {
        match self {
            Self::Standard => &Standard,
            Self::KingOfTheHill => &king_of_the_hill::KingOfTheHill,
            Self::ThreeCheck => &three_check::ThreeCheck,
            Self::Atomic => &atomic::Atomic,
            Self::Antichess => &antichess::Antichess,
            Self::FogOfWar => &fog_of_war::FogOfWar,
            Self::PawnRace => &pawn_race::PawnRace,
            Self::Crazyhouse => &crazyhouse::Crazyhouse,
            Self::Bughouse => &crazyhouse::Bughouse,
            Self::Horde => &horde::Horde,
            Self::RacingKings => &racing_kings::RacingKings,
            Self::Lesson => &lesson::Lesson,
        }
    }

    pub(crate) const fn is_standard(self) -> bool {
        matches!(self, Self::Standard)
    }

    pub(crate) fn key(self) -> &'static str {
        self.rules().names().key
    }

    pub(crate) fn has_fog(self) -> bool {
        self.rules().has_fog()
    }

    pub(crate) const fn has_pockets(self) -> bool {
        matches!(self, Self::Crazyhouse | Self::Bughouse)
    }

    pub(crate) fn start(self) -> Board {
        self.start_from(Board::default())
    }

    /// This game's start, made from the standard array or one of Chess960's.
    pub(crate) fn start_from(self, mut array: Board) -> Board {
        array.variant = self;
        self.rules().set_up(&mut array);
        array
    }
}
