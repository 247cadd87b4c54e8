//! How bad a move is, by Lichess's published rules.

use crate::engine::Value;

/// The winning chances, in per cent, that a move must drop to earn each mark.
const DROPS: [(f32, Mark); 3] =
    [(15.0, Mark::Blunder), (10.0, Mark::Mistake), (5.0, Mark::Inaccuracy)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// No fault, but the first move after which its player is seen to be mated.
    Doomed,
    /// The only good move, where that was hard to see.
    OnlyMove,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub(crate) const ALL: [Self; 5] =
        [Self::Doomed, Self::OnlyMove, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// For a move that took its player's value from `before` to `after`.
    pub(super) fn of(before: Value, after: Value) -> Option<Self> {
        let by_margin = |centipawns: i32| match centipawns {
            1000.. => Self::Inaccuracy,
            701.. => Self::Mistake,
            _ => Self::Blunder,
        };
        if after.is_mated() && !before.is_mated() {
            Some(by_margin(-before.as_centipawns()))
        } else if after.is_mated() {
            // The game was lost, but a move that hastens the end still has something to teach.
            (after.moves_to_mate() > before.moves_to_mate()).then_some(Self::Inaccuracy)
        } else if before.is_mating() && !after.is_mating() {
            Some(by_margin(after.as_centipawns()))
        } else {
            let drop = before.chances() - after.chances();
            DROPS.into_iter().find(|&(least, _)| drop >= least).map(|(_, mark)| mark)
        }
    }

    /// 0 stands for none, as in PGN.
    pub(crate) const fn glyph(self) -> u8 {
        [0, 1, 6, 2, 4][self as usize]
    }

    /// Its name in files and in messages.
    pub(crate) const fn key(self) -> &'static str {
        ["doomed", "only-move", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub(crate) fn is_fault(self) -> bool {
        self >= Self::Inaccuracy
    }
}

/// Whether a move that leaves `value` would go unmarked where the best leaves `best`.
pub(crate) fn is_nearly_as_good(best: Value, value: Value) -> bool {
    Mark::of(best, value).is_none()
}
