//! A Chess960 start as a player types it.

use crate::rules::Board;

impl Board {
    /// The Chess960 start with that number, or a random one for no text.
    pub(crate) fn parse_chess960(number: &str) -> Result<Self, String> {
        match number.trim() {
            "" => Ok(Self::random_chess960()),
            number => number
                .parse()
                .ok()
                .and_then(Self::chess960)
                .ok_or_else(|| "a Chess960 number is from 0 to 959".into()),
        }
    }
}
