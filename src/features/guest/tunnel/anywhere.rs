//! The choice between this Wi-Fi and anywhere, the question before a first tunnel, and how it stands.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::atomic::Ordering,
};

use bevy::prelude::*;

use super::{
    service::Service,
    supervisor::{PATIENCE, Supervisor, TunnelError, TunnelEvent, probe},
};
use crate::{
    features::guest::{
        Invitation, InvitationConfig, PublicUrl, invitation::LinkKind, server::ServerCommand,
    },
    game::{Notices, Preferences},
    i18n::say,
    platform::{JobContext, Phase, Worker},
    theme::CAUTION,
    ui::{
        ButtonStyle, LiveRegion, UiCommand, children, chosen_when, column, command_button,
        live_text, offered_button, row, shown_when, strip, type_style,
    },
};

pub(in crate::features::guest) fn plugin(app: &mut App) {
    let worker = Worker::new(app.world(), "tunnel", keep_tunnel);
    app.insert_resource(Anywhere { worker, state: State::Off, last_url: None });
    app.add_systems(Update, follow_tunnel.in_set(Phase::Selection));
}

#[derive(Resource)]
struct Anywhere {
    /// With the server's address, and the operators that the user has agreed to.
    worker: Worker<(SocketAddr, Vec<String>), Option<TunnelEvent>>,
    state: State,
    last_url: Option<PublicUrl>,
}

#[derive(PartialEq)]
enum State {
    Off,
    Asking(Service),
    Starting,
    Open,
    Restarting,
    /// With the cause.
    Failed(String),
}

fn keep_tunnel(
    (mut server, agreed): (SocketAddr, Vec<String>),
    job: &JobContext<Option<TunnelEvent>>,
) -> Option<TunnelEvent> {
    let installed = |service: Service| Some((service, which::which(service.program()).ok()?));
    let Some((service, program)) = Service::BY_PREFERENCE.into_iter().find_map(installed) else {
        return Some(TunnelEvent::Failed(TunnelError::NoProgram));
    };
    if !agreed.iter().any(|operator| operator == service.operator()) {
        return Some(TunnelEvent::NeedsConsent(service));
    }
    if server.ip().is_unspecified() {
        server.set_ip(if server.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let supervisor = Supervisor {
        service,
        command: &|| service.command(&program, server),
        probe: &probe,
        patience: PATIENCE,
        report: &|event| job.report(Some(event)),
        is_stopped: &|| job.stop_flag().load(Ordering::Relaxed),
    };
    supervisor.run().err().map(TunnelEvent::Failed)
}

impl Anywhere {
    /// Whether there is a tunnel, or about to be one.
    const fn is_wanted(&self) -> bool {
        !matches!(self.state, State::Off | State::Failed(_))
    }

    fn start(&mut self, invitation: &mut Invitation, preferences: &Preferences) {
        if let Some(address) = invitation.address {
            self.worker.ask((address, preferences.agreed_tunnels.clone()));
            (self.state, invitation.link_kind) = (State::Starting, LinkKind::Waiting);
        }
    }

    fn stop(&mut self, state: State, invitation: &mut Invitation) {
        self.worker.cancel();
        (self.state, self.last_url, invitation.link_kind) = (state, None, LinkKind::Local);
        invitation.server().inspect(|server| server.send(ServerCommand::Tunnel(None)));
    }
}

fn follow_tunnel(
    mut anywhere: ResMut<Anywhere>,
    mut invitation: ResMut<Invitation>,
    mut notices: ResMut<Notices>,
) {
    // A new invitation starts with no tunnel, so this one was for another.
    if anywhere.is_wanted() && invitation.link_kind == LinkKind::Local
        || anywhere.state != State::Off && invitation.server().is_none()
    {
        anywhere.stop(State::Off, &mut invitation);
    }
    for event in anywhere.worker.answers().into_iter().flatten() {
        match event {
            TunnelEvent::NeedsConsent(service) => anywhere.state = State::Asking(service),
            TunnelEvent::Named(url) => {
                invitation.link_kind = LinkKind::Waiting;
                invitation.server().inspect(|server| server.send(ServerCommand::Tunnel(Some(url))));
            }
            TunnelEvent::Open(url) => {
                match anywhere.last_url.replace(url.clone()) {
                    Some(last) if last == url => notices.add(say!("tunnel-same-link")),
                    Some(_) => notices.add(say!("tunnel-new-link")),
                    None => {}
                }
                (anywhere.state, invitation.link_kind) = (State::Open, LinkKind::Public(url));
            }
            TunnelEvent::Restarting => {
                (anywhere.state, invitation.link_kind) = (State::Restarting, LinkKind::Waiting)
            }
            TunnelEvent::Failed(error) => {
                let cause = say!("tunnel-failed", cause = explain(&error));
                // By then the dialog has usually been closed.
                if anywhere.last_url.is_some() {
                    notices.add(cause.clone());
                }
                anywhere.stop(State::Failed(cause), &mut invitation);
            }
        }
    }
}

fn explain(error: &TunnelError) -> String {
    let words = |words: &str| if words.is_empty() { "…".to_owned() } else { words.to_owned() };
    match error {
        TunnelError::NoProgram => say!("tunnel-no-program"),
        TunnelError::CannotStart(service, error) => format!("{}: {error}", service.program()),
        TunnelError::Exited(service, last) => {
            say!("tunnel-exited", program = service.program(), words = words(last))
        }
        TunnelError::NoAddress(service, last) => {
            say!("tunnel-no-address", program = service.program(), words = words(last))
        }
        TunnelError::NoAnswer(service, cause) => {
            say!("tunnel-no-answer", operator = service.operator(), words = words(cause))
        }
    }
}

fn describe(anywhere: Res<Anywhere>) -> String {
    match &anywhere.state {
        State::Off | State::Open => String::new(),
        State::Asking(service) => say!("tunnel-consent", operator = service.operator()),
        State::Starting => say!("tunnel-starting"),
        State::Restarting => say!("tunnel-restarting"),
        State::Failed(cause) => cause.clone(),
    }
}

/// "This Wi-Fi" and "Anywhere", over whatever there is to say of the tunnel.
pub(in crate::features::guest) fn link_switch(width: f32) -> impl Bundle {
    let near = |mut anywhere: ResMut<Anywhere>, mut invitation: ResMut<Invitation>| {
        anywhere.stop(State::Off, &mut invitation)
    };
    let far = |(mut anywhere, mut invitation): (ResMut<Anywhere>, ResMut<Invitation>),
               (config, preferences): (Res<InvitationConfig>, Res<Preferences>)| {
        match &config.public_url {
            Some(url) => invitation.link_kind = LinkKind::Public(url.clone()),
            None if anywhere.is_wanted() => {}
            None => anywhere.start(&mut invitation, &preferences),
        }
    };
    let agree = |(mut anywhere, mut invitation): (ResMut<Anywhere>, ResMut<Invitation>),
                 mut preferences: ResMut<Preferences>| {
        if let State::Asking(service) = anywhere.state {
            preferences.agreed_tunnels.push(service.operator().into());
            anywhere.start(&mut invitation, &preferences);
        }
    };
    let agree = UiCommand::new("Use the tunnel", agree)
        .caption(|| say!("tunnel-agree"))
        .enabled_when(|anywhere: Res<Anywhere>| matches!(anywhere.state, State::Asking(_)));
    let segment = |command, is_local| {
        let is_chosen = move |invitation: Res<Invitation>| {
            (invitation.link_kind == LinkKind::Local) == is_local
        };
        (command_button(command, ButtonStyle::Quiet), chosen_when(is_chosen))
    };
    let strip = strip(children![
        segment(UiCommand::new("This Wi-Fi", near).caption(|| say!("this-wifi")), true),
        segment(UiCommand::new("Anywhere", far).caption(|| say!("anywhere")), false),
    ]);
    let words = (
        Name::new("Tunnel"),
        LiveRegion,
        live_text(describe),
        type_style(14.0, 400),
        TextColor(CAUTION),
    );
    (
        column(6.0),
        shown_when(|invitation: Res<Invitation>| invitation.address.is_some()),
        children![
            strip,
            (words, Node { width: px(width), ..default() }),
            (row(0.0), children![offered_button(agree, ButtonStyle::Plain)]),
        ],
    )
}
