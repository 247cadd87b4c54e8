//! The server's thread: taking a port, accepting connections and following the window's orders.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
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
    connections::Line,
    guest_list::GuestList,
    letters::{Failure, News, Order},
    limits::{HEAD_BYTES, LIFETIME, PATIENCE},
    room::{Room, SharedRoom},
    routes,
};
use crate::{guest::addresses, store::KeptInvitation};

/// It is the same each time where it can be, so that one firewall rule will do.
const USUAL_PORT: u16 = 7464;
/// How often it looks for guests who have gone.
const ROUND: Duration = Duration::from_millis(250);
const MOMENT: Duration = Duration::from_millis(100);

pub(in crate::guest) struct Terms {
    pub listen: Option<SocketAddr>,
    pub kept: Option<KeptInvitation>,
}

/// The window's hold on the server, which stops when this is dropped.
pub(in crate::guest) struct Server(mpsc::UnboundedSender<Order>);

impl Server {
    /// Nothing listens until it has been shown a scene.
    pub(in crate::guest) fn start(
        terms: Terms,
        tell: impl Fn(News) + Send + Clone + 'static,
    ) -> io::Result<Self> {
        let (orders, inbox) = mpsc::unbounded_channel();
        thread::Builder::new().name("guests".into()).spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let served = runtime
                .map_err(Failure::System)
                .and_then(|runtime| runtime.block_on(serve(terms, inbox, Box::new(tell.clone()))));
            if let Err(failure) = served {
                tell(News::Failed(failure));
            }
        })?;
        Ok(Self(orders))
    }

    pub(in crate::guest) fn send(&self, order: Order) {
        // It fails only once the server has, which the window hears of.
        let _ = self.0.send(order);
    }
}

async fn serve(
    terms: Terms,
    mut orders: mpsc::UnboundedReceiver<Order>,
    tell: Box<dyn Fn(News) + Send>,
) -> Result<(), Failure> {
    let Some(Order::Show(scene)) = orders.recv().await else { return Ok(()) };
    let (listener, kept) = listen(terms).await?;
    let bound = listener.local_addr().map_err(Failure::System)?;
    let reachable = addresses::reachable(bound);
    if reachable.is_empty() {
        return Err(Failure::NoNetwork);
    }
    let list = GuestList::new(kept).map_err(Failure::System)?;
    let room = SharedRoom(Arc::new(Mutex::new(Room::new(list, *scene, (bound, reachable), tell))));
    let (router, mut rounds) = (routes::router(room.clone()), time::interval(ROUND));
    loop {
        tokio::select! {
            order = orders.recv() => match order {
                Some(Order::Show(scene)) => room.enter().show(*scene).map_err(Failure::System)?,
                Some(Order::Vacate(guest)) => room.enter().vacate(guest).map_err(Failure::System)?,
                Some(Order::End) => break,
                None => return Ok(()),
            },
            accepted = listener.accept() => match accepted {
                Ok((stream, theirs)) => converse(stream, theirs, &router, &room),
                // The system is out of descriptors, or the other end has hung up already.
                Err(_) => time::sleep(MOMENT).await,
            },
            _ = rounds.tick() => {
                let mut room = room.enter();
                room.take_attendance();
                room.rates.forget_the_paid(Instant::now());
            }
        }
        // Connections get their turn between two that are accepted, however many wait.
        tokio::task::yield_now().await;
    }
    drop(listener);
    room.enter().has_ended = true;
    room.enter().changes.send_replace(());
    time::sleep(MOMENT).await;
    Ok(())
}

/// The kept invitation comes back too, if its pages will find the server where they left it.
async fn listen(
    Terms { listen, kept }: Terms,
) -> Result<(TcpListener, Option<KeptInvitation>), Failure> {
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
    Ok((listener.map_err(|error| Failure::Listening(address, error))?, None))
}

/// The last invitation's server may be just about to let go of the port.
async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    for _ in 0..3 {
        match TcpListener::bind(address).await {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => time::sleep(MOMENT).await,
            bound => return bound,
        }
    }
    TcpListener::bind(address).await
}

fn converse(stream: TcpStream, theirs: SocketAddr, router: &Router, room: &SharedRoom) {
    let (Ok(ours), Ok(())) = (stream.local_addr(), stream.set_nodelay(true)) else { return };
    let line = Line { ours, theirs };
    let service = TowerToHyperService::new(router.clone().layer(Extension(line)));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let task = tokio::spawn(time::timeout(LIFETIME, connection));
    room.enter().connections.add(line, task.abort_handle());
}
