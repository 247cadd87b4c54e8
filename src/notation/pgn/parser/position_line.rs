//! A FEN on a line of its own, as people put one before a puzzle's moves.

use crate::{
    notation::{Fen, fen_fields::is_rank},
    rules::Variant,
};

/// The FEN in a line that is no tag, good or bad, from its first rank or its link on.
pub(super) fn position_in(line: &str) -> Option<&str> {
    let has_ranks = |word: &&str| word.split('/').filter(|rank| is_rank(rank)).count() >= 6;
    let word = line.split_whitespace().find(has_ranks)?;
    Some(line[line.find(word)?..].trim_end())
}

/// With no moves after it, only a FEN that some game can read is worth a game of its own.
pub(super) fn is_whole(position: &str) -> bool {
    Variant::ALL.into_iter().any(|variant| Fen::parse(position, variant, false).is_ok())
}
