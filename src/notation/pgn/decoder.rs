//! Turns a stream of bytes into text whose lines end in `\n`.
//!
//! The encoding is judged line by line, because joined files can differ: UTF-16 by its byte order
//! mark or its zero bytes, else UTF-8 if the line is valid. The lines that are neither are judged
//! together, as one name is too little to tell one old code page from another.

use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK: usize = 64 << 10;
/// Once the detector has seen this many bytes, its guess stands.
const ENOUGH_TO_JUDGE: usize = 256 << 10;

pub(super) struct Decoder<R> {
    pub source: R,
    undecoded: Vec<u8>,
    utf16: Option<&'static Encoding>,
    legacy: Legacy,
    at_line_start: bool,
    after_carriage_return: bool,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            undecoded: Vec::new(),
            utf16: None,
            legacy: Legacy::default(),
            at_line_start: true,
            after_carriage_return: false,
        }
    }

    /// The old code page that has been guessed at, unless that is PGN's own.
    pub(crate) fn guess(&self) -> Option<&'static str> {
        self.legacy.guess.filter(|&guess| guess != WINDOWS_1252).map(Encoding::name)
    }

    /// Appends more of the stream to `text`, and says whether any is left after that.
    pub(crate) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let mut bytes = std::mem::take(&mut self.undecoded);
        let more =
            self.source.by_ref().take(2 * CHUNK as u64).read_to_end(&mut bytes)? == 2 * CHUNK;
        // While more may come a chunk is held back, so that no ordinary line is judged in part.
        let mut rest = bytes.as_slice();
        self.legacy.has_seen_chunk = false;
        let held_back = if more { CHUNK } else { 0 };
        rest = &rest[self.decode_plain_lines(&rest[..rest.len() - held_back], text)..];
        while rest.len() > held_back {
            rest = &rest[self.decode_line(rest, more, text)..];
        }
        bytes.drain(..bytes.len() - rest.len());
        self.undecoded = bytes;
        Ok(more)
    }

    /// Takes the lines that open `bytes` all at once, as far as they are plainly UTF-8. Returns how
    /// many bytes it used.
    fn decode_plain_lines(&mut self, bytes: &[u8], text: &mut String) -> usize {
        // The byte before a zero may be half of a character in UTF-16.
        let narrow = &bytes[..memchr::memchr(0, bytes).unwrap_or(bytes.len()).saturating_sub(1)];
        let valid = &narrow[..Encoding::utf8_valid_up_to(narrow)];
        let length = memchr::memrchr(b'\n', valid).map_or(0, |end| end + 1);
        let (None, Ok(lines)) = (self.utf16, str::from_utf8(&valid[..length])) else { return 0 };
        let mut from = usize::from(self.after_carriage_return && lines.starts_with('\n'));
        for at in memchr::memchr_iter(b'\r', lines.as_bytes()) {
            text.push_str(&lines[from..at]);
            from = at + 1;
            if !lines[from..].starts_with('\n') {
                text.push('\n');
            }
        }
        text.push_str(&lines[from..]);
        self.at_line_start |= length > 0;
        self.after_carriage_return &= length == 0;
        length
    }

    /// Returns how many bytes it used.
    fn decode_line(&mut self, bytes: &[u8], more: bool, text: &mut String) -> usize {
        if self.at_line_start {
            self.utf16 = judge_line(bytes, self.utf16);
        }
        let (length, line_end) = match self.utf16 {
            Some(encoding) => decode_wide(bytes, encoding, more, text),
            None => decode_narrow(bytes, more, &mut self.legacy, text),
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

/// What is known of the code page of the lines that are not Unicode.
#[derive(Default)]
struct Legacy {
    detector: Option<Box<EncodingDetector>>,
    bytes_seen: usize,
    has_seen_chunk: bool,
    guess: Option<&'static Encoding>,
}

impl Legacy {
    /// The best guess, in the light of the lines at the start of `bytes` too.
    fn judge(&mut self, bytes: &[u8]) -> &'static Encoding {
        if !std::mem::replace(&mut self.has_seen_chunk, true) && self.bytes_seen < ENOUGH_TO_JUDGE {
            let new = || Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
            let detector = self.detector.get_or_insert_with(new);
            let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
            // A zero byte or a byte order mark starts a joined file in UTF-16.
            let narrow = lines.take_while(|line| !line.contains(&0));
            let is_cut_short = |error: std::str::Utf8Error| error.error_len().is_none();
            for line in
                narrow.filter(|line| str::from_utf8(line).is_err_and(|error| !is_cut_short(error)))
            {
                detector.feed(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line), false);
                self.bytes_seen += line.len();
            }
            self.guess = (self.bytes_seen > 0).then(|| detector.guess(None, Utf8Detection::Deny));
        }
        self.guess.unwrap_or(WINDOWS_1252)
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
fn decode_narrow(
    bytes: &[u8],
    more: bool,
    legacy: &mut Legacy,
    text: &mut String,
) -> (usize, Option<u8>) {
    let end = memchr::memchr2(b'\n', b'\r', bytes);
    let line = &bytes[..end.unwrap_or(bytes.len())];
    let (line, decoded) = match str::from_utf8(line) {
        // The rest of the last character has yet to be read.
        Err(cut) if more && end.is_none() && cut.error_len().is_none() => {
            let whole = &line[..cut.valid_up_to()];
            (whole, str::from_utf8(whole))
        }
        decoded => (line, decoded),
    };
    match decoded {
        Ok(line) => text.push_str(line),
        Err(_) => {
            let unmarked = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
            text.push_str(&legacy.judge(bytes).decode_without_bom_handling(unmarked).0);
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
