//! When the server runs, and what the window knows of it.

use std::{
    io::{self, Write},
    net::SocketAddr,
};

use bevy::prelude::*;

use super::{
    scene::Presence,
    server::{Failure, News, Order, Server, Terms},
};
use crate::{
    game::{Game, GameEvent, GameRequest, Mode, Notices, Storage},
    record::Guest,
    rules::Color,
    runtime::{Mailbox, Phase, Waker},
    store::{Job, KeptInvitation},
    words::{players, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InvitationTerms>().init_resource::<Invitation>();
    app.add_message::<Invite>().add_message::<HandOver>();
    app.add_systems(Update, hear_server.in_set(Phase::Input));
    app.add_systems(Update, (follow_seats, hand_over).chain().in_set(Phase::Follow));
}

/// What the flags and the data folder say of invitations.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct InvitationTerms {
    pub listen: Option<SocketAddr>,
    pub prints_link: bool,
    /// The invitation of the last run. It holds only for the game that the launch resumes.
    pub kept: Option<KeptInvitation>,
}

/// Starts listening for a game whose guests have no link, or tries again after a failure.
#[derive(Message)]
pub(crate) struct Invite;

/// Frees a guest's seat for another device, under a new link.
#[derive(Message)]
pub(crate) struct HandOver(pub Guest);

#[derive(Default, PartialEq)]
pub(crate) enum Stage {
    #[default]
    Closed,
    Opening,
    /// With a link for each address, the likeliest first.
    Open(Vec<String>),
    /// With the cause.
    Failed(String),
}

#[derive(Resource, Default)]
pub(crate) struct Invitation {
    pub stage: Stage,
    presence: [Presence; 2],
    /// Each server has a mailbox of its own, so that nothing is heard of the one before.
    server: Option<(Server, Mailbox<News>)>,
}

impl Invitation {
    /// `None` unless that seat is a guest's.
    pub(crate) fn presence(&self, game: &Game, color: Color) -> Option<Presence> {
        let guest = game.setup().seats[color].guest().filter(|_| game.mode == Mode::Playing)?;
        Some(self.presence[guest.index()])
    }

    /// The first guest's seat that stands so.
    pub(crate) fn seat_that_is(&self, game: &Game, wanted: Presence) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.presence(game, color) == Some(wanted))
    }

    pub(super) fn server(&self) -> Option<&Server> {
        self.server.as_ref().map(|(server, _)| server)
    }
}

fn follow_seats(
    (mut events, mut invites): (MessageReader<GameEvent>, MessageReader<Invite>),
    (game, storage, waker): (Res<Game>, Option<Res<Storage>>, Res<Waker>),
    (mut invitation, mut terms): (ResMut<Invitation>, ResMut<InvitationTerms>),
    mut had_guest: Local<bool>,
) {
    let is_new = events.read().filter(|event| matches!(event, GameEvent::Started)).count() > 0;
    let (is_asked, kept) = (invites.read().count() > 0, terms.kept.take());
    let has_guest = game.mode == Mode::Playing && game.setup().has_guest();
    let is_first_guest = !std::mem::replace(&mut *had_guest, has_guest);
    let forget = || storage.iter().for_each(|storage| storage.send(Job::KeepInvitation(None)));
    if !has_guest {
        if invitation.stage != Stage::Closed {
            invitation.server().into_iter().for_each(|server| server.send(Order::End));
            *invitation = Invitation::default();
            forget();
        }
        return;
    }
    // A game's file can come from anyone, so a guest's seat in it is no invitation.
    let is_invited = is_asked || if is_new { !game.is_resumed } else { is_first_guest };
    let kept = kept.filter(|_| game.is_resumed);
    if invitation.server.is_some() {
        return;
    } else if !is_invited && kept.is_none() {
        if is_new {
            forget();
        }
        return;
    }
    let presence = Guest::BOTH.map(|guest| match &kept {
        Some(kept) if !kept.keys[guest.index()].is_empty() => Presence::Away,
        _ => Presence::Awaited,
    });
    let mailbox = Mailbox::new(waker.clone());
    *invitation = match Server::start(Terms { listen: terms.listen, kept }, mailbox.poster()) {
        Ok(server) => {
            Invitation { stage: Stage::Opening, presence, server: Some((server, mailbox)) }
        }
        Err(error) => Invitation { stage: Stage::Failed(error.to_string()), ..default() },
    };
}

fn hand_over(mut messages: MessageReader<HandOver>, mut invitation: ResMut<Invitation>) {
    for &HandOver(guest) in messages.read() {
        if let Some(server) = invitation.server() {
            server.send(Order::Vacate(guest));
            // The old link is about to stop working, so it is not shown meanwhile.
            invitation.stage = Stage::Opening;
            invitation.presence[guest.index()] = Presence::Awaited;
        }
    }
}

fn hear_server(
    (game, storage): (Res<Game>, Option<Res<Storage>>),
    (mut invitation, mut terms): (ResMut<Invitation>, ResMut<InvitationTerms>),
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<GameRequest>,
) {
    let news = invitation.server.as_ref().map_or(Vec::new(), |(_, mailbox)| mailbox.collect());
    for news in news {
        match news {
            News::Admitting(links, kept) => {
                if let Some(link) = links.first().filter(|_| std::mem::take(&mut terms.prints_link))
                {
                    print_aside(io::stdout(), format!("link: {link}\n"));
                }
                invitation.stage = Stage::Open(links);
                storage.iter().for_each(|it| it.send(Job::KeepInvitation(Some(kept.clone()))));
            }
            News::Presence(presence) => {
                let awaited = invitation.seat_that_is(&game, Presence::Awaited);
                invitation.presence = presence;
                if let Some(color) = awaited
                    && invitation.presence(&game, color) == Some(Presence::Connected)
                {
                    notices
                        .confirm(say!("guest-joined", name = players::name(game.setup(), color)));
                }
            }
            News::Asked(request) => _ = requests.write(request),
            News::Failed(failure) => {
                let cause = explain(&failure);
                if terms.prints_link {
                    print_aside(io::stderr(), format!("offhand: {cause}\n"));
                }
                *invitation = Invitation { stage: Stage::Failed(cause), ..default() };
            }
        }
    }
}

/// A pipe that nobody reads would stop the frame.
fn print_aside(mut stream: impl Write + Send + 'static, line: String) {
    let _ = std::thread::Builder::new().spawn(move || stream.write_all(line.as_bytes()));
}

fn explain(failure: &Failure) -> String {
    match failure {
        Failure::NoNetwork => say!("no-network"),
        Failure::Listening(address, error) => match error.kind() {
            io::ErrorKind::AddrInUse => say!("port-in-use", address = address.to_string()),
            io::ErrorKind::AddrNotAvailable => {
                say!("not-our-address", address = address.ip().to_string())
            }
            _ => say!("cannot-listen", address = address.to_string(), cause = error.to_string()),
        },
        Failure::System(error) => say!("cannot-invite", cause = error.to_string()),
    }
}
