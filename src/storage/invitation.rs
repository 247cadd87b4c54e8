//! What lets a guest's page back in after a restart. Only the user may read its file.

use std::{
    fmt, fs,
    io::{self, Write},
    net::SocketAddr,
    path::Path,
};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    DataFolder,
    files::{read, sync_and_rename},
};

/// How long an invitation lasts after it was last used.
const LIFETIME: SignedDuration = SignedDuration::from_hours(12);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct SavedInvitation {
    pub address: SocketAddr,
    /// The link's.
    pub secret: String,
    /// The key of the device in each guest's seat; empty while nobody has taken it.
    pub keys: [String; 2],
    /// A file from before these two were kept gets the time of its last change for both.
    #[serde(default)]
    pub made: Timestamp,
    #[serde(default)]
    pub last_used: Timestamp,
    /// The file's name of the game that it is for. The save thread fills it in.
    pub game: Option<String>,
    /// It outlasts games that have no guest.
    #[serde(default)]
    pub evening: bool,
    pub evening_id: Option<String>,
    #[serde(default)]
    pub phones: Vec<SavedPhone>,
}

/// A device that belongs to a person.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedPhone {
    pub key: String,
    pub name: String,
    /// The id of the puzzle that it is solving.
    pub puzzle: Option<u32>,
}

/// Without the secrets, so that none can reach a log.
impl fmt::Debug for SavedInvitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedInvitation").field("address", &self.address).finish_non_exhaustive()
    }
}

impl SavedInvitation {
    /// Its `game` is `None` unless that is the one which the launch would resume. A file that cannot
    /// be read counts as none, and costs only a new scan.
    pub(crate) fn load(folder: &DataFolder) -> Option<Self> {
        let path = folder.invitation();
        let mut kept: Self = toml::from_str(str::from_utf8(&read(&path).ok()?).ok()?).ok()?;
        let latest = folder.latest_game().as_deref().map(file_name);
        if kept.made == Timestamp::default() {
            kept.made = fs::metadata(&path).ok()?.modified().ok()?.try_into().ok()?;
            (kept.last_used, kept.game) = (kept.made, latest.clone());
        }
        kept.game.take_if(|game| Some(&*game) != latest.as_ref());
        if Self::has_lapsed(kept.last_used) {
            let _ = fs::remove_file(path);
            return None;
        }
        Some(kept)
    }

    /// A file from before the evening's id was kept is for whichever was played last.
    pub(crate) fn is_for_evening(&self, id: &str) -> bool {
        self.evening && self.evening_id.as_ref().is_none_or(|own| own == id)
    }

    /// Setting the computer's clock far back does not make one last longer.
    pub(crate) fn has_lapsed(last_used: Timestamp) -> bool {
        Timestamp::now().duration_since(last_used).abs() >= LIFETIME
    }

    pub(super) fn save(&self, folder: &DataFolder) -> io::Result<()> {
        folder.create()?;
        // A temporary file is its owner's alone from the start, and replaces a link in its way.
        let mut draft = tempfile::Builder::new().prefix(".offhand-").tempfile_in(&folder.0)?;
        draft.write_all(toml::to_string(self).map_err(io::Error::other)?.as_bytes())?;
        sync_and_rename(draft, &folder.invitation())
    }
}

pub(super) fn file_name(game: &Path) -> String {
    game.file_name().unwrap_or_default().to_string_lossy().into()
}
