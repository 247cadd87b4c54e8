//! The server's thread: taking a port, accepting connections and following the window's orders.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::mpsc,
    time,
};

use super::{
    connections::{Connections, Endpoints},
    devices::Devices,
    limits::{HEAD_BYTES, LIFETIME, TIMEOUT},
    listener::{Listener, RETRY_DELAY, ServerError},
    messages::{ServerCommand, ServerConfig, ServerEvent},
    rate_limits::rate_limiter,
    routes,
    state::{ServerState, SharedState},
    tokens::new_secret,
};
use crate::storage::SavedInvitation;

/// How often it looks for guests who have gone.
const PRESENCE_CHECK_INTERVAL: Duration = Duration::from_millis(250);
const ADDRESS_CHECK_INTERVAL: Duration = Duration::from_secs(2);

/// The window's hold on the server, which stops when this is dropped.
pub(crate) struct Server(mpsc::UnboundedSender<ServerCommand>);

impl Server {
    pub(crate) fn start(
        config: ServerConfig,
        send_event: impl Fn(ServerEvent) + Send + Clone + 'static,
    ) -> io::Result<Self> {
        let (commands, inbox) = mpsc::unbounded_channel();
        thread::Builder::new().name("guests".into()).spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let served = runtime.map_err(ServerError::System).and_then(|runtime| {
                runtime.block_on(serve(config, inbox, Box::new(send_event.clone())))
            });
            if let Err(error) = served {
                send_event(ServerEvent::Failed(error));
            }
        })?;
        Ok(Self(commands))
    }

    pub(crate) fn send(&self, command: ServerCommand) {
        // It fails only once the server has, which the window is told of.
        let _ = self.0.send(command);
    }
}

async fn serve(
    config: ServerConfig,
    mut commands: mpsc::UnboundedReceiver<ServerCommand>,
    send_event: Box<dyn Fn(ServerEvent) + Send>,
) -> Result<(), ServerError> {
    let (mut listener, is_where_it_was) =
        Listener::open(config.listen, config.kept_address, config.public_url.is_some()).await?;
    if config.kept_address.is_some() && !is_where_it_was {
        send_event(ServerEvent::Moved);
    }
    let mut devices = Devices::default();
    for key in &config.members {
        devices.entry(key).admission.is_member = true;
    }
    let state = SharedState(Arc::new(Mutex::new(ServerState {
        config,
        cookie: new_secret().map_err(ServerError::System)?,
        devices,
        rate_limiter: rate_limiter(),
        connections: Connections::default(),
        tunnel: None,
        has_ended: false,
        began: Instant::now(),
        send_event,
    })));
    let mut told_addresses = None;
    let (router, mut tunnel) = (routes::router(state.clone()), None);
    let mut presence_checks = time::interval(PRESENCE_CHECK_INTERVAL);
    let mut address_checks = time::interval(ADDRESS_CHECK_INTERVAL);
    let ending = loop {
        let accepted = tokio::select! {
            // No request may be judged by what the window has already taken back.
            biased;
            command = commands.recv() => {
                match command {
                    None => return Ok(()),
                    Some(ServerCommand::End) => break Ok(()),
                    Some(ServerCommand::UseAddress(ip)) => {
                        listener.move_to(ip).await?;
                        address_checks.reset_immediately();
                    }
                    Some(command) => obey(command, &mut state.lock(), &mut tunnel)?,
                }
                continue;
            }
            _ = address_checks.tick() => {
                let addresses = listener.follow_network().await;
                if told_addresses.as_ref() != Some(&addresses) {
                    told_addresses = Some(addresses.clone());
                    (state.lock().send_event)(ServerEvent::Listening(addresses));
                }
                continue;
            }
            _ = presence_checks.tick() => {
                let mut state = state.lock();
                if SavedInvitation::has_lapsed(state.config.last_used) {
                    break Err(ServerError::Lapsed);
                }
                for (key, silence) in state.devices.take_silent(Instant::now()) {
                    (state.send_event)(ServerEvent::Presence(key, Some(silence)));
                }
                state.rate_limiter.retain_recent();
                continue;
            }
            accepted = accept(listener.socket.as_ref()) => accepted,
            accepted = accept(tunnel.as_ref()) => accepted,
        };
        match accepted {
            Ok((stream, theirs)) => serve_connection(stream, theirs, &router, &state),
            // The system is out of descriptors, or the other end has hung up already.
            Err(_) => time::sleep(RETRY_DELAY).await,
        }
        // Connections get their turn between two that are accepted, however many wait.
        tokio::task::yield_now().await;
    };
    drop((listener, tunnel));
    state.lock().has_ended = true;
    // This wakes every poll.
    state.lock().devices = Devices::default();
    time::sleep(RETRY_DELAY).await;
    ending
}

fn obey(
    command: ServerCommand,
    state: &mut ServerState,
    tunnel: &mut Option<TcpListener>,
) -> Result<(), ServerError> {
    match command {
        ServerCommand::Admit(key, admission) => state.devices.entry(&key).admission = admission,
        ServerCommand::Show(key, page) => state.devices.show(&key, page),
        ServerCommand::Forget(key) => state.devices.forget(&key),
        // The caller may have hung up.
        ServerCommand::Reply(sender, reply) => _ = sender.send(reply),
        ServerCommand::SetSecret(secret) => state.config.secret = secret,
        ServerCommand::OpenTunnel(socket) => {
            let socket = socket.set_nonblocking(true).and_then(|()| TcpListener::from_std(socket));
            *tunnel = Some(socket.map_err(ServerError::System)?);
        }
        ServerCommand::NameTunnel(url) => state.tunnel = Some(url),
        ServerCommand::CloseTunnel => (*tunnel, state.tunnel) = (None, None),
        ServerCommand::UseAddress(_) | ServerCommand::End => {}
    }
    Ok(())
}

/// Without a socket it never answers.
async fn accept(socket: Option<&TcpListener>) -> io::Result<(TcpStream, SocketAddr)> {
    match socket {
        Some(socket) => socket.accept().await,
        None => std::future::pending().await,
    }
}

fn serve_connection(stream: TcpStream, theirs: SocketAddr, router: &Router, state: &SharedState) {
    let (Ok(ours), Ok(())) = (stream.local_addr(), stream.set_nodelay(true)) else { return };
    let endpoints = Endpoints { ours, theirs };
    let service = TowerToHyperService::new(router.clone().layer(Extension(endpoints)));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIMEOUT)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let task = tokio::spawn(time::timeout(LIFETIME, connection));
    state.lock().connections.add(endpoints, task.abort_handle());
}
