//! What a player can set, and the defaults.

use serde::{Deserialize, Serialize};

use super::NewGameChoices;

/// In logical pixels.
pub(crate) const SMALLEST_WINDOW: [u32; 2] = [640, 480];
const LARGEST_WINDOW_SIDE: u32 = 8192;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Settings {
    pub theme: BoardTheme,
    pub seating: Seating,
    /// From 0 to 100.
    pub volume: u8,
    pub move_marks: bool,
    pub coordinates: bool,
    pub animation: bool,
    pub always_queen: bool,
    pub explanations: bool,
    pub window_size: [u32; 2],
    #[serde(flatten)]
    pub new_game: NewGameChoices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BoardTheme {
    Wood,
    Slate,
    HighContrast,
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

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: BoardTheme::Wood,
            seating: Seating::WhiteBelow,
            volume: 50,
            move_marks: true,
            coordinates: true,
            animation: true,
            always_queen: false,
            explanations: true,
            window_size: [1120, 760],
            new_game: NewGameChoices::default(),
        }
    }
}

impl Settings {
    pub(crate) fn fits_window(size: [u32; 2]) -> bool {
        size.into_iter()
            .zip(SMALLEST_WINDOW)
            .all(|(side, least)| (least..=LARGEST_WINDOW_SIDE).contains(&side))
    }

    pub(super) fn is_in_range(&self) -> bool {
        self.volume <= 100 && Self::fits_window(self.window_size)
    }
}
