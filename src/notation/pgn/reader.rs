//! Streams games out of a file of any size, in bounded memory.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{
    Diagnostic, DiagnosticKind, PgnGame, TEXT_LIMIT,
    decoder::Decoder,
    lexer::{is_filler, starts_with_tag},
    mixed_encodings,
    parser::{OffsetDiagnostic, Parsed, parse},
};
use crate::rules::Variant;

/// What the parser sees: enough to tell a game at the limit from one past it.
const VIEW: usize = TEXT_LIMIT + 1024;

/// One game of a file, good or bad.
#[derive(Debug)]
pub(crate) struct Entry {
    /// Only its tags can be relied on if there is an `error`.
    pub game: PgnGame,
    pub error: Option<Diagnostic>,
    /// Whether a result closed the moves, as it does in a file that was written whole.
    pub terminated: bool,
    /// The line on which it starts.
    pub line: u64,
}

/// Keeps a whole game's worth of text ahead, so that the parser never has to wait for input.
pub(crate) struct Reader<R> {
    /// Until the first game is asked for.
    source: Option<R>,
    /// Until the source has ended or failed.
    decoder: Option<Decoder<R>>,
    encoding: &'static Encoding,
    text: String,
    /// The offset, line and column of what is still to be read.
    offset: usize,
    place: (u64, u64),
    last_text: String,
    warnings: Vec<Diagnostic>,
    variant: Option<Variant>,
    /// The lines that have belonged to no game, if they are wanted.
    skipped: Option<String>,
}

impl<R: Read> Reader<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source: Some(source),
            decoder: None,
            encoding: UTF_8,
            text: String::new(),
            offset: 0,
            place: (1, 1),
            last_text: String::new(),
            warnings: Vec::new(),
            variant: None,
            skipped: None,
        }
    }

    /// Takes a game that has no `Variant` tag for one of `variant`.
    pub(crate) fn assuming(self, variant: Option<Variant>) -> Self {
        Self { variant, ..self }
    }

    /// Reads to the end, and gives the lines that belong to no game.
    pub(crate) fn into_skipped_text(mut self) -> String {
        self.skipped = Some(String::new());
        self.by_ref().for_each(drop);
        self.skipped.unwrap_or_default()
    }

    /// The last game as the file spells it, which read alone is the same game.
    pub(crate) fn last_text(&self) -> &str {
        &self.last_text
    }

    /// What was assumed or passed over during the last call of `next`.
    pub(crate) fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// A file that holds no text counts as one bad game, which this returns.
    fn open(&mut self, source: R) -> io::Result<Option<Entry>> {
        let decoder = Decoder::new(source)?;
        if let Some(ending) = decoder.other_format {
            let error = Some(self.diagnostic((0, DiagnosticKind::NotText(ending))));
            return Ok(Some(Entry { game: PgnGame::default(), error, terminated: false, line: 1 }));
        }
        self.encoding = decoder.encoding;
        self.decoder = Some(decoder);
        // Windows-1252 is PGN's own, and any other code page is only a guess.
        if ![UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(&self.encoding) {
            let guess = DiagnosticKind::Encoding(self.encoding.name());
            self.warnings.push(self.diagnostic((0, guess)));
        }
        Ok(None)
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.decoder.is_none() || self.text.len() - self.offset >= VIEW {
            return Ok(());
        }
        self.text.drain(..self.offset);
        self.offset = 0;
        while self.text.len() < 2 * VIEW
            && let Some(mut decoder) = self.decoder.take()
        {
            if decoder.read_into(&mut self.text).inspect_err(|_| self.text.clear())? {
                self.decoder = Some(decoder);
            }
        }
        Ok(())
    }

    fn view(&self) -> &str {
        let rest = &self.text[self.offset..];
        &rest[..rest.floor_char_boundary(VIEW)]
    }

    fn place_after(&self, length: usize) -> (u64, u64) {
        let passed = &self.text[self.offset..self.offset + length];
        let lines = memchr::memchr_iter(b'\n', passed.as_bytes()).count() as u64;
        let last_line = passed.rsplit('\n').next().unwrap_or_default();
        let columns = (last_line.chars().count() - last_line.matches('\u{feff}').count()) as u64;
        (self.place.0 + lines, columns + if lines == 0 { self.place.1 } else { 1 })
    }

    fn diagnostic(&self, (offset, kind): OffsetDiagnostic) -> Diagnostic {
        let (line, column) = self.place_after(offset);
        Diagnostic { line, column, kind }
    }

    fn advance(&mut self, length: usize) -> io::Result<()> {
        self.place = self.place_after(length);
        self.offset += length;
        self.fill()
    }

    /// Passes over the rest of a game too long to parse, up to the next one's tags.
    fn skip_to_next_game(&mut self) -> io::Result<()> {
        while !self.view().is_empty() {
            let view = self.view();
            let line_end = memchr::memchr(b'\n', view.as_bytes());
            let in_tags = starts_with_tag(view);
            self.advance(line_end.map_or(view.len(), |end| end + 1))?;
            if line_end.is_some() && !in_tags && starts_with_tag(self.view()) {
                break;
            }
        }
        Ok(())
    }

    fn read_game(&mut self) -> io::Result<Option<Entry>> {
        self.warnings.clear();
        if let Some(source) = self.source.take()
            && let Some(refusal) = self.open(source)?
        {
            return Ok(Some(refusal));
        }
        self.fill()?;
        while !self.view().is_empty() {
            let filler = self.view().len() - self.view().trim_start_matches(is_filler).len();
            if filler > 0 {
                self.advance(filler)?;
                continue;
            }

            let Parsed { game, mut is_game, mut fault, mut warnings, terminated, consumed } =
                parse(self.view(), self.variant);
            let (line, cut_short) = (self.place.0, consumed == self.view().len());
            let too_long = is_game && self.view()[..consumed].trim_end().len() > TEXT_LIMIT;
            if too_long {
                fault = Some((0, DiagnosticKind::TooLong));
            }
            match mixed_encodings::check(&self.view()[..consumed], self.encoding) {
                // The games in such text cannot be found, so it counts as one bad game.
                Some(kind @ DiagnosticKind::UnreadableEncoding) => {
                    (is_game, fault) = (true, Some((0, kind)))
                }
                Some(kind) => warnings.insert(0, (0, kind)),
                None => {}
            }
            let error = fault.map(|fault| self.diagnostic(fault));
            if is_game || self.warnings.is_empty() {
                let warnings: Vec<_> =
                    warnings.into_iter().map(|warning| self.diagnostic(warning)).collect();
                self.warnings.extend(warnings);
            }

            self.last_text.clear();
            self.last_text.push_str(&self.text[self.offset..][..consumed]);
            self.advance(consumed)?;
            if too_long && cut_short {
                self.skip_to_next_game()?;
            }
            if is_game {
                return Ok(Some(Entry { game, error, terminated, line }));
            }
            if let Some(skipped) = self.skipped.as_mut().filter(|_| !self.last_text.is_empty()) {
                *skipped += &format!("{}\n", self.last_text.trim_end());
            }
        }
        Ok(None)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_game().transpose()
    }
}
