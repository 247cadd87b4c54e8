//! What is wrong with a FEN, a move, a clock or a PGN file.

use std::{error::Error, fmt};

use super::{Language, Localize, players::color, refusals, say};
use crate::{
    notation::{
        BadMove, ClockFault, FenError, FenFault, FenWarning, MoveError,
        pgn::{
            DEPTH_LIMIT, Diagnostic, DiagnosticKind, PLY_LIMIT, TAG_LIMIT, TEXT_LIMIT, result_text,
        },
    },
    rules::InvalidPosition,
};

impl Error for FenError {}
impl Error for MoveError {}

impl fmt::Display for FenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.with_language(|| self.localized()))
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::ENGLISH.with_language(|| self.localized()))
    }
}

impl Localize for FenError {
    fn localized(&self) -> String {
        match self.0.clone() {
            FenFault::Empty => say!("fen-empty"),
            FenFault::TooManyFields => say!("fen-too-many-fields"),
            FenFault::RankCount(ranks) => say!("fen-rank-count", ranks = ranks),
            FenFault::RankLength(rank) => say!("fen-rank-length", rank = rank),
            FenFault::NotAPiece(letter, rank) => {
                say!("fen-not-a-piece", letter = format!("{letter:?}"), rank = rank)
            }
            FenFault::Turn(text) => say!("fen-turn", text = text),
            FenFault::Castling(text) => say!("fen-castling", text = text),
            FenFault::EnPassant(text) => say!("fen-en-passant", text = text),
            FenFault::HalfMoveCount(text) => say!("fen-half-moves", text = text),
            FenFault::MoveNumber(text) => say!("fen-move-number", text = text),
            FenFault::Checks(text) => say!("fen-checks", text = text),
            FenFault::Pocket(text) => say!("fen-pocket", text = text),
            FenFault::PocketsOutOfPlace => say!("fen-pockets-out-of-place"),
            FenFault::ChecksOutOfPlace => say!("fen-checks-out-of-place"),
            FenFault::UnknownVariant(text) => say!("pgn-variant", text = text),
            FenFault::OtherVariant(variant) => {
                say!("fen-other-variant", variant = super::variants::title(variant, false))
            }
            FenFault::InvalidPosition(impossible) => impossible.localized(),
        }
    }
}

impl Localize for InvalidPosition {
    fn localized(&self) -> String {
        match *self {
            Self::NoKing(side) => say!("no-king", side = color(side)),
            Self::ExtraKing(side) => say!("extra-king", side = color(side)),
            Self::TooManyPawns(side) => say!("too-many-pawns", side = color(side)),
            Self::TooManyPieces(side) => say!("too-many-men", side = color(side)),
            Self::PawnOnBackRank(square) => say!("pawn-on-back-rank", square = square.to_string()),
            Self::WaitingSideInCheck(side) => {
                say!("waiting-side-in-check", side = color(side), other = color(!side))
            }
            Self::TooManyCheckers => say!("too-many-checkers"),
            Self::NoKings => say!("no-kings"),
            Self::NoMen => say!("no-men"),
            Self::TooManyMen => say!("too-many-with-pockets"),
            Self::NotAHorde => say!("not-a-horde"),
            Self::NotARace => say!("not-a-race"),
            Self::NotAPawn(square) => say!("not-a-pawn", square = square.to_string()),
            Self::BothHaveWon => say!("both-have-won"),
        }
    }
}

impl Localize for FenWarning {
    fn localized(&self) -> String {
        match *self {
            Self::TurnAssumed(side) => say!("fen-turn-assumed", side = color(side)),
            Self::NoCastlingAssumed => say!("fen-no-castling-assumed"),
            Self::CastlingDropped(letter) => {
                say!("fen-castling-dropped", letter = letter.to_string())
            }
            Self::EnPassantDropped(square) => {
                say!("fen-en-passant-dropped", square = square.to_string())
            }
            Self::ReadAsChess960 => say!("fen-read-as-chess960"),
        }
    }
}

impl Localize for MoveError {
    fn localized(&self) -> String {
        let text = self.text.as_str();
        match self.cause {
            BadMove::Unreadable => say!("move-unreadable", text = text),
            BadMove::Unreachable { kind, to } => {
                say!(
                    "move-unreachable",
                    text = text,
                    kind = kind.map_or("any", |kind| kind.key()),
                    square = to.to_string()
                )
            }
            BadMove::Refused(refusal) => {
                say!(
                    "move-refused",
                    text = text,
                    headline = refusals::headline(refusal),
                    sentence = refusals::sentence(refusal)
                )
            }
            BadMove::Ambiguous { kind, origins, to } => {
                let squares = origins.into_iter().map(|square| square.to_string());
                let origins =
                    squares.reduce(|first, second| say!("and", first = first, second = second));
                say!(
                    "move-ambiguous",
                    text = text,
                    kind = kind.key(),
                    origins = origins.unwrap_or_default(),
                    square = to.to_string()
                )
            }
            BadMove::PromotionMissing => say!("move-promotion-missing", text = text),
            BadMove::PromotionImpossible => say!("move-promotion-impossible", text = text),
            BadMove::Pass => say!("move-pass", text = text),
        }
    }
}

impl Localize for ClockFault {
    fn localized(&self) -> String {
        match self {
            Self::Unreadable => say!("clock-unreadable"),
            Self::NoTime => say!("clock-no-time"),
            Self::NoMoves => say!("clock-no-moves"),
            Self::StageWithoutMoves => say!("clock-stage-without-moves"),
            Self::TooLong => say!("clock-too-long"),
        }
    }
}

impl Localize for Diagnostic {
    fn localized(&self) -> String {
        say!("pgn-place", line = self.line, column = self.column, finding = self.kind.localized())
    }
}

impl Localize for DiagnosticKind {
    fn localized(&self) -> String {
        let mebibytes = TEXT_LIMIT >> 20;
        match self.clone() {
            Self::BadMove(number, error) => format!("{number} {}", error.localized()),
            Self::NotAMove(text) => say!("pgn-not-a-move", text = text),
            Self::NotAMoveOrTag(text) => say!("pgn-not-a-move-or-tag", text = text),
            Self::StrayClose => say!("pgn-stray-close"),
            Self::UnclosedComment => say!("pgn-unclosed-comment"),
            Self::UnclosedVariation => say!("pgn-unclosed-variation"),
            Self::MovesOutsideGame(number) => say!("pgn-moves-outside-game", number = number),
            Self::Variant(text) => say!("pgn-variant", text = text),
            Self::BadFen(error) => say!("bad-fen", cause = error.localized()),
            Self::SeveralReadings(number, [one, other]) => {
                say!("pgn-several-readings", number = number.to_string(), one = one, other = other)
            }
            Self::TooManyPlies => say!("pgn-too-many-plies", limit = PLY_LIMIT),
            Self::TooManyTags => say!("pgn-too-many-tags", limit = TAG_LIMIT),
            Self::TooDeep => say!("pgn-too-deep", limit = DEPTH_LIMIT),
            Self::TooLong => say!("pgn-too-long", limit = mebibytes),
            Self::TooLongToExport => say!("pgn-too-long-to-export", limit = mebibytes),
            Self::Fen(warning) => warning.localized(),
            Self::BraceInComment => say!("pgn-brace-in-comment"),
            Self::NestedBraces => say!("pgn-nested-braces"),
            Self::RepeatedTag(name) => say!("pgn-repeated-tag", name = name),
            Self::ResultAtOdds(tag, score) => {
                say!("pgn-result-at-odds", tag = tag, result = result_text(score))
            }
            Self::MovesPassedOver => say!("pgn-moves-passed-over"),
            Self::CommentPassedOver => say!("pgn-comment-passed-over"),
            Self::PositionPassedOver => say!("pgn-position-passed-over"),
            Self::MovesAfterSemicolon => say!("pgn-moves-after-semicolon"),
            Self::NumberOutOfStep(written, due) => {
                say!("pgn-number-out-of-step", written = written, due = due)
            }
            Self::ResultAgainstBoard(score) => {
                say!("pgn-result-against-board", result = result_text(Some(score)))
            }
            Self::NotText(
                ending @ ("zip" | "gz" | "bz2" | "xz" | "zst" | "7z" | "rar" | "tar"),
            ) => say!("pgn-archive", ending = ending),
            Self::NotText(ending) => say!("pgn-not-text", ending = ending),
            Self::EscapedQuotes => say!("pgn-escaped-quotes"),
            Self::NumericNotation(text) => say!("pgn-numeric-notation", text = text),
            Self::ForeignLetters(letters) => say!("pgn-foreign-letters", letters = letters),
            Self::LooseSpelling => say!("pgn-loose-spelling"),
            Self::UnreadableEncoding => say!("pgn-unreadable-encoding"),
            Self::GarbledText(name) => say!("pgn-garbled-text", name = name),
            Self::Encoding(name) => say!("pgn-encoding", name = name),
            Self::VariationMoved(number) => {
                say!("pgn-variation-moved", number = number.to_string())
            }
            Self::VariationKeptAsText(cause) => {
                say!("pgn-variation-kept-as-text", cause = cause.localized())
            }
            Self::VariationBeforeAnyMove => say!("pgn-variation-before-any-move"),
        }
    }
}
