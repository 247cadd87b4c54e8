//! The words that stand for things in files and in the subcommands' output. They never change,
//! whatever language the window speaks.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::rules::{Color, Ending, History, Outcome, Piece, PieceKind, Score, Variant};

const ENDINGS: [(Ending, &str); 16] = [
    (Ending::Checkmate, "checkmate"),
    (Ending::Stalemate, "stalemate"),
    (Ending::InsufficientMaterial, "insufficient-material"),
    (Ending::DeadPosition, "dead-position"),
    (Ending::Fivefold, "fivefold"),
    (Ending::SeventyFiveMoves, "seventy-five-moves"),
    (Ending::Threefold, "threefold"),
    (Ending::FiftyMoves, "fifty-moves"),
    (Ending::Agreement, "agreement"),
    (Ending::Resignation(Color::White), "white-resigned"),
    (Ending::Resignation(Color::Black), "black-resigned"),
    (Ending::Timeout(Color::White), "white-timeout"),
    (Ending::Timeout(Color::Black), "black-timeout"),
    (Ending::VariantEnd, "variant-end"),
    (Ending::OtherBoard, "other-board"),
    (Ending::Recorded, "recorded"),
];

/// Without the word "chess". Any of them may follow the name of another game.
const CHESS960_NAMES: [&str; 10] = [
    "schach960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischer",
    "dfrc",
    "frc",
    "wildfr",
    "freestyle",
    "9lx",
];

impl Ending {
    pub(crate) fn key(self) -> &'static str {
        ENDINGS.into_iter().find(|&(ending, _)| ending == self).map_or("recorded", |(_, key)| key)
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        ENDINGS.into_iter().find(|&(_, known)| known == key).map(|(ending, _)| ending)
    }
}

impl Variant {
    /// Reads any of a game's names, whatever its capitals, spaces and hyphens.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| {
            let names = variant.rules().names();
            let mut all = [names.key, names.tag]
                .into_iter()
                .chain(names.uci)
                .chain(names.others.iter().copied());
            all.any(|known| bare(known) == bare(name))
        })
    }

    /// As [`Variant::from_name`], with whether the name says that it is played as Chess960.
    pub(super) fn with_chess960(name: &str) -> Option<(Self, bool)> {
        let letters = bare(name);
        let rest = CHESS960_NAMES.into_iter().find_map(|name| letters.strip_suffix(name));
        Some((Self::from_name(rest.unwrap_or(&letters))?, rest.is_some()))
    }
}

fn bare(name: &str) -> String {
    let letters = name.chars().filter(|it| it.is_alphanumeric());
    String::from_iter(letters.flat_map(char::to_lowercase)).replace("chess", "")
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.key().serialize(to)
    }
}

impl<'a> Deserialize<'a> for Variant {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        Self::from_name(&name).ok_or_else(|| D::Error::custom(format!("unknown variant {name:?}")))
    }
}

impl Color {
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }
}

impl PieceKind {
    pub(crate) const fn key(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }
}

impl Piece {
    pub(crate) fn key(self) -> String {
        format!("{}-{}", self.color.key(), self.kind.key())
    }
}

impl Outcome {
    /// The sentence that closes a saved game. The reader knows it by its exact words.
    pub(crate) fn closing_comment(self, history: History) -> String {
        let side = |color| crate::record::Tags::PLAYERS[color];
        let win = if history.board().variant.is_standard() { "mate" } else { "win" };
        let conceded = |loser: Color, action: &str| match self.score {
            Score::Win(_) => format!("{} {action}.", side(loser)),
            Score::Draw => {
                format!(
                    "{} {action}, but {} cannot {win} by any legal moves.",
                    side(loser),
                    side(!loser)
                )
            }
        };
        match self.ending {
            Ending::Checkmate => match history.last_move() {
                Some((before, _)) => format!("Checkmate on move {}.", before.move_number),
                None => "Checkmate.".into(),
            },
            Ending::Stalemate => {
                format!(
                    "Stalemate: {} has no legal move and is not in check.",
                    side(history.board().turn)
                )
            }
            Ending::InsufficientMaterial => format!("Neither side has enough material to {win}."),
            Ending::DeadPosition => {
                format!("Dead position: neither side can {win} by any legal moves.")
            }
            Ending::Fivefold => "The same position has stood five times.".into(),
            Ending::SeventyFiveMoves => "75 moves have passed with no capture or pawn move.".into(),
            Ending::Threefold => "The same position has stood three times.".into(),
            Ending::FiftyMoves => "50 moves have passed with no capture or pawn move.".into(),
            Ending::VariantEnd => {
                format!("By the rules of {}.", history.board().variant.rules().names().tag)
            }
            Ending::Agreement => "The players agreed to a draw.".into(),
            Ending::Resignation(loser) => conceded(loser, "resigned"),
            Ending::Timeout(loser) => conceded(loser, "ran out of time"),
            Ending::OtherBoard => "Decided on the other board.".into(),
            Ending::Recorded => "As recorded in the file.".into(),
        }
    }
}
