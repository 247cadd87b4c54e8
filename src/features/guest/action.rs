//! What a page asks of the game that it plays.

use std::time::Duration;

use axum::http::{Method, StatusCode};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    illegal_move::{Attempt, IllegalMoveReply},
    invitation::Invitation,
    joining::{Identity, Reception},
    pages::{Revision, Shown, ShownTables},
    phones::{Role, Seats},
    routes::{AddRoute, Answer, PhoneCall},
    shared_table::SharedTable,
};
use crate::{
    game::{Action, GameRequest, MAX_LAG, SeatAction, Source},
    rules::Move,
    server::Reply,
};

/// The most that a move is given back unless it has come through a proxy.
const MAX_LOCAL_LAG: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Voted>();
    app.add_route(Method::POST, "/act", act).add_route(Method::POST, "/why", explain);
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GuestAction {
    /// In UCI.
    Move(String),
    Name(String),
    #[serde(untagged)]
    Other(SeatAction),
}

/// A voter's move, which is only a proposal.
#[derive(Message)]
pub(crate) struct Voted {
    pub phone: Entity,
    pub table: Entity,
    pub chosen: Move,
    /// Of the position that it is meant for.
    pub revision: u64,
}

#[derive(Deserialize)]
struct Request {
    revision: Revision,
    deed: GuestAction,
    /// The last `sent` that the page heard, plus the time since. What it lacks is the lag.
    at: Option<u64>,
}

impl Request {
    /// Whether what it was meant for still stands. A page repeats a request that got no answer, so
    /// this is also what keeps one from being carried out twice.
    fn is_current(&self, table: &SharedTable) -> bool {
        let (game, meant) = (&table.game, self.revision);
        let (has_revision, has_offers) =
            (meant.game == game.revision(), meant.offers == table.offers);
        match self.deed {
            GuestAction::Other(SeatAction::Pause | SeatAction::Resume) => {
                has_revision && has_offers
            }
            GuestAction::Move(_) if game.paused => has_revision,
            // A move that crosses an offer on the way is still the move that was meant.
            GuestAction::Move(_) => game.has_position_of(meant.game),
            _ => game.has_position_of(meant.game) && has_offers,
        }
    }
}

fn act(
    In(call): In<PhoneCall<Request>>,
    phones: Query<(&Seats, &Shown)>,
    tables: Query<&SharedTable>,
    invitation: Res<Invitation>,
    mut reception: Reception,
    mut requests: MessageWriter<GameRequest>,
    mut votes: MessageWriter<Voted>,
) -> Answer {
    let (meant, request) = (call.body.revision, call.body);
    let (seats, shown) =
        phones.get(call.phone).ok().filter(|it| !it.0.is_empty()).ok_or(StatusCode::FORBIDDEN)?;
    let seat = seats
        .iter()
        .find(|&&it| meant.table.map_or(*shown == Shown::Own(it), |game| game == it.game));
    let seat = seat.filter(|_| invitation.open().is_some_and(|open| open.run == meant.run));
    let table =
        seat.and_then(|seat| tables.get(seat.table).ok()).filter(|it| request.is_current(it));
    let (seat, table) = seat.zip(table).ok_or(StatusCode::CONFLICT)?;
    let source = Source::Seat(seat.color);
    let action = match request.deed {
        GuestAction::Name(name) => {
            return reception.join(call.phone, Identity::Name(name)).map(|_| Reply::DONE);
        }
        // One voter does not speak for the room.
        GuestAction::Other(_) if seat.role == Role::Voter => return Err(StatusCode::FORBIDDEN),
        GuestAction::Move(_) if seat.role == Role::Brain => return Err(StatusCode::FORBIDDEN),
        GuestAction::Other(action) => action.action(&table.game, source),
        GuestAction::Move(text) => {
            // Read on the whole board, a refusal would tell what the fog hides.
            let chosen = table.view(Some(seat.color), None).game.board().parse_move(&text);
            let chosen = chosen.map_err(|_| StatusCode::UNPROCESSABLE_ENTITY)?;
            if seat.role == Role::Voter && seat.color == table.game.board().turn {
                votes.write(Voted {
                    phone: call.phone,
                    table: seat.table,
                    chosen,
                    revision: meant.game,
                });
                return Ok(Reply::DONE);
            }
            let lag = request.at.map(|at| call.received.saturating_sub(Duration::from_millis(at)));
            let lag =
                lag.unwrap_or_default().min(if call.is_far { MAX_LAG } else { MAX_LOCAL_LAG });
            Action::PlayLate(chosen, lag)
        }
    };
    requests.write(action.by(source).at(seat.table).for_position_at(meant.game));
    Ok(Reply::DONE)
}

fn explain(In(call): In<PhoneCall<Attempt>>, tables: ShownTables) -> Answer {
    let (side, view) = (tables.shown(call.phone).side(), tables.view(call.phone, None).ok());
    if let Some((piece, to)) = call.body.drop() {
        let board = view
            .filter(|view| view.setting.explains && !view.game.paused)
            .map(|it| *it.game.board());
        let board = board.filter(|board| side == Some(board.turn));
        return Ok(Reply::json(move || {
            Some(IllegalMoveReply::new(&board?, board?.drop_refusal(piece.kind, to)?))
        }));
    }
    let (from, to) = call.body.squares()?;
    let view = view.filter(|view| {
        let board = view.game.board();
        side == Some(board.turn) && board.side(board.turn).contains(from)
    });
    Ok(Reply::json(move || IllegalMoveReply::of(&view?, from, to)))
}
