//! A new game as it is typed, in the dialog or as flags, and the one way that it becomes a setup.

use std::path;

use serde::{Deserialize, Serialize};

use super::head_to_head::Ladder;
use crate::{
    i18n::{Localize, say},
    notation::{ClockFault, Fen, FenError, FenWarning},
    record::{
        Aids, Guest, Handicap, Level, NAME_LIMIT, Occupant, Odds, Opponent, Seat, Setup,
        TimeControl,
    },
    rules::{Board, ByColor, Color, Variant},
    text::{excerpt, is_legible, one_line},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NewGameChoices {
    pub sides: ByColor<SideChoices>,
    pub strength: StrengthChoice,
    pub level: LevelNumber,
    /// The path of a UCI program.
    pub engine: String,
    pub variant: Variant,
    pub start: StartChoice,
    /// Empty for a random one.
    pub chess960_number: String,
    pub fen: String,
    /// Only the command line can say so. Otherwise the FEN's castling rights decide.
    pub fen_is_chess960: bool,
    pub odds: OddsChoice,
    pub odds_giver: Color,
}

impl Default for NewGameChoices {
    fn default() -> Self {
        Self {
            sides: ByColor::default(),
            strength: StrengthChoice::default(),
            level: LevelNumber::default(),
            engine: String::new(),
            variant: Variant::Standard,
            start: StartChoice::default(),
            chess960_number: String::new(),
            fen: String::new(),
            fen_is_chess960: false,
            odds: OddsChoice::default(),
            odds_giver: Color::White,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SideChoices {
    pub name: String,
    pub seat: SeatChoice,
    pub aids: Aids,
    /// Empty for no clock.
    pub clock: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SeatChoice {
    #[default]
    Here,
    Guest,
    Computer,
}

impl SeatChoice {
    pub(crate) const fn of(is_computer: bool, is_guest: bool) -> Self {
        match (is_computer, is_guest) {
            (true, _) => Self::Computer,
            (false, true) => Self::Guest,
            (false, false) => Self::Here,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelNumber(pub u8);

impl Default for LevelNumber {
    fn default() -> Self {
        Self(Level::FIRST_CHOICE.number())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum StrengthChoice {
    #[default]
    Level,
    /// The level follows the person's results.
    Matched,
    Engine,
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
    /// In their order as numbers.
    pub(crate) const FIXED: [Self; 5] =
        [Self::None, Self::Pawn, Self::Knight, Self::Rook, Self::Queen];

    /// Its name in messages.
    pub(crate) const fn key(self) -> &'static str {
        ["none", "pawn", "knight", "rook", "queen", "adaptive"][self as usize]
    }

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

/// Why the choices describe no game.
#[derive(Clone, Debug)]
pub(crate) enum SetupError {
    NameTooLong,
    NameInvisible,
    /// With the start of the text.
    Clock(String, ClockFault),
    Chess960Number,
    Fen(FenError),
    Level,
    NoEngine,
}

impl NewGameChoices {
    /// Seats, clocks and odds go with the names.
    pub(crate) fn swap_sides(&mut self) {
        self.sides = self.sides.clone().swapped();
        self.odds_giver = !self.odds_giver;
    }

    pub(crate) fn is_computer(&self, color: Color) -> bool {
        self.sides[color].seat == SeatChoice::Computer
    }

    pub(crate) fn has_computer(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.is_computer(color))
    }

    /// Against the computer there are always hints to be had.
    pub(crate) fn aids(&self, color: Color) -> Aids {
        let chosen = self.sides[color].aids;
        Aids { hints: chosen.hints || self.is_computer(!color), ..chosen }
    }

    pub(crate) fn allows_odds(&self) -> bool {
        self.start == StartChoice::Standard && self.variant.is_standard()
    }

    pub(crate) fn level(&self) -> Result<Level, SetupError> {
        Level::new(self.level.0).ok_or(SetupError::Level)
    }

    /// The first choice stands in for a number that is no level.
    pub(crate) fn usable_level(&self) -> Level {
        self.level().unwrap_or(Level::FIRST_CHOICE)
    }

    /// The game chosen, with any warnings about its FEN. `ladder` looks up how two players stand.
    pub(crate) fn setup(
        &self,
        ladder: impl Fn(&ByColor<Seat>) -> Ladder,
    ) -> Result<(Setup, Vec<FenWarning>), SetupError> {
        let mut seats = ByColor::new(self.seat(Color::White)?, self.seat(Color::Black)?);
        for color in Color::ALL.into_iter().filter(|_| self.strength == StrengthChoice::Matched) {
            if let (Some(level), true) = (ladder(&seats).level, self.is_computer(color)) {
                seats[color].occupant =
                    Occupant::Computer(Opponent::BuiltIn { level, adapts: true });
            }
        }
        let odds = match self.odds {
            _ if !self.allows_odds() => Odds::default(),
            OddsChoice::Adaptive => Odds { adaptive: true, ..ladder(&seats).odds },
            fixed => Odds {
                given: fixed.handicap().map(|handicap| (self.odds_giver, handicap)),
                adaptive: false,
            },
        };
        let clocks = ByColor::new(
            clock(&self.sides[Color::White].clock)?,
            clock(&self.sides[Color::Black].clock)?,
        );
        let from_array =
            |array| Fen { board: self.variant.start_from(array), warnings: Vec::new() };
        let Fen { board: start, warnings } = match self.start {
            StartChoice::Standard => from_array(odds.start()),
            StartChoice::Chess960 => from_array(chess960(&self.chess960_number)?),
            StartChoice::Fen => Fen::parse(&self.fen, self.variant, self.fen_is_chess960)
                .map_err(SetupError::Fen)?,
        };
        let mut setup = Setup { seats, start, clocks, odds, ..Setup::default() };
        setup.seat_near(Color::White);
        Ok((setup, warnings))
    }

    fn seat(&self, color: Color) -> Result<Seat, SetupError> {
        if !self.is_computer(color) {
            let name = &self.sides[color].name;
            let is_guest = |color| self.sides[color].seat == SeatChoice::Guest;
            let occupant = match color {
                _ if !is_guest(color) => Occupant::Here,
                Color::Black if is_guest(Color::White) => Occupant::Guest(Guest::Second),
                _ => Occupant::Guest(Guest::First),
            };
            let (name, aids) = (parse_name(name)?, self.aids(color));
            return Ok(Seat { name, occupant, aids, ..Seat::default() });
        }
        let opponent = match self.strength {
            // The game may be resumed from any folder, and a bare name is not looked up in `PATH`.
            StrengthChoice::Engine => Opponent::Program(
                path::absolute(self.engine.trim()).map_err(|_| SetupError::NoEngine)?,
            ),
            strength => Opponent::BuiltIn {
                level: self.level()?,
                adapts: strength == StrengthChoice::Matched,
            },
        };
        Ok(Seat { occupant: Occupant::Computer(opponent), ..Seat::default() })
    }
}

/// A name as a player typed it. `?` is PGN's word for no name.
pub(crate) fn parse_name(typed: &str) -> Result<String, SetupError> {
    let name = one_line(typed);
    if name.chars().count() > NAME_LIMIT {
        return Err(SetupError::NameTooLong);
    } else if !name.is_empty() && !is_legible(&name) {
        return Err(SetupError::NameInvisible);
    }
    Ok(if name == "?" { String::new() } else { name })
}

fn clock(text: &str) -> Result<Option<TimeControl>, SetupError> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|fault| SetupError::Clock(excerpt(text), fault))
}

/// The start with that number, or a random one for no text.
fn chess960(number: &str) -> Result<Board, SetupError> {
    match number.trim() {
        "" => Ok(Board::random_chess960()),
        number => number.parse().ok().and_then(Board::chess960).ok_or(SetupError::Chess960Number),
    }
}

impl Localize for SetupError {
    fn localized(&self) -> String {
        match self {
            Self::NameInvisible => say!("invisible-name"),
            Self::NameTooLong => say!("bad-name", limit = NAME_LIMIT),
            Self::Clock(text, fault) => {
                say!("bad-clock", text = text.as_str(), cause = fault.localized())
            }
            Self::Chess960Number => say!("bad-chess960-number"),
            Self::Fen(error) => error.localized(),
            Self::Level => say!("bad-level"),
            Self::NoEngine => say!("no-engine-chosen"),
        }
    }
}
