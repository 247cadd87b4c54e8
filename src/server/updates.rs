//! How a page hears of changes: by one long poll after another.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{Query, State},
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use serde_json::Value;
use tokio::{sync::Semaphore, time};

use super::{
    guards::{AuthorizedRequest, COOKIE},
    limits::HEARTBEAT,
    messages::{Reply, Stamp},
    state::SharedState,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct UpdateQuery {
    /// The version of the snapshot that the page has.
    since: String,
}

/// A permit for each watcher who may be waiting for the answer to a poll.
#[derive(Clone)]
pub(super) struct WatcherPolls(pub Arc<Semaphore>);

/// Each answer is whole, so it passes a proxy that holds back a stream.
pub(super) async fn poll(
    State(state): State<SharedState>,
    caller: AuthorizedRequest,
    Extension(WatcherPolls(watchers)): Extension<WatcherPolls>,
    Query(UpdateQuery { since }): Query<UpdateQuery>,
    uri: Uri,
) -> Result<Response, StatusCode> {
    // The window hears of a device's first poll, and of one in another language.
    let language = state.lock().devices.get(&caller.key).and_then(|device| device.language);
    if language != Some(caller.language)
        && let Reply::Status(status) = caller.ask_window(&state, uri, Value::Null).await?
        && !status.is_success()
    {
        return Err(status);
    }
    let (mut pages, is_member, run) = {
        let mut state = state.lock();
        let run = state.config.run;
        let device = state.devices.get(&caller.key).ok_or(StatusCode::UNAUTHORIZED)?;
        device.language = Some(caller.language);
        (device.page.subscribe(), device.admission.is_member, run)
    };
    let permit = (!is_member).then(|| watchers.try_acquire());
    let _permit = permit.transpose().map_err(|_| StatusCode::SERVICE_UNAVAILABLE)?;

    let version = |number: u64| format!("{run}-{number}");
    let newer = pages.wait_for(|page| page.as_ref().is_some_and(|it| version(it.0) != since));
    let page = time::timeout(HEARTBEAT, newer).await.ok().and_then(|page| page.ok()?.clone());
    let mut state = state.lock();
    if state.has_ended {
        return Err(StatusCode::GONE);
    } else if !state.admits(&caller.secret, &caller.key) {
        return Err(StatusCode::UNAUTHORIZED);
    }
    let Some((number, page)) = page else { return Ok(StatusCode::NO_CONTENT.into_response()) };
    let stamp = Stamp { version: version(number), sent: state.began.elapsed().as_millis() };
    let cookie = format!("{COOKIE}{}; HttpOnly; SameSite=Lax", state.cookie);
    let page = caller.language.with_language(|| page(stamp));
    Ok(([(header::SET_COOKIE, cookie)], page).into_response())
}
