//! Looks at a proposed move, and lets it through or asks "Are you sure?".

use bevy::prelude::*;

use super::danger::{Danger, danger_of};
use crate::{
    analysis::{self, Mark, Reason},
    board::{AddArrows, Arrow, Figure, danger_arrows},
    engine::{EnginePosition, SEARCH_STACK},
    game::{Action, GameEvent, GameRequest, RequestExt, Source, Table, View, requesting},
    i18n::{players, review, say},
    platform::{JobContext, Phase, Worker},
    record::GameTree,
    rules::{ByColor, Move, NodeId},
    ui::{AddAnswer, AddStatus, ButtonStyle, DismissPrompts, Priority, Status, UiCommand},
};

type CoachWorker = Worker<ProposedMove, Verdict>;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CoachWorker::new(app.world(), "coach", examine).with_stack(SEARCH_STACK));
    app.init_resource::<Verdict>().add_observer(withdraw_move);
    app.add_systems(Update, follow_proposal.in_set(Phase::Follow));
    app.add_status(Priority::Advice, status).add_arrows("coach", arrows);

    let is_warning = |verdict: Res<Verdict>, game: Res<View>| verdict.warning(&game).is_some();
    let think_again = UiCommand::new("Think again", requesting(Action::WithdrawMove))
        .caption(|| say!("think-again"));
    let play_anyway = UiCommand::new("Play it anyway", requesting(Action::ConfirmMove))
        .caption(|| say!("play-anyway"));
    app.add_safe_answer(60, ButtonStyle::Primary, think_again.enabled_when(is_warning)).add_answer(
        70,
        ButtonStyle::Plain,
        play_anyway.enabled_when(is_warning),
    );
}

struct ProposedMove {
    position: EnginePosition,
    chosen: Move,
}

/// What has been found of the move that the game holds as proposed.
#[derive(Resource, Default)]
enum Verdict {
    #[default]
    Unknown,
    Safe,
    Dangerous(Danger),
}

impl Verdict {
    /// The proposed move and its danger. The question waits while the game is paused.
    fn warning(&self, game: &Table) -> Option<(Move, &Danger)> {
        let Self::Dangerous(danger) = self else { return None };
        Some((game.proposed.filter(|_| !game.paused)?, danger))
    }

    /// Lets `tell` put the warning as a review would.
    fn as_reviewed<T>(
        &self,
        game: &Table,
        tell: impl Fn(Move, &analysis::Verdict, &Reason) -> T,
    ) -> Option<T> {
        let ((chosen, Danger { better, refutation }), mut tree) =
            (self.warning(game)?, GameTree::new(*game.board()));
        let node = tree.add_main(NodeId::START, chosen);
        let history = tree.at(node);
        let reason = Reason::of_what_follows(history, refutation);
        Some(tell(
            chosen,
            &analysis::Verdict { mark: Mark::Blunder, history, better, refutation, reason: None },
            &reason,
        ))
    }
}

fn examine(ProposedMove { position, chosen }: ProposedMove, job: &JobContext<Verdict>) -> Verdict {
    danger_of(&position, chosen, job.stop_flag()).map_or(Verdict::Safe, Verdict::Dangerous)
}

fn follow_proposal(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    mut worker: ResMut<CoachWorker>,
    mut verdict: ResMut<Verdict>,
    mut requests: MessageWriter<GameRequest>,
) {
    let is_new = events.read().filter(|event| matches!(event, GameEvent::Proposed)).count() > 0;
    if is_new || game.proposed.is_none() {
        worker.cancel();
        *verdict = Verdict::Unknown;
    }
    let Some(chosen) = game.proposed else { return };
    if is_new {
        worker.ask(ProposedMove { position: EnginePosition::at(game.sheet.history()), chosen });
    }
    if let Some(found) = worker.answers().pop() {
        *verdict = found;
    }
    if matches!(*verdict, Verdict::Safe) && game.accepts_moves() {
        requests.write(Action::ConfirmMove.by(Source::Program).for_position_at(game.revision()));
    }
}

fn withdraw_move(
    _: On<DismissPrompts>,
    mut commands: Commands,
    verdict: Res<Verdict>,
    game: Res<View>,
) {
    if verdict.warning(&game).is_some() {
        commands.request(Action::WithdrawMove);
    }
}

fn arrows(verdict: Res<Verdict>, game: Res<View>) -> Vec<Arrow> {
    let arrows = verdict.as_reviewed(&game, |chosen, verdict, reason| {
        let dangers = danger_arrows(reason, &verdict.refutation.moves);
        [Arrow { figure: Figure::of_move(chosen), brush: 'Y' }].into_iter().chain(dangers).collect()
    });
    arrows.unwrap_or_default()
}

fn status(verdict: Res<Verdict>, game: Res<View>) -> Option<Status> {
    let detail = verdict.as_reviewed(&game, |_, verdict, reason| {
        review::fault(
            verdict,
            reason,
            &ByColor::from_fn(|color| players::name(game.setup(), color)),
        )
    })?;
    Some(Status::warning(say!("coach-headline"), detail).to(game.board().turn))
}
