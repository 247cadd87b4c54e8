//! Reads one game from the front of a text.

use super::{
    DEPTH_LIMIT, Line, Node, PLY_LIMIT, PgnGame, TAG_LIMIT,
    lexer::{Lexer, Token, parse_result},
    result_text, start,
};
use crate::{
    notation::{MoveError, move_reading::MoveText, plain_text::excerpt},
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
    pub fn new(text: &'a str) -> Self {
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

    pub const fn consumed(&self) -> usize {
        self.lexer.offset()
    }

    /// Reads a game and returns `true`, or passes over a line that is none and returns `false`.
    pub fn parse(&mut self) -> bool {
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

    /// Reads up to the first move, and says whether a game is under way.
    fn header(&mut self, line: &mut Line) -> bool {
        let mut started = false;
        loop {
            let new_paragraph = self.lexer.at_paragraph_end();
            match self.lexer.next_token() {
                Token::Tag { name, value, .. } => {
                    // A game may have tags and nothing else.
                    if self.game.tags.get(name).is_some()
                        && (new_paragraph || name.eq_ignore_ascii_case("Event"))
                    {
                        break;
                    }
                    self.add_tag(name, &value);
                    started = true;
                }
                Token::Comment { text, holds_brace } => self.add_comment(line, text, holds_brace),
                Token::Unknown if started || self.lexer.token_text().starts_with('[') => {
                    let unreadable = excerpt(self.lexer.skip_line());
                    let fault = self.here(format!(
                        "{unreadable} is neither a move nor a tag like [Name \"value\"]"
                    ));
                    self.fault.get_or_insert(fault);
                    started = true;
                }
                Token::End => return started,
                _ if started => break,
                first => return self.starts_bare_game(&first),
            }
        }
        self.lexer.put_back();
        true
    }

    fn add_tag(&mut self, name: &str, value: &str) {
        if self.game.tags.iter().len() == TAG_LIMIT {
            let fault = self.here(format!("the game is over the limit of {TAG_LIMIT} tags"));
            self.fault.get_or_insert(fault);
            return;
        }
        if self.game.tags.get(name).is_some_and(|earlier| earlier != value) {
            self.warn(self.here(format!(
                "the {} tag is given twice, and the later one counts",
                excerpt(name)
            )));
        }
        if name.eq_ignore_ascii_case("Variant") {
            self.variant_at = self.lexer.start;
        } else if name.eq_ignore_ascii_case("FEN") {
            self.fen_at = self.lexer.start;
        }
        self.game.tags.set(name, value);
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

    /// Tells moves without tags from a title or a note, which it passes over.
    fn starts_bare_game(&mut self, first: &Token) -> bool {
        let is_move =
            |token: &Token| matches!(token, Token::Move(found) if *found != MoveText::Pass);
        let glimpse = self.lexer.glimpse();
        let second = Lexer::new(glimpse).ahead().nth(1).unwrap_or(Token::End);
        let first_line = glimpse.lines().next().unwrap_or_default();
        let holds_moves = Lexer::new(first_line).ahead().filter(is_move).count() > 1;

        let is_game = match first {
            Token::Number(_) => is_move(&second) || holds_moves,
            Token::UnclosedComment => true,
            _ => is_move(first) && (second != Token::Unknown || holds_moves),
        };
        if let (true, Token::Number(number @ 2..)) = (is_game, first) {
            self.fault =
                Some(self.here(format!("these moves start at number {number}, outside any game")));
        }
        if is_game {
            self.lexer.put_back();
            return true;
        }
        if holds_moves {
            self.warn(
                self.here("this line holds moves, but it is part of no game and was passed over"),
            );
        }
        self.lexer.skip_line();
        false
    }

    fn start(&mut self) -> Result<Board, Note> {
        let chess960 =
            start::is_chess960(&self.game.tags).map_err(|cause| (self.variant_at, cause))?;
        let fen =
            start::position(&self.game.tags, chess960).map_err(|cause| (self.fen_at, cause))?;
        fen.warnings.into_iter().for_each(|warning| self.warn((self.fen_at, warning)));
        Ok(fen.board)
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
