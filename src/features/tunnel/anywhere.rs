//! The choice between this Wi-Fi and anywhere, the question before a first tunnel, and how it stands.

use std::{
    net::{Ipv4Addr, TcpListener},
    path::Path,
};

use bevy::prelude::*;

use super::{
    service::Service,
    supervisor::{Supervisor, TIMING, TunnelError, TunnelEvent, probe},
};
use crate::{
    features::guest::{Invitation, InvitationConfig, LINK_SWITCH, LinkKind},
    game::{Notices, Preferences},
    i18n::say,
    platform::{JobContext, Phase, Worker},
    process::find_program,
    server::{PublicUrl, ServerCommand},
    text::capitalised,
    theme::{CAUTION, ThemeText},
    ui::{
        AddToSlot, ButtonStyle, LiveRegion, UiCommand, children, chosen_when, column,
        command_button, live_text, offered_button, row, shown_when, strip, type_style,
    },
};

pub(crate) fn plugin(app: &mut App) {
    let worker = Worker::new(app.world(), "tunnel", keep_tunnel);
    app.insert_resource(Anywhere { worker, state: State::Off, last_url: None, notice: None });
    app.add_systems(
        Update,
        follow_tunnel.run_if(resource_exists::<Invitation>).in_set(Phase::Selection),
    );
    app.add_to_slot(LINK_SWITCH, 10, link_switch);
}

#[derive(Resource)]
struct Anywhere {
    /// With the first service to try, and the operators that the user has agreed to.
    worker: Worker<(Service, Vec<String>), Option<TunnelEvent>>,
    state: State,
    last_url: Option<PublicUrl>,
    /// What the panel says of a tunnel that is down.
    notice: Option<String>,
}

#[derive(PartialEq)]
enum State {
    Off,
    /// With why the service before it failed, if one did.
    Asking(Service, Option<String>),
    Starting,
    /// It has an address, which has yet to answer.
    Connecting,
    Open,
    Restarting,
    /// With the cause.
    Failed(String),
}

/// Where one service gives no link, the next is tried.
fn keep_tunnel(
    (first, agreed): (Service, Vec<String>),
    job: &JobContext<Option<TunnelEvent>>,
) -> Option<TunnelEvent> {
    let mut failure = None;
    for service in Service::BY_PREFERENCE.into_iter().skip_while(|&service| service != first) {
        let Some(program) = find_program(service.program()) else { continue };
        if !agreed.iter().any(|operator| operator == service.operator()) {
            return Some(TunnelEvent::NeedsConsent(service, failure));
        }
        failure = Some(supervise(service, &program, job).err()?);
    }
    Some(TunnelEvent::Failed(failure.unwrap_or(TunnelError::NoProgram)))
}

fn supervise(
    service: Service,
    program: &Path,
    job: &JobContext<Option<TunnelEvent>>,
) -> Result<(), TunnelError> {
    let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(TunnelError::NoPort)?;
    let server = socket.local_addr().map_err(TunnelError::NoPort)?;
    job.report(Some(TunnelEvent::Listening(socket)));
    let supervisor = Supervisor {
        service,
        command: &|| service.command(program, server),
        probe: &probe,
        timing: TIMING,
        report: &|event| job.report(Some(event)),
        is_stopped: &|| job.is_stopped(),
    };
    supervisor.run()
}

impl Anywhere {
    /// Whether there is a tunnel, or about to be one.
    const fn is_wanted(&self) -> bool {
        !matches!(self.state, State::Off | State::Failed(_))
    }

    fn start(&mut self, first: Service, invitation: &mut Invitation, preferences: &Preferences) {
        self.worker.ask((first, preferences.agreed_tunnels.clone()));
        self.state = State::Starting;
        invitation.show_link(LinkKind::Waiting);
    }

    fn tell(&mut self, notice: Option<String>, notices: &mut Notices) {
        if let Some(earlier) = std::mem::replace(&mut self.notice, notice) {
            notices.remove(&earlier);
        }
        if let Some(notice) = &self.notice {
            notices.add(notice);
        }
    }

    fn stop(&mut self, state: State, invitation: &mut Invitation) {
        self.worker.cancel();
        (self.state, self.last_url) = (state, None);
        invitation.show_link(LinkKind::Local);
        invitation.tell_server(ServerCommand::CloseTunnel);
    }
}

fn follow_tunnel(
    mut anywhere: ResMut<Anywhere>,
    mut invitation: ResMut<Invitation>,
    mut notices: ResMut<Notices>,
) {
    // A new invitation starts with no tunnel, so this one was for another.
    if anywhere.is_wanted() && invitation.is_local()
        || anywhere.state != State::Off && invitation.open().is_none()
    {
        anywhere.stop(State::Off, &mut invitation);
    }
    for event in anywhere.worker.answers().into_iter().flatten() {
        match event {
            TunnelEvent::NeedsConsent(service, failure) => {
                anywhere.state = State::Asking(service, failure.as_ref().map(explain));
            }
            TunnelEvent::Listening(socket) => {
                invitation.tell_server(ServerCommand::OpenTunnel(socket))
            }
            TunnelEvent::Named(url) => {
                anywhere.state = State::Connecting;
                invitation.show_link(LinkKind::Waiting);
                invitation.tell_server(ServerCommand::NameTunnel(url));
            }
            TunnelEvent::Open(url) => {
                anywhere.tell(None, &mut notices);
                match anywhere.last_url.replace(url.clone()) {
                    Some(last) if last == url => notices.add(say!("tunnel-same-link")),
                    Some(_) => notices.add(say!("tunnel-new-link")),
                    None => {}
                }
                anywhere.state = State::Open;
                invitation.show_link(LinkKind::Public(url));
            }
            TunnelEvent::Restarting(error) => {
                // By then the dialog has usually been closed.
                anywhere.tell(
                    Some(format!("{} ({})", say!("tunnel-restarting"), explain(&error))),
                    &mut notices,
                );
                anywhere.state = State::Restarting;
                invitation.show_link(LinkKind::Waiting);
            }
            TunnelEvent::Failed(error) => {
                let cause = say!("tunnel-failed", cause = explain(&error));
                anywhere.stop(State::Failed(cause), &mut invitation);
            }
        }
    }
}

fn explain(error: &TunnelError) -> String {
    let words = |words: &str| if words.is_empty() { "…".to_owned() } else { words.to_owned() };
    match error {
        TunnelError::NoProgram => say!("tunnel-no-program"),
        TunnelError::NoPort(error) => error.to_string(),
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
        State::Asking(service, failure) => {
            let failure = failure.iter().map(|cause| format!("{}. ", capitalised(cause)));
            failure.chain([say!("tunnel-consent", operator = service.operator())]).collect()
        }
        State::Connecting => say!("tunnel-connecting"),
        State::Starting => say!("tunnel-starting"),
        State::Restarting => say!("tunnel-restarting"),
        State::Failed(cause) => cause.clone(),
    }
}

/// "This Wi-Fi" and "Anywhere", over whatever there is to say of the tunnel.
fn link_switch() -> impl Bundle {
    let near = |mut anywhere: ResMut<Anywhere>, mut invitation: ResMut<Invitation>| {
        anywhere.stop(State::Off, &mut invitation)
    };
    let far = |(mut anywhere, mut invitation): (ResMut<Anywhere>, ResMut<Invitation>),
               (config, preferences): (Res<InvitationConfig>, Res<Preferences>)| {
        match &config.public_url {
            Some(url) => invitation.show_link(LinkKind::Public(url.clone())),
            None if anywhere.is_wanted() => {}
            None => anywhere.start(Service::BY_PREFERENCE[0], &mut invitation, &preferences),
        }
    };
    let agree = |(mut anywhere, mut invitation): (ResMut<Anywhere>, ResMut<Invitation>),
                 mut preferences: ResMut<Preferences>| {
        if let State::Asking(service, _) = anywhere.state {
            preferences.agreed_tunnels.push(service.operator().into());
            anywhere.start(service, &mut invitation, &preferences);
        }
    };
    let agree = UiCommand::new("Use the tunnel", agree)
        .caption(|| say!("tunnel-agree"))
        .enabled_when(|anywhere: Res<Anywhere>| matches!(anywhere.state, State::Asking(..)));
    let segment = |command, is_local| {
        let is_chosen = move |invitation: Res<Invitation>| invitation.is_local() == is_local;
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
        ThemeText(CAUTION),
    );
    (
        column(6.0),
        shown_when(|invitation: Res<Invitation>| invitation.addresses().is_some()),
        children![
            strip,
            (words, Node { width: percent(100), ..default() }),
            (row(0.0), children![offered_button(agree, ButtonStyle::Plain)]),
        ],
    )
}
