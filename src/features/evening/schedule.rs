//! Brings an evening's fixtures up to date: drops those that cannot be played, and pairs whoever is free.

use super::{
    pairing::{next_pairings, swiss},
    progress::Progress,
    roster::Venue,
    standings::{Pairing, Played},
};
use crate::{
    rules::Color,
    storage::{Evening, EveningFormat, Fixture, MIN_PLAYERS},
};

/// The evening after one step. It is done again, on a new count, until nothing changes.
pub(super) fn scheduled(progress: &Progress) -> Evening {
    let mut evening = progress.evening.clone();
    // From then on its file says who plays.
    evening
        .fixtures
        .retain(|it| progress.records.get(&it.round).is_none_or(|record| record.file.is_none()));

    let unbegun = progress.games.iter().filter(|game| !progress.records.contains_key(&game.round));
    let lapsed = Vec::from_iter(unbegun.filter(|&&game| has_lapsed(progress, game)));
    for game in &lapsed {
        evening.fixtures.retain(|fixture| fixture.round != game.round);
        if evening.format == EveningFormat::Swiss && !evening.ended {
            give_byes(&mut evening, Color::ALL.map(|color| game.players[color]));
        }
    }
    let has_enough = evening.players.len() >= MIN_PLAYERS || !progress.games.is_empty();
    if !lapsed.is_empty() || !progress.is_running() || evening.is_out_of_time() || !has_enough {
        return evening;
    }

    let open = Vec::from_iter(progress.open());
    let is_new_round = evening.format == EveningFormat::Swiss && open.is_empty();
    if is_new_round && evening.swiss_rounds_paired >= swiss::rounds(&evening) {
        return evening;
    }
    let is_screen_free = open.iter().all(|&game| progress.venue(game) != Venue::Screen);
    let pairings =
        next_pairings(&evening, &progress.roster, &progress.games, &open, is_screen_free);
    let here = progress.roster.here();
    if is_new_round && !pairings.is_empty() {
        evening.swiss_rounds = swiss::rounds(&evening);
        evening.swiss_rounds_paired += 1;
        let plays = |player| {
            pairings.iter().any(|it| Color::ALL.into_iter().any(|color| it[color] == player))
        };
        give_byes(&mut evening, here.into_iter().filter(|&player| !plays(player)));
    } else if is_new_round && here.len() == evening.players.len() {
        // Everyone has met everyone.
        evening.swiss_rounds_paired = swiss::rounds(&evening);
    }
    for pairing in pairings {
        add_fixture(&mut evening, progress, pairing);
    }
    evening
}

/// Returns its game.
pub(super) fn add_fixture(evening: &mut Evening, progress: &Progress, pairing: Pairing) -> Played {
    let round = progress.new_round(evening);
    evening.fixtures.push(Fixture { round, players: Color::ALL.map(|color| pairing[color]) });
    Played { round, players: pairing, score: None }
}

fn give_byes(evening: &mut Evening, left_out: impl IntoIterator<Item = usize>) {
    for player in left_out {
        let player = &mut evening.players[player];
        player.had_bye |= !player.away;
    }
}

/// Whether a game that has not begun is no longer to be played.
fn has_lapsed(progress: &Progress, game: Played) -> bool {
    let (evening, players) =
        (&progress.evening, Color::ALL.map(|it| &progress.roster[game.players[it]]));
    if evening.ended || players.iter().any(|player| player.is_away) {
        return true;
    }
    // On a wooden board it may well be under way.
    let is_fixed = matches!(evening.format, EveningFormat::Swiss | EveningFormat::Simul)
        || progress.venue(game) == Venue::Wooden;
    let keeps_one_waiting = players[0].is_missing != players[1].is_missing;
    !is_fixed && (evening.is_out_of_time() || keeps_one_waiting || !progress.can_begin(game))
}
