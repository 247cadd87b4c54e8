//! What the window and the server's thread tell each other.

use std::{
    io,
    net::{IpAddr, SocketAddr, TcpListener},
    time::Duration,
};

use super::phones::{Identity, PhoneId, PhoneStatus};
use crate::{
    analysis::puzzles::{Puzzle, PuzzleResult},
    features::guest::{
        PublicUrl,
        host_state::{HostState, Presence},
    },
    game::GameRequest,
    record::Guest,
    storage::SavedInvitation,
};

pub(in crate::features::guest) enum ServerCommand {
    Show(Box<HostState>),
    Vacate(Guest),
    /// Listens at this address of the computer's, in place of the one that it has.
    UseAddress(IpAddr),
    /// Accepts a tunnel's connections here, whatever becomes of the local network.
    OpenTunnel(TcpListener),
    /// The address that the tunnel has now.
    NameTunnel(PublicUrl),
    CloseTunnel,
    RemovePhone(PhoneId),
    AnswerClaim(PhoneId, ClaimAnswer),
    /// The pages are told that it is over. If the server is only dropped, they wait for it.
    End,
}

#[derive(Clone, Copy)]
pub(in crate::features::guest) enum ClaimAnswer {
    Refuse,
    /// It is the same person on another device.
    Allow,
    /// It is someone else who has the same name.
    Namesake,
}

pub(in crate::features::guest) enum ServerEvent {
    /// Who may come in has changed, or where.
    AccessChanged(ServerAccess),
    Attendance(Attendance),
    /// A device without a seat has taken this name.
    Joined {
        name: String,
        former: Option<String>,
    },
    Asked(GameRequest),
    ReviewWanted,
    /// By the person of this name, on their phone.
    PuzzleTried(String, &'static Puzzle, PuzzleResult),
    Failed(ServerError),
}

#[derive(Clone, PartialEq)]
pub(in crate::features::guest) struct ServerAccess {
    /// The likeliest comes first. There are none while the computer is off the invitation's network.
    pub links: Vec<String>,
    /// An address of the computer's that it could use instead.
    pub other_address: Option<IpAddr>,
    pub kept: SavedInvitation,
}

#[derive(Clone, Default, PartialEq)]
pub(in crate::features::guest) struct Attendance {
    pub seats: [Presence; 2],
    /// For each seat, how long its device is silent before it counts as away.
    pub silences: [Duration; 2],
    pub phones: Vec<PhoneStatus>,
    /// The one that has waited longest for the host's answer.
    pub claim: Option<(PhoneId, Identity)>,
}

impl Attendance {
    pub(in crate::features::guest) fn has_anyone(&self) -> bool {
        self.seats.contains(&Presence::Connected) || self.phones.iter().any(|it| it.is_connected)
    }
}

pub(in crate::features::guest) enum ServerError {
    /// Nobody has used the invitation for too long.
    Lapsed,
    NoNetwork,
    Listening(SocketAddr, io::Error),
    System(io::Error),
}
