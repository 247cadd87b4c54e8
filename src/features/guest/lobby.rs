//! What a page shows beside the game: whose phone it is, and whose it may be.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    invitation::{Invited, OpenEvening},
    joining::Identity,
    pages::{PageParts, Shown},
    phones::{Claim, Phones},
    shared_table::SharedTable,
};
use crate::{
    game::KnownPeople,
    i18n::{players, say},
    rules::Color,
    text::shorten,
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Lobby {
    /// Whose phone it is.
    name: Option<String>,
    /// Whether a name may be picked or typed.
    takes_name: bool,
    choices: Vec<Choice>,
    /// How its last claim stands.
    note: String,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LobbyChoice"))]
struct Choice {
    caption: String,
    identity: Identity,
    /// Choosing it asks the host.
    in_use: bool,
}

pub(super) fn describe_lobby(
    phones: Phones,
    mut pages: Query<(Entity, &Shown, &mut PageParts)>,
    tables: Query<&SharedTable>,
    invited: Res<Invited>,
    evening: Res<OpenEvening>,
    people: Res<KnownPeople>,
) {
    let game = tables.iter().map(|it| &*it.game).find(|game| Some(game.id) == invited.game);
    let seat_choice = |color: Color| {
        let game = game.filter(|game| game.setup().seats[color].guest().is_some())?;
        let (name, in_use) =
            (players::name(game.setup(), color), phones.sitter(game, color).is_some());
        let caption = if in_use {
            say!("page-thats-me", name = name)
        } else {
            say!("page-play-as", name = name)
        };
        Some(Choice { caption, identity: Identity::Seat(color), in_use })
    };
    let names = evening.names.iter().filter(|_| invited.evening.is_some());
    let mut names = Vec::from_iter(names.map(|name| Choice {
        caption: shorten(name, 20),
        identity: Identity::Name(name.clone()),
        in_use: phones.of_person(&people.id(name)).is_some(),
    }));
    names.sort_by(|one, other| one.caption.cmp(&other.caption));

    for (entity, shown, mut parts) in &mut pages {
        let Ok((_, phone, _)) = phones.get(entity) else { continue };
        let has_live_seat = shown
            .own_table()
            .and_then(|it| tables.get(it).ok())
            .is_some_and(|it| it.game.is_live());
        let is_seated = phone.guest.is_some() || has_live_seat;
        let lobby = phone.language.with_language(|| {
            let seats = Vec::from_iter(Color::ALL.into_iter().filter_map(seat_choice));
            Lobby {
                name: phone.owner.as_ref().map(|owner| owner.name.clone()),
                takes_name: invited.evening.is_some() && !is_seated,
                choices: match is_seated {
                    true => Vec::new(),
                    false if invited.evening.is_some() && seats.iter().all(|it| it.in_use) => {
                        names.clone()
                    }
                    false => seats,
                },
                note: match phone.claim {
                    Some(Claim::Refused) => say!("page-claim-refused"),
                    Some(_) => say!("page-claim-waiting"),
                    None => String::new(),
                },
            }
        });
        PageParts::describe(&mut parts, lobby);
    }
}
