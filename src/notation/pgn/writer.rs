//! Writes a game in PGN's export format.

use std::fmt;

use super::{PgnGame, TEXT_LIMIT, result_text};
use crate::{
    notation::reading_text,
    record::{GameTree, ROSTER, Tags},
    rules::{Color, NodeId},
};

const LINE_WIDTH: usize = 79;

/// Ends with the blank line that divides games.
impl fmt::Display for PgnGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tags = self.export_tags();
        let mut others: Vec<_> =
            tags.iter().filter(|(name, _)| ROSTER.iter().all(|(known, _)| known != name)).collect();
        others.sort_unstable();
        let roster = ROSTER.map(|(name, unknown)| (name, tags.get(name).unwrap_or(unknown)));
        f.write_str(&String::from_iter(roster.into_iter().chain(others).map(tag_line)))?;

        let mut page = LineWrapper::default();
        page.comment(&self.tree.notes(NodeId::START).comment);
        page.line(&self.tree, NodeId::START, true);
        page.word(result_text(self.score));
        writeln!(f, "\n{}\n", page.text)
    }
}

pub(super) fn tag_line((name, value): (&str, &str)) -> String {
    format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""))
}

impl PgnGame {
    /// The export format, unless that makes the game longer than the reader accepts.
    pub(crate) fn export(&self) -> Option<String> {
        Some(self.to_string()).filter(|text| text.trim_end().len() <= TEXT_LIMIT)
    }

    /// The tags, with those that describe the start and the result made to agree with the game.
    fn export_tags(&self) -> Tags {
        let mut tags = self.tags.clone();
        tags.set("Result", result_text(self.score));
        let start = self.tree.start();
        if *start != start.variant.start() || tags.get("FEN").is_some() {
            tags.set("SetUp", "1");
            tags.set("FEN", &start.fen());
        }
        // Other programs know no tag for two variants at once, and take Chess960 from the FEN.
        if !start.variant.is_standard() {
            tags.set("Variant", start.variant.rules().names().tag);
        } else if start.chess960 {
            tags.set("Variant", "Chess960");
        }
        tags
    }
}

/// Movetext, wrapped as it is written.
#[derive(Default)]
pub(super) struct LineWrapper {
    pub text: String,
    line_start: usize,
    /// A `(` waits for its first word, so as not to end a line.
    opening: bool,
}

impl LineWrapper {
    /// Writes the line after `node`. If it is `interrupted`, a move of Black's needs its number.
    fn line(&mut self, tree: &GameTree, mut node: NodeId, mut interrupted: bool) {
        while let Some(main) = tree.next(node) {
            interrupted = self.annotated_move(tree, main, interrupted);
            for variation in tree.children(node).skip(1) {
                self.opening = true;
                let has_comment = self.annotated_move(tree, variation, true);
                self.line(tree, variation, has_comment);
                if self.width() >= LINE_WIDTH {
                    self.break_line();
                }
                self.text.push(')');
                interrupted = true;
            }
            node = main;
        }
    }

    /// Returns whether a comment follows the move.
    fn annotated_move(&mut self, tree: &GameTree, node: NodeId, interrupted: bool) -> bool {
        let (notes, Some((board, made))) = (tree.notes(node), tree.at(node).last_move()) else {
            return false;
        };
        self.comment(&notes.introduction);
        if interrupted || board.turn == Color::White || !notes.introduction.is_empty() {
            self.word(&format!("{} {}", board.next_move_number(), board.san(made)));
        } else {
            self.word(&board.san(made));
        }
        for glyph in &notes.glyphs {
            self.word(&format!("${glyph}"));
        }
        match notes.clock.map(reading_text) {
            Some(clock) => self.comment(format!("[%clk {clock}] {}", notes.comment).trim_end()),
            None => self.comment(&notes.comment),
        }
        notes.clock.is_some() || !notes.comment.is_empty()
    }

    fn comment(&mut self, comment: &str) {
        if comment.contains('}') {
            // Braces cannot hold it; only a rest-of-line comment can.
            self.word(&format!("; {comment}"));
            self.break_line();
        } else if !comment.is_empty() {
            let braced = format!("{{{comment}}}");
            let mut start = 0;
            for (space, _) in braced.match_indices(' ') {
                if may_break(&braced[start..space], &braced[space + 1..]) {
                    self.word(&braced[start..space]);
                    start = space + 1;
                }
            }
            self.word(&braced[start..]);
        }
    }

    pub(super) fn word(&mut self, word: &str) {
        let opening = if std::mem::take(&mut self.opening) { "(" } else { "" };
        if self.width() + 1 + opening.len() + word.len() > LINE_WIDTH && self.width() > 0 {
            self.break_line();
        } else if self.width() > 0 {
            self.text.push(' ');
        }
        self.text.push_str(opening);
        self.text.push_str(word);
    }

    const fn width(&self) -> usize {
        self.text.len() - self.line_start
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }
}

/// A line of a comment must not look like an escape or a tag, and `[%clk` keeps its value.
fn may_break(before: &str, after: &str) -> bool {
    let last_word = before.rsplit(' ').next().unwrap_or(before);
    let after = after.trim_start_matches('\u{feff}');
    let looks_special =
        after.starts_with('%') || after.starts_with('[') && !after.starts_with("[%");
    !looks_special && !last_word.contains("[%")
}
