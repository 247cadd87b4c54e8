//! The server's thread: taking a port, accepting connections and following the window's orders.

use std::{
    io,
    net::SocketAddr,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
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
    connections::Endpoints,
    limits::{HEAD_BYTES, LIFETIME, TIMEOUT},
    listener::{Listener, RETRY_DELAY},
    messages::{ServerCommand, ServerError, ServerEvent},
    routes,
    sessions::Sessions,
    state::{ServerState, SharedState},
};
use crate::{features::guest::PublicUrl, storage::SavedInvitation};

/// How often it looks for guests who have gone.
const PRESENCE_CHECK_INTERVAL: Duration = Duration::from_millis(250);
const ADDRESS_CHECK_INTERVAL: Duration = Duration::from_secs(2);
pub(in crate::features::guest) struct ServerConfig {
    pub listen: Option<SocketAddr>,
    pub public_url: Option<PublicUrl>,
    pub kept: Option<SavedInvitation>,
}

/// The window's hold on the server, which stops when this is dropped.
pub(in crate::features::guest) struct Server(mpsc::UnboundedSender<ServerCommand>);

impl Server {
    /// Nothing listens until it has been shown a game.
    pub(in crate::features::guest) fn start(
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

    pub(in crate::features::guest) fn send(&self, command: ServerCommand) {
        // It fails only once the server has, which the window is told of.
        let _ = self.0.send(command);
    }
}

async fn serve(
    config: ServerConfig,
    mut commands: mpsc::UnboundedReceiver<ServerCommand>,
    send_event: Box<dyn Fn(ServerEvent) + Send>,
) -> Result<(), ServerError> {
    let Some(ServerCommand::Show(host)) = commands.recv().await else { return Ok(()) };
    let ServerConfig { listen, public_url, kept } = config;
    let (mut listener, is_where_it_was) =
        Listener::open(listen, kept.as_ref().map(|it| it.address), public_url.is_some()).await?;
    let sessions = Sessions::new(kept.filter(|_| is_where_it_was)).map_err(ServerError::System)?;
    let state = ServerState::new(sessions, *host, listener.follow_network().await, send_event);
    let state = SharedState(Arc::new(Mutex::new(state)));
    state.lock().proxy = public_url;
    let (router, mut tunnel) = (routes::router(state.clone()), None);
    let mut presence_checks = time::interval(PRESENCE_CHECK_INTERVAL);
    let mut address_checks = time::interval(ADDRESS_CHECK_INTERVAL);
    let ending = loop {
        let accepted = tokio::select! {
            command = commands.recv() => {
                match command {
                    None => return Ok(()),
                    Some(ServerCommand::End) => break Ok(()),
                    Some(command) => obey(command, &state, &mut listener, &mut tunnel).await?,
                }
                continue;
            }
            accepted = accept(listener.socket.as_ref()) => accepted,
            accepted = accept(tunnel.as_ref()) => accepted,
            _ = address_checks.tick() => {
                let addresses = listener.follow_network().await;
                state.lock().set_addresses(addresses);
                continue;
            }
            _ = presence_checks.tick() => {
                let mut state = state.lock();
                if state.sessions.has_lapsed() {
                    break Err(ServerError::Lapsed);
                }
                state.update_presence();
                state.rate_limiter.retain_recent();
                continue;
            }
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
    state.lock().announce();
    time::sleep(RETRY_DELAY).await;
    ending
}

async fn obey(
    command: ServerCommand,
    state: &SharedState,
    listener: &mut Listener,
    tunnel: &mut Option<TcpListener>,
) -> Result<(), ServerError> {
    match command {
        ServerCommand::Show(host) => state.lock().show(*host),
        ServerCommand::RemovePhone(id) => {
            state.lock().remove_phone(id).map_err(ServerError::System)?
        }
        ServerCommand::AnswerClaim(id, answer) => state.lock().answer_claim(id, answer),
        ServerCommand::Vacate(guest) => state.lock().vacate(guest).map_err(ServerError::System)?,
        ServerCommand::UseAddress(ip) => {
            listener.move_to(ip).await?;
            let addresses = listener.follow_network().await;
            state.lock().set_addresses(addresses);
        }
        ServerCommand::OpenTunnel(socket) => {
            let socket = socket.set_nonblocking(true).and_then(|()| TcpListener::from_std(socket));
            *tunnel = Some(socket.map_err(ServerError::System)?);
        }
        ServerCommand::NameTunnel(url) => state.lock().tunnel = Some(url),
        ServerCommand::CloseTunnel => (*tunnel, state.lock().tunnel) = (None, None),
        ServerCommand::End => {}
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
