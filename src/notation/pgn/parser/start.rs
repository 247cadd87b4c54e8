//! The position that a game's `Variant` and `FEN` tags describe.

use crate::{
    notation::{Fen, pgn::DiagnosticKind},
    record::Tags,
    rules::Variant,
    text::excerpt,
};

/// The game, and whether it is played as Chess960; an error for any that we do not play.
pub(super) fn variant(tags: &Tags) -> Result<(Variant, bool), DiagnosticKind> {
    let Some(tag) = tags.known("Variant") else { return Ok((Variant::Standard, false)) };
    Variant::with_chess960(tag).ok_or_else(|| DiagnosticKind::Variant(excerpt(tag)))
}

pub(super) fn position(
    tags: &Tags,
    variant: Variant,
    chess960: bool,
) -> Result<Fen, DiagnosticKind> {
    match tags.known("FEN") {
        Some(fen) if tags.known("Variant").is_none() => {
            Fen::of_any_game(fen).map_err(DiagnosticKind::BadFen)
        }
        Some(fen) => Fen::parse(fen, variant, chess960).map_err(DiagnosticKind::BadFen),
        None => Ok(Fen::start(variant, chess960)),
    }
}
