//! The open connections, and which has to go when there are too many.

use std::net::{IpAddr, SocketAddr};

use tokio::task::AbortHandle;

use super::limits::CONNECTIONS;

/// Both ends of a connection.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Endpoints {
    pub ours: SocketAddr,
    pub theirs: SocketAddr,
}

struct Connection {
    endpoints: Endpoints,
    task: AbortHandle,
    /// Whether it has carried a request from a device with a seat or a name.
    is_known: bool,
}

/// The oldest comes first.
#[derive(Default)]
pub(super) struct Connections(Vec<Connection>);

impl Connections {
    /// A newcomer always gets in, as it may be a player. Past the limit, the address that holds
    /// the most connections loses its oldest. That is a known device's only if all are.
    pub(super) fn add(&mut self, endpoints: Endpoints, task: AbortHandle) {
        self.0.retain(|connection| !connection.task.is_finished());
        let held_by =
            |ip: IpAddr| self.0.iter().filter(|it| it.endpoints.theirs.ip() == ip).count();
        let newest_first = self.0.iter().enumerate().rev();
        if self.0.len() >= CONNECTIONS
            && let Some((oldest, _)) =
                newest_first.max_by_key(|(_, it)| (!it.is_known, held_by(it.endpoints.theirs.ip())))
        {
            self.0.remove(oldest).task.abort();
        }
        self.0.push(Connection { endpoints, task, is_known: false });
    }

    pub(super) fn mark_known(&mut self, endpoints: Endpoints) {
        self.0.iter_mut().filter(|it| it.endpoints == endpoints).for_each(|it| it.is_known = true);
    }
}
