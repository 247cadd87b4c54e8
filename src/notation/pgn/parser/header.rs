//! All that comes before a game's first move: titles, tags and the starting position.

use super::{Note, Parser, start};
use crate::{
    notation::{
        move_reading::MoveText,
        pgn::{
            Line, TAG_LIMIT,
            lexer::{Lexer, Token},
        },
        plain_text::excerpt,
    },
    rules::Board,
};

impl Parser<'_> {
    /// Reads up to the first move, and says whether a game is under way.
    pub(super) fn header(&mut self, line: &mut Line) -> bool {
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

    pub(super) fn start(&mut self) -> Result<Board, Note> {
        let chess960 =
            start::is_chess960(&self.game.tags).map_err(|cause| (self.variant_at, cause))?;
        let fen =
            start::position(&self.game.tags, chess960).map_err(|cause| (self.fen_at, cause))?;
        fen.warnings.into_iter().for_each(|warning| self.warn((self.fen_at, warning)));
        Ok(fen.board)
    }
}
