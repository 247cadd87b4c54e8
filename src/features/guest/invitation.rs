//! When the server runs, and what the phones are invited to.

use std::net::SocketAddr;

use bevy::prelude::*;
use jiff::Timestamp;

use super::{
    files,
    phones::{Owner, Phone},
    routes::Routes,
};
use crate::{
    game::{HomeTable, KnownPeople, Mode, SaveJobs, Table},
    platform::{Phase, Waker, WakingChannel},
    record::Guest,
    server::{
        Addresses, PublicUrl, Server, ServerCommand, ServerConfig, ServerEvent, is_token,
        new_secret,
    },
    storage::{GameId, SaveJob, SavedInvitation},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InvitationConfig>().init_resource::<Invitation>();
    app.init_resource::<Invited>().init_resource::<OpenEvening>().add_message::<Invite>();
    app.add_systems(Update, follow_invitation.in_set(Phase::Follow));
}

/// What the flags and the data folder say of invitations.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct InvitationConfig {
    pub listen: Option<SocketAddr>,
    pub public_url: Option<PublicUrl>,
    pub prints_link: bool,
    pub opens_for_evening: bool,
    /// The invitation of the last run. It holds only for the evening or the game that it was made for.
    pub kept: Option<SavedInvitation>,
}

/// Starts listening where there is no link yet, or tries again after a failure.
#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum Invite {
    ToGame,
    ToEvening,
}

/// The evening to which phones can be invited. Whichever plugin runs one fills it in.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct OpenEvening {
    pub id: Option<String>,
    /// Those whom a phone is offered to be.
    pub names: Vec<String>,
}

/// No phone is shown any other game.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Invited {
    /// The one at the home table, if it is no evening's.
    pub(super) game: Option<GameId>,
    pub evening: Option<String>,
}

impl Invited {
    pub(super) fn covers(&self, table: &Table) -> bool {
        match &table.setup().evening {
            _ if table.mode != Mode::Playing => false,
            Some(game) => self.evening.as_ref() == Some(&game.evening),
            None => self.game == Some(table.id),
        }
    }
}

#[derive(Resource, Default)]
pub(crate) enum Invitation {
    #[default]
    Closed,
    Open(Box<OpenInvitation>),
    /// With the cause.
    Failed(String),
}

pub(crate) struct OpenInvitation {
    server: Server,
    /// Each server has a channel of its own, so that no event comes from the one before.
    pub(super) events: WakingChannel<ServerEvent>,
    pub(super) run: u32,
    pub(super) secret: String,
    pub(super) made: Timestamp,
    pub(super) last_used: Timestamp,
    /// `None` until the server listens.
    pub addresses: Option<Addresses>,
    /// How many times another address has been asked for.
    pub(super) address_index: usize,
    pub link_kind: LinkKind,
}

/// Which link is shown.
#[derive(Clone, PartialEq)]
pub(crate) enum LinkKind {
    Local,
    /// For a tunnel, so there is none to show.
    Waiting,
    Public(PublicUrl),
}

impl Invitation {
    pub(crate) fn open(&self) -> Option<&OpenInvitation> {
        if let Self::Open(open) = self { Some(open) } else { None }
    }

    pub(crate) fn addresses(&self) -> Option<&Addresses> {
        self.open()?.addresses.as_ref()
    }

    pub(crate) fn is_local(&self) -> bool {
        self.open().is_none_or(|open| open.link_kind == LinkKind::Local)
    }

    pub(crate) fn show_link(&mut self, kind: LinkKind) {
        if let Self::Open(open) = self {
            open.link_kind = kind;
        }
    }

    pub(crate) fn link(&self) -> Option<String> {
        let (open, reachable) = (self.open()?, &self.addresses()?.reachable);
        match &open.link_kind {
            LinkKind::Local => {
                let address = reachable[open.address_index.checked_rem(reachable.len())?];
                Some(format!("http://{address}/#{}", open.secret))
            }
            LinkKind::Waiting => None,
            LinkKind::Public(url) => Some(url.of(&format!("#{}", open.secret))),
        }
    }

    /// Whether the computer has left the invitation's network.
    pub(super) fn is_off_network(&self) -> bool {
        self.addresses().is_some_and(|addresses| addresses.reachable.is_empty())
    }

    pub(super) fn has_other_address(&self) -> bool {
        self.addresses().is_some_and(|addresses| addresses.other.is_some())
    }

    pub(crate) fn tell_server(&self, command: ServerCommand) {
        if let Some(open) = self.open() {
            open.server.send(command);
        }
    }

    /// The old link stops working.
    pub(super) fn change_secret(&mut self) {
        match (new_secret(), &mut *self) {
            (Ok(secret), Self::Open(open)) => {
                open.server.send(ServerCommand::SetSecret(secret.clone()));
                open.secret = secret;
            }
            (Err(error), Self::Open(_)) => *self = Self::Failed(error.to_string()),
            _ => {}
        }
    }

    fn start(
        config: &InvitationConfig,
        kept: Option<&SavedInvitation>,
        members: Vec<String>,
        routes: &Routes,
        waker: &Waker,
    ) -> std::io::Result<Self> {
        let now = Timestamp::now();
        let (secret, made, last_used) = match kept {
            Some(kept) => (kept.secret.clone(), kept.made, kept.last_used),
            None => (new_secret()?, now, now),
        };
        let (events, run) = (WakingChannel::new(waker.clone()), fastrand::u32(..));
        let server_config = ServerConfig {
            listen: config.listen,
            kept_address: kept.map(|kept| kept.address),
            public_url: config.public_url.clone(),
            secret: secret.clone(),
            last_used,
            members,
            run,
            routes: routes.forwarded(),
            files: files::serve,
        };
        Ok(Self::Open(Box::new(OpenInvitation {
            server: Server::start(server_config, events.sender())?,
            events,
            run,
            secret,
            made,
            last_used,
            addresses: None,
            address_index: 0,
            link_kind: config.public_url.clone().map_or(LinkKind::Local, LinkKind::Public),
        })))
    }
}

pub(super) fn follow_invitation(
    mut commands: Commands,
    mut invites: MessageReader<Invite>,
    home: HomeTable,
    evening: Res<OpenEvening>,
    people: Res<KnownPeople>,
    routes: Res<Routes>,
    waker: Res<Waker>,
    saving: SaveJobs,
    mut config: ResMut<InvitationConfig>,
    mut invited: ResMut<Invited>,
    mut invitation: ResMut<Invitation>,
    // The game at the home table in the last update, and whether it had a guest.
    mut before: Local<Option<(GameId, bool)>>,
) {
    let game = &*home.1;
    let mut invites = Vec::from_iter(invites.read().copied());
    invites.extend(std::mem::take(&mut config.opens_for_evening).then_some(Invite::ToEvening));
    let kept = config.kept.take().filter(|kept| is_token(&kept.secret));
    let resumes_game = game.is_resumed && kept.as_ref().is_some_and(|kept| kept.game.is_some());
    let resumes_evening =
        kept.as_ref().zip(evening.id.as_ref()).is_some_and(|(kept, id)| kept.is_for_evening(id));
    let is_for_evening =
        invited.evening == evening.id || resumes_evening || invites.contains(&Invite::ToEvening);

    let has_guest =
        game.mode == Mode::Playing && game.setup().has_guest() && game.setup().evening.is_none();
    // A game's file can come from anyone, so a guest's seat in it is no invitation.
    let has_new_guest = match before.replace((game.id, has_guest)) {
        Some((id, had_guest)) if id == game.id => !had_guest,
        _ => !game.is_resumed,
    };
    let is_invited = has_guest && (has_new_guest || invites.contains(&Invite::ToGame));
    let goes_on = has_guest && (resumes_game || invited.game == Some(game.id));
    let wanted = Invited {
        game: (is_invited || goes_on).then_some(game.id),
        evening: evening.id.clone().filter(|_| is_for_evening),
    };
    if invited.game != wanted.game {
        saving.send(SaveJob::SetInvitedGame(wanted.game));
    }
    invited.set_if_neq(wanted);

    if *invited == Invited::default() {
        if !matches!(*invitation, Invitation::Closed) || kept.is_some() && has_guest {
            invitation.tell_server(ServerCommand::End);
            *invitation = Invitation::Closed;
            saving.send(SaveJob::KeepInvitation(None));
        }
        return;
    }
    let kept = kept.filter(|_| resumes_game || resumes_evening);
    if invitation.open().is_none() && (is_invited || !invites.is_empty() || kept.is_some()) {
        let phones = kept.as_ref().map(|kept| kept_phones(kept, &people)).unwrap_or_default();
        let members = phones.iter().map(|phone| phone.key.clone()).collect();
        *invitation = Invitation::start(&config, kept.as_ref(), members, &routes, &waker)
            .unwrap_or_else(|error| Invitation::Failed(error.to_string()));
        commands.spawn_batch(phones);
    }
}

fn kept_phones(kept: &SavedInvitation, people: &KnownPeople) -> Vec<Phone> {
    let mut phones = Vec::from_iter(kept.phones.iter().map(|saved| Phone {
        owner: Owner::called(&saved.name, people),
        puzzle: saved.puzzle,
        ..Phone::new(saved.key.clone())
    }));
    for (guest, key) in Guest::BOTH.into_iter().zip(&kept.keys) {
        match phones.iter_mut().find(|phone| phone.key == *key) {
            Some(phone) => phone.guest = Some(guest),
            None => phones.push(Phone { guest: Some(guest), ..Phone::new(key.clone()) }),
        }
    }
    phones.retain(|phone| is_token(&phone.key));
    phones
}
