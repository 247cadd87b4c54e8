//! `offhand review`.

use std::{path::Path, sync::atomic::AtomicBool, thread, time::Duration};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{
    arguments::{FileArguments, ReviewArguments},
    error::CliError,
    pgn_files::{Output, for_each_game},
};
use crate::{
    analysis::{Review, ReviewError, opening_boards, opening_of},
    engine::{Analyser, SEARCH_STACK, UciError},
    i18n::{review, say},
    notation::pgn::PgnGame,
    record::Tags,
    rules::ByColor,
    text::{display_path, excerpt, shorten},
};

/// A day, in seconds.
const LONGEST: f64 = 86_400.0;
/// The steps of the bar for one game.
const STEPS: f32 = 100.0;

pub(super) fn run(arguments: &ReviewArguments) -> Result<(), CliError> {
    let seconds =
        arguments.seconds.trim().parse().ok().filter(|seconds| (0.0..=LONGEST).contains(seconds));
    let Some(time) = seconds.map(Duration::from_secs_f64) else {
        return Err(CliError::Message(say!(
            "bad-seconds",
            text = excerpt(&arguments.seconds),
            most = LONGEST
        )));
    };
    let work = || review_file(&arguments.games, time, arguments.engine.as_deref());
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(SEARCH_STACK).spawn_scoped(scope, work)?;
        thread.join().unwrap_or(Err(CliError::Status(1)))
    })
}

fn review_file(
    games: &FileArguments,
    time: Duration,
    engine: Option<&Path>,
) -> Result<(), CliError> {
    let explain = |fault: UciError| {
        format!(
            "{} {}",
            engine.map(display_path).unwrap_or_default(),
            review::program_fault(&fault)
        )
    };
    let start = || Analyser::start(engine).map_err(explain);
    let mut analyser = Ok(start().map_err(CliError::Message)?);
    for_each_game(games, true, |number, entry| {
        if entry.error.is_some() {
            return Output::default();
        }
        let mut game = entry.game.clone();
        name_opening(&mut game);
        let names = ByColor::from_fn(|color| {
            shorten(game.tags.player(color).unwrap_or(Tags::PLAYERS[color]), 20)
        });
        // An engine would judge each move by what its player could not see.
        if time.is_zero() || game.tree.start().variant.has_fog() {
            return Output::exported(&game);
        }
        let (bar, moves) = (progress_bar(number), (&game.tree, game.main_line().node));
        let progress = |_: &Review, share: f32| bar.set_position((share * STEPS) as u64);
        let found =
            analyser.as_mut().map_err(|cause: &mut String| cause.clone()).and_then(|analyser| {
                match Review::of(moves, analyser, time, &AtomicBool::new(false), progress) {
                    Ok(found) => Ok(Some(found)),
                    Err(ReviewError::Program(fault)) => Err(explain(fault)),
                    Err(ReviewError::Stopped) => Ok(None),
                }
            });
        bar.finish_and_clear();
        match &found {
            Ok(Some(found)) => found.write(&mut game.tree, &mut game.tags, |it, has_turned| {
                review::written_verdict(it, &names, has_turned)
            }),
            Ok(None) => {}
            // It may have crashed, and the next game deserves a fresh one.
            Err(_) => analyser = start(),
        }
        let exported = Output::exported(&game);
        Output { failure: exported.failure.or(found.err()), ..exported }
    })
}

fn name_opening(game: &mut PgnGame) {
    if let Some(opening) = opening_of(&opening_boards(game.main_line())) {
        opening.write(&mut game.tags);
    }
}

/// Drawn only if standard error is a terminal.
fn progress_bar(number: u64) -> ProgressBar {
    let bar = ProgressBar::with_draw_target(Some(STEPS as u64), ProgressDrawTarget::stderr());
    ProgressStyle::with_template("{prefix} {wide_bar}")
        .into_iter()
        .for_each(|style| bar.set_style(style));
    bar.with_prefix(say!("game-number", number = number))
}
