//! The copy of a game that guests are given. All that they can ask for is made from it.

use crate::{
    analysis::{ACCURACY_TAGS, copy_review},
    game::Table,
    record::{Declaration, Scoresheet, Tags},
    rules::{Color, NodeId},
};

/// The moves played, with their clocks and the review. The host's comments, drawings, variations and
/// tags are left out.
pub(super) fn shared(game: &Table) -> Table {
    let own = &game.sheet;
    // A game that goes on after a takeback may still hold a review, which would help a player.
    let shows_review = game.is_analysable();
    let of_review = ["ECO", "Opening", ACCURACY_TAGS[Color::White], ACCURACY_TAGS[Color::Black]];
    let mut tags = Tags::default();
    for name in
        ["Event", "Date", "Round"].into_iter().chain(of_review.into_iter().filter(|_| shows_review))
    {
        if let Some(value) = own.tags.get(name) {
            tags.set(name, value);
        }
    }

    let mut sheet = Scoresheet::new(own.setup.clone(), tags);
    for (made, node) in own.history().moves().into_iter().zip(own.tree.line_after(NodeId::START)) {
        sheet.last = sheet.tree.add_main(sheet.last, made);
        sheet.tree.notes_mut(sheet.last).clock = own.tree.notes(node).clock;
    }
    if shows_review {
        copy_review(&own.tree, own.last, &mut sheet.tree);
    }
    sheet.move_elapsed = own.move_elapsed;
    sheet.declaration =
        own.standing().map(|declared| Declaration { possible_mate: None, ..declared });
    game.with_sheet(sheet)
}
