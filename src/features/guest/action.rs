//! What a guest's page can ask for.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::view::PageView;
use crate::{
    game::{Action, OfferKind},
    rules::Color,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum GuestAction {
    /// In UCI.
    Move(String),
    Name(String),
    /// An offer of what the other side has offered accepts it.
    Draw,
    Takeback,
    Rematch,
    Decline,
    Claim,
    Resign,
    Pause,
    Resume,
}

impl GuestAction {
    pub(super) const fn offering(kind: OfferKind) -> Self {
        match kind {
            OfferKind::Draw => Self::Draw,
            OfferKind::Takeback => Self::Takeback,
            OfferKind::Rematch => Self::Rematch,
        }
    }

    /// What is requested on behalf of `color`; `None` for a move that is none, and for a name,
    /// which is the device's before it is the seat's.
    pub(super) fn action(&self, color: Color, host: &PageView, lag: Duration) -> Option<Action> {
        Some(match self {
            Self::Move(text) => {
                Action::PlayLate(host.game.sheet.board().parse_move(text).ok()?, lag)
            }
            Self::Name(_) => return None,
            Self::Draw => Action::Offer(OfferKind::Draw),
            Self::Takeback => Action::Offer(OfferKind::Takeback),
            Self::Rematch => Action::Offer(OfferKind::Rematch),
            Self::Decline => Action::DeclineOffer,
            Self::Claim => Action::ClaimDraw,
            Self::Resign => Action::Resign(color),
            Self::Pause => Action::Pause(true),
            Self::Resume => Action::Pause(false),
        })
    }
}
