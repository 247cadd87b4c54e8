//! What the players are called, and how they stand with each other.

use super::{refusals::placed_piece, say, variants};
use crate::{
    record::{Level, Opponent, Scoresheet, Seat, Setup, Team},
    rules::{
        Board, ByColor, CastlingSide, Color, History, Piece, PieceKind, Position, Score, Special,
    },
    text::{isolated, printable, shorten},
};

pub(crate) fn color(color: Color) -> String {
    say!("color", color = color.key())
}

/// The player's name in full, or else their colour.
pub(crate) fn full_name(seat: &Seat, side: Color) -> String {
    match &seat.team {
        Some(Team::Brain(brain)) => pair(&own_name(seat, side), brain),
        Some(Team::Voters(_)) => say!("the-room"),
        None => own_name(seat, side),
    }
}

pub(super) const BETWEEN_PARTNERS: &str = " & ";

pub(crate) fn pair(one: &str, other: &str) -> String {
    format!("{}{BETWEEN_PARTNERS}{}", shorten(one, 16), shorten(other, 16))
}

/// With the partner at the other board, if there is one.
pub(crate) fn side_name(sheet: &Scoresheet, side: Color) -> String {
    let name = full_name(&sheet.setup.seats[side], side);
    sheet.partner_of(side).map_or_else(|| name.clone(), |partner| pair(&name, partner))
}

/// Without those who share the seat.
pub(crate) fn own_name(seat: &Seat, side: Color) -> String {
    match seat.opponent() {
        Some(Opponent::BuiltIn { level, .. }) => say!("computer-name", level = level.number()),
        Some(Opponent::Program(path)) => {
            printable(&path.file_stem().unwrap_or_default().to_string_lossy())
        }
        None if seat.name.is_empty() => color(side),
        None => seat.name.clone(),
    }
}

/// As a sentence calls the player.
pub(crate) fn name(setup: &Setup, side: Color) -> String {
    match setup.seats[side].opponent() {
        Some(Opponent::BuiltIn { level, .. }) => {
            say!("computer-short-name", level = level.number())
        }
        _ => shorten(&full_name(&setup.seats[side], side), 20),
    }
}

/// Short enough for a button.
pub(crate) fn short_name(setup: &Setup, side: Color) -> String {
    shorten(&name(setup, side), 10)
}

/// `1–0`, `0–1` or `½–½`.
pub(crate) const fn score(score: Score) -> &'static str {
    match score {
        Score::Win(Color::White) => "1–0",
        Score::Win(Color::Black) => "0–1",
        Score::Draw => "½–½",
    }
}

/// `0`, `½` or `2½`.
pub(crate) fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

pub(crate) fn points_in_words(halves: u32) -> String {
    match halves {
        1 => say!("half-a-point"),
        _ => say!("points-won", points = points(halves), count = (f64::from(halves) / 2.0)),
    }
}

/// The all-time score between the two players.
pub(crate) fn standing(setup: &Setup, half_points: ByColor<u32>) -> String {
    let black_leads = half_points[Color::Black] > half_points[Color::White];
    let leader = if black_leads { Color::Black } else { Color::White };
    let (ahead, behind) = (name(setup, leader), name(setup, !leader));
    let score = format!("{}–{}", points(half_points[leader]), points(half_points[!leader]));
    if half_points[leader] == 0 {
        say!("standing-none", one = ahead, other = behind)
    } else if half_points[leader] == half_points[!leader] {
        say!("standing-level", one = ahead, other = behind, score = score)
    } else {
        say!("standing-leads", ahead = ahead, behind = behind, score = score)
    }
}

/// Who gives what.
pub(crate) fn odds(setup: &Setup) -> String {
    match setup.odds.given {
        Some((giver, handicap)) => {
            say!("odds-given", giver = name(setup, giver), kind = handicap.kind().key())
        }
        None => say!("odds-even"),
    }
}

/// What kind of player a level is.
pub(crate) fn level(level: Level) -> String {
    say!("level-plays-like", level = level.number(), rating = level.rating().unwrap_or_default())
}

/// Each number is in half points. In an evening, "tonight" would be taken for the table's points.
pub(crate) fn card_score(setup: &Setup, tonight: u32, ever: u32) -> String {
    match setup.evening {
        Some(_) => say!("card-head-to-head", ever = points(ever)),
        None => say!("card-score", tonight = points(tonight), ever = points(ever)),
    }
}

/// A square as a screen reader says it: "e2, white pawn".
pub(crate) fn square(square: Position, piece: Option<Piece>) -> String {
    let square = square.to_string();
    match piece {
        Some(found) => say!("square-with", square = square, piece = self::piece(found)),
        None => say!("square-empty", square = square),
    }
}

pub(crate) fn square_in_fog(square: Position) -> String {
    say!("square-in-fog", square = square.to_string())
}

/// "white pawn".
pub(crate) fn piece(Piece { color, kind }: Piece) -> String {
    say!("colored-piece", color = color.key(), kind = kind.key())
}

/// Where the pieces of one side stand, the king first.
pub(crate) fn placement(board: &Board, side: Color) -> String {
    let of_kind = |kind: PieceKind| {
        let squares = Vec::from_iter(board.pieces(side, kind).into_iter().map(|it| it.to_string()));
        (!squares.is_empty())
            .then(|| format!("{} {}", say!("piece", kind = kind.key()), squares.join(", ")))
    };
    let kinds = Vec::from_iter(PieceKind::ALL.into_iter().rev().filter_map(of_kind));
    let held = board.pockets[side].men().map(|(kind, count)| in_pocket(kind.of(side), count));
    format!("{}: {}.", color(side), Vec::from_iter(kinds.into_iter().chain(held)).join("; "))
}

/// "white knight, 2 in the pocket".
pub(crate) fn in_pocket(man: Piece, count: u8) -> String {
    say!("in-pocket", piece = piece(man), count = count)
}

/// The move that led to `history`, in words that can be read aloud; empty at the start.
pub(crate) fn last_move(setup: &Setup, history: History) -> String {
    let Some((board, made)) = history.last_move() else { return String::new() };
    let (name, kind) = (name(setup, board.turn), made.kind.key());
    if made.special == Special::Pass && board.is_partial() {
        let moved = [say!("spoken-unseen", name = name)].into_iter();
        return Vec::from_iter(moved.chain(variants::loss_in_fog(history))).join(" ");
    }
    let (from, to) = (made.from.to_string(), made.destination().to_string());
    let mut sentences = vec![match (made.castling_side(), board.captured_by(made)) {
        (Some(CastlingSide::King), _) => say!("spoken-short-castling", name = name),
        (Some(CastlingSide::Queen), _) => say!("spoken-long-castling", name = name),
        (None, Some(taken)) => {
            let taken = say!("piece-taken", kind = taken.key());
            say!("spoken-capture", name = name, kind = kind, from = from, to = to, taken = taken)
        }
        (None, None) if made.is_drop() => say!("spoken-drop", name = name, kind = kind, to = to),
        (None, None) => say!("spoken-move", name = name, kind = kind, from = from, to = to),
    }];
    sentences.extend(made.promotion().map(|kind| say!("spoken-promotion", kind = kind.key())));
    let blown_up = history.casualties() & !board.victim_of(made);
    sentences.extend(
        board
            .placed_pieces(blown_up)
            .map(|man| say!("spoken-blown-up", victim = placed_piece(man))),
    );
    sentences.join(" ")
}

/// "Ai, Bo and Cy".
pub(crate) fn names(names: &[String]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => {
            let first = Vec::from_iter(first.iter().map(|name| isolated(name)));
            say!("and", first = first.join(", "), second = last)
        }
        _ => names.concat(),
    }
}
