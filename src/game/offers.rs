//! Draws, takebacks and rematches, each of which one seat offers and the other answers.

use bevy::prelude::*;

use super::{
    endings::end,
    event::GameEvent,
    loading::replace_game,
    request::Asker,
    scribe::Scribe,
    state::{Game, Mode, Offer, OfferKind},
    undo::take_back,
};
use crate::rules::{Color, Ending};

pub(super) fn make(In((asker, kind)): In<(Asker, OfferKind)>, mut scribe: Scribe) {
    let game = &scribe.game;
    let offer = Offer { kind, by: asker.side(game) };
    let is_possible = match kind {
        OfferKind::Draw => game.is_live(),
        OfferKind::Takeback => game.can_take_back(offer.by),
        OfferKind::Rematch => game.mode == Mode::Playing && game.sheet.is_over(),
    };
    if !is_possible {
        return;
    }
    // People at one screen settle a takeback or a rematch aloud, and either is easily put right.
    if offer.by.is_none() && kind != OfferKind::Draw {
        carry_out(offer, &mut scribe);
    } else if offer.by.is_some_and(|by| game.offer == Some(Offer { kind, by: Some(!by) })) {
        accept(scribe);
    } else {
        scribe.game.offer = Some(offer);
        scribe.announce(GameEvent::Offered);
    }
}

pub(super) fn accept(mut scribe: Scribe) {
    if let Some(offer) = scribe.game.offer.take() {
        carry_out(offer, &mut scribe);
    }
}

pub(super) fn decline(In(asker): In<Asker>, mut scribe: Scribe) {
    if let Some(offer) = scribe.game.offer.take() {
        scribe.announce(GameEvent::Declined(offer, asker));
    }
}

impl Offer {
    /// The side that has turned it down, unless `asker` has only withdrawn it.
    pub(crate) fn decliner(self, asker: Asker, game: &Game) -> Option<Color> {
        asker.side(game).filter(|&side| self.by == Some(!side))
    }
}

fn carry_out(offer: Offer, scribe: &mut Scribe) {
    match offer.kind {
        OfferKind::Draw => end(Ending::Agreement, scribe),
        OfferKind::Takeback => take_back(offer.by, scribe),
        OfferKind::Rematch => {
            let score = scribe.game.sheet.outcome_so_far().map(|outcome| outcome.score);
            replace_game(Game::new(scribe.game.setup().rematch(score)), scribe);
        }
    }
}
