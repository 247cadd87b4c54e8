//! Reviewing games in the background, one at a time.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    analysis::{Opening, Review, ReviewError, opening_boards, opening_of},
    engine::{Analyser, SEARCH_STACK},
    game::{
        Action, Edit, GameRequest, Notices, Preferences, ReviewWanted, Source, Table, View, Watched,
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
    app.insert_resource(ReviewJob { worker, table: None, share: 0.0, is_watched: false });
    app.add_systems(Update, receive.in_set(Phase::Input));
    app.add_systems(Update, take_next.in_set(Phase::Follow));
}

#[derive(Resource)]
pub(super) struct ReviewJob {
    worker: Worker<ReviewRequest, ReviewUpdate>,
    /// The one under review, with its revision when that began.
    table: Option<(Entity, u64)>,
    share: f32,
    is_watched: bool,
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
    /// The share that is done, while the watched table is being reviewed.
    pub(super) fn progress(&self) -> Option<f32> {
        (self.worker.is_busy() && self.is_watched).then_some(self.share)
    }

    fn start(&mut self, entity: Entity, table: &Table, preferences: &Preferences) {
        (self.table, self.share) = (Some((entity, table.revision())), 0.0);
        let (tree, last) = (table.sheet.tree.clone(), table.sheet.last);
        self.worker.ask(ReviewRequest { tree, last, engine: preferences.analysis_program() });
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

/// Drops a review whose game has changed, and starts the next that a phone has asked for.
fn take_next(
    mut commands: Commands,
    tables: Query<(&Table, Has<Watched>)>,
    wanted: Query<(Entity, &Table), With<ReviewWanted>>,
    preferences: Res<Preferences>,
    mut job: ResMut<ReviewJob>,
) {
    let stands =
        |entity, revision| tables.get(entity).is_ok_and(|it| it.0.has_position_of(revision));
    if let Some((entity, revision)) = job.table
        && !(job.worker.is_busy() && stands(entity, revision))
    {
        job.worker.cancel();
        job.table = None;
        if wanted.contains(entity) {
            commands.entity(entity).try_remove::<ReviewWanted>();
        }
        commands.write_message(RequestRedraw);
    } else if job.table.is_none() {
        for (entity, table) in &wanted {
            if table.is_reviewed() || !table.is_reviewable() {
                commands.entity(entity).try_remove::<ReviewWanted>();
            } else if job.table.is_none() {
                job.start(entity, table, &preferences);
            }
        }
    }
    job.is_watched = job.table.is_some_and(|(entity, _)| tables.get(entity).is_ok_and(|it| it.1));
}

/// Starts a review, ahead of any phone's, or stops the one under way and keeps what it has found.
pub(super) fn start_or_stop_review(
    watched: Single<Entity, With<Watched>>,
    game: Res<View>,
    preferences: Res<Preferences>,
    mut job: ResMut<ReviewJob>,
) {
    if job.progress().is_some() {
        job.worker.cancel();
    } else if game.is_reviewable() {
        job.start(*watched, &game, &preferences);
    }
}

fn receive(
    preferences: Res<Preferences>,
    mut job: ResMut<ReviewJob>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<GameRequest>,
) {
    match (job.worker.answers().pop(), job.table) {
        (Some(ReviewUpdate::Found(review, opening, share)), Some((table, revision))) => {
            job.share = share;
            let edit = Action::Edit(Edit::Review(Box::new(review), opening));
            requests.write(edit.by(Source::Program).at(table).for_position_at(revision));
        }
        (Some(ReviewUpdate::Failed(ReviewError::Program(fault))), _) => {
            notices.add(engine_trouble(&preferences.analysis_engine, &fault))
        }
        _ => {}
    }
}
