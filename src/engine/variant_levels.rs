//! The lower levels in the other games, of which the model of people knows nothing. Each looks a
//! little way ahead, and misjudges what it sees.

use fastrand::Rng;

use super::{EnginePosition, Searcher, Value};
use crate::{
    record::Level,
    rules::{Move, Variant},
};

/// For levels 1 to 8: the half-moves seen after its own, and its greatest error in centipawns.
const DEPTHS_AND_ERRORS: [(usize, i32); 8] =
    [(0, 1_500), (0, 500), (0, 150), (1, 200), (1, 50), (2, 70), (3, 60), (4, 30)];
const MAX_NODES: u64 = 60_000;
/// For level 9.
pub(super) const LIMITED_NODES: u64 = 100_000;
/// To the first level, a forced win or loss looks no bigger than this.
const MIN_DECISIVE: i32 = 700;

/// How far a level looks and how much it errs; `None` for the two that play what the search finds.
pub(super) fn depth_and_error(level: Level) -> Option<(usize, i32)> {
    DEPTHS_AND_ERRORS.get(usize::from(level.number()) - 1).copied()
}

pub(super) fn choose(
    position: &EnginePosition,
    among: &[Move],
    level: Level,
    rng: &mut Rng,
) -> Option<Move> {
    let (depth, error) = match depth_and_error(level)? {
        // Seeing only that a man can be given away is worse, in Antichess, than seeing nothing.
        (0, error) if position.board().variant == Variant::Antichess && level.number() > 1 => {
            (1, 2 * error)
        }
        usual => usual,
    };
    let mut rated = Searcher::new(1).rate_all(position, depth + 1, error, MAX_NODES);
    rated.retain(|(chosen, _)| among.is_empty() || among.contains(chosen));
    let board = position.board();
    let most = if level.number() == 1 { MIN_DECISIVE } else { i32::MAX };
    let seeming = |(chosen, values): (Move, Vec<Value>)| {
        let value = values.last().map_or(0, |value| value.as_centipawns().clamp(-most, most));
        let wins = board.after(chosen).winner() == Some(board.turn);
        (chosen, (wins, value + rng.i32(0..=error)))
    };
    rated.into_iter().map(seeming).max_by_key(|&(_, appeal)| appeal).map(|(chosen, _)| chosen)
}
