//! How the computer answers offers: a takeback or a rematch gladly, and a draw on its merits.

use bevy::prelude::*;

use crate::{
    engine::{EnginePosition, FogView, SEARCH_STACK, quick_search},
    game::{Action, GameEvent, GameRequest, Offer, OfferKind, Source, WatchedTable},
    platform::{JobContext, Phase, Worker},
    rules::{Board, Color},
};

const NODES: u64 = 20_000;
/// In centipawns: it takes a draw when this far behind, or when nobody is further ahead than
/// `LEVEL` and there is little left to play for.
const LOSING: i32 = 150;
const LEVEL: i32 = 40;

/// Answers whether the side given would take a draw.
type DrawOfferWorker = Worker<(EnginePosition, Color), bool>;

pub(super) fn plugin(app: &mut App) {
    let evaluate = |(position, side): (EnginePosition, Color), job: &JobContext<_>| {
        let value = quick_search(&position, NODES, job.stop_flag())
            .map_or(0, |line| line.value.as_centipawns());
        accepts_draw(position.board(), if position.board().turn == side { value } else { -value })
    };
    app.insert_resource(
        DrawOfferWorker::new(app.world(), "draw offers", evaluate).with_stack(SEARCH_STACK),
    );
    app.add_systems(Update, answer_offers.in_set(Phase::Follow));
}

fn accepts_draw(board: &Board, centipawns: i32) -> bool {
    let is_played_out = board.move_number >= 30 || board.occupied().len() <= 12;
    centipawns <= -LOSING || is_played_out && centipawns <= LEVEL
}

fn answer_offers(
    mut events: MessageReader<GameEvent>,
    game: WatchedTable,
    mut worker: ResMut<DrawOfferWorker>,
    mut requests: MessageWriter<GameRequest>,
) {
    let is_new = events.read().filter(|event| matches!(event, GameEvent::Offered)).count() > 0;
    let Some(Offer { kind, by: Some(by) }) = game.offer else { return worker.cancel() };
    if game.setup().seats[!by].opponent().is_none() {
        return;
    }
    let mut answers = worker.answers();
    if is_new && kind == OfferKind::Draw && game.is_in_fog() {
        answers = vec![FogView::of(&game.sheet.tree, game.sheet.last, !by).lead <= -LOSING];
    } else if is_new && kind == OfferKind::Draw {
        return worker.ask((EnginePosition::at(game.sheet.history()), !by));
    } else if is_new {
        answers = vec![true];
    }
    for accepts in answers {
        let answer = if accepts { Action::AcceptOffer } else { Action::DeclineOffer };
        requests.write(answer.by(Source::Seat(!by)).for_position_at(game.revision()));
    }
}
