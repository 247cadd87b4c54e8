//! The one address at which the server listens, and what becomes of it when the network changes.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

use tokio::{net::TcpListener, time};

use super::addresses::local_addresses;

/// It is the same each time where it can be, so that one firewall rule will do.
const USUAL_PORT: u16 = 7464;
pub(super) const RETRY_DELAY: Duration = Duration::from_millis(100);

pub(super) struct Listener {
    address: SocketAddr,
    /// `None` while the computer does not have that address.
    pub socket: Option<TcpListener>,
    /// The address is the user's own choice, so no other is offered.
    is_fixed: bool,
}

pub(crate) enum ServerError {
    /// Nobody has used the invitation for too long.
    Lapsed,
    NoNetwork,
    Listening(SocketAddr, io::Error),
    System(io::Error),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Addresses {
    pub bound: SocketAddr,
    /// Where the server can be reached now, the likeliest first.
    pub reachable: Vec<SocketAddr>,
    /// An address of the computer's that it could use instead.
    pub other: Option<IpAddr>,
}

impl Listener {
    /// `given` is the flag's address, and `kept` the last run's. It also says whether the pages of
    /// that run will find the server where they left it.
    pub(super) async fn open(
        given: Option<SocketAddr>,
        kept: Option<SocketAddr>,
        has_proxy: bool,
    ) -> Result<(Self, bool), ServerError> {
        let (local, is_fixed) = (local_addresses(), given.is_some());
        let usual_ip = match has_proxy {
            true => Some(Ipv4Addr::LOCALHOST.into()),
            false => local.iter().copied().find(IpAddr::is_ipv4),
        };
        let kept = kept.and_then(|kept| match given {
            Some(given) => (given.ip() == kept.ip() && [0, kept.port()].contains(&given.port()))
                .then_some(kept),
            // Only the flag has it listen on all addresses.
            None if kept.ip().is_unspecified() => Some(SocketAddr::new(usual_ip?, kept.port())),
            None => Some(kept).filter(|kept| !has_proxy || kept.ip().is_loopback()),
        });
        if let Some(address) = kept {
            if !is_fixed && !is_ours(address.ip(), &local) {
                return Ok((Self { address, socket: None, is_fixed }, true));
            } else if let Ok(socket) = bind(address).await {
                return Ok((Self::at(socket, is_fixed)?, true));
            }
        }
        let socket = match given {
            Some(address) => {
                bind(address).await.map_err(|error| ServerError::Listening(address, error))?
            }
            None => {
                bind_any_port(kept.map(|it| it.ip()).or(usual_ip).ok_or(ServerError::NoNetwork)?)
                    .await?
            }
        };
        Ok((Self::at(socket, is_fixed)?, false))
    }

    fn at(socket: TcpListener, is_fixed: bool) -> Result<Self, ServerError> {
        let address = socket.local_addr().map_err(ServerError::System)?;
        Ok(Self { address, socket: Some(socket), is_fixed })
    }

    pub(super) async fn move_to(&mut self, ip: IpAddr) -> Result<(), ServerError> {
        self.socket = None;
        *self = Self::at(bind_any_port(ip).await?, self.is_fixed)?;
        Ok(())
    }

    /// Stops listening when the computer loses the address, and starts when it has that one again.
    /// Another network is for the host to agree to.
    pub(super) async fn follow_network(&mut self) -> Addresses {
        let (local, bound) = (local_addresses(), self.address);
        if !is_ours(bound.ip(), &local) {
            self.socket = None;
        } else if self.socket.is_none() {
            self.socket = TcpListener::bind(bound).await.ok();
        }
        let alike = Vec::from_iter(local.into_iter().filter(|ip| ip.is_ipv4() == bound.is_ipv4()));
        let reachable = match self.socket {
            None => Vec::new(),
            Some(_) if !bound.ip().is_unspecified() => vec![bound],
            Some(_) => alike.iter().map(|&ip| SocketAddr::new(ip, bound.port())).collect(),
        };
        let after_ours = alike.iter().skip_while(|&&ip| ip != bound.ip()).nth(1);
        let is_new = |ip: &IpAddr| !self.is_fixed && reachable.iter().all(|it| it.ip() != *ip);
        Addresses { bound, other: after_ours.or(alike.first()).copied().filter(is_new), reachable }
    }
}

fn is_ours(ip: IpAddr, local: &[IpAddr]) -> bool {
    ip.is_loopback() || ip.is_unspecified() || local.contains(&ip)
}

async fn bind_any_port(ip: IpAddr) -> Result<TcpListener, ServerError> {
    let usual = SocketAddr::new(ip, USUAL_PORT);
    match bind(usual).await {
        Ok(socket) => Ok(socket),
        Err(_) => {
            bind(SocketAddr::new(ip, 0)).await.map_err(|error| ServerError::Listening(usual, error))
        }
    }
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
