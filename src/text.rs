//! Keeping other people's text harmless, wherever it is shown or written.

use std::{borrow::Cow, path::Path};

use caseless::Caseless;
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::UnicodeNormalization;

/// Characters that a terminal obeys rather than shows, bidirectional overrides included.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Turns line breaks, tabs and other control characters into spaces.
pub(crate) fn printable(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_owned();
    }
    text.replace(is_command, " ")
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || is_command(character))
        .filter(|word| !word.is_empty())
}

/// The words of `text`, with single spaces between them.
pub(crate) fn one_line(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// The capital that stands for a name.
pub(crate) fn initial(name: &str) -> String {
    let first = name.chars().find(|it| it.is_alphanumeric()).or(name.chars().next());
    first.and_then(|it| it.to_uppercase().next()).map(String::from).unwrap_or_default()
}

/// Equal for two spellings of one name that differ in letter case, spacing or Unicode's form. Every
/// comparison of names goes through this.
pub(crate) fn name_key(name: &str) -> String {
    // An earlier release took names that show nothing, and those must not all become nobody's.
    if name.is_ascii() || !is_legible(name) {
        return one_line(name).to_ascii_lowercase();
    }
    let visible = name.chars().filter(|&it| !is_ignorable(it));
    one_line(&String::from_iter(visible.nfkd().default_case_fold().nfkc()))
}

fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// Whether any of it leaves a mark.
pub(crate) fn is_legible(text: &str) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    words(text).flat_map(str::chars).any(|it| !is_ignorable(it) && it != BLANK_BRAILLE)
}

/// As [`name_key`], and with no accents, so that "reti" finds "Réti".
pub(crate) fn search_key(text: &str) -> String {
    one_line(&deunicode::deunicode(text)).to_lowercase()
}

/// FNV-1a, which never changes, so files and people can rely on it.
pub(crate) fn stable_hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A path as it is shown to people.
pub(crate) fn display_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// At most `most` characters of `text`, with an ellipsis if there are more.
pub(crate) fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}

/// The start of `text`, fit to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    printable(&shorten(text, 40))
}

const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Sets right-to-left text apart, so that it cannot turn round the words and figures beside it.
pub(crate) fn isolated(text: &str) -> Cow<'_, str> {
    let is_right_to_left = |it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL);
    // A sentence whose names are isolated already keeps its own direction.
    if text.is_ascii() || text.contains(ISOLATES) || !text.chars().any(is_right_to_left) {
        return text.into();
    }
    let [first, last] = ISOLATES;
    format!("{first}{text}{last}").into()
}

/// For a file or a terminal.
pub(crate) fn without_isolates(text: &str) -> String {
    text.replace(ISOLATES, "")
}

/// "Ai – Bo".
pub(crate) fn versus(white: &str, black: &str) -> String {
    format!("{} – {}", isolated(white), isolated(black))
}

/// A hyphen, or what a word processor makes of one.
pub(crate) const fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// What web pages and word processors slip in unseen.
pub(crate) const fn is_invisible(character: char) -> bool {
    matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{ad}')
}
