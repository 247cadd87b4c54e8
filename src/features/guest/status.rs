//! What a page says of the game, and which buttons it offers.

use serde::Serialize;

use super::{action::GuestAction, host_state::Presence, view::PageView};
use crate::{
    game::{ClockHold, GameStatus, Offer, OfferKind},
    i18n::{endings, players, refusals, say, variants},
    rules::{Color, Refusal},
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Status {
    headline: String,
    detail: String,
    mood: &'static str,
    answers: Vec<Button>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Button {
    caption: String,
    deed: GuestAction,
    enabled: bool,
    /// The question that comes first, if one does.
    asks: Option<String>,
}

fn button(caption: String, deed: GuestAction, enabled: bool) -> Button {
    Button { caption, deed, enabled, asks: None }
}

impl Status {
    pub(super) const fn with_mood(mood: &'static str, headline: String, detail: String) -> Self {
        Self { headline, detail, mood, answers: Vec::new() }
    }

    const fn plain(headline: String, detail: String) -> Self {
        Self::with_mood("plain", headline, detail)
    }

    /// `side` is the reader's, unless they only watch.
    pub(super) fn of(
        host: &PageView,
        side: Option<Color>,
        absent: Option<(Color, Presence)>,
    ) -> Self {
        let standing = Self::of_the_game(host, side, absent);
        let name = |color| players::name(host.game.setup(), color);
        if let Some(Offer { kind, by: Some(by) }) = host.game.offer {
            let detail = format!("{}. {}", standing.headline, standing.detail).trim_end().into();
            return Self { detail, ..Self::offered(kind, name(by), side.map(|side| side == by)) };
        }
        let Some((offer, by)) = host.declined.filter(|&(_, by)| side != Some(by)) else {
            return standing;
        };
        let answer = say!("declines", name = name(by), offer = offer.kind.key());
        Self { detail: format!("{answer} {}", standing.detail).trim_end().into(), ..standing }
    }

    fn of_the_game(
        host: &PageView,
        side: Option<Color>,
        absent: Option<(Color, Presence)>,
    ) -> Self {
        let sheet = &host.game.sheet;
        let name = |color| players::name(&sheet.setup, color);
        let absence = absent.map(|(color, presence)| presence.absence_text(name(color)));

        match host.game.status() {
            _ if !host.has_game => Self::plain(say!("page-no-game"), String::new()),
            GameStatus::Over(outcome) => {
                let reason = endings::reason(outcome, sheet.history(), &sheet.setup);
                let headline = endings::headline(outcome.score, &sheet.setup);
                Self { mood: "result", ..Self::plain(headline, reason) }
            }
            GameStatus::AwaitingRuling(_) => Self::plain(say!("checking-result"), String::new()),
            GameStatus::Paused => Self::plain(say!("paused"), absence.unwrap_or_default()),
            GameStatus::ToMove(_) if host.game.hold == ClockHold::Dialog => {
                Self::plain(say!("page-held"), absence.unwrap_or_else(|| say!("page-held-detail")))
            }
            GameStatus::ToMove(turn) if side == Some(turn) => {
                Self::plain(say!("page-your-move"), remarks(host, absence, true))
            }
            GameStatus::ToMove(turn) => {
                Self::plain(say!("to-move", name = name(turn)), remarks(host, absence, false))
            }
        }
    }

    fn offered(kind: OfferKind, name: String, is_own: Option<bool>) -> Self {
        let answers = match is_own {
            Some(true) => vec![button(say!("withdraw"), GuestAction::Decline, true)],
            Some(false) => vec![
                button(say!("accept"), GuestAction::offering(kind), true),
                button(say!("decline"), GuestAction::Decline, true),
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
    pub(crate) fn absence_text(self, name: String) -> String {
        match self {
            Self::Awaited => say!("guest-awaited", name = name),
            Self::Away | Self::Connected => say!("guest-away", name = name),
        }
    }
}

fn remarks(host: &PageView, absence: Option<String>, is_to_move: bool) -> String {
    let (history, setup) = (host.game.sheet.history(), &host.game.sheet.setup);
    let mut sentences = Vec::from_iter(absence);
    if history.board().in_check() {
        sentences.push(say!("check"));
    }
    sentences.extend(variants::remark(history, is_to_move));
    sentences.extend(endings::claimable_draw(history, setup));
    sentences.join(" ")
}

pub(super) fn buttons(host: &PageView, side: Color) -> Vec<Button> {
    let (sheet, is_free) = (&host.game.sheet, host.game.offer.is_none());
    let takeback = button(
        say!("take-back"),
        GuestAction::Takeback,
        is_free && host.game.can_take_back(Some(side)),
    );
    let mut buttons = Vec::from_iter((!sheet.board().variant.has_fog()).then_some(takeback));
    if sheet.is_over() {
        buttons.extend(
            host.game.can_rematch().then(|| button(say!("rematch"), GuestAction::Rematch, is_free)),
        );
        return buttons;
    }
    if host.game.paused {
        buttons.push(button(
            say!("resume"),
            GuestAction::Resume,
            host.game.hold != ClockHold::Dialog,
        ));
    } else if sheet.setup.is_timed() {
        buttons.push(button(say!("pause"), GuestAction::Pause, true));
    }
    buttons.push(match sheet.history().claim() {
        Some(_) => button(say!("claim"), GuestAction::Claim, true),
        None => button(say!("draw"), GuestAction::Draw, is_free),
    });
    let resign = button(say!("resign"), GuestAction::Resign, true);
    buttons.push(Button { asks: Some(say!("ask-resign")), ..resign });
    buttons
}
