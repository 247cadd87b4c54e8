//! What a page shows beside the game: who its owner may be, and how the evening stands.

use serde::Serialize;

use super::{phones::Identity, state::ServerState};
use crate::{
    features::guest::standings::{Standings, StandingsLine},
    i18n::{players, say},
    rules::Color,
    text::shorten,
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Lobby {
    /// Whose phone it is.
    name: Option<String>,
    /// Whether a name may be picked or typed.
    takes_name: bool,
    choices: Vec<Choice>,
    /// How its last claim stands.
    note: String,
    evening: Option<StandingsJson>,
    /// Whether its owner is waiting, and may solve puzzles meanwhile.
    has_puzzles: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LobbyChoice"))]
struct Choice {
    caption: String,
    identity: Identity,
    /// Choosing it asks the host.
    in_use: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Standings"))]
struct StandingsJson {
    headline: String,
    rows: Vec<Row>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Row {
    place: usize,
    name: String,
    points: String,
    own: bool,
}

impl Lobby {
    pub(super) fn of(state: &ServerState, key: &str) -> Self {
        let (phones, host) = (&state.sessions.phones, &state.host);
        let name = phones.with_key(key).map(|phone| phone.name.clone());
        let is_seated = state.color_of_device(key).is_some();
        let choices = match &host.evening {
            _ if is_seated => Vec::new(),
            Some(evening) if state.waiting_seats().is_empty() => name_choices(state, evening),
            _ => Color::ALL.into_iter().filter_map(|color| seat_choice(state, color)).collect(),
        };
        let note = match phones.claims.iter().find(|claim| claim.key == key) {
            Some(claim) if claim.is_refused => say!("page-claim-refused"),
            Some(_) => say!("page-claim-waiting"),
            None => String::new(),
        };
        let evening = host.evening.as_ref().map(|evening| {
            let row = |line: &StandingsLine| Row {
                place: line.place,
                name: line.name(),
                points: players::points(line.half_points),
                own: line.level.is_none()
                    && name.iter().any(|it| host.people.are_same(it, &line.name)),
            };
            StandingsJson {
                headline: evening.headline(),
                rows: evening.lines.iter().map(row).collect(),
            }
        });
        Self {
            takes_name: evening.is_some() && !is_seated,
            name,
            choices,
            note,
            evening,
            has_puzzles: state.waiting_phone(key).is_some(),
        }
    }
}

fn name_choices(state: &ServerState, evening: &Standings) -> Vec<Choice> {
    let people = evening.lines.iter().filter(|line| line.level.is_none());
    let mut choices = Vec::from_iter(people.map(|line| Choice {
        caption: shorten(&line.name, 20),
        identity: Identity::Name(line.name.clone()),
        in_use: state.sessions.phones.of_person(&line.name, &state.host.people).is_some(),
    }));
    // The table's order changes with each result, and a button must not move under a finger.
    choices.sort_by(|one, other| one.caption.cmp(&other.caption));
    choices
}

fn seat_choice(state: &ServerState, color: Color) -> Option<Choice> {
    let setup = state.host.game.setup();
    let in_use = state.sessions.key(setup.seats[color].guest()?).is_some();
    let name = players::name(setup, color);
    let caption =
        if in_use { say!("page-thats-me", name = name) } else { say!("page-play-as", name = name) };
    Some(Choice { caption, identity: Identity::Seat(color), in_use })
}
