//! How far one person has come in the lessons and the puzzles, and which puzzle suits them next.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::merge;
use crate::analysis::puzzles::{PUZZLES, Puzzle, PuzzleResult, Theme};

const FIRST_RATING: u16 = 600;
/// The most that one puzzle changes a rating that has settled.
const SETTLED_STEP: f32 = 12.0;

/// A puzzle that was failed comes back after this many others.
const COMES_BACK_AFTER: u32 = 8;

/// The next puzzle is drawn from this many that are nearest to the person's rating.
const NEAREST: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Learning {
    /// The most that each board of a lesson has earned.
    pub stars: BTreeMap<String, u8>,
    pub rating: u16,
    /// How many goes at a puzzle have had a result.
    pub tried: u32,
    pub solved: BTreeSet<u32>,
    /// Each puzzle's id, with what `tried` was when it was failed. The oldest comes first.
    pub failed: Vec<(u32, u32)>,
}

impl Default for Learning {
    fn default() -> Self {
        Self {
            stars: BTreeMap::new(),
            rating: FIRST_RATING,
            tried: 0,
            solved: BTreeSet::new(),
            failed: Vec::new(),
        }
    }
}

impl Learning {
    pub(crate) fn is_untouched(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn record_stars(&mut self, board: String, stars: u8) {
        let best = self.stars.entry(board).or_default();
        *best = stars.max(*best);
    }

    fn has_seen(&self, id: u32) -> bool {
        self.solved.contains(&id) || self.failed.iter().any(|&(failed, _)| failed == id)
    }

    /// Returns the change in the rating, which only a first go without hints makes. It moves
    /// fast at first, so that a strong player soon leaves the easy ones, and then ever less.
    pub(crate) fn record_puzzle(&mut self, puzzle: &Puzzle, result: PuzzleResult) -> i32 {
        let before = self.rating;
        if result != PuzzleResult::Helped && !self.has_seen(puzzle.id) {
            let lead = f32::from(puzzle.rating) - f32::from(before);
            let expected = 1.0 / (1.0 + 10_f32.powf(lead / 400.0));
            let tried = self.tried as f32;
            let step = (200.0 - 10.0 * tried).max(800.0 / (tried + 4.0)).max(SETTLED_STEP);
            let change = step * (f32::from(result == PuzzleResult::Solved) - expected);
            self.rating = (f32::from(before) + change).round().clamp(100.0, 3000.0) as u16;
        }
        self.tried = self.tried.saturating_add(1);
        self.failed.retain(|&(id, _)| id != puzzle.id);
        match result {
            PuzzleResult::Failed => self.failed.push((puzzle.id, self.tried)),
            PuzzleResult::Solved | PuzzleResult::Helped => _ = self.solved.insert(puzzle.id),
        }
        i32::from(self.rating) - i32::from(before)
    }

    /// A failed one that is due, or else a new one. Solved ones come again only when no other is left.
    pub(crate) fn next_puzzle(
        &self,
        theme: Option<Theme>,
        after: Option<u32>,
        rng: &mut Rng,
    ) -> Option<&'static Puzzle> {
        let fits =
            |it: &&Puzzle| theme.is_none_or(|theme| it.theme == theme) && Some(it.id) != after;
        let offered = || PUZZLES.iter().filter(fits);
        let failed = |wait| {
            let mut due =
                self.failed.iter().filter(|&&(_, when)| self.tried.saturating_sub(when) >= wait);
            due.find_map(|&(id, _)| offered().find(|it| it.id == id))
        };
        let mut unseen = Vec::from_iter(offered().filter(|it| !self.has_seen(it.id)));
        rng.shuffle(&mut unseen);
        unseen.sort_by_key(|it| it.rating.abs_diff(self.rating));
        unseen.truncate(NEAREST);
        failed(COMES_BACK_AFTER)
            .or_else(|| rng.choice(unseen))
            .or_else(|| failed(0))
            .or_else(|| rng.choice(Vec::from_iter(offered())))
    }

    pub(super) fn take_changes(&mut self, before: &Self, after: &Self) {
        merge::map(&mut self.stars, &before.stars, &after.stars, u8::max);
        self.rating = self.rating.saturating_add(after.rating).saturating_sub(before.rating);
        self.tried = self.tried.saturating_add(after.tried).saturating_sub(before.tried);
        merge::set(&mut self.solved, &before.solved, &after.solved);
        merge::set(&mut self.failed, &before.failed, &after.failed);
    }

    /// Two names have turned out to be one person. The rating is that of the one who has tried more.
    pub(super) fn absorb(&mut self, other: Self) {
        other.stars.into_iter().for_each(|(board, stars)| self.record_stars(board, stars));
        if other.tried > self.tried {
            self.rating = other.rating;
        }
        let failed = Vec::from_iter(other.failed.into_iter().filter(|&(id, _)| !self.has_seen(id)));
        self.failed.extend(failed);
        self.solved.extend(other.solved);
        self.tried = self.tried.saturating_add(other.tried);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The puzzles that are dealt to someone who solves those below `strength`.
    fn dealt(
        learning: &mut Learning,
        theme: Option<Theme>,
        strength: u16,
        count: usize,
    ) -> Vec<&'static Puzzle> {
        let mut rng = Rng::with_seed(1);
        let deal = |_| {
            let puzzle = learning.next_puzzle(theme, None, &mut rng).unwrap();
            learning.record_puzzle(
                puzzle,
                if puzzle.rating < strength { PuzzleResult::Solved } else { PuzzleResult::Failed },
            );
            puzzle
        };
        (0..count).map(deal).collect()
    }

    #[test]
    fn the_rating_finds_the_solver() {
        for strength in [700, 1500] {
            let mut learning = Learning::default();
            dealt(&mut learning, None, strength, 30);
            assert!(learning.rating.abs_diff(strength) < 150, "{} for {strength}", learning.rating);
        }
    }

    #[test]
    fn after_sixty_puzzles_one_miss_costs_little() {
        let mut learning = Learning::default();
        dealt(&mut learning, None, 900, 60);
        let easiest =
            PUZZLES.iter().filter(|it| !learning.has_seen(it.id)).min_by_key(|it| it.rating);
        assert!((-13..0).contains(&learning.record_puzzle(easiest.unwrap(), PuzzleResult::Failed)));
    }

    #[test]
    fn a_theme_is_used_up_before_any_comes_again() {
        let skewers = PUZZLES.iter().filter(|it| it.theme == Theme::Skewer).count();
        let all = dealt(&mut Learning::default(), Some(Theme::Skewer), u16::MAX, skewers + 1);
        assert!(all.iter().all(|it| it.theme == Theme::Skewer));
        assert_eq!(BTreeSet::from_iter(all[..skewers].iter().map(|it| it.id)).len(), skewers);
    }

    #[test]
    fn a_failed_one_comes_back_later_and_then_leaves_the_rating_alone() {
        let mut learning = Learning::default();
        let failed = dealt(&mut learning, None, 0, 1)[0];
        assert!(!dealt(&mut learning, None, u16::MAX, COMES_BACK_AFTER as usize).contains(&failed));
        let rating = learning.rating;
        assert_eq!(dealt(&mut learning, None, u16::MAX, 1), [failed]);
        assert_eq!((learning.rating, learning.failed.len()), (rating, 0));
    }
}
