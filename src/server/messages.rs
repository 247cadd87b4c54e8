//! What the window and the server's thread tell each other.

use std::{
    io,
    net::{IpAddr, SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use axum::{
    Json,
    http::{Method, StatusCode, Uri, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;
use tokio::sync::oneshot;

use super::{
    listener::{Addresses, ServerError},
    public_url::PublicUrl,
};
use crate::i18n::Language;

pub(crate) struct ServerConfig {
    pub listen: Option<SocketAddr>,
    /// Where the last run listened.
    pub kept_address: Option<SocketAddr>,
    pub public_url: Option<PublicUrl>,
    pub secret: String,
    pub last_used: Timestamp,
    /// The keys that need no secret.
    pub members: Vec<String>,
    /// Tells this server's versions from those of any earlier one.
    pub run: u32,
    /// These are forwarded to the window.
    pub routes: Vec<(Method, &'static str)>,
    /// Answers for any other path, to anyone.
    pub files: fn(&str) -> Response,
}

/// Makes a device's answer to a poll, in the language of whoever asks.
pub(super) type Page = Arc<dyn Fn(Stamp) -> Response + Send + Sync>;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Stamp {
    pub version: String,
    /// In milliseconds, by the server's own count.
    pub sent: u128,
}

/// How the server treats one device.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Admission {
    /// It needs only its key, so a new link does not shut it out.
    pub is_member: bool,
    /// Its clock is nearly out, so a cut has to be noticed before the flag falls.
    pub is_short_of_time: bool,
}

/// A device is named by its key.
pub(crate) enum ServerCommand {
    Admit(String, Admission),
    Show(String, Page),
    Forget(String),
    /// It comes this way so that it cannot overtake the pages that its call has changed.
    Reply(ReplySender, Reply),
    SetSecret(String),
    /// Listens at this address of the computer's, in place of the one that it has.
    UseAddress(IpAddr),
    /// Accepts a tunnel's connections here, whatever becomes of the local network.
    OpenTunnel(TcpListener),
    /// The address that the tunnel has now.
    NameTunnel(PublicUrl),
    CloseTunnel,
    /// The pages are told that it is over. If the server is only dropped, they wait for it.
    End,
}

pub(crate) enum ServerEvent {
    /// The last run's address was not to be had, so its pages cannot come back.
    Moved,
    Listening(Addresses),
    Used(Timestamp),
    /// With how long the device has been silent, or `None` once it is back.
    Presence(String, Option<Duration>),
    Called(Box<Call>, ReplySender),
    Failed(ServerError),
}

/// A request that has passed the guards.
pub(crate) struct Call {
    pub key: String,
    pub secret: String,
    pub language: Language,
    pub uri: Uri,
    /// Null for a `GET`.
    pub body: Value,
    /// Whether it has come through a proxy.
    pub is_far: bool,
    /// By the count of [`Stamp::sent`].
    pub received: Duration,
}

pub(crate) type ReplySender = oneshot::Sender<Reply>;

/// The functions run off the window's thread, in the caller's language.
pub(crate) enum Reply {
    Status(StatusCode),
    Quick(Box<dyn FnOnce() -> Response + Send + Sync>),
    /// These take turns, so that however many are asked for, they take one core.
    Slow(Box<dyn FnOnce() -> Response + Send + Sync>),
}

impl Reply {
    pub(crate) const DONE: Self = Self::Status(StatusCode::NO_CONTENT);

    pub(crate) fn json<T: Serialize>(make: impl FnOnce() -> T + Send + Sync + 'static) -> Self {
        Self::Quick(Box::new(|| Json(make()).into_response()))
    }

    pub(crate) fn slow<T: IntoResponse>(make: impl FnOnce() -> T + Send + Sync + 'static) -> Self {
        Self::Slow(Box::new(|| make().into_response()))
    }

    pub(crate) fn png(
        encode: impl FnOnce() -> io::Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        let file = |png| ([(CONTENT_TYPE, "image/png")], png);
        Self::slow(move || encode().map(file).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR))
    }
}
