//! The ways in which a game comes into the window or goes out.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::picture::Format;

#[derive(Message, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Transfer {
    CopyPgn,
    CopyFen,
    CopyLink,
    CopyPicture,
    Paste,
    File(Purpose),
    StopSaving,
}

/// What a file is being chosen for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Open,
    SavePgn,
    SavePicture(Format),
}

impl Purpose {
    /// The endings of the files that are listed. A new file gets the first.
    pub(crate) fn endings(self) -> Vec<&'static str> {
        match self {
            Self::Open => vec!["pgn", "PGN", "fen"],
            Self::SavePgn => vec!["pgn"],
            Self::SavePicture(format) => vec![format.ending()],
        }
    }

    pub(crate) fn suggested_name(self) -> String {
        match self {
            Self::Open => String::new(),
            Self::SavePicture(Format::Png | Format::Svg) => {
                format!("position.{}", self.endings()[0])
            }
            Self::SavePgn | Self::SavePicture(Format::Gif) => format!("game.{}", self.endings()[0]),
        }
    }
}

#[derive(Message)]
pub(crate) struct FileChosen(pub Purpose, pub PathBuf);

/// The share of a picture that is done, while one is being saved.
#[derive(Resource, Default)]
pub(crate) struct Saving(pub Option<f32>);
