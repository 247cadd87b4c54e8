//! What went wrong in a game and why: marks, reasons, accuracy, opening names and puzzles.

mod accuracy;
mod beginner;
mod draws;
mod lesson;
mod marks;
mod material;
mod motifs;
mod notes;
mod opening;
pub(crate) mod puzzles;
mod reason;
mod restate;
mod review;
mod tactic;
#[cfg(test)]
mod tests;

pub(crate) use beginner::Highlights;
pub(crate) use lesson::{Habit, Lesson};
pub(crate) use marks::{Mark, is_nearly_as_good};
pub(crate) use material::{Gain, lead, settled_lead};
pub(crate) use notes::{
    ACCURACY_TAGS, ReviewNote, copy_review, erase_review, is_untouched_better_line, mark_at,
    turning_point, value_at,
};
pub(crate) use opening::{
    Opening, chooser_of, family_of, opening_boards, opening_family, opening_of,
};
pub(crate) use reason::{Motif, Reason};
pub(crate) use restate::restate;
pub(crate) use review::{Review, ReviewError, Verdict};
pub(crate) use tactic::Tactic;
