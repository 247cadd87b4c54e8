//! What a player can ask for beside a move. The window's buttons and a page's are both made from it.

use icondata_core::IconData;
use icondata_lu::{LuFlag, LuHandshake, LuPause, LuPlay, LuRotateCcw, LuUndo2, LuX};
use serde::{Deserialize, Serialize};

use super::{
    permission::permit,
    request::{Action, Source},
    table::{OfferKind, Table},
};
use crate::i18n::say;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SeatAction {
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

impl SeatAction {
    pub(crate) const fn offering(kind: OfferKind) -> Self {
        match kind {
            OfferKind::Draw => Self::Draw,
            OfferKind::Takeback => Self::Takeback,
            OfferKind::Rematch => Self::Rematch,
        }
    }

    pub(crate) const fn pause_or_resume(game: &Table) -> Self {
        if game.paused { Self::Resume } else { Self::Pause }
    }

    pub(crate) fn claim_or_offer(game: &Table) -> Self {
        if game.sheet.history().claim().is_some() { Self::Claim } else { Self::Draw }
    }

    pub(crate) fn caption(self) -> String {
        match self {
            Self::Draw => say!("draw"),
            Self::Takeback => say!("take-back"),
            Self::Rematch => say!("rematch"),
            Self::Decline => say!("decline"),
            Self::Claim => say!("claim"),
            Self::Resign => say!("resign"),
            Self::Pause => say!("pause"),
            Self::Resume => say!("resume"),
        }
    }

    pub(crate) const fn icon(self) -> &'static IconData {
        match self {
            Self::Draw | Self::Claim => LuHandshake,
            Self::Takeback => LuUndo2,
            Self::Rematch => LuRotateCcw,
            Self::Decline => LuX,
            Self::Resign => LuFlag,
            Self::Pause => LuPause,
            Self::Resume => LuPlay,
        }
    }

    /// Two people at one screen have to say which of them resigns.
    pub(crate) fn action(self, game: &Table, source: Source) -> Action {
        match self {
            Self::Draw => Action::Offer(OfferKind::Draw),
            Self::Takeback => Action::Offer(OfferKind::Takeback),
            Self::Rematch => Action::Offer(OfferKind::Rematch),
            Self::Decline => Action::DeclineOffer,
            Self::Claim => Action::ClaimDraw,
            Self::Resign => Action::Resign(source.side(game).unwrap_or(game.board().turn)),
            Self::Pause => Action::Pause(true),
            Self::Resume => Action::Pause(false),
        }
    }

    pub(crate) fn is_enabled(self, game: &Table, source: Source) -> bool {
        let is_possible = match self {
            Self::Draw | Self::Claim | Self::Resign => {
                game.is_live() && game.setup().exercise.is_none()
            }
            Self::Takeback => game.can_take_back(source.side(game)),
            Self::Rematch => game.can_rematch(),
            Self::Decline => game.offer.is_some(),
            Self::Pause | Self::Resume => game.can_pause(),
        };
        is_possible && permit(game, source, &self.action(game, source)).is_ok()
    }
}
