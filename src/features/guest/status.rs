//! The game's status and a seat's buttons, as a page is sent them.

use serde::Serialize;
use serde_json::Value;

use super::{phones::Role, shared_table::PageView};
use crate::{
    game::{ClockHold, GameStatus, OfferKind, SeatAction, Source},
    i18n::{players, say},
    rules::Color,
    ui::{Mood, Status, Topic},
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Status"))]
pub(crate) struct PageStatus {
    headline: String,
    detail: String,
    mood: &'static str,
    answers: Vec<Button>,
}

#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Button {
    caption: String,
    /// What `/act` is to be sent.
    #[cfg_attr(test, ts(type = "string | object"))]
    deed: Value,
    enabled: bool,
    /// The question that comes first, if one does.
    asks: Option<String>,
}

impl Button {
    pub(crate) fn new(caption: String, deed: impl Serialize) -> Self {
        Self {
            caption,
            deed: serde_json::to_value(deed).unwrap_or_default(),
            enabled: true,
            asks: None,
        }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn asking(self, question: String) -> Self {
        Self { asks: Some(question), ..self }
    }
}

impl From<Status> for PageStatus {
    fn from(Status { headline, detail, mood, .. }: Status) -> Self {
        let mood = match mood {
            Mood::Warning => "warning",
            Mood::Result | Mood::Ending => "result",
            Mood::Task => "task",
            _ => "plain",
        };
        Self { headline, detail, mood, answers: Vec::new() }
    }
}

impl PageStatus {
    /// `side` is the reader's, unless they only watch.
    pub(super) fn of(view: &PageView, side: Option<Color>, role: Option<Role>) -> Self {
        let mut status = of_game(view, side, role);
        if let Some(offer) = view.game.offer.filter(|offer| offer.by.is_some()) {
            let detail = format!("{}. {}", status.headline, status.detail).trim_end().into();
            let answers =
                side.map_or(Vec::new(), |side| answers(offer.kind, offer.by == Some(side)));
            return Self { detail, answers, ..Status::of_offer(&view.game, offer).into() };
        }
        if let Some((offer, by)) = view.declined.filter(|&(_, by)| side != Some(by)) {
            let name = players::name(view.game.setup(), by);
            let answer = say!("declines", name = name, offer = offer.kind.key());
            status.detail = format!("{answer} {}", status.detail).trim_end().into();
        }
        status.into()
    }
}

fn of_game(view: &PageView, side: Option<Color>, role: Option<Role>) -> Status {
    let (game, setup) = (&view.game, view.game.setup());
    let absence =
        view.setting.absent.map(|(color, it)| it.absence_text(players::name(setup, color)));
    if !view.setting.has_game {
        return Status::plain(say!("page-no-game"), String::new());
    } else if game.hold == ClockHold::Dialog && matches!(game.status(), GameStatus::ToMove(_)) {
        return Status::plain(
            say!("page-held"),
            absence.unwrap_or_else(|| say!("page-held-detail")),
        );
    }
    let is_to_move = side == Some(game.board().turn);
    let remarks =
        Topic::OF_THE_GAME.map(|topic| topic.remark(game.sheet.history(), setup, is_to_move));
    let unseen = (side.is_none() && game.is_in_fog()).then(|| say!("fog-watcher"));
    let remarks = [absence.clone(), unseen].into_iter().chain(remarks);
    let remarks = Vec::from_iter(remarks.flatten());
    // A brain and its hand take turns within their side's move.
    let is_brain = role == Some(Role::Brain);
    let waits = game.seat_to_move().brain().is_some() && is_brain == game.named.is_some();
    let own = side.filter(|_| !waits);
    let status = Status::of_game(game, own, remarks.join(" "), absence.unwrap_or_default());
    match game.status() {
        GameStatus::ToMove(turn) if is_brain && own == Some(turn) => {
            Status { headline: say!("page-your-turn"), ..status }
        }
        _ => status,
    }
}

fn answers(kind: OfferKind, is_own: bool) -> Vec<Button> {
    if is_own {
        return vec![Button::new(say!("withdraw"), SeatAction::Decline)];
    }
    vec![
        Button::new(say!("accept"), SeatAction::offering(kind)),
        Button::new(SeatAction::Decline.caption(), SeatAction::Decline),
    ]
}

pub(super) fn buttons(view: &PageView, side: Color) -> Vec<Button> {
    let game = &view.game;
    let mut actions = Vec::new();
    if (game.is_live() || game.can_rematch())
        && !game.board().variant.has_fog()
        && game.sheet.partner.is_none()
    {
        actions.push(SeatAction::Takeback);
    }
    actions.extend(game.can_rematch().then_some(SeatAction::Rematch));
    actions.extend(game.can_pause().then(|| SeatAction::pause_or_resume(game)));
    if game.is_live() {
        actions.extend([SeatAction::claim_or_offer(game), SeatAction::Resign]);
    }
    let button = |action: SeatAction| {
        let is_second_offer = game.offer.is_some()
            && matches!(action, SeatAction::Takeback | SeatAction::Draw | SeatAction::Rematch);
        let is_enabled = action.is_enabled(game, Source::Seat(side)) && !is_second_offer;
        let button = Button::new(action.caption(), action).enabled(is_enabled);
        if action == SeatAction::Resign { button.asking(say!("ask-resign")) } else { button }
    };
    actions.into_iter().map(button).collect()
}
