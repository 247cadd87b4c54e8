//! The whole game: to look back through, and to take home.

use axum::http::{Method, StatusCode, header::CONTENT_TYPE};
use bevy::prelude::*;
use serde::{Deserialize, de::IgnoredAny};

use super::{
    pages::ShownTables,
    record,
    routes::{AddRoute, Answer, PhoneCall},
    shared_table::PageView,
};
use crate::{
    features::share::{Format, GamePicture, Style},
    game::ReviewWanted,
    rules::Color,
    server::Reply,
};

pub(super) fn plugin(app: &mut App) {
    app.add_route(Method::GET, "/plies", plies)
        .add_route(Method::GET, "/game.pgn", pgn)
        .add_route(Method::GET, "/position.png", picture)
        .add_route(Method::POST, "/review", review);
}

#[derive(Deserialize)]
struct RecordQuery {
    /// The last, if none is given.
    ply: Option<usize>,
    below: Option<Color>,
    /// After a game in the fog, the side whose view is wanted.
    view: Option<Color>,
}

/// A pause hides the pieces here too.
fn unless_paused(view: PageView) -> Result<PageView, StatusCode> {
    if view.game.paused { Err(StatusCode::CONFLICT) } else { Ok(view) }
}

fn plies(In(call): In<PhoneCall<()>>, tables: ShownTables) -> Answer {
    let view = unless_paused(tables.view(call.phone, call.query::<RecordQuery>()?.view)?)?;
    Ok(Reply::json(move || record::plies(&view)))
}

fn pgn(In(call): In<PhoneCall<()>>, tables: ShownTables) -> Answer {
    let view = tables.view(call.phone, None)?;
    let file = |pgn| ([(CONTENT_TYPE, "application/x-chess-pgn")], pgn);
    Ok(Reply::slow(move || record::pgn(&view).map(file).ok_or(StatusCode::CONFLICT)))
}

fn picture(In(call): In<PhoneCall<()>>, tables: ShownTables) -> Answer {
    let RecordQuery { ply, below, view } = call.query()?;
    let view = unless_paused(tables.view(call.phone, view)?)?;
    let sheet = view.game.sheet.clone();
    let node = ply.map_or(Some(sheet.last), |ply| sheet.history().nodes().get(ply).copied());
    let node = node.ok_or(StatusCode::NOT_FOUND)?;
    let style = Style {
        theme: view.setting.theme,
        pieces: view.setting.pieces,
        below: below.unwrap_or(Color::White),
    };
    Ok(Reply::png(move || GamePicture::new(sheet, node, style).encode(Format::Png, |_| true)))
}

/// The host's engine does the work, and the snapshots tell of what it finds.
fn review(
    In(call): In<PhoneCall<IgnoredAny>>,
    mut commands: Commands,
    tables: ShownTables,
) -> Answer {
    let is_reviewable = tables.view(call.phone, None)?.game.is_reviewable();
    let table = tables.shown(call.phone).table().filter(|_| is_reviewable);
    commands.entity(table.ok_or(StatusCode::CONFLICT)?).try_insert(ReviewWanted);
    Ok(Reply::Status(StatusCode::ACCEPTED))
}
