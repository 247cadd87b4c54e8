//! Reading and writing `settings.toml` one key at a time, so that a bad one spoils no other.

use std::{fs, io};

use toml::{Table, Value};

use super::{DataFolder, Settings, replace, shown};
use crate::notation::printable;

const VERSION: i64 = 1;

impl Settings {
    /// The settings that can be read, and a report of anything that cannot.
    pub(crate) fn load(folder: &DataFolder) -> (Self, Option<String>) {
        let text = match read(folder) {
            Ok(text) => text,
            Err(error) => {
                return (
                    Self::default(),
                    Some(format!("{} cannot be read: {error}", shown(&folder.settings()))),
                );
            }
        };
        let (stored, damage) = match parse(&text) {
            Ok(stored) => (stored, None),
            Err(damage) => {
                (text.lines().flat_map(str::parse::<Table>).flatten().collect(), Some(damage))
            }
        };
        let from_the_future = stored
            .get("version")
            .and_then(Value::as_integer)
            .is_some_and(|version| version > VERSION);

        let (mut settings, mut ignored) = (Self::default(), Vec::new());
        for (key, value) in stored.into_iter().filter(|(key, _)| key != "version") {
            let mut trial = settings.table();
            let is_known = trial.insert(key.clone(), value).is_some();
            match trial.try_into::<Self>() {
                Ok(changed) if is_known && changed.is_in_range() => settings = changed,
                _ if is_known => ignored.push(format!("the value of {key}")),
                _ if from_the_future => {}
                _ => ignored.push(format!("the unknown key {}", printable(&key))),
            }
        }
        let ignored = (!ignored.is_empty())
            .then(|| format!("Ignored in settings.toml: {}.", ignored.join(", ")));
        (settings, damage.or(ignored))
    }

    /// Writes the keys that differ from `before`, keeping whatever else the file holds by now.
    pub(super) fn save(&self, before: &Self, folder: &DataFolder) -> Result<(), String> {
        let failed = |error: io::Error| format!("The settings could not be saved: {error}");
        let mut stored = parse(&read(folder).map_err(failed)?)?;
        let before = before.table();
        for (key, value) in self.table() {
            if before.get(&key) != Some(&value) || !stored.contains_key(&key) {
                stored.insert(key, value);
            }
        }
        stored.entry("version").or_insert(VERSION.into());
        fs::create_dir_all(&folder.0)
            .and_then(|()| replace(&folder.settings(), &stored.to_string()))
            .map_err(failed)
    }

    fn table(&self) -> Table {
        Table::try_from(self).unwrap_or_default()
    }
}

fn read(folder: &DataFolder) -> io::Result<String> {
    let bytes = match fs::read(folder.settings()) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes?,
    };
    // Either decoding obeys a byte order mark, as editors on Windows write them.
    let encoding =
        if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    Ok(encoding.decode(&bytes).0.into_owned())
}

fn parse(text: &str) -> Result<Table, String> {
    text.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        format!(
            "settings.toml is damaged at line {} and was left untouched. Mend or delete it to keep changes.",
            before.matches('\n').count() + 1
        )
    })
}
