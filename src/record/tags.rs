//! A game's tag pairs.

use std::borrow::Cow;

use crate::{
    rules::{ByColor, Color},
    text::printable,
};

/// The tags that every exported game has, in order, with their values for "unknown".
pub(crate) const ROSTER: [(&str, &str); 7] = [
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

/// Names match in any letter case, and values hold no control characters. They are kept in order
/// of [`order`], so that finding one among many is quick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tags(Vec<(Cow<'static, str>, String)>);

impl Tags {
    pub(crate) const PLAYERS: ByColor<&str> = ByColor::new("White", "Black");

    fn find(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| order(known, name))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.find(name).ok().map(|index| self.0[index].1.as_str())
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) {
        match self.find(name) {
            Ok(index) => self.0[index].1 = printable(value),
            Err(index) => {
                let roster = ROSTER.iter().map(|(known, _)| known);
                let known = roster.chain(&WELL_KNOWN).find(|it| it.eq_ignore_ascii_case(name));
                let name = known.map_or_else(|| name.to_owned().into(), |&it| Cow::from(it));
                self.0.insert(index, (name, printable(value)));
            }
        }
    }

    pub(crate) fn remove(&mut self, name: &str) {
        if let Ok(index) = self.find(name) {
            self.0.remove(index);
        }
    }

    /// The value, unless it is missing, blank or `?`.
    pub(crate) fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|value| !matches!(*value, "" | "?"))
    }

    pub(crate) fn player(&self, color: Color) -> Option<&str> {
        self.known(Self::PLAYERS[color])
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_ref(), value.as_str()))
    }
}

/// Shorter names come first, which settles most comparisons at once.
#[inline]
fn order(one: &str, other: &str) -> std::cmp::Ordering {
    fn folded(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().map(|byte| byte.to_ascii_lowercase())
    }
    one.len().cmp(&other.len()).then_with(|| folded(one).cmp(folded(other)))
}
