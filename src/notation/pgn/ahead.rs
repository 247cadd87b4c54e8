//! Parses the coming games of a long file on other threads.
//!
//! Where a game starts is known only once the one before it has been read, so the threads guess.
//! A parse is used only if the reader arrives at the very place where it began. A wrong guess
//! therefore costs time, and changes nothing.

use std::{collections::VecDeque, sync::LazyLock, thread};

use super::{
    TEXT_LIMIT,
    lexer::is_filler,
    parser::{Parsed, parse},
};

/// What the parser sees: enough to tell a game at the limit from one past it.
pub(super) const VIEW: usize = TEXT_LIMIT + 1024;
/// Bytes of text for a thread at a time. Its games should still be in the cache when they are used.
const SHARE: usize = 64 << 10;
/// The most parses that a thread keeps, however short they are.
const MOST_PARSES: usize = 256;

static THREADS: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, |cores| cores.get().min(4)));

pub(super) fn view(text: &str, offset: usize) -> &str {
    let rest = &text[offset..];
    &rest[..rest.floor_char_boundary(VIEW)]
}

#[derive(Default)]
pub(super) struct Ahead {
    /// Each with the offset at which it began, in order.
    parses: VecDeque<(usize, Parsed)>,
}

impl Ahead {
    /// The same as `parse(view(text, offset))`.
    pub(super) fn parse(&mut self, text: &str, offset: usize) -> Parsed {
        while self.parses.pop_front_if(|(start, _)| *start < offset).is_some() {}
        if self.parses.is_empty() {
            self.work_ahead(text, offset);
        }
        match self.parses.pop_front_if(|(start, _)| *start == offset) {
            Some((_, parsed)) => parsed,
            None => parse(view(text, offset)),
        }
    }

    /// The text is about to move and grow, so a parse that saw its end may no longer hold.
    pub(super) fn forget(&mut self) {
        self.parses.clear();
    }

    fn work_ahead(&mut self, text: &str, offset: usize) {
        let next_game = |&from: &usize| {
            let stretch = text.as_bytes().get(from + SHARE..from + 2 * SHARE)?;
            Some(from + SHARE + memchr::memmem::find(stretch, b"\n\n[")? + 2)
        };
        let bounds =
            Vec::from_iter(std::iter::successors(Some(offset), next_game).take(*THREADS + 1));
        if bounds.len() < 3 {
            return;
        }
        thread::scope(|scope| {
            let start = |share: &[usize]| {
                let (from, to) = (share[0], share[1]);
                thread::Builder::new().spawn_scoped(scope, move || parse_share(text, from, to)).ok()
            };
            let helpers = Vec::from_iter(bounds[1..].windows(2).filter_map(start));
            self.parses.extend(parse_share(text, bounds[0], bounds[1]));
            self.parses
                .extend(helpers.into_iter().filter_map(|helper| helper.join().ok()).flatten());
        });
    }
}

fn parse_share(text: &str, mut offset: usize, end: usize) -> Vec<(usize, Parsed)> {
    let mut parses = Vec::new();
    while offset < end && parses.len() < MOST_PARSES {
        let parsed = parse(view(text, offset));
        let next =
            text.len() - text[offset + parsed.consumed..].trim_start_matches(is_filler).len();
        parses.push((std::mem::replace(&mut offset, next), parsed));
    }
    parses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_guess_at_a_start_changes_nothing() {
        let game = |round: usize| {
            format!(
                "[Round \"{round}\"]\n\n1. e4 {{Long\n\n[aside] {}}} e5 *\n\n",
                "word ".repeat(round % 90)
            )
        };
        let text = String::from_iter((0..3000).map(game));
        let (mut ahead, mut offset) = (Ahead::default(), 0);
        while offset < text.len() {
            let (guessed, plain) = (ahead.parse(&text, offset), parse(view(&text, offset)));
            assert_eq!((guessed.game, guessed.consumed), (plain.game, plain.consumed));
            offset += plain.consumed + 2;
        }
    }
}
