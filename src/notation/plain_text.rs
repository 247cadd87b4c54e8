//! Keeping other people's text harmless, wherever it is shown or written.

use crate::rules::NAME_LIMIT;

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

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || is_command(character))
        .filter(|word| !word.is_empty())
}

/// The words of `text`, with single spaces between them.
pub(crate) fn one_line(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ")
}

/// Equal for two spellings of one name that differ in letter case or spacing.
pub(crate) fn name_key(name: &str) -> String {
    // By way of capitals, so that "ß" meets "ss" and the two small sigmas meet.
    one_line(name).to_uppercase().to_lowercase()
}

/// A name as a player typed it. `?` is PGN's word for no name.
pub(crate) fn parse_name(typed: &str) -> Result<String, String> {
    let name = one_line(typed);
    if name.chars().count() > NAME_LIMIT {
        return Err(format!("the name is over the limit of {NAME_LIMIT} characters"));
    }
    Ok(if name == "?" { String::new() } else { name })
}

/// At most `most` characters of `text`, with an ellipsis if there are more.
pub(crate) fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}

/// The start of `text`, fit to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    printable(&shorten(text, 40))
}

/// A hyphen, or what a word processor makes of one.
pub(super) const fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}
