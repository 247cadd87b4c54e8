//! What a page says of the game, and which buttons it offers.

use serde::Serialize;

use super::{
    deed::Deed,
    scene::{Presence, Scene},
};
use crate::{
    game::{Hold, Offer, OfferKind},
    rules::{Color, Outcome, Refusal},
    words::{endings, players, refusals, say},
};

#[derive(Serialize)]
pub(super) struct Status {
    headline: String,
    detail: String,
    mood: &'static str,
    answers: Vec<Button>,
}

#[derive(Serialize)]
pub(super) struct Button {
    caption: String,
    deed: Deed,
    enabled: bool,
    /// The question that comes first, if one does.
    asks: Option<String>,
}

fn button(caption: String, deed: Deed, enabled: bool) -> Button {
    Button { caption, deed, enabled, asks: None }
}

impl Status {
    const fn plain(headline: String, detail: String) -> Self {
        Self { headline, detail, mood: "plain", answers: Vec::new() }
    }

    /// `side` is the reader's, unless they only watch.
    pub(super) fn of(
        scene: &Scene,
        side: Option<Color>,
        absent: Option<(Color, Presence)>,
    ) -> Self {
        let (sheet, turn) = (&scene.sheet, scene.sheet.board().turn);
        let name = |color| players::name(&sheet.setup, color);
        let absence = absent.map(|(color, presence)| presence.complaint(name(color)));
        if let Some(Offer { kind, by: Some(by) }) = scene.offer {
            Self::offered(kind, name(by), side.map(|side| side == by))
        } else if let Some(outcome) = sheet.outcome() {
            let reason = endings::reason(outcome, sheet.history(), &sheet.setup);
            let headline = endings::headline(outcome.score, &sheet.setup);
            Self { mood: "result", ..Self::plain(headline, reason) }
        } else if sheet.is_over() {
            Self::plain(say!("checking-result"), String::new())
        } else if scene.paused {
            Self::plain(say!("paused"), absence.unwrap_or_default())
        } else if scene.hold == Hold::Dialog {
            Self::plain(say!("page-held"), absence.unwrap_or_else(|| say!("page-held-detail")))
        } else if side == Some(turn) {
            Self::plain(say!("page-your-move"), remarks(scene, side, absence))
        } else {
            Self::plain(say!("to-move", name = name(turn)), remarks(scene, side, absence))
        }
    }

    fn offered(kind: OfferKind, name: String, is_own: Option<bool>) -> Self {
        let answers = match is_own {
            Some(true) => vec![button(say!("withdraw"), Deed::Decline, true)],
            Some(false) => vec![
                button(say!("accept"), Deed::offering(kind), true),
                button(say!("decline"), Deed::Decline, true),
            ],
            None => Vec::new(),
        };
        let headline = say!("offers", name = name, offer = kind.key());
        Self { answers, ..Self::plain(headline, String::new()) }
    }

    /// A tap elsewhere is also how a piece is put down, so a wrong shape must not alarm.
    pub(super) fn refused(refusal: Refusal) -> Self {
        let mood = if let Refusal::WrongShape { .. } = refusal { "plain" } else { "warning" };
        Self { mood, ..Self::plain(refusals::headline(refusal), refusals::sentence(refusal)) }
    }
}

impl Presence {
    /// What is said of a guest who is not connected.
    pub(crate) fn complaint(self, name: String) -> String {
        match self {
            Self::Awaited => say!("guest-awaited", name = name),
            Self::Away | Self::Connected => say!("guest-away", name = name),
        }
    }
}

fn remarks(scene: &Scene, side: Option<Color>, absence: Option<String>) -> String {
    let (history, setup) = (scene.sheet.history(), &scene.sheet.setup);
    let mut sentences = Vec::from_iter(absence);
    if let Some((offer, by)) = scene.declined
        && side != Some(by)
    {
        sentences.push(say!("declines", name = players::name(setup, by), offer = offer.kind.key()));
    }
    if history.board().in_check() {
        sentences.push(say!("check"));
    }
    if let Some(claim) = history.claim() {
        sentences
            .extend([endings::reason(Outcome::draw(claim), history, setup), say!("may-claim")]);
    }
    sentences.join(" ")
}

pub(super) fn buttons(scene: &Scene, side: Color) -> Vec<Button> {
    let (sheet, is_free) = (&scene.sheet, scene.offer.is_none());
    let takeback = button(say!("take-back"), Deed::Takeback, is_free && scene.can_take_back[side]);
    if sheet.is_over() {
        return vec![takeback, button(say!("rematch"), Deed::Rematch, is_free)];
    }
    let mut buttons = vec![takeback];
    if scene.paused {
        buttons.push(button(say!("resume"), Deed::Resume, true));
    } else if sheet.setup.is_timed() {
        buttons.push(button(say!("pause"), Deed::Pause, true));
    }
    buttons.push(match sheet.history().claim() {
        Some(_) => button(say!("claim"), Deed::Claim, true),
        None => button(say!("draw"), Deed::Draw, is_free),
    });
    let resign = button(say!("resign"), Deed::Resign, true);
    buttons.push(Button { asks: Some(say!("ask-resign")), ..resign });
    buttons
}
