//! What a page can ask for, beside its files.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{DefaultBodyLimit, State},
    http::StatusCode,
    middleware,
    routing::{get, post},
};
use serde::Deserialize;
use tokio::sync::Semaphore;

use super::{
    downloads::{self, PictureLock},
    files,
    guards::{self, AuthorizedRequest},
    limits::{BODY_BYTES, WATCHERS},
    phones::Identity,
    puzzles::{self, SearchLock},
    state::{Request, SharedState},
    updates::{WatcherPolls, poll},
};
use crate::{features::guest::snapshot::IllegalMoveReply, rules::Position};

pub(super) fn router(state: SharedState) -> Router {
    Router::new()
        .route("/poll", get(poll))
        .route("/act", post(act))
        .route("/join", post(join))
        .route("/why", post(why))
        .route("/puzzle", post(puzzles::solve))
        .route("/plies", get(downloads::plies))
        .route("/review", post(downloads::review))
        .route("/game.pgn", get(downloads::pgn))
        .route("/position.png", get(downloads::picture))
        .fallback(get(files::serve))
        .layer(Extension(WatcherPolls(Arc::new(Semaphore::new(WATCHERS)))))
        .layer(Extension(PictureLock::default()))
        .layer(Extension(SearchLock::default()))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn_with_state(state.clone(), guards::check_origin))
        .with_state(state)
}

async fn act(
    State(state): State<SharedState>,
    caller: AuthorizedRequest,
    Json(request): Json<Request>,
) -> Result<StatusCode, StatusCode> {
    let mut state = state.lock();
    // The seat may have changed hands while the body was on its way.
    state.sessions.role(&caller.credentials).ok_or(StatusCode::UNAUTHORIZED)?;
    state.forward(&caller.credentials.key, &request, caller.is_far).map(|()| StatusCode::NO_CONTENT)
}

async fn join(
    State(state): State<SharedState>,
    caller: AuthorizedRequest,
    Json(identity): Json<Identity>,
) -> Result<StatusCode, StatusCode> {
    let mut state = state.lock();
    state.sessions.role(&caller.credentials).ok_or(StatusCode::UNAUTHORIZED)?;
    state.join(&caller.credentials.key, identity)
}

#[derive(Deserialize)]
struct Attempt {
    from: String,
    to: Option<String>,
    /// Whether it is on the board of the caller's puzzle.
    #[serde(default)]
    puzzle: bool,
}

async fn why(
    State(state): State<SharedState>,
    caller: AuthorizedRequest,
    Json(Attempt { from, to, puzzle }): Json<Attempt>,
) -> Result<Json<Option<IllegalMoveReply>>, StatusCode> {
    let square = |name: &str| Position::from_name(name).ok_or(StatusCode::UNPROCESSABLE_ENTITY);
    let (from, to) = (square(&from)?, to.as_deref().map(square).transpose()?);
    let (state, key) = (state.lock(), &caller.credentials.key);
    Ok(Json(caller.language.with_language(|| match puzzle {
        true => state.puzzles.get(&state.waiting_phone(key)?.0)?.illegal_move_reply(from, to),
        false => state.illegal_move_reply(key, from, to),
    })))
}
