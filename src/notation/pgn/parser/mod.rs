//! Reads one game from the front of a text.

mod header;
mod start;

use super::{
    DEPTH_LIMIT, Line, Node, PLY_LIMIT, PgnGame,
    lexer::{Lexer, Token, parse_result},
    result_text,
};
use crate::{
    notation::{MoveError, plain_text::excerpt},
    rules::{Board, Score},
};

/// Enough to show what is wrong with a game, without flooding the terminal.
const MOST_WARNINGS: usize = 16;

/// Something to say about the text at an offset.
pub(super) type Note = (usize, String);

pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    /// Only its tags can be relied on if there is a `fault`.
    pub game: PgnGame,
    pub fault: Option<Note>,
    pub warnings: Vec<Note>,
    /// Whether a result closed the moves.
    pub terminated: bool,
    /// Where the `Variant` and `FEN` tags stand.
    variant_at: usize,
    fen_at: usize,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            lexer: Lexer::new(text),
            game: PgnGame::default(),
            fault: None,
            warnings: Vec::new(),
            terminated: false,
            variant_at: 0,
            fen_at: 0,
        }
    }

    pub(crate) const fn consumed(&self) -> usize {
        self.lexer.offset()
    }

    /// Reads a game and returns `true`, or passes over a line that is none and returns `false`.
    pub(crate) fn parse(&mut self) -> bool {
        let mut line = Line::default();
        if !self.header(&mut line) {
            return false;
        }
        let read = self.fault.take().map_or(Ok(()), Err).and_then(|()| {
            self.game.start = self.start()?;
            self.moves(&mut line, self.game.start, 0)
        });
        match read {
            Ok(()) => self.settle_result(),
            Err(fault) => {
                self.fault = Some(fault);
                self.skip_moves();
            }
        }
        self.closing_comments(&mut line);
        self.game.line = line;
        true
    }

    fn here(&self, message: impl Into<String>) -> Note {
        (self.lexer.start, message.into())
    }

    fn warn(&mut self, warning: Note) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning);
        }
    }

    fn add_comment(&mut self, line: &mut Line, text: &str, holds_brace: bool) {
        if holds_brace {
            self.warn(
                self.here(
                    "this comment holds a {, so a } may be missing and moves read as comment",
                ),
            );
        }
        line.add_comment(text);
    }

    /// Reads the main line, or at `depth` 1 and more a variation whose `(` was the last token.
    fn moves(&mut self, line: &mut Line, start: Board, depth: usize) -> Result<(), Note> {
        let opened_at = self.lexer.start;
        let (mut before, mut board) = (start, start);
        loop {
            match self.lexer.next_token() {
                Token::Move(_) if depth == 0 && line.nodes.len() == PLY_LIMIT => {
                    return Err(
                        self.here(format!("the game is over the limit of {PLY_LIMIT} half-moves"))
                    );
                }
                Token::Move(text) => {
                    let chosen = text.resolve(&board).map_err(|cause| {
                        let error = MoveError::new(
                            self.lexer.token_text(),
                            text.explain(cause, &line.history(start)),
                        );
                        self.here(format!("{} {error}", board.next_move_number()))
                    })?;
                    line.nodes.push(Node::new(chosen));
                    (before, board) = (board, board.after(chosen));
                }
                Token::Number(_) if line.nodes.is_empty() || !self.lexer.restarts_numbering() => {}
                Token::Comment { text, holds_brace } => self.add_comment(line, text, holds_brace),
                Token::Glyph(glyph) => match line.nodes.last_mut() {
                    Some(node) => node.notes_mut().glyphs.push(glyph),
                    // The export format has no place for it but a comment.
                    None => line.add_comment(self.lexer.token_text()),
                },
                Token::Open => self.variation(line, before, depth + 1)?,
                Token::Close if depth > 0 => return Ok(()),
                Token::Close => return Err(self.here("this ) closes no variation")),
                Token::Result(score) if depth == 0 => {
                    (self.game.score, self.terminated) = (score, true);
                    return Ok(());
                }
                Token::Result(_) if self.result_is_in_variation() => {
                    line.add_comment(self.lexer.token_text())
                }
                Token::UnclosedComment => {
                    let fault = self.here("the comment opened here is never closed");
                    self.lexer.put_back();
                    return Err(fault);
                }
                Token::Unknown | Token::Tag { quoted: false, .. } => {
                    return Err(self
                        .here(format!("\"{}\" is not a move", excerpt(self.lexer.token_text()))));
                }
                Token::Number(_) | Token::Result(_) | Token::Tag { .. } | Token::End => {
                    self.lexer.put_back();
                    let unclosed =
                        || (opened_at, "the variation opened here is never closed".into());
                    return if depth == 0 { Ok(()) } else { Err(unclosed()) };
                }
            }
        }
    }

    fn variation(&mut self, line: &mut Line, start: Board, depth: usize) -> Result<(), Note> {
        if depth > DEPTH_LIMIT {
            return Err(self.here(format!("variations are nested past the limit of {DEPTH_LIMIT}")));
        }
        let misplaced = self.here("a variation needs a move before it");
        let mut variation = Line::default();
        self.moves(&mut variation, start, depth)?;
        if variation.nodes.is_empty() {
            line.add_comment(&variation.introduction);
        } else {
            line.nodes.last_mut().ok_or(misplaced)?.notes_mut().variations.push(variation);
        }
        Ok(())
    }

    /// Annotators end a quoted game with its result.
    fn result_is_in_variation(&self) -> bool {
        self.lexer.ahead().find(|token| !matches!(token, Token::Comment { .. } | Token::Glyph(_)))
            == Some(Token::Close)
    }

    /// Passes over the rest of a spoilt game.
    fn skip_moves(&mut self) {
        let mut has_moves = false;
        loop {
            match self.lexer.next_token() {
                Token::Result(_) if !self.result_is_in_variation() => return,
                Token::UnclosedComment | Token::End => return,
                Token::Number(_) if has_moves && self.lexer.restarts_numbering() => {
                    return self.lexer.put_back();
                }
                Token::Tag { quoted: true, .. } => return self.lexer.put_back(),
                token => has_moves |= matches!(token, Token::Move(_)),
            }
        }
    }

    /// The result after the moves counts; the tag stands in where that is missing or `*`.
    fn settle_result(&mut self) {
        let Some(tag) = self.game.tags.known("Result") else { return };
        let tagged: Option<Option<Score>> =
            parse_result(tag).filter(|(_, rest)| rest.is_empty()).map(|(score, _)| score);
        let score = self.game.score.or(tagged.flatten());
        if tagged.is_none_or(|tagged| tagged.is_some() && tagged != score) {
            let warning = format!(
                "the Result tag says \"{}\", but the game is read as {}",
                excerpt(tag),
                result_text(score)
            );
            self.warn(self.here(warning));
        }
        self.game.score = score;
    }

    /// Comments straight after the result belong to this game, not to the next.
    fn closing_comments(&mut self, line: &mut Line) {
        while !self.lexer.at_paragraph_end()
            && let Some(Token::Comment { text, holds_brace }) = self.lexer.ahead().next()
        {
            self.lexer.next_token();
            self.add_comment(line, text, holds_brace);
        }
    }
}
