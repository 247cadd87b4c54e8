//! Draws, takebacks and rematches, each of which one seat offers and the other answers.

use super::{
    endings::end,
    event::GameEvent,
    loading::replace_game,
    request::Source,
    table::{Offer, OfferKind, Table},
    undo::take_back,
    writer::TableWriter,
};
use crate::rules::{Color, Ending};

pub(super) fn make(source: Source, kind: OfferKind, writer: &mut TableWriter) {
    let game = &writer.game;
    let offer = Offer { kind, by: source.side(game) };
    let is_possible = match kind {
        OfferKind::Draw => game.is_live(),
        OfferKind::Takeback => game.can_take_back(offer.by),
        OfferKind::Rematch => game.can_rematch(),
    };
    if !is_possible {
        return;
    }
    // People at one screen settle a takeback or a rematch aloud, and either is easily put right.
    if offer.by.is_none() && kind != OfferKind::Draw {
        carry_out(offer, writer);
    } else if offer.by.is_some_and(|by| game.offer == Some(Offer { kind, by: Some(!by) })) {
        accept(writer);
    } else {
        writer.game.offer = Some(offer);
        writer.announce(GameEvent::Offered);
    }
}

pub(super) fn accept(writer: &mut TableWriter) {
    if let Some(offer) = writer.game.offer.take() {
        carry_out(offer, writer);
    }
}

pub(super) fn decline(source: Source, writer: &mut TableWriter) {
    if let Some(offer) = writer.game.offer.take() {
        writer.announce(GameEvent::Declined(offer, source));
    }
}

impl Offer {
    /// The side that has turned it down, unless `source` has only withdrawn it.
    pub(crate) fn decliner(self, source: Source, game: &Table) -> Option<Color> {
        source.side(game).filter(|&side| self.by == Some(!side))
    }
}

fn carry_out(offer: Offer, writer: &mut TableWriter) {
    match offer.kind {
        OfferKind::Draw => end(Ending::Agreement, writer),
        OfferKind::Takeback => take_back(offer.by, writer),
        OfferKind::Rematch => {
            let score = writer.game.sheet.outcome_so_far().map(|outcome| outcome.score);
            replace_game(Table::new(writer.game.setup().rematch(score)), writer);
        }
    }
}
