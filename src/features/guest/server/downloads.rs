//! The whole game: to look back through, and to take home.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Query, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
};
use serde::Deserialize;
use tokio::sync::Mutex;

use super::{guards::AuthorizedRequest, messages::ServerEvent, state::SharedState};
use crate::{
    features::{
        guest::{record, view::PageView},
        share::{Format, GamePicture, Style},
    },
    rules::Color,
};

/// Held while a picture is drawn, so that however many are asked for, they take one core.
#[derive(Clone, Default)]
pub(super) struct PictureLock(Arc<Mutex<()>>);

#[derive(Deserialize)]
pub(super) struct PictureQuery {
    /// The last, if none is given.
    ply: Option<usize>,
    below: Option<Color>,
    view: Option<Color>,
}

#[derive(Deserialize)]
pub(super) struct PliesQuery {
    /// After a game in the fog, the side whose view is wanted.
    view: Option<Color>,
}

/// A pause hides the pieces here too.
fn unless_paused(view: PageView) -> Result<PageView, StatusCode> {
    if view.game.paused { Err(StatusCode::CONFLICT) } else { Ok(view) }
}

pub(super) async fn plies(
    State(state): State<SharedState>,
    caller: AuthorizedRequest,
    Query(PliesQuery { view }): Query<PliesQuery>,
) -> Result<impl IntoResponse, StatusCode> {
    let state = state.lock();
    let host = unless_paused(state.view(&caller.credentials.key, view))?;
    Ok(Json(caller.language.with_language(|| record::plies(&host))))
}

pub(super) async fn pgn(
    State(state): State<SharedState>,
    caller: AuthorizedRequest,
) -> Result<impl IntoResponse, StatusCode> {
    let pgn = record::pgn(&state.lock().view(&caller.credentials.key, None))
        .ok_or(StatusCode::CONFLICT)?;
    Ok(([(CONTENT_TYPE, "application/x-chess-pgn")], pgn))
}

pub(super) async fn picture(
    State(state): State<SharedState>,
    caller: AuthorizedRequest,
    Extension(PictureLock(lock)): Extension<PictureLock>,
    Query(PictureQuery { ply, below, view }): Query<PictureQuery>,
) -> Result<impl IntoResponse, StatusCode> {
    let turn = lock.lock_owned().await;
    let picture = {
        let state = state.lock();
        let host = unless_paused(state.view(&caller.credentials.key, view))?;
        let sheet = &host.game.sheet;
        let node = ply.map_or(Some(sheet.last), |ply| sheet.history().nodes().get(ply).copied());
        let (node, style) = (
            node.ok_or(StatusCode::NOT_FOUND)?,
            Style { theme: host.theme, below: below.unwrap_or(Color::White) },
        );
        caller.language.with_language(|| GamePicture::new(sheet.clone(), node, style))
    };
    let png = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        picture.encode(Format::Png, |_| true)
    });
    let png = png.await.ok().and_then(Result::ok).ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, "image/png")], png))
}

/// The host's engine does the work, and the snapshots tell of what it finds.
pub(super) async fn review(State(state): State<SharedState>, _: AuthorizedRequest) -> StatusCode {
    let state = state.lock();
    if !state.host.can_review() {
        return StatusCode::CONFLICT;
    }
    (state.send_event)(ServerEvent::ReviewWanted);
    StatusCode::ACCEPTED
}
