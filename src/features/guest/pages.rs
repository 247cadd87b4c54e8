//! Which table each phone is shown, and its page as the server is given it.

use std::sync::Arc;

use axum::{Json, http::StatusCode, response::IntoResponse};
use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    invitation::{Invitation, Invited, OpenEvening},
    lobby::describe_lobby,
    phones::{Phone, PhoneSeat, Role, Seats, phones_changed},
    shared_table::{PageView, Setting, SharedTable, share_tables},
    snapshot::{PartnerJson, Snapshot},
    status::Button,
};
use crate::{
    game::{Preferences, Table, tables_changed},
    platform::{Now, Phase},
    rules::Color,
    server::{Admission, GONE_AFTER, Reply, ReplySender, ServerCommand, Stamp},
    storage::GameId,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replies>();
    app.register_required_components::<Phone, Shown>()
        .register_required_components::<Phone, PageParts>()
        .register_required_components::<Phone, SentAdmission>();
    let lobby_changed = phones_changed
        .or_eager(resource_changed::<OpenEvening>)
        .or_eager(resource_changed::<Invited>)
        .or_eager(tables_changed);
    let steps = (PublishPages::Choose, PublishPages::Describe, PublishPages::Send);
    app.configure_sets(Update, steps.chain().in_set(Phase::View));
    app.add_systems(
        Update,
        (
            (share_tables, choose_tables).chain().in_set(PublishPages::Choose),
            describe_lobby.run_if(lobby_changed).in_set(PublishPages::Describe),
            (admit_phones, send_pages, send_replies).chain().in_set(PublishPages::Send),
        ),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PublishPages {
    Choose,
    /// Features write their [`PageParts`].
    Describe,
    Send,
}

/// The table on a phone's page. While its owner is playing, it is theirs.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) enum Shown {
    #[default]
    Nothing,
    /// It stays, to show the result, until the phone leaves it.
    Own(PhoneSeat),
    /// One that the phone has asked to watch.
    Chosen(Entity),
    /// It makes way for a newer game once it is over.
    Default(Entity),
}

impl Shown {
    pub(crate) const fn table(self) -> Option<Entity> {
        match self {
            Self::Own(PhoneSeat { table, .. }) | Self::Chosen(table) | Self::Default(table) => {
                Some(table)
            }
            Self::Nothing => None,
        }
    }

    pub(crate) const fn own_table(self) -> Option<Entity> {
        if let Self::Own(sitting) = self { Some(sitting.table) } else { None }
    }

    pub(crate) const fn role(self) -> Option<Role> {
        if let Self::Own(sitting) = self { Some(sitting.role) } else { None }
    }

    pub(crate) const fn side(self) -> Option<Color> {
        if let Self::Own(sitting) = self { Some(sitting.color) } else { None }
    }
}

/// What features add to a phone's page, in its language.
#[derive(Component, Clone, Default)]
pub(crate) struct PageParts {
    lobby: Map<String, Value>,
    /// They follow those of the game.
    pub buttons: Vec<Button>,
}

impl PageParts {
    /// Puts the fields of `part` into the snapshot's `lobby`. The page is sent again only if they differ.
    pub(crate) fn describe(parts: &mut Mut<Self>, part: impl Serialize) {
        let Ok(Value::Object(fields)) = serde_json::to_value(part) else { return };
        if fields.iter().any(|(name, value)| parts.lobby.get(name) != Some(value)) {
            parts.lobby.extend(fields);
        }
    }
}

#[derive(Component, Default, PartialEq)]
struct SentAdmission(Option<Admission>);

/// They wait for the pages that their calls have changed.
#[derive(Resource, Default)]
pub(super) struct Replies(pub Vec<(ReplySender, Reply)>);

/// Names one state of one game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Revision {
    /// The others start again with each launch.
    pub run: u32,
    /// Without it, the table on the page is meant.
    pub table: Option<GameId>,
    pub game: u64,
    pub offers: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Update"))]
pub(crate) struct PageUpdate {
    revision: Revision,
    /// The `revision.game` at which the position last changed.
    position: u64,
    #[cfg_attr(test, ts(type = "Lobby"))]
    lobby: Map<String, Value>,
    /// The other board of a Bughouse match.
    partner: Option<PartnerJson>,
    #[serde(flatten)]
    stamp: Stamp,
    #[serde(flatten)]
    snapshot: Snapshot,
}

/// A caller's table, as a route may answer from it.
#[derive(SystemParam)]
pub(super) struct ShownTables<'w, 's> {
    shown: Query<'w, 's, &'static Shown>,
    tables: Query<'w, 's, &'static SharedTable>,
}

impl ShownTables<'_, '_> {
    pub(super) fn shown(&self, phone: Entity) -> Shown {
        self.shown.get(phone).copied().unwrap_or_default()
    }

    pub(super) fn view(
        &self,
        phone: Entity,
        replayed: Option<Color>,
    ) -> Result<PageView, StatusCode> {
        let shown = self.shown(phone);
        let table = shown.table().and_then(|table| self.tables.get(table).ok());
        Ok(table.ok_or(StatusCode::CONFLICT)?.view(shown.side(), replayed))
    }
}

fn choose_tables(
    tables: Query<(Entity, &SharedTable)>,
    invited: Res<Invited>,
    phones: Query<(&Seats, &mut Shown)>,
) {
    let game_at = |table| tables.get(table).ok().map(|(_, shared)| &*shared.game);
    let newest = tables.iter().max_by_key(|(_, it)| (it.game.is_live(), it.game.id));
    for (seats, mut shown) in phones {
        let is_live = |seat: &&PhoneSeat| game_at(seat.table).is_some_and(Table::is_live);
        // Whoever plays several boards goes to the one that has waited longest for their move.
        let urgency = |seat: &&PhoneSeat| {
            let turn = game_at(seat.table).filter(|game| game.board().turn == seat.color);
            (turn.is_none(), *shown != Shown::Own(**seat), turn.map(Table::position_revision))
        };
        let playing = seats.iter().filter(is_live).min_by_key(urgency);
        let own = playing.or_else(|| {
            seats.iter().find(|&&it| invited.evening.is_none() || *shown == Shown::Own(it))
        });
        let has_new_game =
            newest.is_some_and(|(_, it)| it.game.is_live() && !it.game.sheet.has_moves());
        let next = match (own, *shown) {
            (Some(&seat), _) => Shown::Own(seat),
            (None, Shown::Chosen(table)) if game_at(table).is_some() => *shown,
            (None, Shown::Default(table))
                if game_at(table).is_some_and(|it| it.is_live() || !has_new_game) =>
            {
                *shown
            }
            _ => newest.map_or(Shown::Nothing, |(table, _)| Shown::Default(table)),
        };
        shown.set_if_neq(next);
    }
}

fn admit_phones(
    phones: Query<(&Phone, &Seats, &mut SentAdmission)>,
    tables: Query<&SharedTable>,
    invitation: Res<Invitation>,
    now: Res<Now>,
) {
    for (phone, seats, mut sent) in phones {
        let time_left = |seat: &PhoneSeat| {
            Some(&tables.get(seat.table).ok()?.game)
                .filter(|game| game.is_live())?
                .time_left(seat.color, now.0)
        };
        let is_short_of_time = seats.iter().filter_map(time_left).any(|left| left < GONE_AFTER);
        let admission = Admission { is_member: phone.is_member(), is_short_of_time };
        if sent.set_if_neq(SentAdmission(Some(admission))) {
            invitation.tell_server(ServerCommand::Admit(phone.key.clone(), admission));
        }
    }
}

fn send_pages(
    phones: Query<(&Phone, Ref<Shown>, Ref<PageParts>)>,
    tables: Query<Ref<SharedTable>>,
    invitation: Res<Invitation>,
    preferences: Res<Preferences>,
) {
    let Some(run) = invitation.open().map(|open| open.run) else { return };
    for (phone, shown, parts) in &phones {
        let table = shown.table().and_then(|table| tables.get(table).ok());
        let in_match = table.as_ref().filter(|table| table.game.sheet.partner.is_some());
        let partner =
            in_match.and_then(|own| tables.iter().find(|it| it.game.is_partner_of(&own.game)));
        if !(shown.is_changed()
            || parts.is_changed()
            || table.iter().chain(&partner).any(Ref::is_changed))
        {
            continue;
        }
        let blank = || {
            SharedTable::new(
                Table::blank(),
                Setting {
                    theme: preferences.theme,
                    pieces: preferences.pieces,
                    look: preferences.look,
                    ..default()
                },
            )
        };
        let table = table.map_or_else(blank, |table| SharedTable::clone(&table));
        let (side, parts) = (shown.side(), PageParts::clone(&parts));
        let (role, partner) = (shown.role(), partner.map(|it| it.view(None, None)));
        let page = move |stamp| {
            let (game, offers) = (&table.game, table.offers);
            let update = PageUpdate {
                revision: Revision { run, table: Some(game.id), game: game.revision(), offers },
                position: game.position_revision(),
                lobby: parts.lobby.clone(),
                partner: partner.as_ref().map(PartnerJson::of),
                stamp,
                snapshot: Snapshot::of(&table.view(side, None), side, role, &parts.buttons),
            };
            Json(update).into_response()
        };
        invitation.tell_server(ServerCommand::Show(phone.key.clone(), Arc::new(page)));
    }
}

fn send_replies(mut replies: ResMut<Replies>, invitation: Res<Invitation>) {
    for (sender, reply) in replies.0.drain(..) {
        invitation.tell_server(ServerCommand::Reply(sender, reply));
    }
}
