//! Starting a lesson, trying a board again, and going on to the next.

use bevy::prelude::*;
use icondata_lu::{LuArrowRight, LuPlay, LuRotateCcw};

use super::{
    catalogue::{Goal, LESSONS},
    first_game::FIRST_GAME,
    judge::{Fault, Verdict},
    progress::LessonProgress,
};
use crate::{
    features::learn::{
        commands::{rewind, start},
        learner::Learner,
        pace::board_pressed,
    },
    game::View,
    i18n::say,
    platform::Phase,
    record::Exercise,
    rules::Color,
    ui::{AddAnswer, ButtonStyle, UiCommand},
};

pub(super) fn plugin(app: &mut App) {
    app.add_answer(80, ButtonStyle::Primary, try_again()).add_answer(
        80,
        ButtonStyle::Primary,
        next_board(),
    );
    let go_on = |mut commands: Commands| {
        [try_again(), next_board()].into_iter().for_each(|it| commands.queue(it))
    };
    app.add_systems(Update, go_on.run_if(board_pressed).in_set(Phase::Selection));
}

/// At its first board that is still to be done.
pub(super) fn start_lesson(commands: &mut Commands, lesson: usize, learner: &Learner) {
    start_board(
        commands,
        (lesson, LESSONS[lesson].first_undone(learner.learning()).unwrap_or(0)),
        learner,
    );
}

fn start_board(commands: &mut Commands, (lesson, index): (usize, usize), learner: &Learner) {
    let board = &LESSONS[lesson].boards[index];
    let mut setup = learner.setup(Exercise::Lesson(lesson, index), board.start, Color::White, true);
    setup.seats[Color::White].aids.hints = board.goal == Goal::Race;
    start(commands, setup);
}

pub(super) fn first_undone(learner: &Learner) -> Option<usize> {
    LESSONS.iter().position(|lesson| lesson.first_undone(learner.learning()).is_some())
}

pub(in crate::features::learn) fn next_lesson() -> UiCommand {
    let go_on = |mut commands: Commands, learner: Learner| match first_undone(&learner) {
        Some(lesson) => start_lesson(&mut commands, lesson, &learner),
        None => commands.set_state(FIRST_GAME),
    };
    UiCommand::new("Next lesson", go_on).icon(LuPlay).live_caption(|learner: Learner| {
        match first_undone(&learner) {
            Some(lesson) => say!("next-lesson", title = LESSONS[lesson].title()),
            None => say!("first-game"),
        }
    })
}

fn next_board() -> UiCommand {
    let go_on =
        |mut commands: Commands, game: Res<View>, learner: Learner| match game.setup().exercise {
            Some(Exercise::Lesson(lesson, index)) if index + 1 < LESSONS[lesson].boards.len() => {
                start_board(&mut commands, (lesson, index + 1), &learner)
            }
            Some(Exercise::Lesson(lesson, _)) if lesson + 1 < LESSONS.len() => {
                start_lesson(&mut commands, lesson + 1, &learner)
            }
            _ => commands.set_state(FIRST_GAME),
        };
    UiCommand::new("Next board", go_on).icon(LuArrowRight).caption(|| say!("next")).enabled_when(
        |progress: Res<LessonProgress>| matches!(progress.verdict, Some((_, Verdict::Solved))),
    )
}

/// Only the wrong move is taken back, unless the trouble began earlier.
fn try_again() -> UiCommand {
    let take_back =
        |mut commands: Commands, game: Res<View>, progress: Res<LessonProgress>| match progress
            .verdict
        {
            Some((_, Verdict::Wrong(Fault::RaceLost | Fault::Stuck))) => {
                start(&mut commands, game.setup().clone())
            }
            Some((plies, _)) => rewind(&mut commands, &game, plies - 1),
            None => {}
        };
    UiCommand::new("Try the board again", take_back)
        .icon(LuRotateCcw)
        .caption(|| say!("try-again"))
        .enabled_when(|progress: Res<LessonProgress>| {
            matches!(progress.verdict, Some((_, Verdict::Wrong(_))))
        })
}
