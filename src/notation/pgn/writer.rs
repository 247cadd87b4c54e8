//! Writes a game in PGN's export format.

use std::fmt;

use super::{Line, PgnGame, Tags, result_text, tags::ROSTER};
use crate::rules::{Board, Color};

const LINE_WIDTH: usize = 79;

/// Ends with the blank line that divides games.
impl fmt::Display for PgnGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tags = self.export_tags();
        let mut others: Vec<_> =
            tags.iter().filter(|(name, _)| ROSTER.iter().all(|(known, _)| known != name)).collect();
        others.sort_unstable();
        let roster = ROSTER.map(|(name, unknown)| (name, tags.get(name).unwrap_or(unknown)));
        for (name, value) in roster.into_iter().chain(others) {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }

        let mut page = Page::default();
        page.line(&self.line, self.start);
        page.word(result_text(self.score));
        writeln!(f, "\n{}\n", page.text)
    }
}

impl PgnGame {
    /// The tags, with those that describe the start and the result made to agree with the game.
    fn export_tags(&self) -> Tags {
        let mut tags = self.tags.clone();
        tags.set("Result", result_text(self.score));
        if self.start != Board::default() || tags.get("FEN").is_some() {
            tags.set("SetUp", "1");
            tags.set("FEN", &self.start.fen());
        }
        if self.start.chess960 {
            tags.set("Variant", "Chess960");
        }
        tags
    }
}

/// Movetext, wrapped as it is written.
#[derive(Default)]
struct Page {
    text: String,
    line_start: usize,
    /// A `(` waits for its first word, so as not to end a line.
    opening: bool,
}

impl Page {
    fn line(&mut self, line: &Line, mut board: Board) {
        self.comment(&line.introduction);
        let mut interrupted = true;
        for node in &line.nodes {
            if interrupted || board.turn == Color::White {
                self.word(&format!("{} {}", board.next_move_number(), board.san(node.chosen)));
            } else {
                self.word(&board.san(node.chosen));
            }
            let notes = node.notes();
            notes.glyphs.iter().for_each(|glyph| self.word(&format!("${glyph}")));
            self.comment(&notes.comment);
            for variation in &notes.variations {
                self.opening = true;
                self.line(variation, board);
                if self.width() >= LINE_WIDTH {
                    self.break_line();
                }
                self.text.push(')');
            }
            interrupted = !notes.comment.is_empty() || !notes.variations.is_empty();
            board = board.after(node.chosen);
        }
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

    fn word(&mut self, word: &str) {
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
