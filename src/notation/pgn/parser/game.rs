//! A game from its tags to its result.

use super::{
    bpgn::is_bpgn,
    guessing::guess,
    header::Header,
    movetext::is_two_zeros,
    state::{OffsetDiagnostic, Parser},
};
use crate::{
    notation::pgn::{
        DiagnosticKind, PgnGame,
        lexer::{Token, parse_result},
    },
    record::Tags,
    rules::{NodeId, Score, Variant},
    text::excerpt,
};

pub(crate) struct Parsed {
    /// Only its tags can be relied on if there is a `fault`.
    pub game: PgnGame,
    /// If not, a line that is no game was passed over.
    pub is_game: bool,
    pub fault: Option<OffsetDiagnostic>,
    pub warnings: Vec<OffsetDiagnostic>,
    /// Whether a result closed the moves.
    pub terminated: bool,
    /// The bytes that were read.
    pub consumed: usize,
}

/// `variant` is the game that is meant where no tag names one.
pub(crate) fn parse(text: &str, variant: Option<Variant>) -> Parsed {
    let (mut parser, mut header) = (Parser::new(text), Header::default());
    let is_game = parser.header(&mut header);
    let (mut fault, mut score) = (None, None);
    if let Some(variant) = variant.filter(|_| header.tags.known("Variant").is_none()) {
        header.tags.set("Variant", variant.rules().names().tag);
    }
    if is_game {
        match parser.body(&mut header) {
            Ok(()) => score = parser.settle_result(&header.tags),
            Err(found) => {
                fault = Some(found);
                parser.skip_moves();
            }
        }
        if let Some(score) = score {
            parser.compare_with_board(score);
        }
        parser.closing_comments();
    } else if !parser.tree.notes(NodeId::START).comment.is_empty() {
        parser.warn((0, DiagnosticKind::CommentPassedOver));
    }
    Parsed {
        game: PgnGame { tags: header.tags, tree: parser.tree, score },
        is_game,
        fault,
        warnings: parser.warnings,
        terminated: parser.result.is_some(),
        consumed: parser.lexer.offset(),
    }
}

impl Parser<'_> {
    /// Reads the moves as standard PGN, and only if that fails in any other way.
    fn body(&mut self, header: &mut Header) -> Result<(), OffsetDiagnostic> {
        if let Some(fault) = header.fault.take() {
            return Err(fault);
        }
        if is_bpgn(&header.tags) {
            return self.bpgn(&mut header.tags);
        }
        let start = self.start(header)?;
        if start != *self.tree.start() {
            self.start_from(start);
        }
        if header.is_position_only {
            return Ok(());
        }
        self.is_double_forfeit = header.tags.known("Result").is_some_and(is_two_zeros);

        let at_first_move = self.clone();
        let standard = self.main_line();
        if standard.is_ok() && self.spoilt_variations == 0 {
            return standard;
        }
        match guess(&at_first_move, self, standard.is_ok()) {
            Some(Ok(better)) => *self = better,
            Some(Err(doubt)) => return Err(doubt),
            None => return standard,
        }
        Ok(())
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
    fn settle_result(&mut self, tags: &Tags) -> Option<Score> {
        let Some(tag) = tags.known("Result") else { return self.result.flatten() };
        let tagged: Option<Option<Score>> =
            parse_result(tag).filter(|(_, rest)| rest.is_empty()).map(|(score, _)| score);
        let score = self.result.flatten().or(tagged.flatten());
        if tagged.is_none_or(|tagged| tagged.is_some() && tagged != score) {
            self.warn(self.here(DiagnosticKind::ResultAtOdds(excerpt(tag), score)));
        }
        score
    }

    /// The file's result stands, as an arbiter may have given it for another reason.
    fn compare_with_board(&mut self, score: Score) {
        let end = self.tree.at(self.tree.end_of_line(NodeId::START)).board();
        if !end.can_move()
            && let Some(outcome) = end.outcome().filter(|it| it.score != score)
        {
            self.warn(self.here(DiagnosticKind::ResultAgainstBoard(outcome.score)));
        }
    }

    /// Comments after the result belong to this game, unless a blank line parts them from it and
    /// they lead up to the next.
    fn closing_comments(&mut self) {
        let is_comment = |token: &Token| matches!(token, Token::Comment { .. });
        if !self.lexer.ahead().next().as_ref().is_some_and(is_comment) {
            return;
        }
        let mut after = self.lexer.clone();
        while after.ahead().next().as_ref().is_some_and(is_comment) {
            after.next_token();
        }
        let is_game_next = match after.ahead().next() {
            Some(Token::Tag { .. }) => !after.at_paragraph_end(),
            next => matches!(next, Some(Token::Number(_) | Token::Move(_))),
        };
        let mut last = None;
        while !(is_game_next && self.lexer.at_paragraph_end())
            && let Some(Token::Comment { text, holds_brace }) = self.lexer.ahead().next()
        {
            self.lexer.next_token();
            self.notice_brace(holds_brace);
            let last = *last.get_or_insert_with(|| self.tree.end_of_line(NodeId::START));
            self.comment_on(last, text);
        }
    }
}
