//! How long the computer searches, and how long it seems to think.

use std::time::{Duration, Instant};

use crate::{engine::Budget, game::Table};

/// An ordinary move with no clock, or with a generous one.
const AT_LEISURE: Duration = Duration::from_millis(1_200);
/// However long the clock, nobody wants to wait longer for an ordinary move.
const LONGEST_USUAL: Duration = Duration::from_secs(5);
/// Kept back for slow frames between the move being found and being made.
const RESERVE: Duration = Duration::from_millis(500);
/// Up to this move number, moves come from memory.
const OPENING: u32 = 4;

/// The time for the move of the side to move.
pub(super) fn budget(game: &Table, now: Instant) -> Budget {
    let turn = game.board().turn;
    let (Some(control), Some(left)) = (&game.setup().clocks[turn], game.time_left(turn, now))
    else {
        return Budget { usual: Some(AT_LEISURE), most: 2 * AT_LEISURE };
    };
    // A bonus pays for the frames too, so only part of it is spent.
    let bonus = control.bonus(game.sheet.moves_made()).saturating_sub(RESERVE / 4);
    let budget = Budget::from_clock(left.saturating_sub(RESERVE) / 4 * 3, bonus, None);
    let longest = if game.board().move_number <= OPENING { AT_LEISURE } else { LONGEST_USUAL };
    Budget { usual: budget.usual.min(Some(longest)), most: budget.most.min(2 * longest) }
}

/// The least time that a move takes, searching included. It is never more than the budget's usual.
pub(super) fn natural_pause(budget: Budget, difficulty: f32, move_number: u32) -> Duration {
    let longest = budget.usual.unwrap_or_default().min(2 * AT_LEISURE);
    let weight = if move_number <= OPENING { 0.3 } else { 0.35 + difficulty };
    AT_LEISURE.min(longest / 2).mul_f32(2.0 * weight * (0.8 + 0.4 * fastrand::f32())).min(longest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hard_move_takes_longer_than_an_easy_one_but_no_more_than_its_share() {
        for usual in [0, 10, 1_200, 5_000].map(Duration::from_millis) {
            let pause = |difficulty| {
                natural_pause(Budget { usual: Some(usual), most: 2 * usual }, difficulty, 20)
            };
            assert!(pause(0.0) < pause(0.9) || usual.is_zero());
            assert!(pause(1.0) <= usual);
        }
    }
}
