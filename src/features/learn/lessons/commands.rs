//! Starting a lesson, trying a board again, and going on to the next.

use bevy::prelude::*;
use icondata_lu::{LuArrowRight, LuPlay, LuRotateCcw, LuSkipForward};

use super::{
    catalogue::{Course, Goal, LESSONS, Practice, lesson_of},
    first_game::{FIRST_GAME, play_with_help},
    judge::Verdict,
    progress::LessonProgress,
};
use crate::{
    analysis::puzzles::Theme,
    features::learn::{
        commands::{rewind, start},
        learner::Learner,
        pace::go_on_by_press,
        puzzles::puzzles_on,
    },
    game::View,
    i18n::say,
    record::{Exercise, Level, Setup},
    rules::{Board, Color},
    ui::{ACTIONS, AddAnswer, AddToSlot, ButtonStyle, UiCommand, offered_button},
};

pub(super) fn plugin(app: &mut App) {
    app.add_answer(80, ButtonStyle::Primary, try_again()).add_answer(
        80,
        ButtonStyle::Primary,
        next_board(),
    );
    app.add_suggestion(70, practise())
        .add_to_slot(ACTIONS, 70, || offered_button(skip_board(), ButtonStyle::Tool));
    go_on_by_press(app, || [try_again(), next_board()]);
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

pub(in crate::features::learn) fn first_undone(course: Course, learner: &Learner) -> Option<usize> {
    course.lessons().find(|&lesson| LESSONS[lesson].first_undone(learner.learning()).is_some())
}

pub(in crate::features::learn) fn next_lesson(course: Course) -> UiCommand {
    let go_on = move |mut commands: Commands, learner: Learner| match first_undone(course, &learner)
    {
        Some(lesson) => start_lesson(&mut commands, lesson, &learner),
        None => commands.set_state(FIRST_GAME),
    };
    UiCommand::new("Next lesson", go_on).icon(LuPlay).live_caption(move |learner: Learner| {
        match first_undone(course, &learner) {
            Some(lesson) => say!("next-lesson", title = LESSONS[lesson].title()),
            None => say!("first-game"),
        }
    })
}

fn go_on(mut commands: Commands, game: Res<View>, learner: Learner) {
    let Some(Exercise::Lesson(lesson, index)) = game.setup().exercise else { return };
    if index + 1 < LESSONS[lesson].boards.len() {
        start_board(&mut commands, (lesson, index + 1), &learner);
    } else if Course::of(lesson).lessons().contains(&(lesson + 1)) {
        start_lesson(&mut commands, lesson + 1, &learner);
    } else {
        commands.set_state(FIRST_GAME);
    }
}

fn is_solved(progress: Res<LessonProgress>) -> bool {
    matches!(progress.verdict, Some((_, Verdict::Solved)))
}

fn next_board() -> UiCommand {
    UiCommand::new("Next board", go_on)
        .icon(LuArrowRight)
        .caption(|| say!("next"))
        .enabled_when(is_solved)
}

fn skip_board() -> UiCommand {
    UiCommand::new("Skip the board", go_on)
        .icon(LuSkipForward)
        .caption(|| say!("skip"))
        .enabled_when(|game: Res<View>| game.setup().is_lesson())
}

impl Practice {
    /// A test makes sure that there is one.
    pub(super) fn command(&self) -> Option<UiCommand> {
        Some(match self {
            Self::Puzzles(key) => puzzles_on(Some(Theme::from_key(key)?)),
            Self::Game(fen) => {
                let game = Setup::from_board(Board::from_fen(fen).ok()?);
                UiCommand::new("Play it out", play_with_help(game, Level::all().next()))
            }
        })
    }
}

/// It is offered once the last board is solved.
fn practise() -> UiCommand {
    let practice = |game: &View| {
        let (lesson, _) =
            lesson_of(game.setup()).filter(|(lesson, board)| board + 1 == lesson.boards.len())?;
        lesson.practice.as_ref()
    };
    let start = move |mut commands: Commands, game: Res<View>| {
        if let Some(command) = practice(&game).and_then(Practice::command) {
            commands.queue(command);
        }
    };
    UiCommand::new("Practise", start)
        .caption(|| say!("lesson-practise"))
        .enabled_when(is_solved)
        .enabled_when(move |game: Res<View>| practice(&game).is_some())
}

fn try_again() -> UiCommand {
    let take_back =
        |mut commands: Commands, game: Res<View>, progress: Res<LessonProgress>| match progress
            .verdict
        {
            Some((_, Verdict::Wrong(fault))) if fault.needs_a_fresh_start() => {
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
