//! The engine's best lines for the position on show. It never runs during a live game.

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use bevy::prelude::*;

use super::{note_dialog::is_studied, retry::Retry};
use crate::{
    board::ViewedPosition,
    engine::{Analyser, EnginePosition, SEARCH_STACK, UciError, Variation},
    game::{Notices, Preferences, View},
    i18n::{review::engine_trouble, say},
    platform::{JobContext, Phase, Worker},
    rules::Board,
    ui::{ACTIONS, AddShortcut, AddToSlot, Chord, UiCommand, chosen_when, shown_when, tool},
};

/// For one position, after which the processor is idle again.
const TIME: Duration = Duration::from_secs(6);

/// A question of `None` lets the engine go.
type Evaluator = Worker<Option<(EnginePosition, Option<PathBuf>)>, Answer>;
type Answer = Result<Vec<Variation>, UciError>;

pub(super) fn plugin(app: &mut App) {
    let kept = Mutex::new(None);
    let work = move |question, job: &JobContext<Answer>| {
        evaluate(question, &mut kept.lock().unwrap_or_else(PoisonError::into_inner), job)
    };
    app.insert_resource(Evaluator::new(app.world(), "evaluation", work).with_stack(SEARCH_STACK));
    app.init_resource::<Evaluation>().add_systems(Update, follow.in_set(Phase::Follow));
    app.add_shortcut(310, Chord::Ctrl('e'), toggle_evaluation());
    app.add_to_slot(ACTIONS, 80, || {
        (
            tool(toggle_evaluation()),
            chosen_when(|evaluation: Res<Evaluation>| evaluation.is_wanted),
            shown_when(is_studied),
        )
    });
}

#[derive(Resource, Default)]
pub(super) struct Evaluation {
    pub is_wanted: bool,
    /// The position and the program last asked; `None` while nothing is evaluated.
    asked: Option<(Board, Option<PathBuf>)>,
    /// From that position, the best first.
    pub lines: Vec<Variation>,
    /// White's, in per cent. It outlasts its position, so that the bar does not jump between two.
    pub chances: Option<f32>,
}

impl Evaluation {
    pub(super) const LINES: usize = 3;

    pub(super) const fn is_running(&self) -> bool {
        self.asked.is_some()
    }
}

fn toggle_evaluation() -> UiCommand {
    UiCommand::new("Evaluation", |mut evaluation: ResMut<Evaluation>| evaluation.is_wanted ^= true)
        .icon(icondata_lu::LuGauge)
        .caption(|| say!("best-lines"))
        .help(|| say!("help-evaluation"))
        .enabled_when(|game: Res<View>| game.is_reviewable())
}

fn evaluate(
    question: Option<(EnginePosition, Option<PathBuf>)>,
    kept: &mut Option<(Option<PathBuf>, Analyser)>,
    job: &JobContext<Answer>,
) -> Answer {
    let (last, Some((position, engine))) = (kept.take(), question) else { return Ok(Vec::new()) };
    let mut analyser = match last.filter(|(path, _)| *path == engine) {
        Some((_, analyser)) => analyser,
        None => Analyser::start(engine.as_deref())?,
    };
    let progress = |lines: &[Variation]| job.report(Ok(lines.to_vec()));
    let lines = analyser.analyse(&position, Evaluation::LINES, TIME, job.stop_flag(), progress)?;
    *kept = Some((engine, analyser));
    Ok(lines)
}

fn follow(
    (viewed, preferences, retry): (ViewedPosition, Res<Preferences>, Res<Retry>),
    (mut evaluation, mut evaluator): (ResMut<Evaluation>, ResMut<Evaluator>),
    mut notices: ResMut<Notices>,
) {
    let may_run = evaluation.is_wanted
        && viewed.game.is_reviewable()
        && !retry.hides_the_answer()
        && !viewed.is_draft();
    let wanted = may_run.then(|| (*viewed.board(), preferences.analysis_program()));
    if wanted != evaluation.asked {
        evaluator
            .ask(wanted.clone().map(|(_, engine)| (EnginePosition::at(viewed.history()), engine)));
        evaluation.chances = evaluation.chances.filter(|_| may_run);
        (evaluation.asked, evaluation.lines) = (wanted, Vec::new());
    }
    match evaluator.answers().pop() {
        Some(Ok(lines)) => {
            let best = lines.first().map(|best| best.value.for_white(viewed.board().turn));
            evaluation.chances = best.map(|value| value.chances()).or(evaluation.chances);
            evaluation.lines = lines;
        }
        Some(Err(fault)) => {
            notices.add(engine_trouble(&preferences.analysis_engine, &fault));
            *evaluation = Evaluation::default();
        }
        None => {}
    }
}
