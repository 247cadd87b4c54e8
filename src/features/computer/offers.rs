//! How the computer answers offers: a takeback or a rematch gladly, and a draw on its merits.

use bevy::prelude::*;

use crate::{
    engine::{EnginePosition, FogView, SEARCH_STACK, quick_search},
    game::{Action, Closed, GameRequest, Offer, OfferKind, Source, Table},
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

/// `asked` is the table whose draw is being weighed, with its revision.
fn answer_offers(
    tables: Query<(Entity, &Table), Without<Closed>>,
    mut worker: ResMut<DrawOfferWorker>,
    mut requests: MessageWriter<GameRequest>,
    mut asked: Local<Option<(Entity, u64)>>,
) {
    let weighed = worker.answers().pop().and_then(|accepts| Some((asked.take()?, accepts)));
    for (table, game) in tables {
        let Some(Offer { kind, by: Some(by) }) = game.offer else { continue };
        let accepts = match (kind, weighed) {
            _ if game.setup().seats[!by].is_person() => continue,
            (OfferKind::Takeback | OfferKind::Rematch, _) => true,
            _ if game.is_in_fog() => {
                FogView::of(&game.sheet.tree, game.sheet.last, !by).lead <= -LOSING
            }
            (_, Some(((at, revision), accepts)))
                if at == table && game.has_position_of(revision) =>
            {
                accepts
            }
            _ => {
                if asked.is_none() {
                    *asked = Some((table, game.revision()));
                    worker.ask((EnginePosition::at(game.sheet.history()), !by));
                }
                continue;
            }
        };
        let answer = if accepts { Action::AcceptOffer } else { Action::DeclineOffer };
        requests.write(answer.by(Source::Seat(!by)).at(table).for_position_at(game.revision()));
    }
}
