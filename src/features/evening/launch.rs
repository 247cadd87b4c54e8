//! The evenings as the launch finds them.

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};

use super::{progress::Progress, standings::Played};
use crate::storage::{DataFolder, Evening, Evenings, Listing, People, scan_since};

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
    pub(crate) fn new(stored: Evenings, folder: Option<&DataFolder>) -> Self {
        let is_tonight = stored.evenings.first().is_some_and(Evening::is_recent);
        let recent_games = folder.filter(|_| is_tonight).map(|it| scan_since(it, RECENT_DAYS));
        Self { current: stored.clone(), stored, recent_games: recent_games.unwrap_or_default() }
    }

    /// Whether `described` is tonight's evening, and that has games left. It may have
    /// gained players since.
    pub(crate) fn goes_on_as(&self, described: &Evening, people: &People) -> bool {
        let Some(tonight) = self.stored.evenings.first().filter(|it| it.is_recent()) else {
            return false;
        };
        let (mut games, mut last_begun) = (Vec::new(), None);
        for listing in self.recent_games.iter().rev() {
            let Some(tag) = listing.evening.as_ref().filter(|tag| tag.evening == tonight.id) else {
                continue;
            };
            last_begun = last_begun.max(listing.summary.began);
            if listing.is_scored && !tonight.annulled.contains(&tag.round) {
                let score = listing.summary.score();
                games.extend(Played::of(tag.round, &listing.players, score, tonight, people));
            }
        }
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
            && !Progress::of(tonight, games, None).is_over
    }
}
