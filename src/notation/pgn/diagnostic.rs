//! What the reader has to say about a place in a file.

use crate::{
    notation::{FenError, FenWarning, MoveError},
    rules::{MoveNumber, Score},
};

/// An error or a warning. Lines and columns count from 1, columns in characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnostic {
    pub line: u64,
    pub column: u64,
    pub kind: DiagnosticKind,
}

/// A `String` is a harmless excerpt of the text at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DiagnosticKind {
    // These spoil a game.
    BadMove(MoveNumber, MoveError),
    NotAMove(String),
    NotAMoveOrTag(String),
    StrayClose,
    UnclosedComment,
    UnclosedVariation,
    MovesOutsideGame(u32),
    Variant(String),
    BadFen(FenError),
    /// The game is legal in two readings, which first differ at these moves.
    SeveralReadings(MoveNumber, [String; 2]),
    /// Part of the file is UTF-16 and part is not, or it lacks the mark that would say so.
    UnreadableEncoding,
    /// An archive, a document or a picture, with the usual ending of such a file's name.
    NotText(&'static str),
    /// Its quotes are spelt as in a web page's source, a spreadsheet's cell or a program's string.
    EscapedQuotes,
    NumericNotation(String),
    TooManyPlies,
    TooManyTags,
    TooDeep,
    TooLong,
    TooLongToExport,

    // These are warnings.
    Fen(FenWarning),
    BraceInComment,
    NestedBraces,
    RepeatedTag(String),
    ResultAtOdds(String, Option<Score>),
    MovesPassedOver,
    PositionPassedOver,
    CommentPassedOver,
    MovesAfterSemicolon,
    /// The number that was written, and the one that was due.
    NumberOutOfStep(u32, u32),
    /// The result that the final position gives.
    ResultAgainstBoard(Score),
    /// The letters that stood for king, queen, rook, bishop and knight.
    ForeignLetters(String),
    LooseSpelling,
    Encoding(&'static str),
    /// Some letters are not valid in the file's encoding, which is named.
    GarbledText(&'static str),
    VariationMoved(MoveNumber),
    VariationKeptAsText(Box<DiagnosticKind>),
    VariationBeforeAnyMove,
}
