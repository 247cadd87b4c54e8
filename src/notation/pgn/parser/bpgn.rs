//! BPGN, which is read as a game on board A with board B in its comments.

use std::time::Duration;

use super::state::{OffsetDiagnostic, Parser};
use crate::{
    notation::{
        MoveError,
        pgn::{
            DiagnosticKind, PLY_LIMIT,
            bughouse::{BPGN_TAGS, PARTNER_TAGS, partner_command},
            lexer::Token,
        },
    },
    record::{MatchBoards, Tags},
    rules::{Color, NodeId, Variant},
    text::excerpt,
};

pub(super) fn is_bpgn(tags: &Tags) -> bool {
    tags.get(BPGN_TAGS[0][Color::White]).is_some()
}

/// For a number such as `12a.`: whether it is of board A, and its length.
fn number(text: &str) -> Option<(bool, usize)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let after = rest.strip_prefix(['A', 'a', 'B', 'b'])?.strip_prefix('.')?;
    (rest.len() < text.len()).then(|| (rest.starts_with(['A', 'a']), text.len() - after.len()))
}

impl Parser<'_> {
    pub(super) fn bpgn(&mut self, tags: &mut Tags) -> Result<(), OffsetDiagnostic> {
        for (theirs, ours) in BPGN_TAGS.into_iter().zip([Tags::PLAYERS, PARTNER_TAGS]) {
            for color in Color::ALL {
                let name = tags.get(theirs[color]).unwrap_or("?").to_owned();
                tags.remove(theirs[color]);
                tags.set(ours[color], &name);
            }
        }
        tags.set("Variant", Variant::Bughouse.rules().names().tag);
        let mut boards = MatchBoards::start();
        self.start_from(*boards.board(true));
        let (mut last, mut is_own, mut plies) = (NodeId::START, true, 0);
        loop {
            let token = self.lexer.next_token();
            if let Some((is_first_board, length)) = number(self.lexer.text_from_token()) {
                self.lexer.resize_token(length);
                is_own = is_first_board;
                continue;
            }
            match token {
                Token::Move(_) if plies >= PLY_LIMIT => {
                    return Err(self.here(DiagnosticKind::TooManyPlies));
                }
                Token::Move(text) => {
                    let before = *boards.board(is_own);
                    let made = text.resolve(&before).map_err(|cause| {
                        let error = MoveError::new(self.lexer.token_text(), cause);
                        self.here(DiagnosticKind::BadMove(before.next_move_number(), error))
                    })?;
                    let clock = self.seconds_left();
                    boards.play(is_own, made);
                    plies += 1;
                    if is_own {
                        last = self.tree.add_main(last, made);
                        self.tree.notes_mut(last).clock = clock;
                    } else {
                        self.comment_on(last, &partner_command(&before, made, clock));
                    }
                }
                Token::Comment { text, .. } => self.comment_on(last, text),
                Token::Glyph(_) => {}
                Token::Result(score) => {
                    self.result = Some(score);
                    return Ok(());
                }
                Token::Tag { quoted: true, .. } | Token::End => {
                    self.lexer.put_back();
                    return Ok(());
                }
                _ => {
                    return Err(
                        self.here(DiagnosticKind::NotAMove(excerpt(self.lexer.token_text())))
                    );
                }
            }
        }
    }

    /// They follow a move, as `{298}`.
    fn seconds_left(&mut self) -> Option<Duration> {
        let Some(Token::Comment { text, .. }) = self.lexer.ahead().next() else { return None };
        let left = Duration::try_from_secs_f64(text.trim().parse().ok()?).ok()?;
        self.lexer.next_token();
        Some(left)
    }
}
