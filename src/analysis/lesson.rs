//! One thing for a player to take away from a game: the kind of mistake that they made most.

use super::{marks::Mark, reason::Reason, restate::restate, tactic::Tactic};
use crate::{record::GameTree, rules::NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub habit: Habit,
    pub times: usize,
}

/// Of two that are as common, the later is the more worth saying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Habit {
    AllowsTactics,
    MissesMaterial,
    AllowsDraws,
    MissesMate,
    AllowsMate,
    IgnoresThreats,
    LeavesPieces,
}

impl Habit {
    /// Its name in messages.
    pub(crate) const fn key(self) -> &'static str {
        ["tactic", "missed", "draw", "missed-mate", "mate", "threat", "hanging"][self as usize]
    }

    /// The one behind the reviewed move to `node`, if its cause can be named.
    pub(crate) fn at(tree: &GameTree, node: NodeId) -> Option<Self> {
        tree.start()
            .variant
            .is_standard()
            .then(|| restate(tree, node, |it| Self::behind(it.reason.as_ref()?)))??
    }

    const fn behind(reason: &Reason) -> Option<Self> {
        Some(match reason {
            Reason::Tactic(_, Tactic::Hanging { .. } | Tactic::Cheap { .. }) => Self::LeavesPieces,
            Reason::Ignored(_) => Self::IgnoresThreats,
            Reason::Tactic(_, Tactic::Promotion)
            | Reason::Material(_)
            | Reason::Attack(_)
            | Reason::MissedAttack(_)
            | Reason::Position
            | Reason::MissedPromotion => return None,
            Reason::Tactic(..) => Self::AllowsTactics,
            Reason::Mate(_) => Self::AllowsMate,
            Reason::MissedMate(_) => Self::MissesMate,
            Reason::Missed(..) | Reason::NotTakenBack(_) => Self::MissesMaterial,
            Reason::Draw(..) => Self::AllowsDraws,
        })
    }
}

impl Lesson {
    /// `marks` are one player's. `None` if none of their mistakes has a cause that can be named.
    pub(crate) fn of(tree: &GameTree, marks: &[(NodeId, Mark)]) -> Option<Self> {
        let mistakes = marks.iter().filter(|&&(_, mark)| mark >= Mark::Mistake);
        Self::commonest(&Vec::from_iter(mistakes.filter_map(|&(node, _)| Habit::at(tree, node))))
    }

    pub(crate) fn commonest(habits: &[Habit]) -> Option<Self> {
        let times = |habit: Habit| habits.iter().filter(|&&other| other == habit).count();
        habits
            .iter()
            .map(|&habit| Self { habit, times: times(habit) })
            .max_by_key(|it| (it.times, it.habit))
    }
}
