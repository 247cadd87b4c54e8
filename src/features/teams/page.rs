//! A team's part of a phone's page.

use axum::http::{Method, StatusCode};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::teamwork::{Signal, SignalButton, Teamwork};
use crate::{
    features::guest::{AddRoute, Answer, PageParts, Phone, PhoneCall, PublishPages, Role, Shown},
    game::RoomView,
    server::Reply,
};

pub(super) fn plugin(app: &mut App) {
    app.add_route(Method::POST, "/act", signal);
    app.add_systems(Update, describe.in_set(PublishPages::Describe));
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TeamPart {
    team_note: String,
    signals: Vec<SignalJson>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Signal"))]
struct SignalJson {
    /// As `white-knight`.
    piece: Option<String>,
    caption: String,
    #[cfg_attr(test, ts(type = "object"))]
    deed: Signal,
    enabled: bool,
    chosen: bool,
}

#[derive(Deserialize)]
struct Request {
    deed: Signal,
}

fn signal(
    In(call): In<PhoneCall<Request>>,
    mut commands: Commands,
    phones: Query<&Shown>,
    teamwork: Teamwork,
) -> Answer {
    let Ok(&Shown::Own(seat)) = phones.get(call.phone) else { return Err(StatusCode::FORBIDDEN) };
    if matches!(call.body.deed, Signal::Piece(..))
        != (seat.role == Role::Brain || teamwork.lacks_brain(seat.table, seat.color))
    {
        return Err(StatusCode::FORBIDDEN);
    }
    call.body.deed.send(&mut commands, seat.table, seat.color);
    Ok(Reply::DONE)
}

fn describe(
    teamwork: Teamwork,
    tables: Query<&RoomView>,
    phones: Query<(Entity, &Phone, Ref<Shown>, &mut PageParts)>,
) {
    for (entity, phone, shown, mut parts) in phones {
        if !shown.is_changed()
            && !tables.iter_many(shown.table()).any(|it| it.setup().is_between_teams())
        {
            continue;
        }
        let signals = |(table, color)| {
            let json =
                move |SignalButton { signal, kind, caption, is_enabled, is_chosen }| SignalJson {
                    piece: kind.map(|kind| kind.of(color).key()),
                    caption,
                    deed: signal,
                    enabled: is_enabled,
                    chosen: is_chosen,
                };
            teamwork
                .buttons(
                    table,
                    color,
                    shown.role() == Some(Role::Brain) || teamwork.lacks_brain(table, color),
                )
                .into_iter()
                .map(json)
        };
        let own_note = || match *shown {
            Shown::Own(seat) => teamwork.own_note(seat, entity),
            _ => None,
        };
        let part = phone.language.with_language(|| TeamPart {
            team_note: own_note()
                .or_else(|| teamwork.note(shown.table()?, shown.side()))
                .unwrap_or_default(),
            signals: shown.own_table().zip(shown.side()).into_iter().flat_map(signals).collect(),
        });
        PageParts::describe(&mut parts, part);
    }
}
