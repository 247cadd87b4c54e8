//! The next move of a lesson's board: when it is asked for, and unasked after two wrong tries.

use bevy::prelude::*;

use super::{
    catalogue::{Goal, LessonBoard, lesson_of},
    progress::LessonProgress,
};
use crate::{
    board::{AddArrows, Arrow, Figure, ViewedPosition},
    game::View,
    i18n::{refusals::advice, say},
    platform::{Phase, Worker},
    record::GameTree,
    rules::{Color, Move, NodeId},
    ui::{
        ACTIONS, AddShortcut, AddStatus, AddToSlot, Chord, Screen, Topic, UiCommand, shown_when,
        tool,
    },
};

type HintWorker = Worker<(&'static LessonBoard, GameTree, NodeId), Option<Vec<Move>>>;

pub(super) fn plugin(app: &mut App) {
    let solve = |(board, tree, node): (&LessonBoard, _, _), _: &_| board.solution(tree, node);
    app.insert_resource(HintWorker::new(app.world(), "lesson hints", solve))
        .init_resource::<Hint>();
    app.add_systems(Update, find_hint.in_set(Phase::Show));
    app.add_arrows("lesson hint", arrows)
        .add_remark(Topic::Hint, |hint: Res<Hint>, game: Res<View>| {
            Some(advice(game.board(), hint.best?))
        });
    app.add_screen_shortcut(Screen::Game, Chord::HINT, hint());
    app.add_to_slot(ACTIONS, 25, || {
        (tool(hint()), shown_when(|game: Res<View>| board_of(&game).is_some()))
    });
}

#[derive(Resource, Default)]
struct Hint {
    /// Of the position that it is wanted for.
    revision: Option<u64>,
    best: Option<Move>,
}

/// A race has the coach's hints.
fn board_of(game: &View) -> Option<&'static LessonBoard> {
    lesson_of(game.setup())
        .map(|(lesson, index)| &lesson.boards[index])
        .filter(|board| board.goal != Goal::Race)
}

fn is_asking(game: &View, progress: &LessonProgress) -> bool {
    board_of(game).is_some() && progress.verdict.is_none() && game.board().turn == Color::White
}

fn hint() -> UiCommand {
    let ask = |mut progress: ResMut<LessonProgress>| progress.ask_for_hint();
    UiCommand::new("Lesson hint", ask)
        .icon(icondata_lu::LuLightbulb)
        .caption(|| say!("hint"))
        .enabled_when(|game: Res<View>, progress: Res<LessonProgress>| {
            is_asking(&game, &progress) && !progress.has_hint()
        })
}

fn find_hint(
    game: Res<View>,
    progress: Res<LessonProgress>,
    mut hint: ResMut<Hint>,
    mut worker: ResMut<HintWorker>,
) {
    let wanted =
        (progress.has_hint() && is_asking(&game, &progress)).then(|| game.position_revision());
    if hint.revision != wanted {
        *hint = Hint { revision: wanted, best: None };
        match board_of(&game).filter(|_| wanted.is_some()) {
            Some(board) => worker.ask((board, game.sheet.tree.clone(), game.sheet.last)),
            None => worker.cancel(),
        }
    }
    if let Some(solution) = worker.answers().pop() {
        hint.best = solution.and_then(|moves| moves.first().copied());
    }
}

fn arrows(hint: Res<Hint>, viewed: ViewedPosition) -> Vec<Arrow> {
    Vec::from_iter(hint.best.filter(|_| viewed.is_live()).map(|best| Figure::of_move(best).green()))
}
