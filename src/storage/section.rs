//! A TOML file cut at its top-level headers, so that a slip in one part spoils no other.

use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

/// The text before the first header, or one header with all that belongs to it and the comments above it.
#[derive(Default)]
pub(super) struct Section {
    pub text: String,
    /// The number of its first line in the file.
    pub line: usize,
}

/// The first is the one before any header, and may be empty.
pub(super) fn split(text: &str) -> Vec<Section> {
    let (mut sections, mut current) = (Vec::new(), Section { text: String::new(), line: 1 });
    let mut comments = Vec::new();
    for (index, line) in text.lines().enumerate() {
        if line.trim_start().starts_with('#') {
            comments.push(line);
            continue;
        }
        if is_top_level_header(line) {
            let next = Section { text: String::new(), line: index + 1 - comments.len() };
            sections.push(std::mem::replace(&mut current, next));
        }
        current.text.extend(comments.drain(..).chain([line]).flat_map(|it| [it, "\n"]));
    }
    current.text.extend(comments.into_iter().flat_map(|it| [it, "\n"]));
    sections.push(current);
    sections
}

/// One that is misspelt or lacks a bracket counts too.
fn is_top_level_header(line: &str) -> bool {
    let header = line.split('#').next().unwrap_or_default().trim();
    let name = header.trim_matches(['[', ']', ' ', '"', '\'']);
    header.starts_with('[') && !name.is_empty() && name.chars().all(char::is_alphabetic)
}

impl Section {
    /// The line in the file of the byte at `offset` in this section.
    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.line + self.text.get(..offset).unwrap_or_default().matches('\n').count()
    }

    /// Rewrites what differs between the two, and keeps its comments and the keys that neither has.
    pub(super) fn edit(&mut self, old: &Table, new: &Table) {
        if let Ok(mut document) = self.text.parse::<DocumentMut>() {
            edit_table(document.as_table_mut(), old, new);
            self.text = document.to_string();
        }
    }
}

pub(super) fn edit_table(stored: &mut dyn TableLike, old: &Table, new: &Table) {
    for key in old.keys().filter(|&key| !new.contains_key(key)) {
        stored.remove(key);
    }
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        edit_item(stored.entry(key).or_insert(Item::None), old.get(key), value);
    }
}

fn edit_item(item: &mut Item, old: Option<&Value>, new: &Value) {
    let empty = Table::new();
    if let (Some(stored), Value::Table(new)) = (item.as_table_like_mut(), new) {
        edit_table(stored, old.and_then(Value::as_table).unwrap_or(&empty), new);
    } else if let (Item::ArrayOfTables(stored), Some(Value::Array(old)), Value::Array(new)) =
        (&mut *item, old, new)
        && !new.is_empty()
    {
        while stored.len() > new.len() {
            stored.remove(new.len());
        }
        for (index, new) in new.iter().filter_map(Value::as_table).enumerate() {
            if index == stored.len() {
                stored.push(toml_edit::Table::new());
            }
            if let Some(table) = stored.get_mut(index) {
                edit_table(table, old.get(index).and_then(Value::as_table).unwrap_or(&empty), new);
            }
        }
    } else if let Ok(mut value) = new.to_string().parse::<toml_edit::Value>() {
        *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
        *item = Item::Value(value);
    }
}
