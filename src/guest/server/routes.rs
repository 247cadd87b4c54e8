//! What a page can ask for, beside its files.

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State},
    http::{StatusCode, header},
    middleware,
    response::{
        IntoResponse, Response, Sse,
        sse::{Event, KeepAlive},
    },
    routing::{get, post},
};
use futures_util::stream;
use serde::Deserialize;

use super::{
    files,
    guards::{self, Caller},
    guest_list::Role,
    limits::{BODY_BYTES, HEARTBEAT},
    room::{Request, SharedRoom},
};
use crate::{guest::snapshot::Excuse, rules::Position};

pub(super) fn router(room: SharedRoom) -> Router {
    Router::new()
        .route("/events", get(events))
        .route("/act", post(act))
        .route("/why", post(why))
        .route("/here", post(async |_: Caller| StatusCode::NO_CONTENT))
        .fallback(get(files::serve))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn(guards::screen))
        .with_state(room)
}

/// A whole snapshot at once, and another after each change. A slow page misses all but the newest.
async fn events(
    State(room): State<SharedRoom>,
    Caller { line, pass, role, language }: Caller,
) -> Response {
    let mut inside = room.enter();
    let role = if role == Role::Watcher { inside.offer_seat(&pass) } else { role };
    if !inside.connections.start_stream(line, role) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let mut changes = inside.changes.subscribe();
    changes.mark_changed();
    drop(inside);
    let events = stream::unfold(Some((room, pass, changes)), move |state| async move {
        let (room, pass, mut changes) = state?;
        changes.changed().await.ok()?;
        let inside = room.enter();
        if inside.has_ended {
            return Some((Ok(Event::default().event("ended").data("ended")), None));
        }
        // Whoever has lost their seat or their link asks again, and is told.
        if inside.list.role(&pass) != Some(role) {
            return None;
        }
        let event = Event::default().json_data(language.speaking(|| inside.bulletin(role)));
        drop(inside);
        Some((event, Some((room, pass, changes))))
    });
    let events = Sse::new(events).keep_alive(KeepAlive::new().interval(HEARTBEAT));
    // The connection counts as a stream for as long as it is open, so it ends with this one.
    ([(header::CONNECTION, "close")], events).into_response()
}

async fn act(
    State(room): State<SharedRoom>,
    caller: Caller,
    Json(request): Json<Request>,
) -> Result<StatusCode, StatusCode> {
    let room = room.enter();
    // The seat may have changed hands while the body was on its way.
    let role = room.list.role(&caller.pass).ok_or(StatusCode::UNAUTHORIZED)?;
    room.pass_on(role, &request).map(|()| StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
struct Attempt {
    from: String,
    to: Option<String>,
}

async fn why(
    State(room): State<SharedRoom>,
    caller: Caller,
    Json(Attempt { from, to }): Json<Attempt>,
) -> Result<Json<Option<Excuse>>, StatusCode> {
    let square = |name: &str| Position::from_name(name).ok_or(StatusCode::UNPROCESSABLE_ENTITY);
    let (from, to) = (square(&from)?, to.as_deref().map(square).transpose()?);
    Ok(Json(caller.language.speaking(|| room.enter().excuse(caller.role, from, to))))
}
