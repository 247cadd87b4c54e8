//! Forwards each call to the window, and sends its reply.

use std::{io::Write, sync::Arc};

use axum::{
    Extension, Json, Router,
    body::{Body, to_bytes},
    extract::{DefaultBodyLimit, State},
    http::{
        HeaderMap, Method, StatusCode, Uri,
        header::{ACCEPT_ENCODING, CONTENT_ENCODING, VARY},
    },
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use flate2::{Compression, write::GzEncoder};
use serde_json::Value;
use tokio::sync::{Mutex, Semaphore};

use super::{
    guards::{self, AuthorizedRequest, PublicRequest},
    limits::{BODY_BYTES, WATCHERS},
    messages::Reply,
    state::SharedState,
    updates::{WatcherPolls, poll},
};

/// Held while a slow reply is made.
#[derive(Clone, Default)]
struct Turn(Arc<Mutex<()>>);

pub(super) fn router(state: SharedState) -> Router {
    let mut router = Router::new().route("/poll", get(poll));
    for (method, path) in &state.lock().config.routes {
        router = match *method {
            Method::POST => router.route(path, post(forward_post)),
            _ => router.route(path, get(forward_get)),
        };
    }
    router
        .fallback(get(file))
        .layer(Extension(WatcherPolls(Arc::new(Semaphore::new(WATCHERS)))))
        .layer(Extension(Turn::default()))
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn_with_state(state.clone(), guards::check_origin))
        .with_state(state)
}

async fn file(
    State(state): State<SharedState>,
    PublicRequest(language): PublicRequest,
    headers: HeaderMap,
    uri: Uri,
) -> Result<Response, StatusCode> {
    let files = state.lock().config.files;
    let file = language.with_language(|| files(uri.path().trim_start_matches('/')));
    let encodings =
        headers.get(ACCEPT_ENCODING).and_then(|it| it.to_str().ok()).unwrap_or_default();
    if file.status().is_success() && encodings.split(',').any(|it| it.trim() == "gzip") {
        compressed(file).await.ok_or(StatusCode::INTERNAL_SERVER_ERROR)
    } else {
        Ok(file)
    }
}

async fn compressed(response: Response) -> Option<Response> {
    let (parts, body) = response.into_parts();
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&to_bytes(body, usize::MAX).await.ok()?).ok()?;
    let headers = [(CONTENT_ENCODING, "gzip"), (VARY, "accept-encoding")];
    Some((parts, headers, Body::from(encoder.finish().ok()?)).into_response())
}

async fn forward_get(
    state: State<SharedState>,
    caller: AuthorizedRequest,
    turn: Extension<Turn>,
    uri: Uri,
) -> Result<Response, StatusCode> {
    forward_post(state, caller, turn, uri, None).await
}

async fn forward_post(
    State(state): State<SharedState>,
    caller: AuthorizedRequest,
    Extension(Turn(turn)): Extension<Turn>,
    uri: Uri,
    body: Option<Json<Value>>,
) -> Result<Response, StatusCode> {
    let (language, body) = (caller.language, body.map_or(Value::Null, |Json(body)| body));
    match caller.ask_window(&state, uri, body).await? {
        Reply::Status(status) => Ok(status.into_response()),
        Reply::Quick(make) => Ok(language.with_language(make)),
        Reply::Slow(make) => {
            let turn = turn.lock_owned().await;
            let made = tokio::task::spawn_blocking(move || {
                let _turn = turn;
                language.with_language(make)
            });
            made.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
        }
    }
}
