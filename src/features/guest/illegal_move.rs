//! A page's question about a move that cannot be made, and the answer.

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::{
    board_json::{FigureJson, figures},
    shared_table::PageView,
    status::PageStatus,
};
use crate::{
    board::Explanation,
    rules::{Board, History, Piece, Position, Refusal},
    ui::Status,
};

/// A move that a page would like explained. With no `to`, it asks why the piece cannot move at all.
#[derive(Deserialize)]
pub(crate) struct Attempt {
    from: String,
    to: Option<String>,
}

impl Attempt {
    pub(super) fn drop(&self) -> Option<(Piece, Position)> {
        Piece::all()
            .find(|piece| piece.key() == self.from)
            .zip(Position::from_name(self.to.as_ref()?))
    }

    pub(crate) fn squares(&self) -> Result<(Position, Option<Position>), StatusCode> {
        let square = |name: &str| Position::from_name(name).ok_or(StatusCode::UNPROCESSABLE_ENTITY);
        Ok((square(&self.from)?, self.to.as_deref().map(square).transpose()?))
    }
}

/// Why a move cannot be made.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct IllegalMoveReply {
    status: PageStatus,
    figures: Vec<FigureJson>,
}

impl IllegalMoveReply {
    pub(super) fn of(host: &PageView, from: Position, to: Option<Position>) -> Option<Self> {
        Self::at(host.game.sheet.history(), from, to)
            .filter(|_| host.setting.explains && !host.game.paused)
    }

    /// With no `to`, it says why the piece cannot move at all, if that is so.
    pub(crate) fn at(history: History, from: Position, to: Option<Position>) -> Option<Self> {
        let refusal = match to {
            Some(to) => history.refusal(from, to),
            None => history.board().immobility(from),
        }?;
        Some(Self::new(history.board(), refusal))
    }

    pub(super) fn new(board: &Board, refusal: Refusal) -> Self {
        let figures = figures(board, Explanation::Refused(refusal));
        Self { status: Status::of_refusal(refusal).into(), figures }
    }
}
