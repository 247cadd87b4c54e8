//! The evenings as the launch finds them.

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};

use super::{
    counting::{records, roster},
    progress::Progress,
};
use crate::storage::{DataFolder, Evening, Evenings, Listing, People, SavedInvitation, scan_since};

/// It reaches back to the start of any evening that counts as recent.
const RECENT_DAYS: u64 = 2;

/// After a longer break, the same people are at another evening.
const LONGEST_BREAK: SignedDuration = SignedDuration::from_hours(6);

/// Inserted before the plugin is added, and used up by it.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct LaunchEvenings {
    /// As the file has them.
    pub stored: Evenings,
    /// With the one that the flags begin, if they do.
    pub current: Evenings,
    /// Among them are tonight's, so that the standings are right from the first frame.
    pub recent_games: Vec<Listing>,
}

impl LaunchEvenings {
    /// A lobby goes on only if the `kept` invitation is for it.
    pub(crate) fn new(
        stored: Evenings,
        folder: Option<&DataFolder>,
        kept: Option<&SavedInvitation>,
    ) -> Self {
        let mut current = stored.clone();
        current
            .evenings
            .retain(|it| !it.in_lobby || kept.is_some_and(|kept| kept.is_for_evening(&it.id)));
        let is_tonight = current.evenings.first().is_some_and(Evening::is_recent);
        let recent_games = folder.filter(|_| is_tonight).map(|it| scan_since(it, RECENT_DAYS));
        Self { current, stored, recent_games: recent_games.unwrap_or_default() }
    }

    /// Whether `described` is tonight's evening, and that has games left. It may have
    /// gained players since.
    pub(crate) fn goes_on_as(&self, described: &Evening, people: &People) -> bool {
        let Some(tonight) = self.current.evenings.first().filter(|it| it.is_recent()) else {
            return false;
        };
        let is_tonights =
            |it: &&Listing| it.evening.as_ref().is_some_and(|tag| tag.evening == tonight.id);
        let last_begun =
            self.recent_games.iter().filter(is_tonights).filter_map(|it| it.summary.began).max();
        let is_fresh = last_begun.map_or(tonight.date() == described.date(), |began| {
            Timestamp::now().duration_since(began) < LONGEST_BREAK
        });
        let terms = |it: &Evening| {
            let levels = Vec::from_iter(it.players.iter().filter_map(|player| player.level));
            (it.clock.clone(), it.variant, it.chess960, levels)
        };
        is_fresh
            && terms(tonight) == terms(described)
            && described
                .players
                .iter()
                .all(|it| tonight.index_of(&it.key(people), people).is_some())
            && (!described.in_lobby || described.format == tonight.format)
            && !self.progress(tonight, people).is_over
    }

    /// Puts `evening` first. A recent one without a game leaves nothing behind.
    pub(crate) fn begin(&mut self, evening: Evening, people: &People) {
        let last = self.current.evenings.first().filter(|it| it.is_recent());
        if last.is_some_and(|last| self.progress(last, people).records.is_empty()) {
            self.current.evenings.remove(0);
        }
        self.current.bring_up(evening);
    }

    fn progress(&self, evening: &Evening, people: &People) -> Progress {
        let records = records(evening, &self.recent_games, std::iter::empty(), people);
        Progress::of(evening, roster(evening, people), records)
    }
}
