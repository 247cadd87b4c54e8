//! Reading and writing `settings.toml` one key at a time, so that a bad one spoils no other.

use std::ops::Range;

use toml::Table;
use toml_edit::DocumentMut;

use super::{
    error::StoreError,
    files::{read_text, replace},
    folder::DataFolder,
    section::edit_table,
    settings::Settings,
};

const VERSION: i64 = 1;

impl Settings {
    /// The settings that can be read, and a report of anything that cannot.
    pub(crate) fn load(folder: &DataFolder) -> (Self, Option<StoreError>) {
        let text = match read_text(&folder.settings()) {
            Ok(text) => text,
            Err(error) => {
                return (
                    Self::default(),
                    Some(StoreError::SettingsUnreadable(folder.settings(), error)),
                );
            }
        };
        let (stored, damage) = match text.parse::<Table>() {
            Ok(stored) => (stored, None),
            Err(error) => {
                let good_lines = text.lines().flat_map(str::parse::<Table>).flatten().collect();
                (good_lines, Some(damaged(&text, error.span())))
            }
        };
        let (settings, ignored) = Self::from_table(stored);
        (settings, damage.or(ignored))
    }

    fn from_table(mut stored: Table) -> (Self, Option<StoreError>) {
        let version = stored.remove("version").and_then(|version| version.as_integer());
        let is_from_the_future = version.is_some_and(|version| version > VERSION);
        let (mut settings, mut bad_values, mut unknown_keys) =
            (Self::default(), Vec::new(), Vec::new());
        for (key, value) in stored {
            let mut trial = settings.table();
            let is_known = trial.insert(key.clone(), value).is_some();
            match trial.try_into::<Self>() {
                Ok(changed) if is_known && changed.is_in_range() => settings = changed,
                _ if is_known => bad_values.push(key),
                _ if is_from_the_future => {}
                _ => unknown_keys.push(key),
            }
        }
        let has_ignored = !bad_values.is_empty() || !unknown_keys.is_empty();
        (settings, has_ignored.then_some(StoreError::SettingsIgnored { bad_values, unknown_keys }))
    }

    /// Writes the keys that differ from `before`, keeping whatever else the file holds by now.
    pub(super) fn save(&self, before: &Self, folder: &DataFolder) -> Result<(), StoreError> {
        let not_written = |error| StoreError::NotWritten(folder.settings(), error);
        let text = read_text(&folder.settings()).map_err(not_written)?;
        let mut stored: DocumentMut =
            text.parse().map_err(|error: toml_edit::TomlError| damaged(&text, error.span()))?;
        // A new file lists every key, for whoever opens it to see.
        let before = if stored.is_empty() { Table::new() } else { before.table() };
        stored.entry("version").or_insert(toml_edit::value(VERSION));
        edit_table(stored.as_table_mut(), &before, &self.table());
        folder
            .create()
            .and_then(|()| replace(&folder.settings(), stored.to_string().as_bytes()))
            .map_err(not_written)
    }

    pub(super) fn table(&self) -> Table {
        Table::try_from(self).unwrap_or_default()
    }
}

fn damaged(text: &str, place: Option<Range<usize>>) -> StoreError {
    let before = place.and_then(|place| text.get(..place.start)).unwrap_or_default();
    StoreError::SettingsDamaged { line: before.matches('\n').count() + 1 }
}
