//! Turns a stream of bytes into text whose lines end in `\n`.
//!
//! The encoding is judged line by line, because joined files can differ: UTF-16 by its byte order
//! mark or its zero bytes, else UTF-8 if the line is valid, else Windows-1252.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: usize = 64 << 10;

pub(super) struct Decoder<R> {
    pub source: R,
    undecoded: Vec<u8>,
    utf16: Option<&'static Encoding>,
    at_line_start: bool,
    after_carriage_return: bool,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            undecoded: Vec::new(),
            utf16: None,
            at_line_start: true,
            after_carriage_return: false,
        }
    }

    /// Appends more of the stream to `text`, and says whether any is left after that.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let mut bytes = std::mem::take(&mut self.undecoded);
        let more =
            self.source.by_ref().take(2 * CHUNK as u64).read_to_end(&mut bytes)? == 2 * CHUNK;
        // While more may come a chunk is held back, so that no ordinary line is judged in part.
        let mut rest = bytes.as_slice();
        while rest.len() > if more { CHUNK } else { 0 } {
            rest = &rest[self.decode_line(rest, more, text)..];
        }
        bytes.drain(..bytes.len() - rest.len());
        self.undecoded = bytes;
        Ok(more)
    }

    /// Returns how many bytes it used.
    fn decode_line(&mut self, bytes: &[u8], more: bool, text: &mut String) -> usize {
        if self.at_line_start {
            self.utf16 = judge_line(bytes, self.utf16);
        }
        let (length, line_end) = match self.utf16 {
            Some(encoding) => decode_wide(bytes, encoding, more, text),
            None => decode_narrow(bytes, more, text),
        };
        let ends_crlf = self.after_carriage_return && length == 0 && line_end == Some(b'\n');
        if line_end.is_some() && !ends_crlf {
            text.push('\n');
        }
        self.at_line_start = line_end.is_some();
        self.after_carriage_return = line_end == Some(b'\r');
        length + line_end.map_or(0, |_| if self.utf16.is_some() { 2 } else { 1 })
    }
}

/// Which UTF-16 the line at the start of `bytes` is in, if any, given that of the line before.
fn judge_line(bytes: &[u8], before: Option<&'static Encoding>) -> Option<&'static Encoding> {
    match *bytes {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        [1..0x80, 0, 1..0x80, 0, ..] => before.or(Some(UTF_16LE)),
        [0, 1..0x80, 0, 1..0x80, ..] => before.or(Some(UTF_16BE)),
        [0xef, 0xbb, 0xbf, ..] => None,
        _ => before.filter(|_| !opens_narrow_tag(bytes)),
    }
}

/// The whole opening is asked for, because Chinese in UTF-16 can start with the bytes of `[Ab`.
fn opens_narrow_tag(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().strip_prefix(b"[").is_some_and(|rest| {
        let name = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        name > 2 && rest[name..].starts_with(b" \"")
    })
}

/// Returns the length of the line and the character that ends it, if that is in `bytes`.
fn decode_narrow(bytes: &[u8], more: bool, text: &mut String) -> (usize, Option<u8>) {
    let end = memchr::memchr2(b'\n', b'\r', bytes);
    let line = &bytes[..end.unwrap_or(bytes.len())];
    let line = match str::from_utf8(line) {
        // The rest of the last character has yet to be read.
        Err(cut) if more && end.is_none() && cut.error_len().is_none() => {
            &line[..cut.valid_up_to()]
        }
        _ => line,
    };
    match str::from_utf8(line) {
        Ok(line) => text.push_str(line),
        Err(_) => {
            let unmarked = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(unmarked).0);
        }
    }
    (line.len(), end.map(|end| bytes[end]))
}

fn decode_wide(
    bytes: &[u8],
    encoding: &'static Encoding,
    more: bool,
    text: &mut String,
) -> (usize, Option<u8>) {
    let unit = if encoding == UTF_16LE { u16::from_le_bytes } else { u16::from_be_bytes };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let end = units.clone().enumerate().find(|&(_, unit)| unit == 0x0a || unit == 0x0d);
    let length = match end {
        Some((index, _)) => 2 * index,
        None if more => {
            let splits_pair =
                units.clone().next_back().is_some_and(|last| (0xd800..0xdc00).contains(&last));
            2 * (units.len() - usize::from(splits_pair))
        }
        None => bytes.len(),
    };
    text.push_str(&encoding.decode_without_bom_handling(&bytes[..length]).0);
    (length, end.map(|(_, unit)| unit as u8))
}
