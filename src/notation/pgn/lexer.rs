//! Splits PGN text into tokens.

use std::borrow::Cow;

use super::glyphs;
use crate::{
    notation::move_reading::{MoveText, en_passant_mark},
    rules::{Color, Score},
    text::{is_dash, is_invisible},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag {
        name: &'a str,
        value: Cow<'a, str>,
        quoted: bool,
    },
    /// `holds_brace` is a hint that a `}` was forgotten and moves were swallowed.
    Comment {
        text: &'a str,
        holds_brace: bool,
    },
    UnclosedComment,
    Open,
    Close,
    Glyph(u8),
    Number(u32),
    Move(MoveText),
    Result(Option<Score>),
    Unknown,
    End,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
    /// The offset of the last token.
    pub start: usize,
    /// Whether a `{` in a comment needs a `}` of its own, which the standard says it does not.
    pub nests_braces: bool,
}

impl<'a> Lexer<'a> {
    /// `text` must begin a line, or at least not begin with a stray `%`.
    pub(crate) const fn new(text: &'a str) -> Self {
        Self { text, rest: text, start: 0, nests_braces: false }
    }

    pub(crate) const fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    pub(crate) fn token_text(&self) -> &'a str {
        &self.text[self.start..self.offset()]
    }

    /// The text from `offset` to the end of the last token.
    pub(crate) fn text_since(&self, offset: usize) -> &'a str {
        &self.text[offset..self.offset()]
    }

    /// The text from the start of the last token on.
    pub(crate) fn text_from_token(&self) -> &'a str {
        &self.text[self.start..]
    }

    /// Makes the last token that many bytes long.
    pub(crate) fn resize_token(&mut self, length: usize) {
        self.rest = &self.text[self.start + length..];
    }

    pub(crate) fn pass_en_passant_mark(&mut self) {
        self.rest = en_passant_mark(self.rest).unwrap_or(self.rest);
    }

    pub(crate) fn put_back(&mut self) {
        self.rest = &self.text[self.start..];
    }

    /// The tokens to come, which stay to be read.
    pub(crate) fn ahead(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let mut lexer = self.clone();
        std::iter::repeat_with(move || lexer.next_token()).take_while(|token| *token != Token::End)
    }

    /// Whether the last token is a `1.` after a blank line, as at the start of a game.
    pub(crate) fn restarts_numbering(&self) -> bool {
        let before = &self.text[..self.start];
        self.token_text() == "1." && before[before.trim_end().len()..].matches('\n').count() > 1
    }

    /// The last token's line, from that token on. Bounded, as it may be asked for at every token.
    pub(crate) fn rest_of_line(&self) -> &'a str {
        split_line(self.peek_text()).0
    }

    /// Whether nothing stands before the last token on its line.
    pub(crate) fn starts_line(&self) -> bool {
        self.text[..self.start].trim_end_matches([' ', '\t']).ends_with('\n')
    }

    /// Whether a blank line comes before the next token.
    pub(crate) fn at_paragraph_end(&self) -> bool {
        self.rest[..self.rest.len() - self.rest.trim_start().len()].matches('\n').count() > 1
    }

    /// The first few tokens from the last one on. Bounded, as it may be asked for on every line.
    pub(crate) fn peek_text(&self) -> &'a str {
        let text = &self.text[self.start..];
        &text[..text.floor_char_boundary(256)]
    }

    /// Stretches the last token to the end of its line, or to a tag on that line.
    pub(crate) fn skip_line(&mut self) -> &'a str {
        let rest = self.rest;
        let stop = memchr::memchr2_iter(b'\n', b'[', rest.as_bytes())
            .find(|&at| rest[at..].starts_with('\n') || starts_with_tag(&rest[at..]));
        self.rest = &rest[stop.unwrap_or(rest.len())..];
        self.token_text()
    }

    /// Moves and their numbers are read here, where the caller's loop can take them in.
    #[inline(always)]
    pub(crate) fn next_token(&mut self) -> Token<'a> {
        let text = self.rest.trim_ascii_start();
        let common = match text.as_bytes().first() {
            Some(b'1'..=b'9') => number(text),
            _ => MoveText::parse_plain(text).map(|(found, rest)| (Token::Move(found), rest)),
        };
        let Some((token, rest)) = common else { return self.any_token() };
        (self.start, self.rest) = (self.text.len() - text.len(), rest);
        token
    }

    fn any_token(&mut self) -> Token<'a> {
        loop {
            self.rest = self.rest.trim_ascii_start().trim_start_matches(is_filler);
            self.start = self.offset();
            let at_line_start = || {
                let before = self.text[..self.start].trim_end_matches([' ', '\t', '\u{feff}']);
                before.is_empty() || before.ends_with('\n')
            };
            let after_markup = match self.rest.as_bytes().first() {
                Some(b'%') if at_line_start() => Some(split_line(self.rest).1),
                Some(b'[' | b'<' | b'`') => forum_mark(self.rest),
                Some(b'*' | b'_') => emphasis_mark(self.rest),
                _ => None,
            };
            let Some(rest) = after_markup else { break };
            self.rest = rest;
        }
        let text = self.rest;
        let (token, rest) = match text.as_bytes().first() {
            None => Some((Token::End, text)),
            Some(b'(') => Some((Token::Open, &text[1..])),
            Some(b')') => Some((Token::Close, &text[1..])),
            Some(b'[') => tag(text),
            Some(b'{') if self.nests_braces => nested_comment(text).or(Some(comment(&text[1..]))),
            Some(b'{') => Some(comment(&text[1..])),
            Some(b';') => {
                let (text, rest) = split_line(&text[1..]);
                Some((Token::Comment { text, holds_brace: false }, rest))
            }
            Some(b'1'..=b'9') => number(text).or_else(|| result(text)),
            Some(_) => MoveText::parse(text)
                .map(|(found, rest)| (Token::Move(found), rest))
                .or_else(|| result(text))
                .or_else(|| glyphs::parse(text).map(|(glyph, rest)| (Token::Glyph(glyph), rest)))
                .or_else(|| number(text)),
        }
        .unwrap_or_else(|| unknown(text));
        self.rest = rest;
        token
    }
}

/// Spacing, stray punctuation, byte order marks and the end-of-file byte of DOS.
pub(super) fn is_filler(character: char) -> bool {
    match character {
        '.' | ',' | '\0' | '\u{1a}' | '\u{b}' => true,
        _ if character.is_ascii() => character.is_ascii_whitespace(),
        _ => character == '…' || is_invisible(character) || character.is_whitespace(),
    }
}

/// What follows a mark such as `[pgn]`, `[/b]`, `<pre>` or a code fence, if `text` opens with one.
fn forum_mark(text: &str) -> Option<&str> {
    const NAMES: [&str; 18] = [
        "pgn", "code", "quote", "spoiler", "chess", "game", "b", "i", "u", "size", "color", "font",
        "center", "pre", "tt", "br", "p", "div",
    ];
    let is_letter = |character: char| character.is_ascii_alphabetic();
    if let Some(fenced) = text.strip_prefix("```") {
        return Some(fenced.strip_prefix("pgn").unwrap_or(fenced));
    }
    let named = text.strip_prefix(['[', '<'])?.trim_start_matches('/');
    let rest = named.trim_start_matches(is_letter);
    let name = &named[..named.len() - rest.len()];
    if rest.starts_with(" \"") || !NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        return None;
    }
    let end = rest.bytes().take(200).position(|byte| b"]>\n".contains(&byte))?;
    let has_options = rest.starts_with([' ', '=']) && rest[..end].contains('=');
    let is_mark = has_options || matches!(rest[..end].trim(), "" | "/");
    rest[end..].strip_prefix([']', '>']).filter(|_| is_mark)
}

/// What follows Markdown's mark for bold or italic type. A lone star is a result, unless a move
/// follows it at once.
fn emphasis_mark(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(['*', '_']);
    let is_mark =
        text.len() - rest.len() > 1 || text.starts_with('_') || MoveText::parse(rest).is_some();
    is_mark.then_some(rest)
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_at(memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len()))
}

fn unknown(text: &str) -> (Token<'_>, &str) {
    let mut characters = text.chars();
    characters.next();
    let in_word = |character: char| !character.is_whitespace() && !"{}()[;".contains(character);
    (Token::Unknown, characters.as_str().trim_start_matches(in_word))
}

#[inline(always)]
fn number(text: &str) -> Option<(Token<'_>, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (number, rest) = text.split_at(digits);
    let after_dots = rest.trim_start_matches(['.', '…']);
    if after_dots.len() == rest.len() && result(text).is_some() {
        return None;
    }
    Some((Token::Number(number.parse().ok()?), after_dots))
}

fn result(text: &str) -> Option<(Token<'_>, &str)> {
    parse_result(text).map(|(score, rest)| (Token::Result(score), rest))
}

/// `1-0`, `0-1`, `1/2-1/2` or `*`, in any of their typed forms, and what follows.
pub(super) fn parse_result(text: &str) -> Option<(Option<Score>, &str)> {
    fn halves(text: &str) -> Option<(u8, &str)> {
        let forms = [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        forms.into_iter().find_map(|(form, halves)| Some((halves, text.strip_prefix(form)?)))
    }
    if let Some(rest) = text.strip_prefix('*') {
        return Some((None, rest));
    }
    let (white, rest) = halves(text)?;
    let black = rest.trim_start().strip_prefix(|link| link == ':' || is_dash(link));
    match (white, black.and_then(|black| halves(black.trim_start()))) {
        (2, Some((0, rest))) => Some((Some(Score::Win(Color::White)), rest)),
        (0, Some((2, rest))) => Some((Some(Score::Win(Color::Black)), rest)),
        (1, Some((1, rest))) => Some((Some(Score::Draw), rest)),
        (1, None) if black.is_none() => Some((Some(Score::Draw), rest)),
        _ => None,
    }
}

/// A comment whose `}` was forgotten ends where the next game starts.
fn comment(text: &str) -> (Token<'_>, &str) {
    let mut from = 0;
    loop {
        let brace = memchr::memchr2(b'{', b'}', &text.as_bytes()[from..]).map(|at| from + at);
        if let Some(end) = brace.filter(|&at| text[at..].starts_with('}')) {
            return (
                Token::Comment { text: &text[..end], holds_brace: from > 0 },
                &text[end + 1..],
            );
        }
        let stretch = &text[from..brace.unwrap_or(text.len())];
        let mut lines = memchr::memchr_iter(b'\n', stretch.as_bytes());
        let next_game = lines
            .find(|&at| starts_with_tag(&stretch[at + 1..]) || stretch[at..].starts_with("\n\n1."));
        match (next_game, brace) {
            (Some(at), _) => return (Token::UnclosedComment, &text[from + at..]),
            (None, Some(open)) => from = open + 1,
            (None, None) => return (Token::UnclosedComment, ""),
        }
    }
}

/// The comment that `text` opens, to the `}` that balances its `{`, if one does within a few pages.
fn nested_comment(text: &str) -> Option<(Token<'_>, &str)> {
    let (pages, mut depth) = (&text.as_bytes()[..text.len().min(16 << 10)], 0);
    let end = memchr::memchr2_iter(b'{', b'}', pages).find(|&at| {
        depth += if pages[at] == b'{' { 1 } else { -1 };
        depth == 0
    })?;
    Some((Token::Comment { text: &text[1..end], holds_brace: false }, &text[end + 1..]))
}

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// The name of the tag that `text` opens, and what follows the name and its spacing.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let length = text
        .bytes()
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte))
        .count();
    text.starts_with(char::is_alphanumeric)
        .then(|| (&text[..length], text[length..].trim_start()))
        .filter(|_| length > 0)
}

pub(super) fn starts_with_tag(text: &str) -> bool {
    tag_name(text.trim_start_matches([' ', '\t', '\u{feff}']))
        .is_some_and(|(_, rest)| rest.starts_with(QUOTES))
}

fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, rest) = tag_name(text)?;
    let Some(opened) = rest.strip_prefix(QUOTES) else {
        let (value, rest) = rest.split_at(rest.find([']', '[', '\n'])?);
        let token = Token::Tag { name, value: value.trim_end().into(), quoted: false };
        return Some((token, rest.strip_prefix(']')?));
    };
    let quotes: &[char] = if rest.starts_with('"') { &['"'] } else { &QUOTES };
    // A Windows path may end in a backslash that was not meant as an escape.
    Some(match quoted_value(opened, quotes, true).or_else(|| quoted_value(opened, quotes, false)) {
        Some((value, rest)) => (Token::Tag { name, value: unescape(value), quoted: true }, rest),
        // No later tag on this line can end either, and trying each would take quadratic time.
        None => (Token::Unknown, split_line(opened).1),
    })
}

/// A value ends at a quote that a `]` follows, since some programs leave inner quotes bare.
fn quoted_value<'a>(text: &'a str, quotes: &[char], escapes: bool) -> Option<(&'a str, &'a str)> {
    // Nearly every value ends at its first quote.
    if let Some(at) =
        memchr::memchr3(b'"', b'\\', b'\n', text.as_bytes()).filter(|_| quotes == ['"'])
        && let Some(rest) = text[at..].strip_prefix("\"]")
    {
        return Some((&text[..at], rest));
    }
    let mut characters = text.char_indices().take_while(|&(_, character)| character != '\n');
    while let Some((at, character)) = characters.next() {
        if character == '\\' && escapes {
            characters.next();
        } else if quotes.contains(&character)
            && let Some(rest) = text[at + character.len_utf8()..].trim_start().strip_prefix(']')
        {
            return Some((&text[..at], rest));
        }
    }
    None
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let parts: Vec<_> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    parts.join("\\").into()
}
