//! Turns a stream of bytes into text whose lines end in `\n`.

use std::io::{self, Chain, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The encoding of a file is that of its first so many bytes.
const SAMPLE_BYTES: u64 = 8 << 20;
/// The detector is slow, and this many lines with accents are enough for it.
const SAMPLE_LINES: usize = 2_000;

pub(super) struct Decoder<R> {
    pub encoding: &'static Encoding,
    /// The usual ending of the file's name, if it is of a kind that holds no plain text.
    pub other_format: Option<&'static str>,
    utf8: DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>,
    after_carriage_return: bool,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(mut source: R) -> io::Result<Self> {
        let mut sample = Vec::new();
        source.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample)?;
        let encoding = Encoding::for_bom(&sample).map_or_else(|| guess(&sample), |(it, _)| it);
        let other_format = other_format(&sample);
        let utf8 = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .build(Cursor::new(sample).chain(source));
        Ok(Self { encoding, other_format, utf8, after_carriage_return: false })
    }

    /// Appends more of the stream to `text`, and says whether there was any.
    pub(super) fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let mut buffer = [0; 8 << 10];
        // A buffer of this size is never given part of a character.
        let length = self.utf8.read(&mut buffer)?;
        let chunk = str::from_utf8(&buffer[..length]).map_err(io::Error::other)?;
        let mut start = usize::from(self.after_carriage_return && chunk.starts_with('\n'));
        for end in memchr::memchr_iter(b'\r', chunk.as_bytes()) {
            text.push_str(&chunk[start..end]);
            text.push('\n');
            start = end + 1 + usize::from(chunk[end + 1..].starts_with('\n'));
        }
        text.push_str(&chunk[start..]);
        self.after_carriage_return = chunk.ends_with('\r');
        Ok(length > 0)
    }
}

/// Many formats are known by two or three letters, with which a title could start too.
fn other_format(sample: &[u8]) -> Option<&'static str> {
    let ending = infer::get(sample)?.extension();
    let is_binary = sample.iter().take(1024).any(|&byte| byte < b'\t');
    (is_binary && Encoding::for_bom(sample).is_none() || matches!(ending, "pdf" | "rtf"))
        .then_some(ending)
}

fn guess(sample: &[u8]) -> &'static Encoding {
    // The sample may end within a character.
    if str::from_utf8(sample).err().is_none_or(|error| error.error_len().is_none()) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let lines = sample.split_inclusive(|&byte| byte == b'\n');
    for line in lines.filter(|line| !line.is_ascii()).take(SAMPLE_LINES) {
        detector.feed(line, false);
    }
    detector.guess(None, Utf8Detection::Deny)
}
