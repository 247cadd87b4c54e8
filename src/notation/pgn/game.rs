//! A game as a PGN file holds it: tags, and a tree of annotated moves.

use super::Tags;
use crate::{
    notation::plain_text::words,
    rules::{Board, Color, History, Move, Score},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PgnGame {
    pub tags: Tags,
    pub start: Board,
    pub line: Line,
    pub score: Option<Score>,
}

/// The main line, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The comment before the first move.
    pub introduction: String,
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub chosen: Move,
    /// Boxed, because most moves have none.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub glyphs: Vec<u8>,
    pub comment: String,
    /// Each is played instead of the annotated move.
    pub variations: Vec<Line>,
}

impl Node {
    pub const fn new(chosen: Move) -> Self {
        Self { chosen, notes: None }
    }

    pub fn notes(&self) -> &Notes {
        static NONE: Notes =
            Notes { glyphs: Vec::new(), comment: String::new(), variations: Vec::new() };
        self.notes.as_deref().unwrap_or(&NONE)
    }

    pub fn notes_mut(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }
}

impl Line {
    /// Adds to the comment after the last move so far.
    pub fn add_comment(&mut self, text: &str) {
        for word in words(text) {
            let comment = match self.nodes.last_mut() {
                Some(node) => &mut node.notes_mut().comment,
                None => &mut self.introduction,
            };
            if !comment.is_empty() {
                comment.push(' ');
            }
            comment.push_str(word);
        }
    }

    /// The comment after `ply` half-moves.
    pub fn comment_at(&self, ply: usize) -> &str {
        match ply.checked_sub(1) {
            Some(index) => self.nodes.get(index).map_or("", |node| &node.notes().comment),
            None => &self.introduction,
        }
    }

    /// What follows `%name` in a command such as `[%clk 0:03:00]`, in the comment after `ply`.
    pub fn command_at(&self, ply: usize, name: &str) -> Option<&str> {
        let mut commands = self.comment_at(ply).split("[%").skip(1);
        commands.find_map(|command| {
            Some(command.strip_prefix(name)?.strip_prefix(' ')?.split_once(']')?.0)
        })
    }

    /// The comment after `ply`, less the commands that are meant for programs.
    pub fn prose_at(&self, ply: usize) -> String {
        let mut parts = self.comment_at(ply).split("[%");
        let first = parts.next();
        let after_commands =
            parts.map(|part| part.split_once(']').map_or(part, |(_, prose)| prose));
        first.into_iter().chain(after_commands).flat_map(words).collect::<Vec<_>>().join(" ")
    }

    pub fn history(&self, start: Board) -> History {
        History::from_moves(start, self.nodes.iter().map(|node| node.chosen))
    }
}

impl PgnGame {
    pub fn final_board(&self) -> Board {
        self.line.nodes.iter().fold(self.start, |board, node| board.after(node.chosen))
    }
}

pub(crate) const fn result_text(score: Option<Score>) -> &'static str {
    match score {
        Some(Score::Win(Color::White)) => "1-0",
        Some(Score::Win(Color::Black)) => "0-1",
        Some(Score::Draw) => "1/2-1/2",
        None => "*",
    }
}
