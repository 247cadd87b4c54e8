//! A review as the notes of a game, and back. docs/analysis.md states the form.
//!
//! All that a review adds can be told from what people wrote, so that the next can replace it.

use super::{
    marks::Mark,
    reason::{LONGEST_LINE, Motif},
    review::{Review, Verdict},
};
use crate::{
    engine::Value,
    record::{GameTree, Notes, Tags},
    rules::{Board, ByColor, Color, Move, NodeId},
    text::{one_line, stable_hash, without_isolates},
};

pub(crate) const ACCURACY_TAGS: ByColor<&str> = ByColor::new("WhiteAccuracy", "BlackAccuracy");

/// Holds a checksum of the `%eval` commands that a review has written, which tells them from an author's.
const CHECKSUM_TAG: &str = "OffhandReview";
/// Holds the review's value where the author has given one too.
const SECOND_EVAL: &str = "review_eval";

/// The half-moves of the better line that are written.
const BETTER_PLIES: usize = 5;
/// In centipawns, what a mate counts as when mistakes are compared.
const MAX_COST: i32 = 2_000;

impl Review {
    /// Replaces any earlier review. `sentence` words a verdict, and is told if the game turned there.
    pub(crate) fn write(
        &self,
        tree: &mut GameTree,
        tags: &mut Tags,
        sentence: impl Fn(&Verdict, bool) -> String,
    ) {
        let has_marks = self.nodes.iter().any(|&node| mark_at(tree, node).is_some());
        let owns_evals = tags
            .get(CHECKSUM_TAG)
            .map_or(has_marks, |sum| sum == checksum_of_evals(tree, &self.nodes));
        if tags.get(CHECKSUM_TAG).is_none() && !has_marks {
            keep_authors_accuracy(tags);
        }
        for (index, &node) in self.nodes.iter().enumerate() {
            erase(tree, node);
            let value = self.value(tree, index).filter(|_| index > 0);
            write_eval(tree.notes_mut(node), value, owns_evals);
        }
        tags.set(CHECKSUM_TAG, &checksum_of_evals(tree, &self.nodes));
        let verdicts: Vec<_> =
            (0..self.nodes.len()).filter_map(|index| self.verdict(tree, index)).collect();
        let faults = verdicts.iter().map(|verdict| (verdict.history.node, verdict.mark));
        let turn = turning_point(tree, faults).filter(|_| self.is_complete);
        let entries: Vec<_> = verdicts
            .iter()
            .map(|verdict| {
                Annotation::of(verdict, &sentence(verdict, turn == Some(verdict.history.node)))
            })
            .collect();
        for entry in entries {
            entry.write(tree, self.is_complete);
        }
        for color in Color::ALL {
            match self.accuracy(tree, color).filter(|_| self.is_complete) {
                Some(accuracy) => tags.set(ACCURACY_TAGS[color], &format!("{accuracy:.0}")),
                None => tags.remove(ACCURACY_TAGS[color]),
            }
        }
    }
}

fn checksum_of_evals(tree: &GameTree, nodes: &[NodeId]) -> String {
    let notes = nodes.iter().map(|&node| tree.notes(node));
    let ours = notes.filter(|notes| notes.command(SECOND_EVAL).is_none());
    checksum(&Vec::from_iter(ours.filter_map(|notes| notes.command("eval"))).join(" "))
}

/// Takes out all that a review has written of the moves up to `last`.
pub(crate) fn erase_review(tree: &mut GameTree, tags: &mut Tags, last: NodeId) {
    let nodes = tree.at(last).nodes();
    let owns_evals = tags.get(CHECKSUM_TAG) == Some(&checksum_of_evals(tree, &nodes));
    for node in nodes {
        erase(tree, node);
        write_eval(tree.notes_mut(node), None, owns_evals);
    }
    tags.remove(CHECKSUM_TAG);
}

fn keep_authors_accuracy(tags: &mut Tags) {
    for name in Color::ALL.map(|color| ACCURACY_TAGS[color]) {
        if let Some(theirs) = tags.known(name).map(String::from) {
            tags.set(&format!("Original{name}"), &theirs);
        }
    }
}

/// An author's value stays, with ours beside it, or a dash until ours is known.
fn write_eval(notes: &mut Notes, value: Option<Value>, owns_evals: bool) {
    if notes.take_command(SECOND_EVAL).is_none() && owns_evals {
        notes.take_command("eval");
    }
    match (notes.command("eval"), value.map(Value::text)) {
        (Some(_), text) => {
            notes.add_comment(&format!("[%{SECOND_EVAL} {}]", text.as_deref().unwrap_or("-")));
        }
        (None, Some(text)) => notes.add_comment(&format!("[%eval {text}]")),
        (None, None) => {}
    }
}

/// Gives `copy`, which has the moves up to `last` and no comments, what a review wrote of them in `tree`.
pub(crate) fn copy_review(tree: &GameTree, last: NodeId, copy: &mut GameTree) {
    let nodes = Vec::from_iter(
        tree.at(last).nodes().into_iter().skip(1).zip(copy.line_after(NodeId::START)),
    );
    for (original, node) in nodes {
        write_eval(copy.notes_mut(node), value_at(tree, original), false);
        if let Some(ReviewNote { mark, better_line: better, .. }) = ReviewNote::at(tree, original) {
            let mut notes = tree.notes(original).clone();
            let why = notes.command("why").map_or(String::new(), |why| format!("[%why {why}]"));
            let sentence = notes.take_review_sentence().unwrap_or_default();
            Annotation { node, mark, why, sentence, better }.write(copy, true);
        }
    }
}

/// A verdict, ready to be written into the tree that it was read from.
struct Annotation {
    node: NodeId,
    mark: Mark,
    why: String,
    sentence: String,
    better: Vec<Move>,
}

impl Annotation {
    fn of(verdict: &Verdict, sentence: &str) -> Self {
        let why = verdict.reason.as_ref().map_or(String::new(), |reason| {
            let answer = in_uci(verdict.history.board(), &verdict.refutation.moves);
            format!(
                "[%why {}]",
                [reason.motif().key().into()]
                    .into_iter()
                    .chain(answer)
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        });
        let better = verdict.better.moves.clone();
        Self {
            node: verdict.history.node,
            mark: verdict.mark,
            why,
            sentence: one_line(&without_isolates(sentence)),
            better,
        }
    }

    fn write(self, tree: &mut GameTree, with_better_line: bool) {
        let (Some(parent), Some(&best)) = (tree.parent(self.node), self.better.first()) else {
            return;
        };
        let (mut words, glyph) = (in_uci(tree.at(parent).board(), &self.better), self.mark.glyph());
        let notes = tree.notes_mut(self.node);
        // A move has one mark, and its author's comes first.
        let added = if notes.mark().is_some() { 0 } else { glyph };
        notes.glyphs.extend((added != 0).then_some(added));
        words.splice(1..1, [added.to_string(), checksum(&self.sentence)]);
        notes.add_comment(&format!(
            "{} {} [%review {} {}]",
            self.why,
            self.sentence,
            self.mark.key(),
            words.join(" ")
        ));
        let shown = &self.better[..self.better.len().min(BETTER_PLIES)];
        if with_better_line
            && self.mark.is_fault()
            && tree.child_by(parent, best).is_none()
            && let Some(first) = tree.add_aside_line(parent, shown)
        {
            tree.link(first);
            tree.notes_mut(first).add_comment(&format!("[%better {}]", shown.len()));
        }
    }
}

/// As much of a line as a reason is found from.
fn in_uci(start: &Board, moves: &[Move]) -> Vec<String> {
    let play = |board: &mut Board, &made: &Move| {
        Some(std::mem::replace(board, board.after(made)).uci(made))
    };
    moves.iter().take(LONGEST_LINE).scan(*start, play).collect()
}

/// As far as the moves are legal.
fn from_uci<'a>(start: &Board, words: impl Iterator<Item = &'a str>) -> Vec<Move> {
    let play = |board: &mut Board, word| {
        let made = board.parse_move(word).ok()?;
        *board = board.after(made);
        Some(made)
    };
    words.scan(*start, play).collect()
}

/// Whether the variation from `first` is as a review wrote it. One that someone has added to has become theirs.
pub(crate) fn is_untouched_better_line(tree: &GameTree, first: NodeId) -> bool {
    let mut first_notes = tree.notes(first).clone();
    let plies = first_notes.take_command("better").and_then(|plies| plies.parse().ok());
    let line = || [first].into_iter().chain(tree.line_after(first));
    let is_bare = |node| {
        let notes = if node == first { &first_notes } else { tree.notes(node) };
        *notes == Notes::default() && tree.children(node).count() <= 1
    };
    plies == Some(line().count()) && line().all(is_bare)
}

fn erase(tree: &mut GameTree, node: NodeId) {
    for variation in tree.children(node).skip(1).collect::<Vec<_>>() {
        if tree.notes(variation).command("better").is_none() {
            continue;
        }
        let is_ours = is_untouched_better_line(tree, variation);
        tree.notes_mut(variation).take_command("better");
        if is_ours {
            tree.unlink(variation);
        }
    }
    if tree.notes(node).comment.is_empty() {
        return;
    }
    let notes = tree.notes_mut(node);
    notes.take_review_sentence();
    if let Some(command) = notes.take_command("review") {
        let added = command.split_whitespace().nth(2).and_then(|glyph| glyph.parse::<u8>().ok());
        notes.glyphs.retain(|&glyph| Some(glyph) != added);
        notes.take_command("why");
    }
}

fn checksum(sentence: &str) -> String {
    format!("{:08x}", stable_hash(sentence))
}

impl Notes {
    /// Takes out the review's sentence, unless someone has reworded it.
    fn take_review_sentence(&mut self) -> Option<String> {
        let sum = self.command("review")?.split_whitespace().nth(3)?;
        let end = self.comment.find("[%review ")?;
        let start = self.comment[..end].rfind(']').map_or(0, |bracket| bracket + 1);
        let sentence = self.comment[start..end].trim().to_owned();
        (checksum(&sentence) == sum).then(|| self.comment.replace_range(start..end, " "))?;
        Some(sentence)
    }

    pub(crate) fn has_review_sentence(&self) -> bool {
        self.clone().take_review_sentence().is_some()
    }

    /// The comment's words, less the review's.
    pub(crate) fn own_prose(&self) -> String {
        let mut notes = self.clone();
        notes.take_review_sentence();
        notes.prose()
    }

    /// Puts `text` in place of [`Notes::own_prose`]. Nothing in it can pass for a command.
    pub(crate) fn set_own_prose(&mut self, text: &str) {
        let sentence = self.take_review_sentence().unwrap_or_default();
        let commands = std::mem::take(&mut self.comment);
        self.add_comment(&text.replace("[%", "[ %"));
        for (command, _) in commands.split("[%").skip(1).filter_map(|part| part.split_once(']')) {
            if command.starts_with("review ") {
                self.add_comment(&sentence);
            }
            self.add_comment(&format!("[%{command}]"));
        }
    }
}

/// For White, as a review or someone else's file gives it for the position at `node`.
pub(crate) fn value_at(tree: &GameTree, node: NodeId) -> Option<Value> {
    let read = |name| Value::from_text(tree.notes(node).command(name)?, tree.at(node).board().turn);
    read(SECOND_EVAL).or_else(|| read("eval"))
}

pub(crate) fn mark_at(tree: &GameTree, node: NodeId) -> Option<Mark> {
    let key = tree.notes(node).command("review")?.split_whitespace().next()?;
    Mark::ALL.into_iter().find(|mark| mark.key() == key)
}

/// The costliest mistake or blunder that changed who stands better, in favour of whoever does at the end.
pub(crate) fn turning_point(
    tree: &GameTree,
    marks: impl Iterator<Item = (NodeId, Mark)>,
) -> Option<NodeId> {
    let leader = |node| Some(value_at(tree, node)?.leader());
    let at_end = tree.line_after(NodeId::START).filter_map(leader).last()?;
    let has_turned = |&(node, mark): &(NodeId, Mark)| {
        mark >= Mark::Mistake
            && leader(node) == Some(at_end)
            && tree.parent(node).and_then(leader) != Some(at_end)
    };
    marks.filter(has_turned).map(|(node, _)| node).max_by_key(|&node| cost(tree, node))
}

/// In centipawns, what the move that leads to `node` has cost its player.
pub(super) fn cost(tree: &GameTree, node: NodeId) -> i32 {
    let value = |node: Option<NodeId>| {
        let value = node.and_then(|node| value_at(tree, node)).unwrap_or_default();
        value
            .for_white(tree.at(node.unwrap_or(NodeId::START)).board().turn)
            .as_centipawns()
            .clamp(-MAX_COST, MAX_COST)
    };
    value(tree.parent(node)) + value(Some(node))
}

/// What a review has written of one move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReviewNote {
    pub mark: Mark,
    pub better: Move,
    /// It starts with `better`.
    pub better_line: Vec<Move>,
    /// `None` for a move that gets credit.
    pub motif: Option<Motif>,
    pub refutation: Vec<Move>,
}

impl ReviewNote {
    pub(crate) fn at(tree: &GameTree, node: NodeId) -> Option<Self> {
        let (mark, (before, _)) = (mark_at(tree, node)?, tree.at(node).last_move()?);
        let words = || tree.notes(node).command("review").unwrap_or_default().split_whitespace();
        let better_line = from_uci(before, words().skip(1).take(1).chain(words().skip(4)));

        let mut why = tree.notes(node).command("why").unwrap_or_default().split_whitespace();
        let motif = why.next().and_then(Motif::from_key);
        let refutation = from_uci(tree.at(node).board(), why);
        Some(Self { mark, better: *better_line.first()?, better_line, motif, refutation })
    }
}
