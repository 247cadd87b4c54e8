//! How each level plays.

use super::human::Manner;
use crate::record::Level;

/// For levels 1 to 8, set by matches between neighbours and by the rate of blunders.
const FOCUS_AND_CARE: [(f32, f32); 8] = [
    (0.7, 0.0),
    (1.05, 0.0),
    (1.14, 0.0),
    (1.25, 0.002),
    (1.35, 0.005),
    (1.47, 0.01),
    (1.65, 0.025),
    (1.9, 0.055),
];

/// For level 9, and for the lower levels once only the mate is left to find.
const LIMITED_NODES: u64 = 5_000;

/// `None` for the two levels that play what the search finds.
pub(super) fn manner(level: Level) -> Option<Manner> {
    let (focus, care) = *FOCUS_AND_CARE.get(usize::from(level.number()) - 1)?;
    Some(Manner { rating: level.rating().unwrap_or(500), focus, care })
}

/// The nodes for a move that is searched in earnest; `None` at full strength.
pub(super) fn nodes(level: Level) -> Option<u64> {
    (level != Level::FULL).then_some(LIMITED_NODES)
}
