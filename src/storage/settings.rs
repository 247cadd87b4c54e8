//! What a player can set, and the defaults.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{learning::Learning, new_game_choices::NewGameChoices};
use crate::{i18n::Language, record::Setup, rules::Color, text::name_key};

/// In logical pixels.
pub(crate) const SMALLEST_WINDOW: [u32; 2] = [640, 480];
const LARGEST_WINDOW_SIDE: u32 = 8192;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub theme: BoardTheme,
    pub pieces: PieceSet,
    pub look: LookChoice,
    pub seating: Seating,
    /// A code such as `de`; empty for the system's.
    pub language: String,
    pub notation: Notation,
    /// In per cent.
    pub text_size: u16,
    /// From 0 to 100.
    pub volume: u8,
    pub move_marks: bool,
    pub coordinates: bool,
    pub animation: bool,
    pub always_queen: bool,
    pub explanations: bool,
    pub window_size: [u32; 2],
    /// The UCI programs that the user has chosen to play. No other ever takes a seat.
    pub chosen_engines: Vec<String>,
    /// The path of the UCI program that evaluates and reviews; empty for the built-in engine.
    pub analysis_engine: String,
    /// The operators of the tunnels that the user has agreed to use.
    pub agreed_tunnels: Vec<String>,
    pub drill_with_friend: bool,
    /// The fewest moves in which each drill has been done.
    pub drill_bests: BTreeMap<String, u32>,
    /// The name of whoever was learning last; empty for nobody.
    pub learner: String,
    /// Of whoever learns without a name.
    pub learning: Learning,
    #[serde(flatten)]
    pub ends: Ends,
    #[serde(flatten, with = "super::stored_choices")]
    pub new_game: NewGameChoices,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BoardTheme {
    #[default]
    Wood,
    Slate,
    Club,
    Sea,
    Plum,
    HighContrast,
}

impl BoardTheme {
    pub(crate) const ALL: [Self; 6] =
        [Self::Wood, Self::Slate, Self::Club, Self::Sea, Self::Plum, Self::HighContrast];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PieceSet {
    #[default]
    Classic,
    Modern,
}

impl PieceSet {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Modern];

    pub(crate) const fn key(self) -> &'static str {
        ["classic", "modern"][self as usize]
    }
}

/// For all that is around the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LookChoice {
    #[default]
    System,
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seating {
    WhiteBelow,
    BlackBelow,
    /// The side to move is below.
    Turning,
    /// For a screen that lies flat between the players.
    FaceToFace,
}

/// How the pieces are written in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Notation {
    /// The language's own letters.
    Local,
    English,
    /// Pictures in the list of moves, and the language's letters in sentences.
    Figurines,
}

/// Who sat where when two people last played face to face.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Ends {
    black_is_near: bool,
    near_player: String,
    far_player: String,
}

impl Ends {
    /// How people sit in `setup`. A game without names does not make us forget the last ones.
    pub(crate) fn after(&self, setup: &Setup) -> Self {
        let near = setup.near();
        let has_names = Color::ALL.into_iter().any(|color| !setup.seats[color].name.is_empty());
        if !has_names && self.black_is_near == (near == Color::Black) {
            return self.clone();
        }
        Self {
            black_is_near: near == Color::Black,
            near_player: setup.seats[near].name.clone(),
            far_player: setup.seats[!near].name.clone(),
        }
    }

    /// Puts the people of `setup` at the ends that they had. If no name is known, the colours stay.
    pub(crate) fn seat(&self, setup: &mut Setup) {
        let is = |color: Color, name: &str| {
            !name.is_empty() && name_key(&setup.seats[color].name) == name_key(name)
        };
        let was_near = |color: Color| is(color, &self.near_player) || is(!color, &self.far_player);
        let black_is_near = match Color::ALL.map(was_near) {
            [white, black] if white != black => black,
            _ => self.black_is_near,
        };
        setup.seat_near(if black_is_near { Color::Black } else { Color::White });
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: BoardTheme::Wood,
            pieces: PieceSet::Classic,
            look: LookChoice::System,
            seating: Seating::WhiteBelow,
            language: String::new(),
            notation: Notation::Local,
            text_size: 100,
            volume: 50,
            move_marks: true,
            coordinates: true,
            animation: true,
            always_queen: false,
            explanations: true,
            window_size: [1120, 760],
            chosen_engines: Vec::new(),
            analysis_engine: String::new(),
            agreed_tunnels: Vec::new(),
            drill_with_friend: false,
            drill_bests: BTreeMap::new(),
            learner: String::new(),
            learning: Learning::default(),
            ends: Ends::default(),
            new_game: NewGameChoices::default(),
        }
    }
}

impl Settings {
    pub(crate) fn language(&self) -> Language {
        Language::from_tag(&self.language).unwrap_or_else(Language::of_the_system)
    }

    pub(crate) fn fits_window(size: [u32; 2]) -> bool {
        size.into_iter()
            .zip(SMALLEST_WINDOW)
            .all(|(side, least)| (least..=LARGEST_WINDOW_SIDE).contains(&side))
    }

    pub(super) fn is_in_range(&self) -> bool {
        self.volume <= 100
            && (100..=200).contains(&self.text_size)
            && (self.language.is_empty() || Language::from_tag(&self.language).is_some())
            && self.new_game.level().is_ok()
            && Self::fits_window(self.window_size)
    }
}
