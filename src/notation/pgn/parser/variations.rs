//! Variations. One that is misplaced is moved, and one that is bad is kept as a comment.

use super::{
    movetext::ParsedLine,
    state::{OffsetDiagnostic, Parser},
};
use crate::{
    notation::pgn::{
        DEPTH_LIMIT, DiagnosticKind,
        lexer::{Lexer, Token},
    },
    rules::NodeId,
};

/// Bounds the work on a game that is full of bad variations.
const MAX_RETRIES: usize = 32;
/// How many half-moves back a misplaced variation may belong.
const FURTHEST_BACK: usize = 12;

impl<'a> Parser<'a> {
    /// Reads a variation whose `(` was the last token, within `outer`.
    pub(super) fn variation(&mut self, outer: &mut ParsedLine) -> Result<(), OffsetDiagnostic> {
        if outer.depth >= DEPTH_LIMIT {
            return Err(self.here(DiagnosticKind::TooDeep));
        }
        let (opening, warnings) = (self.lexer.clone(), self.warnings.len());
        let place = outer.first.and(self.tree.parent(outer.last));
        let mut line = ParsedLine::from(place.unwrap_or(outer.last), outer.depth + 1);
        let (fault_at, fault) = match self.line(&mut line) {
            Ok(()) if line.first.is_none() => {
                self.add_comment(outer, &line.opening.comment);
                return Ok(());
            }
            Ok(()) if place.is_some() => {
                self.keep(line);
                return Ok(());
            }
            Ok(()) => (opening.start, DiagnosticKind::VariationBeforeAnyMove),
            Err((at, fault @ (DiagnosticKind::BadMove(..) | DiagnosticKind::NotAMove(_)))) => {
                self.pass_rest_of_variation(opening.start)?;
                (at, fault)
            }
            Err(fault) => return Err(fault),
        };

        self.warnings.truncate(warnings);
        if let Some(line) = self.in_only_other_place(&opening, outer) {
            let branch = line.first.and_then(|first| self.tree.at(first).last_move());
            if let Some((board, _)) = branch {
                self.warn((
                    opening.start,
                    DiagnosticKind::VariationMoved(board.next_move_number()),
                ));
            }
            self.keep(line);
        } else {
            self.spoilt_variations += 1;
            self.warn((fault_at, DiagnosticKind::VariationKeptAsText(Box::new(fault))));
            // Braces would end the comment early for other readers.
            let text = self.lexer.text_since(opening.start).replace('{', "(").replace('}', ")");
            self.add_comment(outer, &text);
        }
        Ok(())
    }

    fn keep(&mut self, line: ParsedLine) {
        let Some(first) = line.first else { return };
        if !line.opening.comment.is_empty() {
            self.tree.notes_mut(first).introduction = line.opening.comment;
        }
        self.tree.link(first);
    }

    fn pass_rest_of_variation(&mut self, opened_at: usize) -> Result<(), OffsetDiagnostic> {
        let mut open = 1;
        while open > 0 {
            match self.lexer.next_token() {
                Token::Open => open += 1,
                Token::Close => open -= 1,
                Token::Result(_) if self.result_is_in_variation() => {}
                Token::Result(_)
                | Token::Tag { quoted: true, .. }
                | Token::UnclosedComment
                | Token::End => {
                    self.lexer.put_back();
                    return Err((opened_at, DiagnosticKind::UnclosedVariation));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The variation read from the one other position nearby at which it is legal, if there is one.
    fn in_only_other_place(
        &mut self,
        opening: &Lexer<'a>,
        outer: &ParsedLine,
    ) -> Option<ParsedLine> {
        self.variations_retried += 1;
        if self.variations_retried > MAX_RETRIES {
            return None;
        }
        let (closing, counts) = (self.lexer.clone(), (self.warnings.len(), self.spoilt_variations));
        let mut fitting = Vec::new();
        for place in self.other_places(opening, outer) {
            let mut line = ParsedLine::from(place, outer.depth + 1);
            self.lexer = opening.clone();
            if self.line(&mut line).is_ok() {
                fitting.push(line);
            }
            self.warnings.truncate(counts.0);
            self.spoilt_variations = counts.1;
        }
        self.lexer = closing;
        fitting.pop().filter(|_| fitting.is_empty())
    }

    /// The positions that its first move's number names, or else those one move either way.
    fn other_places(&self, opening: &Lexer<'a>, outer: &ParsedLine) -> Vec<NodeId> {
        let is_comment = |token: &Token| matches!(token, Token::Comment { .. });
        let number = match opening.ahead().find(|token| !is_comment(token)) {
            Some(Token::Number(number)) => Some(number),
            _ => None,
        };
        // A variation on the next move needs that move, or it would become the line itself.
        let next = self
            .lexer
            .ahead()
            .find(|token| !is_comment(token) && !matches!(token, Token::Number(_)));
        let line_goes_on =
            matches!(next, Some(Token::Move(_))) && (outer.first.is_some() || outer.depth == 0);

        let nearby = self.tree.at(outer.last).backward().take(if number.is_some() {
            FURTHEST_BACK
        } else {
            3
        });
        let is_other = |back: usize| back > 1 || back == 0 && line_goes_on;
        let places = nearby.enumerate().filter(|&(back, place)| {
            is_other(back) && number.is_none_or(|number| number == place.board().move_number)
        });
        places.map(|(_, place)| place.node).collect()
    }
}
