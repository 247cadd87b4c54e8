//! One choice in the settings dialog.

use bevy::prelude::*;

use crate::{
    board::Flipped,
    game::{Cue, Preferences, SavedGames},
    i18n::Language,
    storage::{BoardTheme, LookChoice, Notation, PieceSet, Seating, Settings},
    ui::{Screen, chosen_when},
};

pub(crate) const SETTINGS: Screen = Screen::Dialog("settings");

#[derive(Clone, Copy)]
pub(super) enum Change {
    Theme(BoardTheme),
    Pieces(PieceSet),
    Look(LookChoice),
    Seating(Seating),
    Volume(u8),
    /// `None` for the system's.
    Language(Option<Language>),
    Notation(Notation),
    TextSize(u16),
    Toggle(fn(&mut Settings) -> &mut bool),
}

impl Change {
    pub(super) fn is_chosen(self, settings: &Settings) -> bool {
        match self {
            Self::Theme(theme) => settings.theme == theme,
            Self::Pieces(pieces) => settings.pieces == pieces,
            Self::Look(look) => settings.look == look,
            Self::Seating(seating) => settings.seating == seating,
            // The file may hold a volume between two steps.
            Self::Volume(volume) => settings.volume.div_ceil(25) == volume / 25,
            Self::Language(language) => Language::from_tag(&settings.language) == language,
            Self::Notation(notation) => settings.notation == notation,
            Self::TextSize(size) => settings.text_size == size,
            Self::Toggle(switch) => *switch(&mut settings.clone()),
        }
    }

    /// For the button that makes it.
    pub(super) fn chosen(self) -> impl Bundle {
        chosen_when(move |preferences: Res<Preferences>| self.is_chosen(&preferences))
    }

    /// A system that makes the change.
    pub(super) fn handler(self) -> impl FnMut(Commands, ResMut<Preferences>, ResMut<SavedGames>) {
        move |mut commands, mut preferences, mut saved_games| match self {
            Self::Theme(theme) => preferences.theme = theme,
            Self::Pieces(pieces) => preferences.pieces = pieces,
            Self::Look(look) => preferences.look = look,
            Self::Seating(seating) => {
                preferences.seating = seating;
                commands.insert_resource(Flipped(false));
            }
            Self::Volume(volume) => {
                preferences.volume = volume;
                commands.write_message(Cue::Move);
            }
            Self::Language(language) => {
                preferences.language = language.map_or("", Language::code).into();
                preferences.language().adopt();
                // The dialog is entered again in the new words, and the list of games read again.
                commands.set_state(SETTINGS);
                saved_games.refresh();
            }
            Self::Notation(notation) => preferences.notation = notation,
            Self::TextSize(size) => preferences.text_size = size,
            Self::Toggle(switch) => *switch(&mut preferences) ^= true,
        }
    }
}
