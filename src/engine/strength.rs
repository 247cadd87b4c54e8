//! How each level plays.

use super::human::Manner;
use crate::record::Level;

/// For levels 1 to 8, set by matches between neighbours and by the rate of blunders.
const FOCUS_AND_CARE: [(f32, f32); 8] = [
    (0.5, 0.0),
    (1.0, 0.0),
    (1.1, 0.0),
    (1.2, 0.0),
    (1.3, 0.0),
    (1.4, 0.0),
    (1.5, 0.0),
    (1.6, 0.0),
];

/// `None` for the two levels that play what the search finds.
pub(super) fn manner(level: Level) -> Option<Manner> {
    let (focus, care) = *FOCUS_AND_CARE.get(usize::from(level.number()) - 1)?;
    Some(Manner { rating: level.rating().unwrap_or(500), focus, care })
}

/// The nodes for a move that is searched in earnest; `None` at full strength.
pub(super) fn nodes(level: Level) -> Option<u64> {
    (level != Level::FULL).then(|| 3_000 + 1_000 * u64::from(level.number()))
}
