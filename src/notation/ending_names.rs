//! The endings' names in saved games and on the command line. They never change.

use crate::rules::{Color, Ending};

const ENDINGS: [(Ending, &str); 14] = [
    (Ending::Checkmate, "checkmate"),
    (Ending::Stalemate, "stalemate"),
    (Ending::InsufficientMaterial, "insufficient-material"),
    (Ending::DeadPosition, "dead-position"),
    (Ending::Fivefold, "fivefold"),
    (Ending::SeventyFiveMoves, "seventy-five-moves"),
    (Ending::Threefold, "threefold"),
    (Ending::FiftyMoves, "fifty-moves"),
    (Ending::Agreement, "agreement"),
    (Ending::Resignation(Color::White), "white-resigned"),
    (Ending::Resignation(Color::Black), "black-resigned"),
    (Ending::Timeout(Color::White), "white-timeout"),
    (Ending::Timeout(Color::Black), "black-timeout"),
    (Ending::Recorded, "recorded"),
];

impl Ending {
    pub(crate) fn name(self) -> &'static str {
        ENDINGS.into_iter().find(|&(ending, _)| ending == self).map_or("recorded", |(_, name)| name)
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        ENDINGS.into_iter().find(|&(_, known)| known == name).map(|(ending, _)| ending)
    }
}
