//! "Find better": the player tries again where they went wrong, and the engine judges each try.

use bevy::prelude::*;

use crate::{
    analysis::{Mark, ReviewNote, is_nearly_as_good, mark_at},
    board::{NotesHidden, ViewedPosition, WithheldAnswers},
    engine::{EnginePosition, SEARCH_STACK, best_reply},
    game::{View, game_changed, position_changed},
    platform::{JobContext, Phase, Worker},
    record::Origin,
    rules::{History, Move, NodeId},
};

const NODES: u64 = 150_000;

/// Asked with the position, the review's move and the player's.
type RetryWorker = Worker<(EnginePosition, Move, Move), Attempt>;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(
        RetryWorker::new(app.world(), "find better", judge).with_stack(SEARCH_STACK),
    );
    app.init_resource::<Retry>().init_resource::<Revealed>();
    let withhold_answers =
        withhold_answers.run_if(game_changed.or_eager(resource_changed::<Revealed>));
    app.add_systems(
        Update,
        (end.run_if(position_changed), follow, hide_notes, reveal, withhold_answers)
            .chain()
            .in_set(Phase::Follow),
    );
}

#[derive(Resource, Default)]
pub(super) struct Retry {
    /// The move that is to be bettered.
    pub mistake: Option<NodeId>,
    /// The move on show, if that is a try.
    pub attempt: Option<(NodeId, Attempt)>,
}

/// The mistakes that have been tried again, or whose answer has been asked for.
#[derive(Resource, Default)]
pub(super) struct Revealed(pub Vec<NodeId>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attempt {
    BeingJudged,
    Good,
    AsPlayed,
    /// With the reply to it, if there is one.
    Poor(Option<Move>),
}

impl Retry {
    pub(super) const fn of(mistake: NodeId) -> Self {
        Self { mistake: Some(mistake), attempt: None }
    }

    pub(super) fn hides_the_answer(&self) -> bool {
        self.mistake.is_some() && !matches!(self.attempt, Some((_, Attempt::Good)))
    }
}

fn judge(
    (before, better, tried): (EnginePosition, Move, Move),
    job: &JobContext<Attempt>,
) -> Attempt {
    let [best, own] =
        [better, tried].map(|chosen| best_reply(&before, chosen, NODES, job.stop_flag()));
    if is_nearly_as_good(-best.value, -own.value) {
        Attempt::Good
    } else {
        Attempt::Poor(own.moves.first().copied())
    }
}

fn end(
    mut retry: ResMut<Retry>,
    mut revealed: ResMut<Revealed>,
    mut withheld: ResMut<WithheldAnswers>,
) {
    (*retry, *revealed, *withheld) = default();
}

/// It ends once the board shows neither the position nor a move from it.
fn follow(viewed: ViewedPosition, mut retry: ResMut<Retry>, mut judge: ResMut<RetryWorker>) {
    let Some(mistake) = retry.mistake else { return judge.cancel() };
    let (tree, node) = (&viewed.game.sheet.tree, viewed.cursor.node());
    let (Some(start), Some(note)) = (tree.parent(mistake), ReviewNote::at(tree, mistake)) else {
        return *retry = Retry::default();
    };
    let tried = tree.move_to(node).filter(|_| tree.parent(node) == Some(start));
    match (tried, retry.attempt) {
        (None, _) if node == start => retry.attempt = None,
        (None, _) => *retry = Retry::default(),
        (Some(_), Some((judged, Attempt::BeingJudged))) if judged == node => {
            retry.attempt = Some((node, judge.answers().pop().unwrap_or(Attempt::BeingJudged)));
        }
        (Some(_), Some((judged, _))) if judged == node => {}
        (Some(tried), _) if Some(tried) == tree.move_to(mistake) => {
            retry.attempt = Some((node, Attempt::AsPlayed))
        }
        (Some(tried), _) if tried == note.better => retry.attempt = Some((node, Attempt::Good)),
        (Some(tried), _) => {
            judge.ask((EnginePosition::at(tree.at(start)), note.better, tried));
            retry.attempt = Some((node, Attempt::BeingJudged));
        }
    }
}

fn hide_notes(retry: Res<Retry>, mut hidden: ResMut<NotesHidden>) {
    hidden.0 = retry.hides_the_answer();
}

/// A try that has been judged earns the answer, and so does coming upon it in any other way.
fn reveal(
    viewed: ViewedPosition,
    retry: Res<Retry>,
    withheld: Res<WithheldAnswers>,
    mut revealed: ResMut<Revealed>,
) {
    let (tree, node) = (&viewed.game.sheet.tree, viewed.cursor.node());
    let is_judged = matches!(retry.attempt, Some((_, Attempt::Good | Attempt::Poor(_))));
    let is_earned = |&&mistake: &&NodeId| {
        is_judged && retry.mistake == Some(mistake)
            || tree.parent(node).is_some_and(|parent| tree.children(parent).any(|it| it == mistake))
                && ReviewNote::at(tree, mistake).map(|it| it.better) == tree.move_to(node)
    };
    if let Some(&mistake) = withheld.iter().find(is_earned) {
        revealed.0.push(mistake);
    }
}

/// Other people's games and the computer's moves are nobody's to try again, so they show their answers.
fn withhold_answers(
    game: Res<View>,
    revealed: Res<Revealed>,
    mut withheld: ResMut<WithheldAnswers>,
) {
    let sheet = &game.sheet;
    let is_withheld = |after: &History| {
        mark_at(&sheet.tree, after.node).is_some_and(Mark::is_fault)
            && sheet.setup.seats[after.mover()].is_person()
            && !revealed.0.contains(&after.node)
    };
    let is_own = sheet.origin == Origin::PlayedHere && game.is_analysable();
    let moves = sheet.history().backward().take_while(|_| is_own);
    withheld.set_if_neq(WithheldAnswers(moves.filter(is_withheld).map(|it| it.node).collect()));
}
