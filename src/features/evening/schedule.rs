//! Brings an evening's fixtures up to date: drops those that cannot be played, and pairs whoever is free.

use super::{
    pairing::{idle_in_swiss, next_pairings, swiss, teams},
    progress::Progress,
    roster::Venue,
    standings::{Pairing, Played},
};
use crate::{
    rules::Color,
    storage::{Evening, EveningFormat},
};

/// The evening after one step. It is done again, on a new count, until nothing changes.
pub(super) fn scheduled(progress: &Progress) -> Evening {
    let mut evening = progress.evening.clone();
    // From then on its file says who plays.
    evening
        .fixtures
        .retain(|it| progress.records.get(&it.round).is_none_or(|record| record.file.is_none()));

    let start = evening.swiss_round_start;
    if start > 0 && progress.games.iter().all(|game| game.round < start) {
        return without_last_round(evening);
    }

    let unbegun = progress.games.iter().filter(|game| !progress.records.contains_key(&game.round));
    let lapsed = Vec::from_iter(unbegun.filter(|&&game| has_lapsed(progress, game)));
    for game in &lapsed {
        evening.fixtures.retain(|fixture| fixture.round != game.round);
        if evening.format == EveningFormat::Swiss && !evening.ended {
            give_byes(&mut evening, Color::ALL.map(|color| game.players[color]));
        }
    }
    let has_enough =
        evening.players.len() >= evening.format.min_players() || !progress.games.is_empty();
    if !lapsed.is_empty() || !progress.is_running() || evening.is_out_of_time() || !has_enough {
        return evening;
    }

    let open = Vec::from_iter(progress.open());
    let is_new_round = evening.format == EveningFormat::Swiss && open.is_empty();
    if is_new_round && evening.swiss_rounds_paired >= swiss::rounds(&evening) {
        return evening;
    }
    let is_screen_free = open.iter().all(|&game| progress.venue(game) != Venue::Screen);
    if evening.format.is_for_teams() {
        let games = teams::next_games(progress, progress.new_round(&evening), is_screen_free);
        evening.fixtures.extend(games.into_iter().map(Played::fixture));
        return evening;
    }
    let pairings =
        next_pairings(&evening, &progress.roster, &progress.games, &open, is_screen_free);
    let here = progress.roster.here();
    if is_new_round && !pairings.is_empty() {
        evening.swiss_rounds = swiss::rounds(&evening);
        evening.swiss_rounds_paired += 1;
        evening.swiss_round_start = progress.new_round(&evening);
    } else if is_new_round && here.len() == evening.players.len() {
        // Everyone has met everyone.
        evening.swiss_rounds_paired = swiss::rounds(&evening);
    }
    if evening.format == EveningFormat::Swiss && !(is_new_round && pairings.is_empty()) {
        let idle = idle_in_swiss(&evening, &progress.games, &open, &here);
        give_byes(&mut evening, idle);
    }
    for pairing in pairings {
        add_fixture(&mut evening, progress, pairing);
    }
    evening
}

/// Returns its game.
pub(super) fn add_fixture(evening: &mut Evening, progress: &Progress, pairing: Pairing) -> Played {
    let game = Played::new(progress.new_round(evening), pairing);
    evening.fixtures.push(game.fixture());
    // A game takes the place of this round's bye.
    for player in game.everyone() {
        if evening.players[player].bye == evening.swiss_round_start {
            evening.players[player].bye = 0;
        }
    }
    game
}

/// Nobody gets a second.
fn give_byes(evening: &mut Evening, left_out: impl IntoIterator<Item = usize>) {
    for player in left_out {
        let player = &mut evening.players[player];
        if player.bye == 0 && !player.away {
            player.bye = evening.swiss_round_start;
        }
    }
}

/// A Swiss round of which no game is left has not been played.
fn without_last_round(mut evening: Evening) -> Evening {
    let start = std::mem::take(&mut evening.swiss_round_start);
    evening.swiss_rounds_paired = evening.swiss_rounds_paired.saturating_sub(1);
    for player in evening.players.iter_mut().filter(|player| player.bye == start) {
        player.bye = 0;
    }
    evening
}

/// Whether a game that has not begun is no longer to be played.
fn has_lapsed(progress: &Progress, game: Played) -> bool {
    let (evening, players) =
        (&progress.evening, Vec::from_iter(game.everyone().map(|it| &progress.roster[it])));
    // On a wooden board it may well be under way.
    if evening.ended || progress.venue(game) == Venue::Wooden {
        return evening.ended;
    }
    if evening.format == EveningFormat::Bughouse && progress.other_board(game).is_none() {
        return true;
    } else if progress.is_half_begun(game) {
        return false;
    }
    let is_fixed = matches!(evening.format, EveningFormat::Swiss | EveningFormat::Simul);
    let keeps_one_waiting = players.iter().any(|player| player.is_missing != players[0].is_missing);
    players.iter().any(|player| player.is_away)
        || !is_fixed && (evening.is_out_of_time() || keeps_one_waiting || !progress.can_begin(game))
}
