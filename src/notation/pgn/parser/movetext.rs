//! A line of moves, with its numbers, comments and glyphs.

use super::state::{OffsetDiagnostic, Parser};
use crate::{
    notation::{
        BadMove, MoveError,
        move_reading::MoveText,
        pgn::{DiagnosticKind, PLY_LIMIT, dialect::Dialect, lexer::Token},
    },
    record::Notes,
    rules::{Move, NodeId},
    text::{excerpt, is_dash},
};

/// A line as far as it has been read.
pub(super) struct ParsedLine {
    /// 0 for the main line.
    pub depth: usize,
    /// Where it branches off, and then its last move.
    pub last: NodeId,
    /// A variation's first move, which is an aside until the whole variation has been read.
    pub first: Option<NodeId>,
    /// What a variation says before its first move.
    pub opening: Notes,
}

impl ParsedLine {
    pub(super) fn from(node: NodeId, depth: usize) -> Self {
        Self { depth, last: node, first: None, opening: Notes::default() }
    }
}

/// `0-0`, which is castling to some and a double forfeit to others.
pub(super) fn is_two_zeros(text: &str) -> bool {
    let second = text.strip_prefix('0').and_then(|rest| rest.trim_start().strip_prefix(is_dash));
    second.is_some_and(|second| second.trim_start() == "0")
}

impl Parser<'_> {
    pub(super) fn main_line(&mut self) -> Result<(), OffsetDiagnostic> {
        // Most games then need no more room.
        self.tree.reserve(128);
        self.line(&mut ParsedLine::from(NodeId::START, 0))
    }

    /// Reads the main line, or a variation whose `(` was the last token.
    pub(super) fn line(&mut self, line: &mut ParsedLine) -> Result<(), OffsetDiagnostic> {
        let (opened_at, is_main) = (self.lexer.start, line.depth == 0);
        loop {
            let token = self.lexer.next_token();
            if let Some(dialect) = self.dialect
                && matches!(
                    token,
                    Token::Move(_) | Token::Unknown | Token::Glyph(_) | Token::Number(0)
                )
                && !(is_main && self.closes_double_forfeit(line))
                && let Some(chosen) = self.loose_move(dialect, line)
            {
                self.add_move(line, chosen)?;
                continue;
            }
            match token {
                Token::Move(MoveText::Castle(_)) if is_main && self.closes_double_forfeit(line) => {
                    self.result = Some(None);
                    return Ok(());
                }
                Token::Move(text) => {
                    let chosen = self.standard_move(text, line)?;
                    self.add_move(line, chosen)?;
                }
                Token::Number(number) if !self.starts_next_game(number, line) => {
                    self.number(number, line)?
                }
                Token::Comment { text, holds_brace } => {
                    self.notice_brace(holds_brace);
                    if is_main && self.lexer.token_text().starts_with(';') {
                        self.notice_moves_in(text, line);
                    }
                    self.add_comment(line, text);
                }
                Token::Glyph(glyph) if line.first.is_some() => {
                    self.tree.notes_mut(line.last).glyphs.push(glyph);
                }
                // The export format has no place for it but a comment.
                Token::Glyph(_) => self.add_comment(line, self.lexer.token_text()),
                Token::Open => self.variation(line)?,
                Token::Close if is_main => return Err(self.here(DiagnosticKind::StrayClose)),
                Token::Close => return Ok(()),
                Token::Result(score) if is_main => {
                    self.result = Some(score);
                    return Ok(());
                }
                Token::Result(_) if self.result_is_in_variation() => {
                    self.add_comment(line, self.lexer.token_text());
                }
                Token::UnclosedComment => {
                    self.lexer.put_back();
                    return Err(self.here(DiagnosticKind::UnclosedComment));
                }
                Token::Unknown if self.take_word(line) => {}
                Token::Unknown | Token::Tag { quoted: false, .. } => {
                    return Err(
                        self.here(DiagnosticKind::NotAMove(excerpt(self.lexer.token_text())))
                    );
                }
                Token::Number(_) | Token::Result(_) | Token::Tag { .. } | Token::End => {
                    self.lexer.put_back();
                    return if is_main {
                        Ok(())
                    } else {
                        Err((opened_at, DiagnosticKind::UnclosedVariation))
                    };
                }
            }
        }
    }

    pub(super) fn add_comment(&mut self, line: &mut ParsedLine, text: &str) {
        if line.first.is_none() && line.depth > 0 {
            line.opening.add_comment(text);
        } else {
            self.comment_on(line.last, text);
        }
    }

    #[inline(always)]
    fn add_move(&mut self, line: &mut ParsedLine, chosen: Move) -> Result<(), OffsetDiagnostic> {
        if line.depth == 0 && self.tree.at(line.last).plies() == PLY_LIMIT {
            return Err(self.here(DiagnosticKind::TooManyPlies));
        }
        line.last = if line.first.is_none() && line.depth > 0 {
            self.tree.add_aside(line.last, chosen)
        } else {
            self.tree.add_main(line.last, chosen)
        };
        line.first.get_or_insert(line.last);
        Ok(())
    }

    #[inline]
    fn standard_move(&self, text: MoveText, line: &ParsedLine) -> Result<Move, OffsetDiagnostic> {
        let history = self.tree.at(line.last);
        // In a dialect the letters mean other pieces, and it has already found no move here.
        let is_read =
            self.dialect.is_none() || !matches!(text, MoveText::Step { .. } | MoveText::Drop(..));
        let chosen = if is_read { text.resolve(history.board()) } else { Err(BadMove::Unreadable) };
        let with_any_men = |cause| {
            text.resolve(&history.board().with_any_men()).ok().filter(|_| is_read).ok_or(cause)
        };
        chosen.or_else(with_any_men).map_err(|cause| {
            let error = MoveError::new(self.lexer.token_text(), text.explain(cause, history));
            self.here(DiagnosticKind::BadMove(history.board().next_move_number(), error))
        })
    }

    /// The move that starts where the last token does. Among several, [`Parser::forks`] chooses.
    fn loose_move(&mut self, dialect: Dialect, line: &ParsedLine) -> Option<Move> {
        let readings =
            dialect.readings(self.lexer.text_from_token(), self.tree.at(line.last).board());
        let mut index = 0;
        if readings.len() > 1 {
            if line.depth > 0 {
                return None;
            }
            if self.forks_passed == self.forks.len() {
                self.forks.push((0, readings.len()));
            }
            index = self.forks[self.forks_passed].0;
            self.forks_passed += 1;
        }
        let reading = readings.get(index)?;
        self.lexer.resize_token(reading.length);
        self.lexer.pass_en_passant_mark();
        Some(reading.chosen)
    }

    /// Whether the last token is a `0-0` that ends the game's text and cannot be meant as castling.
    fn closes_double_forfeit(&self, line: &ParsedLine) -> bool {
        if !is_two_zeros(self.lexer.token_text()) {
            return false;
        }
        let next = self.lexer.ahead().find(|token| !matches!(token, Token::Comment { .. }));
        let is_last = match next {
            None | Some(Token::Tag { .. }) => true,
            Some(Token::Number(1)) => self.lexer.at_paragraph_end(),
            Some(_) => false,
        };
        let can_castle = || self.tree.at(line.last).board().parse_move("O-O").is_ok();
        is_last && (self.is_double_forfeit || line.first.is_none() && !can_castle())
    }

    /// Annotators end a quoted game with its result.
    pub(super) fn result_is_in_variation(&self) -> bool {
        self.lexer.ahead().find(|token| !matches!(token, Token::Comment { .. } | Token::Glyph(_)))
            == Some(Token::Close)
    }
}
