//! Keeps the evening going: starts its games, pauses them, counts its time and lets finished tables go.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{
    organiser::Organiser,
    progress::Progress,
    roster::Venue,
    simul::walk_the_simul,
    standings::Played,
    state::{EveningPhase, Tonight},
};
use crate::{
    features::guest::{Phones, Shown},
    game::{
        Action, Closed, GameRequest, Home, InRoom, ReviewWanted, RoomView, Simultaneous, Source,
        Table, View, Watched,
    },
    platform::{Now, WakeTimer},
    storage::EveningFormat,
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartGames>();
    let has_evening = |progress: Res<Progress>| progress.exists();
    let systems = (start_games, complete_matches, adjourn_tables, count_time, walk_the_simul)
        .run_if(has_evening);
    app.add_systems(Update, (systems, keep_tables).in_set(EveningPhase::Run));
}

/// The host starts whatever is due, and lets paused games go on.
#[derive(Message)]
pub(crate) struct StartGames;

/// A game away from this screen starts by itself once both its players are ready.
fn start_games(
    mut asked: MessageReader<StartGames>,
    mut organiser: Organiser,
    view: Res<View>,
    mut is_asked: Local<bool>,
) {
    *is_asked |= asked.read().last().is_some();
    let progress = &organiser.progress;
    if !progress.is_loaded || !(*is_asked || progress.is_changed()) {
        return;
    }
    let (is_asked, is_simul) =
        (std::mem::take(&mut *is_asked), progress.evening.format == EveningFormat::Simul);
    let is_ready = |player: usize| {
        let walks = is_simul && player == 0 && progress.live().next().is_some();
        walks || progress.roster[player].is_ready
    };
    let starts = |&game: &Played| match progress.venue(game) {
        _ if progress.evening.paused || !progress.can_begin(game) => false,
        Venue::Wooden => false,
        Venue::Screen if !is_simul => false,
        _ if progress.other_board(game).is_some_and(|it| progress.table(it.round).is_some()) => {
            false
        }
        _ if game.everyone().all(|it| progress.roster[it].is_missing) => false,
        _ => {
            is_asked
                || progress.boards_of(game).into_iter().flat_map(Played::everyone).all(is_ready)
        }
    };
    // A game that is to be played again may be due beside its players' next.
    let mut starting = Vec::<Played>::new();
    let on_screen = progress.on_screen().filter(|_| is_asked && !progress.evening.paused);
    for game in progress.due().filter(starts) {
        if is_simul || !starting.iter().chain(&on_screen).any(|other| other.shares_a_player(game)) {
            starting.push(game);
        }
    }
    // In a simul that is already on the board, the window keeps its place.
    let walks_here = is_simul && progress.evening.round_of(&view).is_some();
    for game in starting {
        organiser.open(game);
    }
    if let Some(game) = on_screen {
        if walks_here || is_simul && organiser.progress.table(game.round).is_none() {
            organiser.commands.set_state_if_neq(Screen::Game);
        } else {
            organiser.play(game);
        }
    }
}

/// The second board of a Bughouse match begins with the first. After a kill it may lack its result.
fn complete_matches(mut organiser: Organiser) {
    let progress = &organiser.progress;
    if !progress.is_loaded || !progress.is_changed() {
        return;
    }
    let halves = progress.open().filter_map(|game| Some((game, progress.other_board(game)?)));
    for (game, other) in Vec::from_iter(halves) {
        let progress = &organiser.progress;
        let [has_table, other_has_table] =
            [game, other].map(|it| progress.table(it.round).is_some());
        match other.score {
            Some(score) if !(has_table && other_has_table) => {
                organiser.record_board(game, score.reversed())
            }
            None if other_has_table && !has_table && !progress.is_over => {
                match progress.venue(other) {
                    Venue::Screen => organiser.open(game),
                    _ => organiser.play(game),
                }
            }
            _ => {}
        }
    }
}

fn adjourn_tables(
    progress: Res<Progress>,
    tables: Query<(Entity, &Table), Without<Closed>>,
    mut requests: MessageWriter<GameRequest>,
) {
    for (entity, table) in tables.iter().filter(|(_, table)| table.is_live()) {
        let is_paused = progress.is_running()
            && progress.evening.paused
            && progress.evening.round_of(table).is_some();
        if table.is_adjourned != is_paused {
            requests.write(Action::Adjourn(is_paused).by(Source::Program).at(entity));
        }
    }
}

/// The games that a restart has paused, and whose players are all there.
pub(crate) fn waiting_tables(
    progress: &Progress,
    tables: &Query<&RoomView>,
    phones: &Phones,
) -> Vec<Entity> {
    let waits = |table: &RoomView| {
        let mut boards = tables.iter().filter(|it| it.id == table.id || it.is_partner_of(table));
        table.paused && boards.all(|it| phones.absent_guest(it).is_none())
    };
    let live = progress.live().filter_map(|game| progress.table(game.round));
    live.filter(|&table| tables.get(table).is_ok_and(waits)).collect()
}

/// It is written down each minute, so a kill gives back less than that.
fn count_time(
    progress: Res<Progress>,
    now: Res<Now>,
    mut tonight: ResMut<Tonight>,
    mut timer: ResMut<WakeTimer>,
    mut counted_to: Local<Option<Instant>>,
) {
    let evening = &progress.evening;
    let is_attended = progress.is_latest && evening.is_recent() || progress.live().next().is_some();
    let runs =
        progress.is_running() && !evening.paused && evening.format.is_open_ended() && is_attended;
    let left = evening.seconds_left().filter(|&left| runs && left > 0);
    let since = counted_to.take();
    let passed = since.map_or(0, |since| now.0.saturating_duration_since(since).as_secs() as u32);
    let to_next_minute = left.map(|left| (left - 1) % 60 + 1);
    let is_due = passed > 0 && to_next_minute.is_none_or(|seconds| passed >= seconds);
    if is_due
        && !evening.in_lobby
        && let Some(evening) = tonight.evening_mut()
    {
        evening.seconds_used = evening.seconds_used.saturating_add(passed);
    }
    if let Some(seconds) = to_next_minute {
        let since =
            since.unwrap_or(now.0) + Duration::from_secs(if is_due { passed.into() } else { 0 });
        *counted_to = Some(since);
        timer.wake_by(if is_due { now.0 } else { since + Duration::from_secs(seconds.into()) });
    }
}

/// A finished game keeps its table while it is its players' last, or a phone shows it.
fn keep_tables(
    mut commands: Commands,
    progress: Res<Progress>,
    tables: Query<
        (Entity, &Table, Has<InRoom>, Has<Home>, Has<Watched>, Has<ReviewWanted>),
        Without<Closed>,
    >,
    phones: Query<&Shown>,
    mut requests: MessageWriter<GameRequest>,
) {
    let is_simul = progress.evening.format == EveningFormat::Simul;
    for (entity, table, is_in_room, is_home, is_watched, is_under_review) in tables {
        let is_needed = |round| {
            let Some(game) = progress.game(round) else { return table.is_live() };
            let mut later = progress
                .games
                .iter()
                .filter(|it| it.round > round && progress.records.contains_key(&it.round));
            let is_last = is_simul || !later.any(|it| it.shares_a_player(game));
            let is_saved = progress.records.get(&round).is_some_and(|record| record.is_saved);
            let is_shown = phones.iter().any(|it| {
                matches!(it, Shown::Own(_) | Shown::Chosen(_)) && it.table() == Some(entity)
            });
            game.score.is_none()
                || !is_saved
                || is_last
                || is_shown
                || is_under_review
                || is_watched
        };
        let round = progress.evening.round_of(table);
        match (round.is_some_and(is_needed), is_in_room) {
            (true, false) => _ = commands.entity(entity).insert(InRoom),
            (false, true) => {
                commands.entity(entity).remove::<(InRoom, Simultaneous)>();
                // A game that has been taken out of the evening leaves the board.
                if round.is_none() && table.is_live() && is_home && !table.is_untouched() {
                    requests.write(Action::Start(default()).by(Source::Program).at(entity));
                } else if round.is_none() && is_watched && !is_home {
                    requests.write(Action::GoHome.by(Source::Program));
                }
            }
            _ => {}
        }
        let goes_on_unwatched = is_simul || progress.evening.format == EveningFormat::Bughouse;
        if round.is_some() && goes_on_unwatched && progress.is_changed() {
            commands.entity(entity).try_insert(Simultaneous);
        }
    }
}
