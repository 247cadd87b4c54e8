//! Lichess's names for openings, looked up by position so that transpositions count.

use crate::{
    record::Tags,
    rules::{Board, Color, History},
};

/// No named line is longer than this many half-moves.
const LONGEST_LINE: usize = 40;

/// By this many half-moves an opening's family is settled, and only its variation is still open.
const FAMILY_PLIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    eco: &'static str,
    pub name: &'static str,
}

impl Opening {
    /// A file that has names of its own keeps them all, as ours might not go with them.
    pub(crate) fn write(self, tags: &mut Tags) {
        let names = ["Opening", "Variation", "SubVariation"];
        let is_named = names.into_iter().any(|name| tags.known(name).is_some());
        if !is_named && tags.known("ECO").is_none_or(|eco| eco == self.eco) {
            tags.set("ECO", self.eco);
            tags.set("Opening", self.name);
        }
    }

    /// Takes out what [`Opening::write`] has put in.
    pub(crate) fn erase(self, tags: &mut Tags) {
        if (tags.get("ECO"), tags.get("Opening")) == (Some(self.eco), Some(self.name)) {
            tags.remove("ECO");
            tags.remove("Opening");
        }
    }
}

/// The positions of a game that may have a name, the latest first.
pub(crate) fn opening_boards(history: History) -> Vec<Board> {
    boards_up_to(LONGEST_LINE, history)
}

/// A name without its variation, such as "Sicilian Defense".
pub(crate) fn family_of(name: &str) -> &str {
    name.split([':', ',']).next().unwrap_or(name).trim()
}

/// The family of a game's opening. It takes few look-ups, as every saved game needs them.
pub(crate) fn opening_family(history: History) -> Option<&'static str> {
    opening_of(&boards_up_to(FAMILY_PLIES, history)).map(|it| family_of(it.name))
}

/// The side whose choice a family is, as far as its name tells. A gambit that is answered takes two.
pub(crate) fn chooser_of(family: &str) -> Option<Color> {
    const OF_BLACK: [&str; 9] = [
        "Defense",
        "Defence",
        "Countergambit",
        "Benko",
        "Blumenfeld",
        "Duras",
        "Elephant",
        "Englund",
        "Latvian",
    ];
    let has_any = |words: &[&str]| words.iter().any(|word| family.contains(word));
    match (has_any(&["Accepted", "Declined"]), has_any(&OF_BLACK)) {
        (true, _) => None,
        (false, true) => Some(Color::Black),
        (false, false) => Some(Color::White),
    }
}

fn boards_up_to(plies: usize, history: History) -> Vec<Board> {
    let early = history.backward().filter(|position| position.plies() <= plies);
    early
        .map(|position| *position.board())
        .filter(|board| board.variant.is_standard() && !board.chess960)
        .collect()
}

/// The name of the first board that has one. The first call builds the list, which is slow.
pub(crate) fn opening_of(boards: &[Board]) -> Option<Opening> {
    let name =
        |board: &Board| esca::openings::lookup(&esca::Position::from_fen(&board.fen()).ok()?);
    boards.iter().find_map(name).map(|found| Opening { eco: found.eco, name: found.name })
}

/// Whether this very position has a gambit's name.
pub(super) fn is_gambit(history: History) -> bool {
    history.plies() <= LONGEST_LINE
        && history.board().variant.is_standard()
        && !history.board().chess960
        && opening_of(&[*history.board()])
            .is_some_and(|it| it.name.to_lowercase().contains("gambit"))
}
