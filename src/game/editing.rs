//! Applies edits to a game that is over or only being looked through.

use super::{
    edit::{Edit, EditHistory, MAX_UNDOS, Snapshot},
    event::GameEvent,
    move_system,
    table::Table,
    writer::TableWriter,
};
use crate::{
    analysis::{ACCURACY_TAGS, erase_review},
    i18n::{Language, players, review::written_verdict},
    record::Scoresheet,
    rules::{ByColor, Color, Move, NodeId},
};

pub(super) fn edit(edit: Edit, writer: &mut TableWriter) {
    if !writer.game.is_analysable() {
        return;
    }
    let game = &mut **writer.game;
    if let Edit::Review(review, opening) = &edit {
        // A finished review gives way only to another that is finished.
        if game.is_reviewed() && !review.is_complete {
            return;
        }
        game.reviewed = Some((game.sheet.last, *opening));
    }
    let (sheet, edits) = (&mut game.sheet, &mut game.edits);
    let before = Snapshot::of(sheet);
    let (was_last, was_annotated) = (sheet.last, edits.annotated.take());
    let mut reached = None;
    match edit {
        Edit::Undo | Edit::Redo => {
            let (from, to) = match edit {
                Edit::Undo => (&mut edits.earlier, &mut edits.undone),
                _ => (&mut edits.undone, &mut edits.earlier),
            };
            to.extend(from.pop().map(|snapshot| snapshot.restore(sheet)));
            write_review(edits, sheet);
        }
        Edit::Review(review, opening) => {
            (edits.review, edits.annotated) = (Some((review, opening)), was_annotated);
            write_review(edits, sheet);
        }
        edit => {
            let annotated = if let Edit::Annotate(node, ..) = edit { Some(node) } else { None };
            reached = apply(edit, sheet);
            if Snapshot::of(sheet) != before {
                if annotated.is_none() || annotated != was_annotated {
                    edits.earlier.drain(..edits.earlier.len().saturating_sub(MAX_UNDOS - 1));
                    edits.earlier.push(before.clone());
                }
                edits.undone.clear();
                edits.annotated = annotated;
            }
        }
    }
    let has_changed = Snapshot::of(sheet) != before;
    if game.sheet.last != was_last {
        writer.revise_position();
    }
    if has_changed {
        writer.announce(GameEvent::Edited);
    }
    if let Some(node) = reached {
        writer.announce(GameEvent::Tried(node));
    }
}

fn write_review(edits: &EditHistory, sheet: &mut Scoresheet) {
    if let Some((review, opening)) = edits.review.as_ref().filter(|(it, _)| it.ends_at(sheet.last))
    {
        let names = ByColor::from_fn(|color| {
            Language::ENGLISH.with_language(|| players::name(&sheet.setup, color))
        });
        review.write(&mut sheet.tree, &mut sheet.tags, |it, has_turned| {
            written_verdict(it, &names, has_turned)
        });
        if let Some(opening) = opening {
            opening.write(&mut sheet.tags);
        }
    }
}

/// Returns the position that a tried move has led to.
fn apply(edit: Edit, sheet: &mut Scoresheet) -> Option<NodeId> {
    match edit {
        Edit::Try(node, chosen) => return move_system::try_move(sheet, node, chosen),
        Edit::Promote(node) => sheet.promote(node),
        Edit::Delete(node) => sheet.delete(node),
        Edit::Annotate(node, words, glyph) => {
            let notes = sheet.tree.notes_mut(node);
            if let Some(words) = words {
                notes.set_own_prose(&words);
            }
            // PGN has no place for a mark before the first move.
            notes.set_mark(glyph.filter(|_| node != NodeId::START));
        }
        Edit::Draw(node, from, to) => sheet.tree.notes_mut(node).toggle_stroke(from, to),
        Edit::Review(..) | Edit::Undo | Edit::Redo => {}
    }
    None
}

/// Adds legal moves from `node` for showing only.
pub(super) fn demonstrate(node: NodeId, moves: &[Move], writer: &mut TableWriter) {
    if let Some(first) = writer.game.sheet.tree.add_aside_line(node, moves) {
        writer.announce(GameEvent::Demonstrated(first));
    }
}

impl Table {
    /// A game that was reviewed, taken back and played on has become another.
    pub(super) fn drop_stale_review(&mut self) {
        if self.reviewed.is_some_and(|(last, _)| last == self.sheet.last) {
            return;
        }
        for color in Color::ALL {
            self.sheet.tags.remove(ACCURACY_TAGS[color]);
        }
        if let Some((last, opening)) = self.reviewed.take() {
            erase_review(&mut self.sheet.tree, &mut self.sheet.tags, last);
            if let Some(opening) = opening {
                opening.erase(&mut self.sheet.tags);
            }
        }
    }
}
