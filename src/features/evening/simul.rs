//! Takes the window from board to board, for a player at this screen who has several.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::progress::Progress;
use crate::{
    features::guest::Phones,
    game::{Action, GameRequest, InRoom, Simultaneous, Source, Table, View, Watched},
    platform::{Now, WakeTimer},
    rules::Color,
    ui::Screen,
};

/// How long the window stays at a board after the move.
const STEP_ON_AFTER: Duration = Duration::from_millis(700);

/// Whether someone at this screen has a move to make there, or an offer to answer.
fn needs_screen(table: &Table) -> bool {
    let asked = table.offer.and_then(|offer| offer.by).map(|by| &table.setup().seats[!by]);
    let is_to_move = table.seat_to_move().is_here() && table.board().can_move();
    table.accepts_moves() && (is_to_move || asked.is_some_and(|seat| seat.is_here()))
}

/// After a move at this screen, the window goes on to the board that has waited longest.
pub(super) fn walk_the_simul(
    progress: Res<Progress>,
    others: Query<(Entity, &Table), (With<Simultaneous>, With<InRoom>, Without<Watched>)>,
    watched: Single<&Watched>,
    view: Res<View>,
    phones: Phones,
    screen: Res<State<Screen>>,
    now: Res<Now>,
    mut timer: ResMut<WakeTimer>,
    mut requests: MessageWriter<GameRequest>,
    // The position on the board, and since when it has stood.
    mut stood: Local<Option<(u64, Instant)>>,
) {
    let since = match *stood {
        Some((revision, since)) if revision == view.position_revision() => since,
        _ => stood.insert((view.position_revision(), now.0)).1,
    };
    // As in a hall, an opponent who shares this screen answers when White comes round again.
    let has_moved = view.board().turn == Color::Black
        && view.setup().seats[Color::White].is_here()
        && view.position_revision() > watched.since;
    let is_on_a_break = view.paused && phones.absent_guest(&view).is_none();
    let is_walking = match progress.evening.round_of(&view) {
        Some(_) if view.setup().is_played_elsewhere() || view.is_reviewed() => false,
        Some(_) => !is_on_a_break && (has_moved || !needs_screen(&view)),
        None => view.is_untouched() && progress.is_latest,
    };
    // Any of the player's boards is better than a blank one.
    let is_own = |table: &Table| table.is_live() && !table.setup().is_played_elsewhere();
    let next = others
        .iter()
        .filter(|(_, table)| needs_screen(table) || view.is_untouched() && is_own(table))
        .min_by_key(|(_, it)| (!needs_screen(it), it.position_revision()));
    if let Some((next, _)) = next.filter(|_| is_walking && *screen == Screen::Game) {
        if now.0 >= since + STEP_ON_AFTER || view.is_untouched() {
            requests.write(Action::Watch.by(Source::Program).at(next));
        } else {
            timer.wake_by(since + STEP_ON_AFTER);
        }
    }
}
