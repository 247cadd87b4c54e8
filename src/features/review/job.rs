//! Reviewing the game on the board in the background.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::{
    analysis::{Opening, Review, ReviewError, opening_boards, opening_of},
    engine::Analyser,
    engine::SEARCH_STACK,
    game::{
        Action, Edit, GameRequest, Notices, Preferences, ReviewWanted, Source, View,
        position_changed,
    },
    i18n::review::engine_trouble,
    platform::{JobContext, Phase, Worker},
    record::GameTree,
    rules::NodeId,
};

/// With what goes before and after, forty moves then take about five seconds.
const PER_HALF_MOVE: Duration = Duration::from_millis(58);
const TIMES: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(60));
/// How many times in a review its results so far are shown.
const PROGRESS_REPORTS: u32 = 12;

pub(super) fn plugin(app: &mut App) {
    let worker = Worker::new(app.world(), "review", review).with_stack(SEARCH_STACK);
    app.insert_resource(ReviewJob { worker, share: 0.0 });
    app.add_systems(Update, receive.in_set(Phase::Input));
    app.add_observer(start_if_due);
    app.add_systems(Update, stop.run_if(position_changed).in_set(Phase::Follow));
}

#[derive(Resource)]
pub(super) struct ReviewJob {
    worker: Worker<ReviewRequest, ReviewUpdate>,
    share: f32,
}

struct ReviewRequest {
    tree: GameTree,
    /// The end of the line to review.
    last: NodeId,
    /// `None` for the built-in engine.
    engine: Option<PathBuf>,
}

enum ReviewUpdate {
    Found(Review, Option<Opening>, f32),
    Failed(ReviewError),
}

impl ReviewJob {
    /// The share that is done, while a review is under way.
    pub(super) fn progress(&self) -> Option<f32> {
        self.worker.is_busy().then_some(self.share)
    }
}

fn review(
    ReviewRequest { tree, last, engine }: ReviewRequest,
    job: &JobContext<ReviewUpdate>,
) -> ReviewUpdate {
    let time = (PER_HALF_MOVE * tree.at(last).plies() as u32).clamp(TIMES.0, TIMES.1);
    let opening = opening_of(&opening_boards(tree.at(last)));
    let mut shown_at = Instant::now();
    let progress = |review: &Review, share| {
        if shown_at.elapsed() >= time / PROGRESS_REPORTS {
            shown_at = Instant::now();
            job.report(ReviewUpdate::Found(review.clone(), opening, share));
        }
    };
    Analyser::start(engine.as_deref())
        .map_err(ReviewError::Program)
        .and_then(|mut analyser| {
            Review::of((&tree, last), &mut analyser, time, job.stop_flag(), progress)
        })
        .map_or_else(ReviewUpdate::Failed, |review| ReviewUpdate::Found(review, opening, 1.0))
}

fn stop(mut review_job: ResMut<ReviewJob>) {
    review_job.worker.cancel();
}

fn start_if_due(_: On<ReviewWanted>, mut commands: Commands, game: Res<View>, job: Res<ReviewJob>) {
    if !job.worker.is_busy() && !game.is_reviewed() {
        commands.run_system_cached(start_or_stop_review);
    }
}

/// Starts a review, or stops the one under way and keeps what it has found.
pub(super) fn start_or_stop_review(
    game: Res<View>,
    preferences: Res<Preferences>,
    mut review_job: ResMut<ReviewJob>,
) {
    if review_job.worker.is_busy() {
        review_job.worker.cancel();
    } else if game.is_reviewable() {
        review_job.share = 0.0;
        let (tree, last) = (game.sheet.tree.clone(), game.sheet.last);
        review_job.worker.ask(ReviewRequest { tree, last, engine: preferences.analysis_program() });
    }
}

fn receive(
    (game, preferences): (Res<View>, Res<Preferences>),
    mut review_job: ResMut<ReviewJob>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<GameRequest>,
) {
    match review_job.worker.answers().pop() {
        Some(ReviewUpdate::Found(review, opening, share)) => {
            review_job.share = share;
            let edit = Action::Edit(Edit::Review(Box::new(review), opening));
            requests.write(edit.by(Source::Program).for_position_at(game.revision()));
        }
        Some(ReviewUpdate::Failed(ReviewError::Program(fault))) => {
            notices.add(engine_trouble(&preferences.analysis_engine, &fault))
        }
        Some(ReviewUpdate::Failed(ReviewError::Stopped)) | None => {}
    }
}
