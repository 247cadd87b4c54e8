//! How a finished game stands, for a page.

use serde::Serialize;

use super::shared_table::PageView;
use crate::{
    analysis::ACCURACY_TAGS,
    i18n::{players, say},
    rules::{Color, Ending},
    theme::{ACCENT, DANGER, FAINT, hex},
};

/// On the corner of a square.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Badge {
    pub square: String,
    /// A mark's own sign, or else the name of an icon.
    pub sign: &'static str,
    pub color: String,
}

/// How a game that is over stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Ending"))]
pub(super) struct EndingJson {
    badges: Vec<Badge>,
    /// It changes whenever the review does.
    edition: u64,
    /// Empty until there is a review.
    accuracy: String,
    can_review: bool,
    is_reviewing: bool,
}

impl EndingJson {
    pub(super) fn of(host: &PageView) -> Option<Self> {
        let (sheet, outcome) = (&host.game.sheet, host.game.sheet.outcome()?);
        let badge = |color: Color| {
            let (sign, paint) = match (outcome.score.winner(), outcome.ending) {
                (None, _) => ("equal", FAINT.dark),
                (Some(winner), _) if winner == color => ("crown", ACCENT),
                (_, Ending::Checkmate | Ending::VariantEnd) => ("hash", DANGER),
                (_, Ending::Timeout(_)) => ("hourglass", DANGER),
                _ => ("flag", DANGER),
            };
            let square =
                sheet.history().badge_square(color, outcome.score.winner() == Some(color))?;
            Some(Badge { square: square.to_string(), sign, color: hex(paint) })
        };
        let accuracy = Color::ALL.into_iter().filter_map(|color| {
            let accuracy = sheet.tags.get(ACCURACY_TAGS[color])?;
            Some(say!(
                "accuracy",
                name = players::short_name(&sheet.setup, color),
                accuracy = accuracy
            ))
        });
        Some(Self {
            badges: Color::ALL.into_iter().filter_map(badge).collect(),
            edition: host.edits,
            accuracy: Vec::from_iter(accuracy).join(" · "),
            can_review: host.game.is_reviewable(),
            is_reviewing: host.setting.is_reviewing,
        })
    }
}
