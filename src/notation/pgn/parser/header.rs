//! All that comes before a game's first move: titles, tags and the starting position.

use super::{
    numbering::is_numeric_move,
    position_line::{is_whole, position_in},
    start,
    state::{OffsetDiagnostic, Parser},
};
use crate::{
    notation::{
        move_reading::MoveText,
        pgn::{
            DiagnosticKind, TAG_LIMIT,
            lexer::{Lexer, Token},
        },
    },
    record::{ROSTER, Tags},
    rules::{Board, NodeId},
    text::excerpt,
};

#[derive(Default)]
pub(super) struct Header {
    pub tags: Tags,
    pub fault: Option<OffsetDiagnostic>,
    /// A FEN stood on a line of its own, and no moves belong to it.
    pub is_position_only: bool,
    /// The tags that count toward the limit.
    counted: usize,
    /// Where the `Variant` and `FEN` tags stand.
    variant_at: usize,
    fen_at: usize,
    /// A FEN that was no tag has been read, and nothing of a game yet.
    has_position_line: bool,
}

impl<'a> Parser<'a> {
    /// Reads up to the first move, and says whether a game is under way.
    pub(super) fn header(&mut self, header: &mut Header) -> bool {
        let mut started = false;
        loop {
            let new_paragraph = self.lexer.at_paragraph_end();
            match self.lexer.next_token() {
                Token::Tag { quoted: true, .. } if header.has_position_line && !started => {
                    self.warn((header.fen_at, DiagnosticKind::PositionPassedOver));
                    self.lexer.put_back();
                    return false;
                }
                Token::Tag { name, value, .. } => {
                    // A game may have tags and nothing else.
                    let earlier = header.tags.get(name);
                    let is = |known: &str| name.eq_ignore_ascii_case(known);
                    if earlier.is_some_and(|earlier| {
                        new_paragraph || is("Event") || is("FEN") && earlier != value
                    }) {
                        break;
                    }
                    let is_changed = earlier.map(|earlier| earlier != value);
                    self.add_tag(header, name, &value, is_changed);
                    started = true;
                }
                Token::Comment { text, holds_brace } => {
                    self.notice_brace(holds_brace);
                    self.comment_on(NodeId::START, text);
                }
                _ if let Some(position) = self.position_line(header, started) => {
                    if header.has_position_line {
                        self.lexer.put_back();
                        return self.ends_with_position(header);
                    }
                    header.tags.set("FEN", position);
                    (header.fen_at, header.has_position_line) = (self.lexer.start, true);
                    self.lexer.skip_line();
                }
                Token::Unknown if started && may_be_move(self.lexer.token_text()) => break,
                Token::Unknown if started || self.lexer.token_text().starts_with('[') => {
                    let unreadable = excerpt(self.lexer.skip_line());
                    header
                        .fault
                        .get_or_insert(self.here(DiagnosticKind::NotAMoveOrTag(unreadable)));
                    started = true;
                }
                Token::End => {
                    return started || header.has_position_line && self.ends_with_position(header);
                }
                _ if started => break,
                first if self.starts_bare_game(header, &first) => return true,
                // Words may stand between a position and its moves.
                _ if header.has_position_line => {}
                _ => return false,
            }
        }
        self.lexer.put_back();
        true
    }

    /// The FEN in the last token's line, unless that is a line of moves or the tags give one.
    fn position_line(&self, header: &Header, has_tags: bool) -> Option<&'a str> {
        // Every game's first line of moves comes here, and a FEN has slashes.
        let line = Some(self.lexer.rest_of_line()).filter(|line| line.contains('/'))?;
        let words = line.split(['{', ';', '[']).next().unwrap_or(line);
        let position =
            position_in(words).filter(|_| !has_tags || header.tags.known("FEN").is_none())?;
        let label = words.trim_end().strip_suffix(position)?;
        position_in(line)
            .filter(|_| !Lexer::new(label).ahead().any(|it| matches!(it, Token::Move(_))))
    }

    /// Says whether the position that no moves have followed makes a game.
    fn ends_with_position(&mut self, header: &mut Header) -> bool {
        header.is_position_only = header.tags.get("FEN").is_some_and(is_whole);
        if !header.is_position_only {
            self.warn((header.fen_at, DiagnosticKind::PositionPassedOver));
        }
        header.is_position_only
    }

    /// `is_changed` is `None` for a tag that has not come before.
    fn add_tag(&mut self, header: &mut Header, name: &str, value: &str, is_changed: Option<bool>) {
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        match is_changed {
            Some(true) => self.warn(self.here(DiagnosticKind::RepeatedTag(excerpt(name)))),
            Some(false) => {}
            // The writer may add these, and what it writes must be read again.
            None if ROSTER.iter().any(|(known, _)| is(known))
                || is("SetUp")
                || is("FEN")
                || is("Variant") => {}
            None if header.counted == TAG_LIMIT => {
                header.fault.get_or_insert(self.here(DiagnosticKind::TooManyTags));
                return;
            }
            None => header.counted += 1,
        }
        if value.starts_with(['"', '&', '\\']) && has_escaped_quotes(self.lexer.token_text(), name)
        {
            header.fault.get_or_insert(self.here(DiagnosticKind::EscapedQuotes));
        }
        if is("Variant") {
            header.variant_at = self.lexer.start;
        } else if is("FEN") {
            header.fen_at = self.lexer.start;
        }
        header.tags.set(name, value);
    }

    /// Tells moves without tags from a title or a note, which it passes over.
    fn starts_bare_game(&mut self, header: &mut Header, first: &Token) -> bool {
        let is_move =
            |token: &Token| matches!(token, Token::Move(found) if *found != MoveText::Pass);
        let peek_text = self.lexer.peek_text();
        let mut ahead = Lexer::new(peek_text);
        let (_, second) = (ahead.next_token(), ahead.next_token());
        let first_line = peek_text.lines().next().unwrap_or_default();
        let holds_moves = Lexer::new(first_line).ahead().filter(is_move).count() > 1;

        let is_game = match first {
            Token::Number(1) if second == Token::Unknown && may_be_move(ahead.token_text()) => true,
            Token::Number(1)
                if is_numeric_move(ahead.token_text())
                    && first_line
                        .split_whitespace()
                        .filter(|word| is_numeric_move(word))
                        .count()
                        > 1 =>
            {
                true
            }
            Token::Number(_) => is_move(&second) || holds_moves,
            Token::UnclosedComment => true,
            _ => is_move(first) && (second != Token::Unknown || holds_moves),
        };
        if let (true, &Token::Number(number @ 2..)) = (is_game, first)
            && !header.has_position_line
        {
            header.fault = Some(self.here(DiagnosticKind::MovesOutsideGame(number)));
        }
        if is_game {
            self.lexer.put_back();
            return true;
        }
        if holds_moves {
            self.warn(self.here(DiagnosticKind::MovesPassedOver));
        }
        self.lexer.skip_line();
        false
    }

    pub(super) fn start(&mut self, header: &Header) -> Result<Board, OffsetDiagnostic> {
        let (variant, chess960) =
            start::variant(&header.tags).map_err(|fault| (header.variant_at, fault))?;
        let fen = start::position(&header.tags, variant, chess960)
            .map_err(|fault| (header.fen_at, fault))?;
        for warning in fen.warnings {
            self.warn((header.fen_at, DiagnosticKind::Fen(warning)));
        }
        Ok(fen.board)
    }
}

/// `tag` is as the file spells it. A player's name may be in quotes of its own, but a date is not.
fn has_escaped_quotes(tag: &str, name: &str) -> bool {
    let value = tag.split_once(name).map_or("", |(_, value)| value.trim_start());
    let is_doubled = value.strip_prefix("\"\"").is_some_and(|rest| rest.contains('"'));
    is_doubled && ["Date", "Result"].contains(&name)
        || ["&quot;", "&#34;", "&#x22;", "\\\""].iter().any(|quote| value.starts_with(quote))
}

/// Whether a word that is no standard move has a square near its start, as one in a dialect has.
fn may_be_move(word: &str) -> bool {
    let start: Vec<_> = word.chars().take(6).map(|letter| letter.to_ascii_lowercase()).collect();
    word.starts_with(char::is_alphabetic)
        && start.windows(2).any(|pair| matches!(pair, ['a'..='h', '1'..='8']))
}
