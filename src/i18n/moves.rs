//! Moves as the reader spells them. Files never go through here.

use std::sync::atomic::{AtomicBool, Ordering};

use super::say;
use crate::{
    rules::{Board, History, Move},
    text::capitalised,
};

const ENGLISH_LETTERS: [&str; 5] = ["K", "Q", "R", "B", "N"];

static KEEPS_ENGLISH_LETTERS: AtomicBool = AtomicBool::new(false);

/// Has moves spelt in English, whatever language is spoken.
pub(crate) fn keep_english_letters(keeps: bool) {
    KEEPS_ENGLISH_LETTERS.store(keeps, Ordering::Relaxed);
}

/// Each English letter with the language's own.
fn letters() -> Vec<(&'static str, String)> {
    ENGLISH_LETTERS.into_iter().zip(say!("piece-letters").split(' ').map(Into::into)).collect()
}

fn respelt(san: String) -> String {
    let named = ENGLISH_LETTERS.into_iter().enumerate().find(|(_, letter)| san.contains(letter));
    match named.filter(|_| !KEEPS_ENGLISH_LETTERS.load(Ordering::Relaxed)) {
        Some((place, english)) => {
            san.replace(english, say!("piece-letters").split(' ').nth(place).unwrap_or(english))
        }
        None => san,
    }
}

impl Board {
    pub(crate) fn spell(&self, chosen: Move) -> String {
        respelt(self.san(chosen))
    }
}

impl History<'_> {
    /// The move that led here, with its number.
    pub(crate) fn spelt_move(self) -> Option<String> {
        self.numbered_move().map(respelt)
    }
}

/// What a typed move may mean in English letters, the likeliest first. The letters on show win
/// where the two differ: to a French reader, R is the king.
pub(crate) fn readings(typed: &str) -> Vec<String> {
    let translated = |text: &str| {
        let mut letters = letters();
        letters.sort_by_key(|(_, own)| std::cmp::Reverse(own.len()));
        let english = |(english, own): &(&str, String)| {
            text.contains(own).then(|| text.replacen(own, english, 1))
        };
        letters.iter().find_map(english)
    };
    let capitalised = capitalised(typed);
    // A small letter is a pawn's file first, unless it is no file at all.
    let is_file = typed.starts_with(|first| ('a'..='h').contains(&first));
    let mut readings = Vec::from_iter(translated(if is_file { typed } else { &capitalised }));
    let place = if KEEPS_ENGLISH_LETTERS.load(Ordering::Relaxed) { 0 } else { readings.len() };
    readings.insert(place, typed.into());
    readings.extend(translated(&capitalised).filter(|_| is_file));
    readings
}
