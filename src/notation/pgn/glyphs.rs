//! The signs that people type in place of Numeric Annotation Glyphs.

use crate::text::is_dash;

/// A sign comes before any shorter one that it starts with.
#[rustfmt::skip]
const SIGNS: &[(&str, u8)] = &[
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("+/=", 14), ("=/+", 15), ("+/-", 16), ("-/+", 17), ("+--", 20), ("=/∞", 44),
    ("+=", 14), ("=+", 15), ("+-", 18), ("-+", 19), ("=∞", 44), ("=", 10),
    ("∞", 13), ("~", 13), ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17),
    ("⨀", 22), ("○", 26), ("⟳", 32), ("↑", 36), ("→", 40), ("⇆", 132), ("⨁", 138),
    ("∆", 140), ("Δ", 140), ("⌓", 142), ("RR", 145), ("TN", 146), ("N", 146),
];

/// The glyph at the start of `text`, as `$14` or as a sign, and what follows it.
pub(super) fn parse(text: &str) -> Option<(u8, &str)> {
    if let Some(number) = text.strip_prefix('$') {
        let rest = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
        return Some((number[..number.len() - rest.len()].parse().ok()?, rest));
    }
    SIGNS.iter().find_map(|&(sign, glyph)| {
        let rest = sign.chars().try_fold(text, |rest, wanted| {
            rest.strip_prefix(|found| found == wanted || wanted == '-' && is_dash(found))
        })?;
        // A letter is a sign only when it stands alone, and not as a piece cut off from its square.
        let is_letter = sign.starts_with(|first: char| first.is_ascii_alphabetic());
        let alone = rest.is_empty() || rest.starts_with([' ', '\n', ')', '{']);
        let before_square = rest.trim_start().starts_with(|file| matches!(file, 'a'..='h' | 'x'));
        (!is_letter || alone && (sign != "N" || !before_square)).then_some((glyph, rest))
    })
}

/// The sign for a glyph, in characters that any font has; `None` if there is no such sign.
pub(crate) fn sign_of(glyph: u8) -> Option<&'static str> {
    let is_it = |&&(sign, known): &&(&str, u8)| known == glyph && (sign.is_ascii() || sign == "∞");
    SIGNS.iter().find(is_it).map(|&(sign, _)| sign).filter(|_| glyph <= 19)
}
