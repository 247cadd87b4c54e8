//! The new-game dialog's contents, as typed, and the game that they describe.

use serde::{Deserialize, Serialize};

use crate::{
    notation::{Fen, parse_name},
    rules::{Board, ByColor, Color, Handicap, Odds, Setup, TimeControl},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct NewGameChoices {
    pub white: String,
    pub black: String,
    /// Empty for no clock.
    pub white_clock: String,
    pub black_clock: String,
    pub start: StartChoice,
    /// Empty for a random one.
    pub chess960_number: String,
    pub fen: String,
    pub odds: OddsChoice,
    pub black_gives_odds: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StartChoice {
    #[default]
    Standard,
    Chess960,
    Fen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OddsChoice {
    #[default]
    None,
    Pawn,
    Knight,
    Rook,
    Queen,
    Adaptive,
}

impl OddsChoice {
    pub(crate) const fn handicap(self) -> Option<Handicap> {
        match self {
            Self::Pawn => Some(Handicap::Pawn),
            Self::Knight => Some(Handicap::Knight),
            Self::Rook => Some(Handicap::Rook),
            Self::Queen => Some(Handicap::Queen),
            Self::None | Self::Adaptive => None,
        }
    }
}

impl NewGameChoices {
    /// Clocks and odds go with the names.
    pub(crate) fn swap_sides(&mut self) {
        std::mem::swap(&mut self.white, &mut self.black);
        std::mem::swap(&mut self.white_clock, &mut self.black_clock);
        self.black_gives_odds = !self.black_gives_odds;
    }

    pub(crate) fn names(&self) -> ByColor<String> {
        ByColor::new(self.white.clone(), self.black.clone())
    }

    /// The game chosen, with any warnings about its FEN. `ladder` is what adaptive odds give now.
    pub(crate) fn setup(&self, ladder: Odds) -> Result<(Setup, Vec<String>), String> {
        let mut setup = Setup {
            names: ByColor::new(parse_name(&self.white)?, parse_name(&self.black)?),
            clocks: ByColor::new(clock(&self.white_clock)?, clock(&self.black_clock)?),
            ..Setup::default()
        };
        let mut warnings = Vec::new();
        match self.start {
            StartChoice::Standard => {
                let giver = if self.black_gives_odds { Color::Black } else { Color::White };
                setup.odds = match self.odds {
                    OddsChoice::Adaptive => Odds { adaptive: true, ..ladder },
                    fixed => Odds {
                        given: fixed.handicap().map(|handicap| (giver, handicap)),
                        adaptive: false,
                    },
                };
                setup.start = setup.odds.start();
            }
            StartChoice::Chess960 => setup.start = Board::parse_chess960(&self.chess960_number)?,
            StartChoice::Fen => {
                Fen { board: setup.start, warnings } =
                    Fen::parse(&self.fen, false).map_err(|error| error.to_string())?;
            }
        }
        Ok((setup, warnings))
    }
}

fn clock(text: &str) -> Result<Option<TimeControl>, String> {
    (!text.trim().is_empty()).then(|| text.parse()).transpose()
}
