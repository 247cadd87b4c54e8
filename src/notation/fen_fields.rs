//! Finding a FEN's fields in what people paste: a link, a tag, a line of EPD.

use crate::{
    rules::Variant,
    text::{is_dash, is_invisible},
};

/// The fields, in the order of a FEN. There may be too few or too many.
pub(super) fn fields(text: &str) -> Vec<String> {
    let text = text.replace(is_invisible, "");
    let bare = out_of_link(unwrapped(&text)).replace(is_dash, "-");
    let (first_clause, later_clauses) = bare.split_once(';').unwrap_or((&bare, ""));
    let mut fields: Vec<String> = first_clause.split_whitespace().map(Into::into).collect();

    // In EPD an operation follows the fourth field, and two of them give the counters.
    let is_opcode = |word: &String| word.len() > 1 && word.starts_with(char::is_alphabetic);
    if let Some(first) = fields.iter().skip(4).position(is_opcode)
        && (first == 0 || bare.contains(';'))
    {
        let operations = fields.split_off(4 + first).join(" ") + ";" + later_clauses;
        for opcode in ["hmvc ", "fmvn "].into_iter().skip(first) {
            let operand =
                operations.split(';').find_map(|clause| clause.trim().strip_prefix(opcode));
            fields.push(operand.unwrap_or("-").trim().into());
        }
    }
    fields
}

/// The name of the game that a link gives, as Lichess's do in their path or in `variant=`.
pub(super) fn variant_in_link(text: &str) -> Option<&str> {
    let link = unwrapped(text).split_whitespace().next()?;
    let after = |mark: &str| link.split_once(mark)?.1.split(['/', '&', '?', '#']).next();
    // Where the FEN is in the query, the path may be anything.
    let is_name = |part: &&str| match link.contains("fen=") {
        true => Variant::with_chess960(part).is_some(),
        false => part.split('%').next().is_some_and(|first| !first.is_empty() && !is_rank(first)),
    };
    let in_path = after("/analysis/").or_else(|| after("/editor/")).filter(is_name);
    after("?variant=").or_else(|| after("&variant=")).or(in_path)
}

/// Whether `text` has only the signs of one rank of a FEN.
pub(super) fn is_rank(text: &str) -> bool {
    let signs = text.replace("%7E", "").replace('~', "");
    (1..=8).contains(&signs.len()) && signs.chars().all(|it| "pnbrqkPNBRQK12345678".contains(it))
}

/// Without a label, brackets or quotes round it.
fn unwrapped(text: &str) -> &str {
    let mut text = text.trim().trim_start_matches('[');
    if text.get(..3).is_some_and(|label| label.eq_ignore_ascii_case("fen")) {
        text = text[3..].trim_start_matches([':', '=', ']']);
    }
    let text = text.strip_suffix("[/fen]").unwrap_or(text);
    text.trim_matches(|edge: char| edge.is_whitespace() || "\"'`“”]".contains(edge))
}

/// A link writes spaces as `_`, `+` or `%20`, and holds the FEN in its path or in `fen=`.
fn out_of_link(text: &str) -> String {
    if text.contains(char::is_whitespace) && !text.contains("://") {
        return text.into();
    }
    let query = text.split_once("fen=").map(|(_, query)| query);
    let mut decoded =
        query.unwrap_or(text).split(['?', '&', '#']).next().unwrap_or_default().to_owned();
    // Where something else stands for a space, a plus belongs to a count of checks.
    let plus = if decoded.contains('_') || decoded.contains("%20") { "+" } else { " " };
    for (code, plain) in [
        ("+", plus),
        ("%2F", "/"),
        ("%2f", "/"),
        ("%2B", "+"),
        ("%7E", "~"),
        ("%5B", "["),
        ("%5D", "]"),
        ("%20", " "),
        ("_", " "),
    ] {
        decoded = decoded.replace(code, plain);
    }
    // The pockets may stand as a ninth rank, so there the ranks cannot be counted from the end.
    if let Some((_, fen)) = decoded.split_once("/crazyhouse/") {
        return fen.into();
    }
    let placement_end = decoded.find(' ').unwrap_or(decoded.len());
    let has_host = decoded.split('/').take(3).any(|part| part.contains('.'));
    match decoded[..placement_end].rmatch_indices('/').nth(7) {
        Some((slash, _)) if has_host => decoded[slash + 1..].into(),
        _ => decoded,
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Board;

    #[test]
    fn a_fen_is_found_in_whatever_holds_it() {
        const PIECES: &str = "r3k3/8/8/8/8/8/8/4K2R";
        for (text, wanted) in [
            ("https://example.org/analysis/standard/@_b_Kq_-_3_9?color=black", "b Kq - 3 9"),
            ("example.org/editor/@_b_Kq_-_3_9#top", "b Kq - 3 9"),
            ("https://example.org/board?size=2&fen=@%20b%20Kq%20-%203%209&flip=1", "b Kq - 3 9"),
            ("https://example.org/analysis/game/12?fen=@_b_Kq_-_3_9", "b Kq - 3 9"),
            ("example.org/editor/r3k3%2F8%2F8%2F8%2F8%2F8%2F8%2F4K2R_b_Kq_-_3_9", "b Kq - 3 9"),
            ("@+b+Kq+-+3+9", "b Kq - 3 9"),
            ("[FEN \"@ b Kq – 3 9\"]", "b Kq - 3 9"),
            ("FEN: @ b Kq - 3 9;", "b Kq - 3 9"),
            ("@ b Kq - bm O-O-O; id \"a; b\"; fmvn 9; hmvc 3;", "b Kq - 3 9"),
            ("@ b Kq - 3 9 bm O-O-O;", "b Kq - 3 9"),
            ("@ b Kq - - -", "b Kq - 0 1"),
            ("@ b", "b - - 0 1"),
            ("@", "w - - 0 1"),
        ] {
            let read = Board::from_fen(&text.replace('@', PIECES)).map(|board| board.fen());
            assert_eq!(read, Ok(format!("{PIECES} {wanted}")), "{text}");
        }
        assert_eq!(Board::from_fen("4k3/8/8/8/8/8/8/K3R3").unwrap().turn(), crate::Color::Black);
    }
}
