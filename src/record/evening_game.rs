//! What makes a game one of an evening's.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EveningGame {
    /// The evening's id.
    pub evening: String,
    /// Counts the evening's games from 1.
    pub round: u32,
}

impl EveningGame {
    /// The boards of a Bughouse match are games 1 and 2, or 3 and 4, and so on.
    pub(crate) const fn other_board(round: u32) -> u32 {
        if round % 2 == 1 { round.saturating_add(1) } else { round.saturating_sub(1) }
    }

    /// An id starts with its evening's date.
    pub(crate) fn date_of(id: &str) -> &str {
        id.split(' ').next().unwrap_or_default()
    }

    /// The `Event` tag.
    pub(crate) fn event(&self) -> String {
        format!("Chess evening {}", Self::date_of(&self.evening))
    }
}
