//! What is written on a move, for the list and for the status card.

use crate::{
    analysis::restate,
    board::WithheldAnswers,
    i18n::{players, review},
    record::Scoresheet,
    rules::{ByColor, NodeId},
    text::shorten,
};

/// Keeps a file's longest comment from stalling the layout.
const MAX_CHARACTERS: usize = 4_000;

/// People's words, and then a review's in the player's language, each on a line of its own.
pub(crate) fn comment_at(
    sheet: &Scoresheet,
    node: NodeId,
    has_turned: bool,
    withheld: &WithheldAnswers,
) -> String {
    let notes = sheet.tree.notes(node);
    let names = ByColor::from_fn(|color| players::name(&sheet.setup, color));
    let tell =
        if withheld.contains(&node) { review::verdict_without_answer } else { review::verdict };
    let verdict = notes
        .has_review_sentence()
        .then(|| restate(&sheet.tree, node, |it| tell(it, &names, has_turned)));
    let (prose, verdict) = match verdict.flatten() {
        Some(verdict) => (notes.own_prose(), verdict),
        None if withheld.contains(&node) => (notes.own_prose(), String::new()),
        None => (notes.prose(), String::new()),
    };
    let lines =
        [notes.introduction.clone(), prose, verdict].into_iter().filter(|it| !it.is_empty());
    shorten(&Vec::from_iter(lines).join("\n"), MAX_CHARACTERS)
}
