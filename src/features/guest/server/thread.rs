//! The server's thread: taking a port, accepting connections and following the window's orders.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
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
    messages::{ServerCommand, ServerError, ServerEvent},
    routes,
    sessions::Sessions,
    state::{ServerState, SharedState},
};
use crate::{
    features::guest::{PublicUrl, addresses},
    storage::SavedInvitation,
};

/// It is the same each time where it can be, so that one firewall rule will do.
const USUAL_PORT: u16 = 7464;
/// How often it looks for guests who have gone.
const PRESENCE_CHECK_INTERVAL: Duration = Duration::from_millis(250);
const ADDRESS_CHECK_INTERVAL: Duration = Duration::from_secs(2);
const RETRY_DELAY: Duration = Duration::from_millis(100);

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
    let public_url = config.public_url.clone();
    let (listener, kept) = listen(config).await?;
    let bound = listener.local_addr().map_err(ServerError::System)?;
    let reachable = addresses::reachable(bound);
    if reachable.is_empty() {
        return Err(ServerError::NoNetwork);
    }
    let sessions = Sessions::new(kept).map_err(ServerError::System)?;
    let state = SharedState(Arc::new(Mutex::new(ServerState::new(
        sessions,
        *host,
        (bound, reachable),
        send_event,
    ))));
    state.lock().proxy = public_url;
    let (router, mut presence_checks) =
        (routes::router(state.clone()), time::interval(PRESENCE_CHECK_INTERVAL));
    let mut address_checks = time::interval(ADDRESS_CHECK_INTERVAL);
    loop {
        tokio::select! {
                    command = commands.recv() => match command {
                        Some(ServerCommand::Show(host)) => state.lock().show(*host),
                        Some(ServerCommand::RemovePhone(id)) => state.lock().remove_phone(id).map_err(ServerError::System)?,
                        Some(ServerCommand::AnswerClaim(id, is_granted)) => state.lock().answer_claim(id, is_granted),
                        Some(ServerCommand::Vacate(guest)) => state.lock().vacate(guest).map_err(ServerError::System)?,
                                        Some(ServerCommand::Tunnel(url)) => state.lock().tunnel = url,
        Some(ServerCommand::End) => break,
                        None => return Ok(()),
                    },
                    accepted = listener.accept() => match accepted {
                        Ok((stream, theirs)) => serve_connection(stream, theirs, &router, &state),
                        // The system is out of descriptors, or the other end has hung up already.
                        Err(_) => time::sleep(RETRY_DELAY).await,
                    },
                    _ = address_checks.tick() => state.lock().update_addresses(),
                    _ = presence_checks.tick() => {
                        let mut state = state.lock();
                        state.update_presence();
                        state.rate_limiter.retain_recent();
                    }
                }
        // Connections get their turn between two that are accepted, however many wait.
        tokio::task::yield_now().await;
    }
    drop(listener);
    state.lock().has_ended = true;
    state.lock().announce();
    time::sleep(RETRY_DELAY).await;
    Ok(())
}

/// The kept invitation comes back too, if its pages will find the server where they left it.
async fn listen(
    ServerConfig { listen, kept, .. }: ServerConfig,
) -> Result<(TcpListener, Option<SavedInvitation>), ServerError> {
    let is_allowed = |kept: SocketAddr| {
        listen
            .is_none_or(|given| given.ip() == kept.ip() && [0, kept.port()].contains(&given.port()))
    };
    if let Some(kept) = &kept
        && is_allowed(kept.address)
        && let Ok(listener) = bind(kept.address).await
    {
        return Ok((listener, Some(kept.clone())));
    }
    // An address that was chosen by hand is never widened to all of them.
    let ip = kept.map_or(Ipv4Addr::UNSPECIFIED.into(), |kept| kept.address.ip());
    let address = listen.unwrap_or(SocketAddr::new(ip, USUAL_PORT));
    let listener = match bind(address).await {
        Err(_) if listen.is_none() => bind(SocketAddr::new(ip, 0)).await,
        bound => bound,
    };
    Ok((listener.map_err(|error| ServerError::Listening(address, error))?, None))
}

/// The last invitation's server may be just about to let go of the port.
async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    for _ in 0..3 {
        match TcpListener::bind(address).await {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                time::sleep(RETRY_DELAY).await
            }
            bound => return bound,
        }
    }
    TcpListener::bind(address).await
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
