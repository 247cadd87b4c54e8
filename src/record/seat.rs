//! Who plays one colour, and from where.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Level;

/// In characters, for a name that a player types.
pub(crate) const NAME_LIMIT: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat {
    /// Empty for a person without a name, and for the computer.
    pub name: String,
    pub occupant: Occupant,
    pub end: End,
    pub aids: Aids,
    pub team: Option<Team>,
}

/// Those who play a colour together with the person in its seat, by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Team {
    /// They name the kind of piece that is to be moved.
    Brain(String),
    Voters(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Occupant {
    /// A person at this screen.
    #[default]
    Here,
    Computer(Opponent),
    /// A person at a screen of their own.
    Guest(Guest),
}

/// Tells two guests apart, whatever colours they come to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Guest {
    First,
    Second,
}

impl Guest {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Who a new guest is, given who has the other seat.
    pub(crate) fn beside(other: Option<Self>) -> Self {
        if other == Some(Self::First) { Self::Second } else { Self::First }
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    /// If it `adapts`, the next game is a level harder after it loses, and easier after it wins.
    BuiltIn { level: Level, adapts: bool },
    /// Someone else's engine, which speaks UCI.
    Program(PathBuf),
}

/// The end of the table at which a person sits, when the screen lies flat between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum End {
    #[default]
    Near,
    Far,
}

/// The help that a person may have during the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aids {
    pub hints: bool,
    pub coach: bool,
}

impl Seat {
    pub(crate) fn brain(&self) -> Option<&str> {
        if let Some(Team::Brain(name)) = &self.team { Some(name) } else { None }
    }

    pub(crate) const fn is_voted(&self) -> bool {
        matches!(self.team, Some(Team::Voters(_)))
    }

    pub(crate) fn mates(&self) -> &[String] {
        match &self.team {
            Some(Team::Brain(name)) => std::slice::from_ref(name),
            Some(Team::Voters(names)) => names,
            None => &[],
        }
    }

    pub(crate) fn is_here(&self) -> bool {
        self.occupant == Occupant::Here
    }

    pub(crate) const fn opponent(&self) -> Option<&Opponent> {
        match &self.occupant {
            Occupant::Computer(opponent) => Some(opponent),
            Occupant::Here | Occupant::Guest(_) => None,
        }
    }

    pub(crate) const fn guest(&self) -> Option<Guest> {
        if let Occupant::Guest(guest) = self.occupant { Some(guest) } else { None }
    }

    pub(crate) const fn is_person(&self) -> bool {
        self.opponent().is_none()
    }
}
