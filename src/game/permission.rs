//! The one place that decides who may ask for what.

use super::{
    request::{Action, Source},
    table::{ClockHold, Table},
};
use crate::rules::Color;

/// Why a request was refused, whatever the rules of chess would say to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Denial {
    NotYourTurn,
    /// It is for another seat, or for the people at this screen, to ask.
    NotYours,
    /// The clocks are held for a dialog, or for the curtain.
    Waiting,
    /// The brain has named another kind of piece, or none yet.
    NotNamed,
    /// The game is as long as a file may be.
    TooLong,
}

impl Source {
    pub(super) fn speaks_for(self, color: Color, game: &Table) -> bool {
        match self {
            Self::Program => true,
            Self::Local => game.setup().seats[color].is_here(),
            Self::Seat(own) => own == color,
        }
    }

    /// The one colour that it speaks for; `None` if that is both or neither.
    pub(super) fn side(self, game: &Table) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.speaks_for(color, game) && !self.speaks_for(!color, game))
    }
}

impl Table {
    /// Whether the people at this screen may ask for `action`.
    pub(crate) fn permits_locally(&self, action: &Action) -> bool {
        permit(self, Source::Local, action).is_ok()
    }
}

pub(super) fn permit(game: &Table, source: Source, action: &Action) -> Result<(), Denial> {
    let speaks_for = |color| source.speaks_for(color, game);
    let is_permitted = match *action {
        _ if source == Source::Program => true,
        Action::Play(_) | Action::PlayLate(..) | Action::ConfirmMove | Action::WithdrawMove
            if !speaks_for(game.board().turn) =>
        {
            return Err(Denial::NotYourTurn);
        }
        Action::Play(_) | Action::PlayLate(..) | Action::ConfirmMove
            if game.hold == ClockHold::Dialog || game.is_curtained =>
        {
            return Err(Denial::Waiting);
        }
        Action::Play(chosen) | Action::PlayLate(chosen, _)
            if !game.may_move(chosen.kind.of(game.board().turn)) =>
        {
            return Err(Denial::NotNamed);
        }
        Action::Play(_) | Action::PlayLate(..) | Action::ConfirmMove | Action::WithdrawMove => true,
        // The screen stands in for a brain who has no phone.
        Action::NamePiece(_) => source == Source::Local || speaks_for(game.board().turn),

        Action::Resign(loser) => speaks_for(loser),
        Action::AcceptOffer => game
            .offer
            .and_then(|offer| offer.by)
            .map_or(source == Source::Local, |by| speaks_for(!by)),
        // A window that is only the board for two guests has no say in their game.
        Action::ClaimDraw | Action::Offer(_) | Action::DeclineOffer => {
            source.side(game).is_some() || !game.setup().has_guest()
        }
        // The clock would start the moment that the host comes back.
        Action::Pause(false) if source != Source::Local && game.hold == ClockHold::Dialog => {
            return Err(Denial::Waiting);
        }
        Action::Pause(_) => true,
        // Who played a finished game, or one of an evening's, is for the host alone to change.
        Action::Rename(color, _) => {
            source == Source::Local
                || speaks_for(color) && game.is_live() && game.setup().evening.is_none()
        }
        Action::Redo
        | Action::Record(_)
        | Action::Hold(_)
        | Action::LiftCurtain
        | Action::Reseat(..)
        | Action::SwapEnds
        | Action::Start(_)
        | Action::Watch
        | Action::GoHome
        | Action::Continue(..)
        | Action::Replay(..)
        | Action::Edit(_)
        | Action::Demonstrate(..) => source == Source::Local,

        Action::Undo
        | Action::Adjourn(_)
        | Action::EndWithPartner(_)
        | Action::FollowPartner(_)
        | Action::GiveTimeBack(_)
        | Action::DropFlag
        | Action::DeclareDead(_)
        | Action::Rule(..)
        | Action::Resume(..)
        | Action::Discard(_) => false,
    };
    if is_permitted { Ok(()) } else { Err(Denial::NotYours) }
}
