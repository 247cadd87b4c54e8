//! TOML files that are read whole. One that cannot be is set aside, and never written over.

use std::{fs, path::PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    error::StoreError,
    files::{read_text, replace},
    folder::DataFolder,
};
use crate::{i18n::say, text::shorten};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

pub(crate) trait Versioned: Default + Serialize + DeserializeOwned {
    /// Without `.toml`.
    const FILE_STEM: &str;

    /// Whether it keeps to the limits, and to what its types cannot say.
    fn is_valid(&self) -> bool;

    /// The default if there is no file.
    fn load(folder: &DataFolder) -> Result<Self, StoreError> {
        let path = folder.toml(Self::FILE_STEM);
        let text = read_text(&path).map_err(|error| StoreError::NotRead(path.clone(), error))?;
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let cause = match toml::from_str::<File<Self>>(&text) {
            Ok(file) if file.version != VERSION => say!("damage-newer", version = VERSION),
            Ok(file) if file.contents.is_valid() => return Ok(file.contents),
            Ok(_) => say!("damage-out-of-range"),
            Err(error) => shorten(error.message(), 80),
        };
        let stamp = Timestamp::now().strftime("%Y-%m-%d_%H%M%S_%3f");
        let aside = folder.toml(&format!("{}-damaged-{stamp}", Self::FILE_STEM));
        fs::rename(&path, &aside).map_err(|error| StoreError::NotRead(path, error))?;
        Err(StoreError::SetAside(aside, cause))
    }

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(&File { version: VERSION, contents: self })
    }

    /// Lets `change` work on what the file holds by now, as another window may have written to it.
    fn update(folder: &DataFolder, change: impl FnOnce(&mut Self)) -> Result<(), StoreError> {
        let (path, mut contents) = (folder.toml(Self::FILE_STEM), Self::load(folder)?);
        change(&mut contents);
        contents
            .to_toml()
            .map_err(std::io::Error::other)
            .and_then(|text| {
                folder.create()?;
                replace(&path, text.as_bytes())
            })
            .map_err(|error| StoreError::NotWritten(path, error))
    }
}

/// Makes `stored` differ as `after` does from `before`. Items with the same key are the same item.
pub(super) fn merge<T: Clone + PartialEq, K: PartialEq>(
    stored: &mut Vec<T>,
    (before, after): (&[T], &[T]),
    key: impl Fn(&T) -> K,
) {
    let mut theirs = std::mem::take(stored);
    for item in after {
        let same = theirs.iter().position(|it| key(it) == key(item)).map(|at| theirs.remove(at));
        stored.push(same.filter(|_| before.contains(item)).unwrap_or_else(|| item.clone()));
    }
    stored.extend(theirs.into_iter().filter(|it| before.iter().all(|old| key(old) != key(it))));
}

/// A change that is still to be written.
#[derive(Default)]
pub(super) struct Unsaved<T> {
    /// Before and after.
    change: Option<(T, T)>,
}

impl<T: Versioned> Unsaved<T> {
    pub(super) const fn is_some(&self) -> bool {
        self.change.is_some()
    }

    pub(super) fn add(&mut self, before: T, after: T) {
        self.change = Some((self.change.take().map_or(before, |(first, _)| first), after));
    }

    /// Keeps the change if it fails.
    pub(super) fn save(
        &mut self,
        folder: &DataFolder,
        take_changes: fn(&mut T, &T, &T),
    ) -> Result<(), StoreError> {
        let Some((before, after)) = &self.change else { return Ok(()) };
        T::update(folder, |stored| take_changes(stored, before, after))?;
        self.change = None;
        Ok(())
    }

    /// The file as it would be, for a user to put in place by hand.
    pub(super) fn rescued(&self, folder: &DataFolder) -> Option<(PathBuf, String)> {
        let (_, after) = self.change.as_ref()?;
        Some((folder.toml(T::FILE_STEM), after.to_toml().ok()?))
    }
}
