//! The one place where refusals, endings, odds and scores are put into words.

use std::fmt;

use super::{BadMove, shorten};
use crate::rules::{
    ByColor, Color, Ending, Forfeit, Handicap, History, Man, MoveNumber, Outcome, PieceKind,
    Refusal, Score, Setup,
};

impl Color {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::White => "White",
            Self::Black => "Black",
        }
    }
}

impl PieceKind {
    pub(crate) const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }
}

impl ByColor<String> {
    /// The player's name, or else their colour.
    pub(crate) fn player(&self, color: Color) -> &str {
        if self[color].is_empty() { color.name() } else { &self[color] }
    }
}

impl Setup {
    /// As a sentence calls the player.
    pub(crate) fn player(&self, color: Color) -> String {
        shorten(self.names.player(color), 20)
    }
}

impl fmt::Display for Man {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} on {}", self.kind.name(), self.square)
    }
}

/// As it stands before a move: `12.` or `12...`.
impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, if self.color == Color::White { "." } else { "..." })
    }
}

/// A headline, and one sentence that names the piece responsible and its square.
pub(crate) fn refusal(refusal: Refusal) -> (String, String) {
    const CASTLING: &str = "You cannot castle";
    let (headline, sentence) = match refusal {
        Refusal::Pinned { piece, by, .. } => {
            let headline = format!("That {} is pinned", piece.name());
            return (headline, format!("Moving it would expose your king to {by}."));
        }
        Refusal::InCheck { by, .. } => {
            ("Your king is in check", format!("You must answer the check from {by}."))
        }
        Refusal::DoubleCheck { by: [first, second], .. } => {
            ("Double check", format!("Only a king move escapes both {first} and {second}."))
        }
        Refusal::Attacked { square, by } if by.kind == PieceKind::King => {
            ("Kings may not touch", format!("On {square} your king would stand next to {by}."))
        }
        Refusal::Attacked { square, by } => (
            "That square is attacked",
            format!("On {square} your king would be in check from {by}."),
        ),
        Refusal::Guarded { piece, by } => {
            let headline = format!("That {} is guarded", piece.kind.name());
            return (headline, format!("Taking it would put your king in check from {by}."));
        }
        Refusal::CastlingOutOfCheck { by, .. } => {
            (CASTLING, format!("Your king is in check from {by}."))
        }
        Refusal::CastlingThroughCheck { square, by } => {
            (CASTLING, format!("Your king would cross {square}, which {by} attacks."))
        }
        Refusal::CastlingIntoCheck { square, by } => {
            (CASTLING, format!("On {square} your king would be in check from {by}."))
        }
        Refusal::CastlingBlocked { by } => (CASTLING, format!("The way is blocked by {by}.")),
        Refusal::CastlingForfeited { by, how } => (CASTLING, forfeit(by, how)),
        Refusal::EnPassantLapsed { by, stepped: Some(step) } => (
            "Too late for en passant",
            format!(
                "You could take {by} only right after its two-square step on move {}.",
                step.number
            ),
        ),
        Refusal::EnPassantLapsed { by, stepped: None } => {
            ("No en passant here", format!("The last move was not a two-square step by {by}."))
        }
        Refusal::EnPassantExposes { by, .. } => {
            ("No en passant here", format!("That capture would expose your king to {by}."))
        }
    };
    (headline.into(), sentence)
}

fn forfeit(man: Man, how: Forfeit) -> String {
    let (kind, square) = (man.kind.name(), man.square);
    match how {
        Forfeit::Moved(on) => format!("Your {kind} moved from {square} on move {}.", on.number),
        Forfeit::Captured(on) => {
            format!("Your {kind} on {square} was taken on move {}.", on.number)
        }
        Forfeit::BeforeTheStart => {
            format!("In the starting position {man} had no right to castle on that side.")
        }
    }
}

pub(super) fn bad_move(text: &str, cause: BadMove) -> String {
    match cause {
        BadMove::Unreadable => format!("\"{text}\" is not a move; write one like Nf3, g1f3 or O-O"),
        BadMove::Unreachable { kind, to } => {
            format!(
                "{text} is illegal: no such {} can reach {to}",
                kind.map_or("piece", PieceKind::name)
            )
        }
        BadMove::Refused(cause) => {
            let (headline, sentence) = refusal(cause);
            format!("{text} is illegal: {headline}. {sentence}")
        }
        BadMove::Ambiguous { kind, origins, to } => {
            let origins: Vec<_> = origins.into_iter().map(|square| square.to_string()).collect();
            format!(
                "{text} is ambiguous: the {}s on {} can reach {to}",
                kind.name(),
                origins.join(" and ")
            )
        }
        BadMove::PromotionMissing => {
            format!("{text} does not say what the pawn becomes; add =Q, =R, =B or =N")
        }
        BadMove::PromotionImpossible => {
            format!(
                "{text} is illegal: only a pawn promotes, and only to a queen, rook, bishop or knight"
            )
        }
        BadMove::Pass => format!("{text} is illegal: a player cannot pass here"),
    }
}

/// Why the game ended as it did. It speaks of colours, which are short whatever the names are.
pub(crate) fn ending(outcome: Outcome, history: &History) -> String {
    let board = history.board();
    let conceded = |loser: Color, deed: &str| match outcome.score {
        Score::Win(_) => format!("{} {deed}.", loser.name()),
        Score::Draw => {
            format!(
                "{} {deed}, but {} cannot mate by any legal moves.",
                loser.name(),
                (!loser).name()
            )
        }
    };
    match outcome.ending {
        Ending::Checkmate => match history.moves().next_back() {
            Some((before, _)) => format!("Checkmate on move {}.", before.move_number),
            None => "Checkmate.".into(),
        },
        Ending::Stalemate => {
            format!("Stalemate: {} has no legal move and is not in check.", board.turn.name())
        }
        Ending::InsufficientMaterial => "Neither side has enough material to mate.".into(),
        Ending::DeadPosition => "Dead position: neither side can mate by any legal moves.".into(),
        Ending::Fivefold => "The same position has stood five times.".into(),
        Ending::SeventyFiveMoves => "75 moves have passed with no capture or pawn move.".into(),
        Ending::Threefold => "The same position has stood three times.".into(),
        Ending::FiftyMoves => "50 moves have passed with no capture or pawn move.".into(),
        Ending::Agreement => "The players agreed to a draw.".into(),
        Ending::Resignation(loser) => conceded(loser, "resigned"),
        Ending::Timeout(loser) => conceded(loser, "ran out of time"),
        Ending::Recorded => "As recorded in the file.".into(),
    }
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

/// The all-time score between the two players.
pub(crate) fn standing(setup: &Setup, half_points: ByColor<u32>) -> String {
    let leader = if half_points[Color::Black] > half_points[Color::White] {
        Color::Black
    } else {
        Color::White
    };
    let (ahead, behind) = (setup.player(leader), setup.player(!leader));
    let score = format!("{}–{}", points(half_points[leader]), points(half_points[!leader]));
    match half_points[leader] {
        0 => format!("{ahead} and {behind} have not finished a game yet."),
        most if most == half_points[!leader] => {
            format!("{ahead} and {behind} are level at {score}.")
        }
        _ => format!("{ahead} leads {behind} {score}."),
    }
}

/// Who gives what.
pub(crate) fn odds(setup: &Setup) -> String {
    let Some((giver, handicap)) = setup.odds.given else { return "An even game.".into() };
    let given = match handicap {
        Handicap::Pawn => "f-pawn",
        Handicap::Knight => "queen's knight",
        Handicap::Rook => "queen's rook",
        Handicap::Queen => "queen",
    };
    format!("{} plays without the {given}.", setup.player(giver))
}

/// A reader's warning, as the window shows it.
pub(crate) fn note(warning: &str) -> String {
    format!("Note: {warning}.")
}

/// `1 move`, `2 moves`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
