//! What every request must pass, and what every answer carries.

use std::{net::SocketAddr, time::Instant};

use axum::{
    Extension,
    extract::{FromRequestParts, Request, State},
    http::{HeaderName, HeaderValue, Method, StatusCode, Uri, header, request::Parts},
    middleware::Next,
    response::{IntoResponse, Response},
};
use serde_json::Value;
use tokio::sync::oneshot;

use super::{
    connections::Endpoints,
    limits::TIMEOUT,
    messages::{Call, Reply, ServerEvent},
    rate_limits::RateLimitKey,
    state::{ServerState, SharedState},
    tokens::{is_same, is_token},
};
use crate::{i18n::Language, storage::SavedInvitation};

/// For whoever sets up a proxy.
const WRONG_NAME: &str = "Offhand answers only to the Host and Origin of its link. \
    Behind a proxy, start it with --public-url and have the proxy pass on the Host header.\n";
pub(crate) const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub(super) async fn check_origin(
    State(state): State<SharedState>,
    Extension(endpoints): Extension<Endpoints>,
    request: Request,
    next: Next,
) -> Response {
    let is_ours = is_from_our_page(&request, endpoints.ours, &state.lock());
    let mut response = if is_ours {
        let answered = tokio::time::timeout(TIMEOUT, next.run(request)).await;
        answered.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response())
    } else {
        (StatusCode::FORBIDDEN, WRONG_NAME).into_response()
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Another site can point a name of its own at this computer, so only the bare address will do,
/// or the very name that the host has given to a proxy.
fn is_from_our_page(request: &Request, ours: SocketAddr, state: &ServerState) -> bool {
    let address = SocketAddr::new(ours.ip().to_canonical(), ours.port()).to_string();
    let host = address.strip_suffix(":80").unwrap_or(&address);
    let is_our_origin = match request.headers().get(header::ORIGIN) {
        Some(origin) => {
            *origin == format!("http://{host}")
                || state.public_urls().any(|it| *origin == it.origin)
        }
        None => [Method::GET, Method::HEAD].contains(request.method()),
    };
    // By default nginx sends the name that it was given for us, and no site can own this one.
    let behind_proxy =
        state.config.public_url.as_ref().map(|_| format!("localhost:{}", ours.port()));
    let is_our_host = |named: &HeaderValue| {
        named == host
            || state.public_urls().any(|it| *named == it.host)
            || behind_proxy.as_ref().is_some_and(|it| named == it)
    };
    is_our_origin && request.headers().get(header::HOST).is_some_and(is_our_host)
}

/// It opens nothing. It only keeps a stranger from using up the allowance for the page's files.
pub(super) const COOKIE: &str = "offhand-known=";

/// A request that has been counted against its sender's allowance for files.
pub(super) struct PublicRequest(pub Language);

/// A request from a page that has the link, a seat or a name.
pub(super) struct AuthorizedRequest {
    pub secret: String,
    /// The page makes it and keeps it, so a seat is taken in one step that can be repeated.
    pub key: String,
    pub language: Language,
    /// Whether it has come through a proxy.
    pub is_far: bool,
}

impl AuthorizedRequest {
    pub(super) async fn ask_window(
        &self,
        state: &SharedState,
        uri: Uri,
        body: Value,
    ) -> Result<Reply, StatusCode> {
        let (sender, reply) = oneshot::channel();
        {
            let mut state = state.lock();
            state.devices.entry(&self.key).last_seen.get_or_insert_with(Instant::now);
            let call = Call {
                key: self.key.clone(),
                secret: self.secret.clone(),
                language: self.language,
                uri,
                body,
                is_far: self.is_far,
                received: state.began.elapsed(),
            };
            (state.send_event)(ServerEvent::Called(Box::new(call), sender));
        }
        // The window has gone, and the page is to try again until it is back.
        reply.await.map_err(|_| StatusCode::REQUEST_TIMEOUT)
    }
}

fn endpoints_of(parts: &Parts) -> Result<Endpoints, StatusCode> {
    parts.extensions.get().copied().ok_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// From `Bearer SECRET.KEY`.
fn credentials_of(parts: &Parts) -> Option<(&str, &str)> {
    let authorization = parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    authorization.strip_prefix("Bearer ")?.split_once('.').filter(|(_, key)| is_token(key))
}

/// Browsers list their languages from the most wanted down.
fn language_of(parts: &Parts) -> Language {
    let wanted = parts.headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    wanted.unwrap_or_default().split(',').find_map(Language::from_tag).unwrap_or(Language::ENGLISH)
}

impl FromRequestParts<SharedState> for PublicRequest {
    type Rejection = StatusCode;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &SharedState,
    ) -> Result<Self, StatusCode> {
        let (ip, state) = (endpoints_of(parts)?.theirs.ip(), state.lock());
        let cookies =
            parts.headers.get(header::COOKIE).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let mut ours = cookies.split(';').filter_map(|cookie| cookie.trim().strip_prefix(COOKIE));
        let is_known = ours.any(|value| is_same(value, &state.cookie));
        let key = if is_known { RateLimitKey::KnownFiles(ip) } else { RateLimitKey::Files(ip) };
        let is_allowed = state.rate_limiter.check_key(&key).is_ok();
        if is_allowed { Ok(Self(language_of(parts))) } else { Err(StatusCode::TOO_MANY_REQUESTS) }
    }
}

impl FromRequestParts<SharedState> for AuthorizedRequest {
    type Rejection = StatusCode;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &SharedState,
    ) -> Result<Self, StatusCode> {
        let (endpoints, mut state) = (endpoints_of(parts)?, state.lock());
        let credentials = credentials_of(parts).filter(|(secret, key)| state.admits(secret, key));
        let allowance = match credentials {
            Some((_, key)) if state.devices.get(key).is_some() => RateLimitKey::Device(key.into()),
            Some(_) => RateLimitKey::Newcomer(endpoints.theirs.ip()),
            None => RateLimitKey::Stranger(endpoints.theirs.ip()),
        };
        if state.rate_limiter.check_key(&allowance).is_err() {
            return Err(StatusCode::TOO_MANY_REQUESTS);
        }
        // A computer that wakes gets its first request before it has looked at the time.
        if state.has_ended || SavedInvitation::has_lapsed(state.config.last_used) {
            return Err(StatusCode::GONE);
        }
        let (secret, key) = credentials.ok_or(StatusCode::UNAUTHORIZED)?;
        state.note_request(key);
        if state.is_member(key) {
            state.connections.mark_known(endpoints);
        }
        let origin = parts.headers.get(header::ORIGIN);
        let is_far =
            state.public_urls().any(|url| origin.is_some_and(|origin| *origin == url.origin));
        Ok(Self { secret: secret.into(), key: key.into(), language: language_of(parts), is_far })
    }
}
