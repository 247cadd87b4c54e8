//! A game's tag pairs.

use crate::{notation::printable, rules::Color};

/// The tags that every exported game has, in order, with their values for "unknown".
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// Other programs know these only in this spelling.
const WELL_KNOWN: [&str; 11] = [
    "FEN",
    "SetUp",
    "Variant",
    "TimeControl",
    "Termination",
    "ECO",
    "Opening",
    "Annotator",
    "PlyCount",
    "WhiteElo",
    "BlackElo",
];

/// Names match in any letter case, and values hold no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = printable(value),
            None => {
                let mut spellings = ROSTER.iter().map(|&(known, _)| known).chain(WELL_KNOWN);
                let name = spellings.find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name);
                self.0.push((name.into(), printable(value)));
            }
        }
    }

    /// The value, unless it is missing, blank or `?`.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|value| !matches!(*value, "" | "?"))
    }

    pub fn player(&self, color: Color) -> Option<&str> {
        self.known(color.name())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}
