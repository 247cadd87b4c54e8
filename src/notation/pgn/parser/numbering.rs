//! Move numbers. They decide no move, but they show where a game starts or has a gap.

use super::{
    movetext::ParsedLine,
    state::{OffsetDiagnostic, Parser},
};
use crate::{
    notation::{
        move_reading::MoveText,
        pgn::{
            DiagnosticKind,
            lexer::{Lexer, Token},
        },
    },
    rules::Board,
    text::excerpt,
};

/// Bounds the look ahead, which is made for each of a file's lines.
const MAX_TOKENS_AHEAD: usize = 64;

/// How the written numbers of a main line compare with its moves.
#[derive(Clone, Copy, Default)]
pub(super) enum Numbering {
    #[default]
    Unseen,
    /// They are this far ahead, as when a FEN leaves its move number at 1.
    Ahead(i64),
    /// That has been reported, and once is enough.
    OutOfStep,
}

/// Whether `word` is a move as correspondence players write it: `5254` for e2 to e4.
pub(super) fn is_numeric_move(word: &str) -> bool {
    matches!(word.len(), 4 | 5) && word.bytes().all(|digit| matches!(digit, b'1'..=b'8'))
}

impl Parser<'_> {
    /// Whether the last token, a number, is the `1.` of the next game.
    #[inline]
    pub(super) fn starts_next_game(&self, number: u32, line: &ParsedLine) -> bool {
        number == 1
            && line.first.is_some()
            && (self.lexer.restarts_numbering() || line.depth == 0 && self.restarts_on_line(line))
    }

    /// Markdown numbers every item of a list `1.`, so a line of one move may only go on. That is
    /// believed only if some line could not begin a game.
    fn restarts_on_line(&self, line: &ParsedLine) -> bool {
        let text = self.lexer.rest_of_line();
        let is_blacks =
            text.chars().take_while(|it| !it.is_alphabetic()).filter(|&it| it == '.').count() > 1;
        if !self.lexer.starts_line() || is_blacks || text.contains('…') {
            return false;
        }
        let history = self.tree.at(line.last);
        let is_list = |next: &MoveText| {
            next.resolve(history.board()).is_ok()
                && (matches!(self.numbering, Numbering::OutOfStep)
                    || self.only_goes_on(*history.board()))
        };
        !matches!(self.lexer.ahead().next(), Some(Token::Move(next)) if is_list(&next))
            || self.last_number > 1
            || Lexer::new(text).ahead().any(|it| it == Token::Number(2))
    }

    /// Whether the lines ahead go on from `board` as far as one that is illegal from the start.
    fn only_goes_on(&self, mut board: Board) -> bool {
        let mut afresh = Board::default();
        for token in self.lexer.ahead().take(MAX_TOKENS_AHEAD) {
            match token {
                Token::Number(1) => afresh = Board::default(),
                Token::Move(text) => match (text.resolve(&board), text.resolve(&afresh)) {
                    (Ok(going_on), Ok(opening)) => {
                        (board, afresh) = (board.after(going_on), afresh.after(opening));
                    }
                    (going_on, _) => return going_on.is_ok(),
                },
                Token::Comment { .. } | Token::Glyph(_) => {}
                _ => break,
            }
        }
        false
    }

    /// Takes in a number that is part of `line`.
    #[inline]
    pub(super) fn number(
        &mut self,
        number: u32,
        line: &ParsedLine,
    ) -> Result<(), OffsetDiagnostic> {
        let due = self.tree.at(line.last).board().move_number;
        let lead = i64::from(number) - i64::from(due);
        if lead != 0 && is_numeric_move(self.lexer.token_text()) {
            let text = excerpt(self.lexer.token_text());
            return Err(self.here(match line.depth {
                0 => DiagnosticKind::NumericNotation(text),
                _ => DiagnosticKind::NotAMove(text),
            }));
        }
        if line.depth > 0 {
            return Ok(());
        }
        self.last_number = number;
        match self.numbering {
            Numbering::Unseen => self.numbering = Numbering::Ahead(lead),
            Numbering::Ahead(usual) if usual != lead => {
                let due = u32::try_from(i64::from(due) + usual).unwrap_or_default();
                self.warn(self.here(DiagnosticKind::NumberOutOfStep(number, due)));
                self.numbering = Numbering::OutOfStep;
            }
            Numbering::Ahead(_) | Numbering::OutOfStep => {}
        }
        Ok(())
    }
}
