//! When the server runs, and what the window knows of it.

use std::{
    io::{self, Write},
    net::{IpAddr, SocketAddr},
};

use bevy::prelude::*;

use super::{
    host_state::Presence,
    public_url::PublicUrl,
    server::{
        Attendance, PhoneId, PhoneStatus, Server, ServerAccess, ServerCommand, ServerConfig,
        ServerError, ServerEvent,
    },
    standings::SharedEvening,
};
use crate::{
    game::{
        GameEvent, GameRequest, HomeTable, KnownPeople, Mode, Notices, ReviewWanted, Storage,
        Table, TableEvent, View,
    },
    i18n::{players, say},
    platform::{Phase, Waker, WakingChannel},
    record::Guest,
    rules::Color,
    storage::{GameId, SaveJob, SavedInvitation},
    text::{name_key, shorten},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InvitationConfig>().init_resource::<Invitation>();
    app.add_message::<Invite>().add_message::<HandOver>().add_message::<FriendJoined>();
    app.init_resource::<SharedEvening>();
    app.add_systems(Update, receive_server_events.in_set(Phase::Input));
    app.add_systems(Update, (follow_seats, hand_over).chain().in_set(Phase::Follow));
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
pub(crate) enum Invite {
    ToGame,
    ToEvening,
}

/// Frees a guest's seat for another device, under a new link.
#[derive(Message)]
pub(crate) struct HandOver(pub Guest);

/// Someone who has no seat has given their phone this name.
#[derive(Message)]
pub(crate) struct FriendJoined {
    pub name: String,
    /// What the phone was called until now.
    pub former: Option<String>,
}

#[derive(Default, PartialEq)]
pub(crate) enum InvitationState {
    #[default]
    Closed,
    Opening,
    /// With a link for each address, the likeliest first.
    Open(Vec<String>),
    /// With the cause.
    Failed(String),
}

/// Which link is shown.
#[derive(Default, PartialEq)]
pub(super) enum LinkKind {
    #[default]
    Local,
    /// For a tunnel, so there is none to show.
    Waiting,
    Public(PublicUrl),
}

#[derive(Resource, Default)]
pub(crate) struct Invitation {
    pub(super) link_kind: LinkKind,
    /// It is empty until the server has started.
    pub(super) secret: String,
    /// An address of the computer's that the server could use instead.
    pub(super) other_address: Option<IpAddr>,
    /// The game outside an evening to which guests were invited.
    invited_game: Option<GameId>,
    /// The game at the home table, if it is that one or one of the invitation's evening. No other is shown.
    pub(super) shown_game: Option<GameId>,
    pub state: InvitationState,
    /// How many times another address has been asked for.
    pub address_index: usize,
    /// The id of the evening that it is for. It then outlasts games that have no guest.
    pub(super) evening: Option<String>,
    pub(super) attendance: Attendance,
    /// Each server has a channel of its own, so that no event comes from the one before.
    server: Option<(Server, WakingChannel<ServerEvent>)>,
}

impl Invitation {
    /// `None` unless that seat is a guest's.
    pub(crate) fn presence(&self, game: &Table, color: Color) -> Option<Presence> {
        let guest = game.setup().seats[color].guest().filter(|_| game.mode == Mode::Playing)?;
        let seat = &game.setup().seats[color];
        if self.shown_game != Some(game.id) {
            return Some(Presence::Awaited);
        }
        // The server is about to give a seat to its person's phone.
        Some(match (self.attendance.seats[guest.index()], self.phone(&seat.name)) {
            (Presence::Awaited, Some(phone)) if phone.is_connected => Presence::Connected,
            (Presence::Awaited, Some(_)) => Presence::Away,
            (presence, _) => presence,
        })
    }

    fn phone(&self, name: &str) -> Option<&PhoneStatus> {
        self.attendance.phones.iter().find(|phone| name_key(&phone.name) == name_key(name))
    }

    pub(crate) fn has_phone(&self, name: &str) -> bool {
        self.phone(name).is_some()
    }

    pub(crate) fn has_device_in(&self, game: &Table, color: Color) -> bool {
        self.presence(game, color).is_some_and(|presence| presence != Presence::Awaited)
    }

    pub(crate) const fn is_for_evening(&self) -> bool {
        self.evening.is_some()
    }

    /// Has an invitation to one evening hold for the one that the same people go on to.
    pub(crate) fn carry_over(&mut self, next_evening: &str) {
        if let Some(id) = &mut self.evening {
            *id = next_evening.into();
        }
    }

    /// The first guest's seat that stands so.
    pub(crate) fn seat_that_is(&self, game: &Table, wanted: Presence) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.presence(game, color) == Some(wanted))
    }

    /// A guest who is needed and is not there. One who never came is named first.
    pub(super) fn absent_guest(&self, game: &Table) -> Option<(Color, Presence)> {
        let seat = |presence| Some((self.seat_that_is(game, presence)?, presence));
        seat(Presence::Awaited).or_else(|| seat(Presence::Away)).filter(|_| game.is_live())
    }

    pub(super) fn link(&self) -> Option<String> {
        let InvitationState::Open(links) = &self.state else { return None };
        match &self.link_kind {
            LinkKind::Local => Some(links[self.address_index.checked_rem(links.len())?].clone()),
            LinkKind::Waiting => None,
            LinkKind::Public(url) => Some(url.of(&format!("#{}", self.secret))),
        }
    }

    /// Whether the computer has left the invitation's network.
    pub(super) fn is_off_network(&self) -> bool {
        matches!(&self.state, InvitationState::Open(links) if links.is_empty())
    }

    /// Keeps only what it is for.
    fn reset(&mut self, state: InvitationState) {
        let Self { evening, invited_game, shown_game, .. } = std::mem::take(self);
        *self = Self { state, evening, invited_game, shown_game, ..default() };
    }

    pub(super) const fn has_failed(&self) -> bool {
        matches!(self.state, InvitationState::Failed(_))
    }

    pub(super) fn tell_server(&self, command: ServerCommand) {
        if let Some(server) = self.server() {
            server.send(command);
        }
    }

    pub(super) fn server(&self) -> Option<&Server> {
        self.server.as_ref().map(|(server, _)| server)
    }
}

fn follow_seats(
    (mut events, mut invites): (MessageReader<TableEvent>, MessageReader<Invite>),
    home: HomeTable,
    (storage, waker): (Option<Res<Storage>>, Res<Waker>),
    (mut invitation, mut config): (ResMut<Invitation>, ResMut<InvitationConfig>),
    (evening, mut had_guest): (Res<SharedEvening>, Local<bool>),
) {
    let (table, game) = (home.0, &*home.1);
    let is_start = |it: &&TableEvent| it.table == table && matches!(it.event, GameEvent::Started);
    let is_new = events.read().filter(is_start).count() > 0;
    let mut invites = Vec::from_iter(invites.read().copied());
    invites.extend(std::mem::take(&mut config.opens_for_evening).then_some(Invite::ToEvening));
    let send = |job| {
        if let Some(storage) = &storage {
            storage.send(job);
        }
    };

    let (kept, evening_id) = (config.kept.take(), evening.0.as_ref().map(|it| &it.id));
    let resumes_game = game.is_resumed && kept.as_ref().is_some_and(|kept| kept.game.is_some());
    let resumes_evening =
        evening_id.is_some_and(|id| kept.as_ref().is_some_and(|it| it.is_for_evening(id)));
    let is_for_evening = invitation.evening.as_ref() == evening_id
        || resumes_evening
        || invites.contains(&Invite::ToEvening);
    invitation.evening = evening_id.filter(|_| is_for_evening).cloned();

    let has_guest = game.mode == Mode::Playing && game.setup().has_guest();
    let is_first_guest = !std::mem::replace(&mut *had_guest, has_guest);
    // A game's file can come from anyone, so a guest's seat in it is no invitation.
    let is_invited = has_guest
        && (invites.contains(&Invite::ToGame)
            || if is_new { !game.is_resumed } else { is_first_guest });
    let goes_on = has_guest && (resumes_game || invitation.invited_game == Some(game.id));
    let invited_game = (is_invited || goes_on).then_some(game.id);
    if invitation.invited_game != invited_game {
        invitation.invited_game = invited_game;
        send(SaveJob::SetInvitedGame(invited_game));
    }
    let is_tonights = invitation.is_for_evening()
        && game.mode == Mode::Playing
        && game.setup().evening.as_ref().map(|it| &it.evening) == evening_id;
    invitation.shown_game = invited_game.or(is_tonights.then_some(game.id));

    if invited_game.is_none() && !invitation.is_for_evening() {
        if invitation.state != InvitationState::Closed || is_new && has_guest {
            invitation.tell_server(ServerCommand::End);
            *invitation = Invitation::default();
            send(SaveJob::KeepInvitation(None));
        }
        return;
    }
    let kept = kept.filter(|_| resumes_game || resumes_evening);
    if invitation.server.is_none() && (is_invited || !invites.is_empty() || kept.is_some()) {
        start_server(&mut invitation, &config, kept, &waker);
    }
}

fn start_server(
    invitation: &mut Invitation,
    config: &InvitationConfig,
    kept: Option<SavedInvitation>,
    waker: &Waker,
) {
    let phones = kept.iter().flat_map(|kept| &kept.phones).map(|phone| PhoneStatus {
        id: PhoneId::default(),
        name: phone.name.clone(),
        is_connected: false,
    });
    let phones = phones.collect();
    let seats = Guest::BOTH.map(|guest| match &kept {
        Some(kept) if !kept.keys[guest.index()].is_empty() => Presence::Away,
        _ => Presence::Awaited,
    });
    let channel = WakingChannel::new(waker.clone());
    let (listen, public_url) = (config.listen, config.public_url.clone());
    match Server::start(ServerConfig { listen, public_url, kept }, channel.sender()) {
        Ok(server) => {
            invitation.reset(InvitationState::Opening);
            invitation.link_kind =
                config.public_url.clone().map_or(LinkKind::Local, LinkKind::Public);
            invitation.attendance = Attendance { seats, phones, ..default() };
            invitation.server = Some((server, channel));
        }
        Err(error) => invitation.reset(InvitationState::Failed(error.to_string())),
    }
}

fn hand_over(mut messages: MessageReader<HandOver>, mut invitation: ResMut<Invitation>) {
    for &HandOver(guest) in messages.read() {
        if let Some(server) = invitation.server() {
            server.send(ServerCommand::Vacate(guest));
            // The old link is about to stop working, so it is not shown meanwhile.
            invitation.state = InvitationState::Opening;
            invitation.attendance.seats[guest.index()] = Presence::Awaited;
        }
    }
}

fn receive_server_events(
    mut commands: Commands,
    (game, storage): (Res<View>, Option<Res<Storage>>),
    (mut invitation, mut config): (ResMut<Invitation>, ResMut<InvitationConfig>),
    (mut notices, mut people): (ResMut<Notices>, ResMut<KnownPeople>),
    (mut requests, mut arrivals): (MessageWriter<GameRequest>, MessageWriter<FriendJoined>),
) {
    let event = invitation.server.as_ref().map_or(Vec::new(), |(_, channel)| channel.drain());
    for event in event {
        match event {
            ServerEvent::AccessChanged(ServerAccess { links, other_address, kept }) => {
                let was_asking = invitation.is_off_network() && invitation.other_address.is_some();
                invitation.state = InvitationState::Open(links);
                (invitation.other_address, invitation.secret) =
                    (other_address, kept.secret.clone());
                if invitation.is_off_network() && other_address.is_some() && !was_asking {
                    notices.add(say!("other-network"));
                } else if !invitation.is_off_network() {
                    notices.remove(&say!("other-network"));
                }
                if let Some(link) =
                    invitation.link().filter(|_| std::mem::take(&mut config.prints_link))
                {
                    print_off_thread(io::stdout(), format!("link: {link}\n"));
                }
                if let Some(storage) = &storage {
                    storage.send(SaveJob::KeepInvitation(Some(kept)));
                }
            }
            ServerEvent::Joined { name, former } => {
                notices.confirm(say!("guest-joined", name = shorten(&name, 20)));
                arrivals.write(FriendJoined { name, former });
            }
            ServerEvent::Attendance(attendance) => {
                let awaited = invitation.seat_that_is(&game, Presence::Awaited);
                invitation.attendance = attendance;
                if let Some(color) = awaited
                    && invitation.presence(&game, color) == Some(Presence::Connected)
                {
                    notices
                        .confirm(say!("guest-joined", name = players::name(game.setup(), color)));
                }
            }
            ServerEvent::PuzzleTried(name, puzzle, result) => {
                if let Some(person) = people.get_mut(&name) {
                    person.learning.record_puzzle(puzzle, result);
                }
            }
            // Only the watched table can be reviewed.
            ServerEvent::ReviewWanted if game.is_home => commands.trigger(ReviewWanted),
            ServerEvent::ReviewWanted => {}
            ServerEvent::Asked(request) => _ = requests.write(request),
            ServerEvent::Failed(error) => {
                let cause = explain(&error);
                if config.prints_link {
                    print_off_thread(io::stderr(), format!("offhand: {cause}\n"));
                }
                if let (ServerError::Lapsed, Some(storage)) = (error, &storage) {
                    storage.send(SaveJob::KeepInvitation(None));
                }
                invitation.reset(InvitationState::Failed(cause));
            }
        }
    }
}

/// A pipe that nobody reads would stop the frame.
fn print_off_thread(mut stream: impl Write + Send + 'static, line: String) {
    let _ = std::thread::Builder::new().spawn(move || stream.write_all(line.as_bytes()));
}

fn explain(error: &ServerError) -> String {
    match error {
        ServerError::Lapsed => say!("invitation-lapsed"),
        ServerError::NoNetwork => say!("no-network"),
        ServerError::Listening(address, error) => match error.kind() {
            io::ErrorKind::AddrInUse => say!("port-in-use", address = address.to_string()),
            io::ErrorKind::AddrNotAvailable => {
                say!("not-our-address", address = address.ip().to_string())
            }
            _ => say!("cannot-listen", address = address.to_string(), cause = error.to_string()),
        },
        ServerError::System(error) => say!("cannot-invite", cause = error.to_string()),
    }
}
