//! Notices text that was not written in its file's encoding, as when two files have been joined.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::DiagnosticKind;

/// `text` is part of a file that was read as `encoding`.
pub(super) fn check(text: &str, encoding: &'static Encoding) -> Option<DiagnosticKind> {
    // Wide text read as narrow has a zero between its letters.
    if memchr::memchr(0, text.as_bytes()).is_some() && text.trim_matches('\0').contains('\0') {
        return Some(DiagnosticKind::UnreadableEncoding);
    }
    if text.is_ascii() {
        return None;
    }
    let is_garbled = if encoding == UTF_16LE || encoding == UTF_16BE {
        if text.contains('\u{fffe}') || hides_narrow_pgn(text, encoding) {
            return Some(DiagnosticKind::UnreadableEncoding);
        }
        false
    } else {
        let was_utf8 = |line| str::from_utf8(&encoding.encode(line).0).is_ok();
        encoding != UTF_8 && text.lines().filter(|line| !line.is_ascii()).any(was_utf8)
    };
    (is_garbled || text.contains(char::REPLACEMENT_CHARACTER))
        .then(|| DiagnosticKind::GarbledText(encoding.name()))
}

/// Whether the bytes behind UTF-16 `text` spell a tag or a first move, one byte to a letter.
fn hides_narrow_pgn(text: &str, encoding: &'static Encoding) -> bool {
    let to_bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    let bytes = Vec::from_iter(text.encode_utf16().flat_map(to_bytes));
    [&b"[Event"[..], b"[White", b"1."].iter().any(|it| memchr::memmem::find(&bytes, it).is_some())
}
