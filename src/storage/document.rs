//! TOML files that hold a list. Each entry is read and written by itself, so that a slip costs one
//! entry, comments stay, and two windows keep each other's changes.

use std::{collections::HashMap, fs, path::PathBuf};

use jiff::Timestamp;
use serde::{Serialize, de::DeserializeOwned};
use toml::{Table, Value};
use toml_edit::DocumentMut;

use super::{
    error::StoreError,
    files::{read_text, replace},
    folder::DataFolder,
    section::{Section, split},
};
use crate::{i18n::say, text::shorten};

const VERSION: i64 = 1;

pub(crate) trait DocumentEntry:
    Clone + Default + PartialEq + Serialize + DeserializeOwned
{
    /// The key of the list, and the file's name without `.toml`.
    const LIST: &str;

    fn id(&self) -> &str;

    /// Whether one of the two is the other under an earlier id.
    fn is_renamed(&self, _other: &Self) -> bool {
        false
    }

    /// Whether it keeps to what its types cannot say.
    fn is_valid(&self) -> bool;

    fn are_too_many(_entries: &[Self]) -> bool {
        false
    }

    /// Makes it differ as `after` does from `before`.
    fn take_changes(&mut self, before: &Self, after: &Self);
}

pub(crate) struct Document<T> {
    head: Section,
    pub entries: Vec<T>,
    /// The text of each of the entries.
    sections: Vec<Section>,
    /// These are written back as they are, for the user to mend.
    damaged: Vec<Section>,
    pub troubles: Vec<StoreError>,
}

impl<T: DocumentEntry> Document<T> {
    /// It is empty if there is no file. One from a later release is set aside, and never written over.
    pub(crate) fn load(folder: &DataFolder) -> Result<Self, StoreError> {
        let path = folder.toml(T::LIST);
        let text = read_text(&path).map_err(|error| StoreError::NotRead(path.clone(), error))?;
        let document = Self::parse(&text);
        let head = document.head.text.parse::<Table>().unwrap_or_default();
        let cause = if head.get("version").and_then(Value::as_integer) > Some(VERSION) {
            say!("damage-newer", version = VERSION)
        } else if T::are_too_many(&document.entries) {
            say!("damage-out-of-range")
        } else {
            return Ok(document);
        };
        let stamp = Timestamp::now().strftime("%Y-%m-%d_%H%M%S_%3f");
        let aside = folder.toml(&format!("{}-damaged-{stamp}", T::LIST));
        fs::rename(&path, &aside).map_err(|error| StoreError::NotRead(path, error))?;
        Err(StoreError::SetAside(aside, cause))
    }

    fn parse(text: &str) -> Self {
        let mut sections = split(&with_headers(text, T::LIST)).into_iter();
        let mut document = Self {
            head: sections.next().unwrap_or_default(),
            entries: Vec::new(),
            sections: Vec::new(),
            damaged: Vec::new(),
            troubles: Vec::new(),
        };
        if let Err(error) = document.head.text.parse::<Table>() {
            document.troubles.push(damage::<T>(&document.head, Some(error)));
        }
        for section in sections {
            match read_entry(&section) {
                Ok(entry) => {
                    document.entries.push(entry);
                    document.sections.push(section);
                }
                Err(trouble) => {
                    document.troubles.push(trouble);
                    document.damaged.push(section);
                }
            }
        }
        document
    }

    /// The file's text, changed as `after` differs from `before`.
    fn changed(self, before: &[T], after: &[T]) -> String {
        // An entry that is new in both windows is one entry too.
        let origins = pair(after, before);
        let new = after.iter().zip(&origins).filter(|(_, origin)| origin.is_none());
        let known = Vec::from_iter(before.iter().chain(new.map(|(entry, _)| entry)).cloned());
        let places = pair(&known, &self.entries);
        let mut places_of_new = places.iter().skip(before.len());

        let mut sections = Vec::from_iter(self.sections.into_iter().map(Some));
        let mut texts = vec![self.head.text];
        if texts[0].trim().is_empty() {
            texts[0] = format!("version = {VERSION}");
        }
        // Once mended, it must come before any entry that was made for the same person meanwhile.
        texts.extend(self.damaged.into_iter().map(|it| it.text));
        for (entry, origin) in after.iter().zip(origins) {
            let was = origin.map_or_else(T::default, |index| before[index].clone());
            let place = origin.map_or_else(|| *places_of_new.next()?, |index| places[index]);
            match place.and_then(|index| Some((&self.entries[index], sections[index].take()?))) {
                Some((stored, mut section)) => {
                    let mut merged = stored.clone();
                    if *stored == was {
                        merged.clone_from(entry);
                    } else {
                        merged.take_changes(&was, entry);
                    }
                    section.edit(&table_of(stored), &table_of(&merged));
                    texts.push(section.text);
                }
                // Another window has removed it.
                None if *entry == was && !self.entries.is_empty() => {}
                None => texts.extend(toml::to_string(&HashMap::from([(T::LIST, [entry])]))),
            }
        }
        for &index in places.iter().flatten() {
            sections[index] = None;
        }
        texts.extend(sections.into_iter().flatten().map(|it| it.text));
        Vec::from_iter(texts.iter().map(|text| text.trim_end())).join("\n\n") + "\n"
    }
}

/// A list that is written inline, as an empty one is, gets a header for each entry.
fn with_headers(text: &str, list: &str) -> String {
    let Ok(mut document) = text.parse::<DocumentMut>() else { return text.into() };
    if document.get(list).is_some_and(toml_edit::Item::is_array)
        && let Some(Ok(entries)) = document.remove(list).map(toml_edit::Item::into_array_of_tables)
    {
        document.insert(list, entries.into());
    }
    document.to_string()
}

fn read_entry<T: DocumentEntry>(section: &Section) -> Result<T, StoreError> {
    let mut lists: HashMap<String, Vec<T>> =
        toml::from_str(&section.text).map_err(|error| damage::<T>(section, Some(error)))?;
    let entry = lists.remove(T::LIST).and_then(|mut entries| entries.pop());
    entry.filter(T::is_valid).ok_or_else(|| damage::<T>(section, None))
}

fn damage<T: DocumentEntry>(section: &Section, error: Option<toml::de::Error>) -> StoreError {
    let place = error.as_ref().and_then(toml::de::Error::span);
    StoreError::EntryDamaged {
        file: format!("{}.toml", T::LIST),
        line: section.line_at(place.map_or(0, |place| place.start)),
        cause: error.map_or_else(|| say!("damage-out-of-range"), |it| shorten(it.message(), 80)),
    }
}

/// A list of just this entry.
fn table_of<T: DocumentEntry>(entry: &T) -> Table {
    Table::from_iter(Value::try_from([entry]).map(|list| (T::LIST.into(), list)))
}

/// For each of `ours`, the index of the same entry among `theirs`.
fn pair<T: DocumentEntry>(ours: &[T], theirs: &[T]) -> Vec<Option<usize>> {
    let tests: [fn(&T, &T) -> bool; 3] =
        [T::eq, |one, other| one.id() == other.id(), T::is_renamed];
    let mut pairs = vec![None; ours.len()];
    for is_same in tests {
        for (index, entry) in ours.iter().enumerate() {
            let is_free_match =
                |&at: &usize| is_same(entry, &theirs[at]) && !pairs.contains(&Some(at));
            pairs[index] = pairs[index].or_else(|| (0..theirs.len()).find(is_free_match));
        }
    }
    pairs
}

/// A change that is still to be written.
#[derive(Default)]
pub(super) struct Unsaved<T> {
    /// Before and after.
    change: Option<(Vec<T>, Vec<T>)>,
}

impl<T: DocumentEntry> Unsaved<T> {
    pub(super) const fn is_some(&self) -> bool {
        self.change.is_some()
    }

    pub(super) fn add(&mut self, before: Vec<T>, after: Vec<T>) {
        self.change = Some((self.change.take().map_or(before, |(first, _)| first), after));
    }

    /// It works on what the file holds by now, and keeps the change if it fails.
    pub(super) fn save(&mut self, folder: &DataFolder) -> Result<(), StoreError> {
        let Some((before, after)) = &self.change else { return Ok(()) };
        let (path, text) = (folder.toml(T::LIST), Document::load(folder)?.changed(before, after));
        let written = folder.create().and_then(|()| replace(&path, text.as_bytes()));
        written.map_err(|error| StoreError::NotWritten(path, error))?;
        self.change = None;
        Ok(())
    }

    /// The file as it would be, for a user to put in place by hand.
    pub(super) fn rescued(&self, folder: &DataFolder) -> Option<(PathBuf, String)> {
        let (_, after) = self.change.as_ref()?;
        Some((folder.toml(T::LIST), Document::parse("").changed(&[], after)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::{Entrant, Evening, People, Person};

    const TWO: &str = "# Our club\nversion = 1\n\n# The eldest\n[[people]]\nname = \"Ai\"\ncolor = 1 # blue\n\n\
        [[people]]\nname = \"Bo\"\n";

    /// The file after a window that read `loaded` has made `change`, when the file had become `stored`.
    fn saved(loaded: &str, stored: &str, change: impl FnOnce(&mut People)) -> String {
        let before = Document::<Person>::parse(loaded).entries;
        let mut after = People { people: before.clone() };
        change(&mut after);
        Document::parse(stored).changed(&before, &after.people)
    }

    fn people(text: &str) -> People {
        let document = Document::parse(text);
        assert!(document.troubles.is_empty(), "{text}");
        People { people: document.entries }
    }

    #[test]
    fn comments_survive_a_change_a_new_order_and_a_new_name() {
        let text = saved(TWO, TWO, |people| {
            people.welcome("Bo");
            people.rename("Ai", "Aiko");
            people.get_mut("Ai").unwrap().color = 2;
        });
        assert!(text.starts_with("# Our club\nversion = 1\n\n[[people]]\nname = \"Bo\""), "{text}");
        assert!(
            text.contains("# The eldest\n[[people]]\nname = \"Aiko\"\ncolor = 2 # blue"),
            "{text}"
        );
    }

    #[test]
    fn a_slip_costs_one_entry_and_stays_in_the_file() {
        for (good, slip, line) in [
            ("color = 1", "color = blue", 7),
            ("color = 1", "color = 99", 4),
            ("\"Ai\"", "\"Ai", 6),
            ("eldest\n[[people]]", "eldest\n[[people]", 5),
            ("eldest\n[[people]]", "eldest\n[[peeple]]", 4),
        ] {
            let text = TWO.replace(good, slip);
            let document = Document::<Person>::parse(&text);
            assert_eq!(
                Vec::from_iter(document.entries.iter().map(DocumentEntry::id)),
                ["Bo"],
                "{slip}"
            );
            let [StoreError::EntryDamaged { line: named, .. }] = document.troubles[..] else {
                panic!()
            };
            assert_eq!(named, line, "{slip}");
            let text = saved(&text, &text, |people| _ = people.add("Cy"));
            assert_eq!(people(&text.replace(slip, good)).people.len(), 3);
        }
    }

    #[test]
    fn a_mended_entry_wins_over_those_that_were_made_for_its_names_meanwhile() {
        let text = TWO.replace("color = 1", "color = blue\nodds = 'queen'\nother-names = ['Aiko']");
        let text = saved(&text, &text, |people| {
            ["Ai", "Aiko"].into_iter().for_each(|it| _ = people.welcome(it))
        });
        let mended = text.replace("color = blue", "color = 1");
        let text = saved(&mended, &mended, People::join_namesakes);
        assert_eq!(
            Vec::from_iter(people(&text).people.iter().map(DocumentEntry::id)),
            ["Ai", "Bo"]
        );
        assert!(text.contains("# The eldest") && text.contains("odds = 'queen'"), "{text}");
    }

    #[test]
    fn a_list_that_is_written_inline_is_read_and_added_to() {
        for (list, count) in [("[]", 1), ("[{ name = 'Ai' }, { name = 'Bo' }]", 3)] {
            let text = format!("version = 1\npeople = {list}\n");
            assert_eq!(people(&saved(&text, &text, |it| _ = it.add("Cy"))).people.len(), count);
        }
    }

    #[test]
    fn two_windows_keep_each_others_changes_to_one_person() {
        let first = saved(TWO, TWO, |people| {
            people.rename("Ai", "Aiko");
            let learning = &mut people.get_mut("Ai").unwrap().learning;
            learning.stars.extend([("rook".into(), 3), ("king".into(), 1)]);
            learning.rating += 50;
        });
        let both = saved(TWO, &first, |people| {
            let person = people.get_mut("Ai").unwrap();
            person.learning.stars.extend([("rook".into(), 2), ("pawn".into(), 2)]);
            person.learning.rating += 20;
            person.hints = Some(true);
        });
        let [person, _] = &people(&both).people[..] else { panic!("{both}") };
        assert_eq!(
            (&*person.name, person.hints, person.learning.rating),
            ("Aiko", Some(true), 670)
        );
        assert_eq!(Vec::from_iter(person.learning.stars.values().copied()), [1, 2, 3]);
    }

    #[test]
    fn two_windows_keep_each_others_changes_to_one_evening() {
        let before = Evening {
            players: ["Ai", "Bo", "Cy"].map(Entrant::person).into(),
            ..Evening::begun_today()
        };
        let (mut one, mut other) = (before.clone(), before.clone());
        one.players.push(Entrant::person("Dee"));
        one.annulled.push(1);
        other.players[1].away = true;
        other.annulled.push(2);
        let before = [before];
        let mut text = Document::parse("").changed(&[], &before);
        for after in [one, other] {
            text = Document::parse(&text).changed(&before, &[after]);
        }
        let [evening] = &Document::<Evening>::parse(&text).entries[..] else { panic!("{text}") };
        assert_eq!(
            Vec::from_iter(evening.players.iter().map(|it| it.away)),
            [false, true, false, false]
        );
        assert_eq!(evening.annulled, [1, 2]);
    }
}
