//! What the window and the server's thread tell each other.

use std::{io, net::SocketAddr};

use crate::{
    game::GameRequest,
    guest::scene::{Presence, Scene},
    record::Guest,
    store::KeptInvitation,
};

pub(in crate::guest) enum Order {
    Show(Box<Scene>),
    Vacate(Guest),
    /// The pages are told that it is over. If the server is only dropped, they wait for it.
    End,
}

pub(in crate::guest) enum News {
    /// Who may come in has changed. The links come the likeliest first.
    Admitting(Vec<String>, KeptInvitation),
    Presence([Presence; 2]),
    Asked(GameRequest),
    Failed(Failure),
}

pub(in crate::guest) enum Failure {
    NoNetwork,
    Listening(SocketAddr, io::Error),
    System(io::Error),
}
