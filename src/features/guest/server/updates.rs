//! How a page hears of changes: by one long poll after another.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Query, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;

use super::{
    guards::{AuthorizedRequest, COOKIE},
    limits::HEARTBEAT,
    lobby::Lobby,
    seating::SeatRequest,
    sessions::Role,
    state::{Revision, ServerState, SharedState},
};
use crate::{
    features::guest::{host_state::Presence, snapshot::Snapshot},
    record::Guest,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct UpdateQuery {
    seat: SeatRequest,
    /// The version of the snapshot that the page has.
    since: String,
}

/// A permit for each watcher who may be waiting for the answer to a poll.
#[derive(Clone)]
pub(super) struct WatcherPolls(pub Arc<Semaphore>);

/// Each answer is whole, so it passes a proxy that holds back a stream.
pub(super) async fn poll(
    State(state): State<SharedState>,
    AuthorizedRequest { credentials, language, .. }: AuthorizedRequest,
    Extension(WatcherPolls(watchers)): Extension<WatcherPolls>,
    Query(UpdateQuery { seat, since }): Query<UpdateQuery>,
) -> Result<Response, StatusCode> {
    let (mut changes, is_behind, role) = {
        let mut state = state.lock();
        state.offer_seat(&credentials.key, seat);

        (
            state.changes.subscribe(),
            state.version() != since || state.has_ended,
            state.sessions.role(&credentials),
        )
    };
    let permit = (role == Some(Role::Watcher)).then(|| watchers.try_acquire());
    let _permit = permit.transpose().map_err(|_| StatusCode::SERVICE_UNAVAILABLE)?;
    if !is_behind && tokio::time::timeout(HEARTBEAT, changes.changed()).await.is_err() {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    let state = state.lock();
    if state.has_ended {
        return Err(StatusCode::GONE);
    }
    state.sessions.role(&credentials).ok_or(StatusCode::UNAUTHORIZED)?;
    let cookie = format!("{COOKIE}{}; HttpOnly; SameSite=Lax", state.sessions.cookie);
    let update = language.with_language(|| state.state_update(&credentials.key));
    Ok(([(header::SET_COOKIE, cookie)], Json(update)).into_response())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Update"))]
pub(super) struct StateUpdate {
    revision: Revision,
    /// The `revision.game` at which the position last changed.
    position: u64,
    /// In milliseconds, by the server's own count.
    sent: u128,
    lobby: Lobby,
    version: String,
    #[serde(flatten)]
    snapshot: Snapshot,
}

impl ServerState {
    fn state_update(&self, key: &str) -> StateUpdate {
        let absent = Guest::BOTH.into_iter().find_map(|guest| {
            let (color, presence) =
                (self.host.color_of(guest)?, self.attendance.as_ref()?.seats[guest.index()]);
            (presence != Presence::Connected).then_some((color, presence))
        });
        let snapshot = Snapshot::of(&self.view(key, None), self.color_of_device(key), absent);
        StateUpdate {
            revision: self.revision(),
            position: self.host.game.position_revision(),
            sent: self.began.elapsed().as_millis(),
            lobby: Lobby::of(self, key),
            version: self.version(),
            snapshot,
        }
    }
}
