//! The pockets in a Crazyhouse FEN.

use super::{
    FenFault,
    fen::{color_of, in_case_of},
};
use crate::{
    rules::{ByColor, Color, PieceKind, Pocket, Variant},
    text::excerpt,
};

/// Parts the ranks from the pockets, which are `[Qn]`, or for Lichess a ninth rank.
pub(super) fn split_pockets(
    field: &str,
    variant: Variant,
) -> Result<(&str, ByColor<Pocket>), FenFault> {
    let ninth = || {
        field.rsplit_once('/').filter(|_| variant.has_pockets() && field.matches('/').count() == 8)
    };
    let Some((ranks, held)) = field.split_once('[').or_else(ninth) else {
        return Ok((field, ByColor::default()));
    };
    if !variant.has_pockets() {
        return Err(FenFault::PocketsOutOfPlace);
    }
    let mut pockets = ByColor::<Pocket>::default();
    for letter in held.strip_suffix(']').unwrap_or(held).chars().filter(|&it| it != '-') {
        let kind =
            PieceKind::from_letter(letter.to_ascii_uppercase()).filter(|&it| it != PieceKind::King);
        pockets[color_of(letter)].add(kind.ok_or_else(|| FenFault::Pocket(excerpt(held)))?, 1);
    }
    Ok((ranks, pockets))
}

pub(super) fn pockets_text(pockets: ByColor<Pocket>) -> String {
    let letters = |color| {
        let letters = move |(kind, count): (PieceKind, u8)| {
            std::iter::repeat_n(in_case_of(color, kind.letter()), count.into())
        };
        pockets[color].men().rev().flat_map(letters)
    };
    format!("[{}]", String::from_iter(Color::ALL.into_iter().flat_map(letters)))
}
