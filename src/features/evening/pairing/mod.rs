//! Who plays whom, in each format. Nothing is planned beyond the games that can begin now, so
//! arrivals, departures and corrections need no care of their own.

mod arena;
mod matching;
pub(super) mod round_robin;
pub(super) mod swiss;
pub(super) mod teams;
pub(super) mod winner;

use matching::{best_matching, has};

use super::{
    roster::{Roster, Venue},
    standings::{Pairing, Played},
};
use crate::{
    rules::{ByColor, Color},
    storage::{Evening, EveningFormat},
};

/// The games that can begin now, beside those that are `open`.
pub(super) fn next_pairings(
    evening: &Evening,
    roster: &Roster,
    games: &[Played],
    open: &[Played],
    is_screen_free: bool,
) -> Vec<Pairing> {
    let here = roster.here();
    let is_free = |player: usize| open.iter().all(|game| game.color_of(player).is_none());
    // Those whose phones do not answer are paired only with each other, and so keep nobody waiting.
    let can_begin = |pairing: Pairing| {
        let [white, black] = Color::ALL.map(|color| pairing[color]);
        is_free(white) && is_free(black) && roster[white].is_missing == roster[black].is_missing
    };
    let is_on_screen = |pairing| roster.venue(pairing) == Venue::Screen;
    let (mut candidates, on_screen) = match evening.format {
        EveningFormat::Bughouse | EveningFormat::HandAndBrain | EveningFormat::Vote => {
            return Vec::new();
        }
        EveningFormat::Simul => return simul_games(evening, games, &here),
        EveningFormat::Swiss => {
            return swiss::next_round(evening, games, &idle_in_swiss(evening, games, open, &here));
        }
        EveningFormat::WinnerStaysOn if !open.is_empty() => return Vec::new(),
        EveningFormat::WinnerStaysOn => {
            return Vec::from_iter(winner::next_pairing(evening, games, &roster.at_hand()));
        }
        EveningFormat::Arena => {
            let free = Vec::from_iter(here.iter().copied().filter(|&player| is_free(player)));
            let mut candidates =
                arena::candidates(evening, games, &free, roster.at_hand().len() == 2);
            candidates.retain(|it| can_begin(it.pairing));
            let on_screen =
                candidates.iter().filter(|it| is_on_screen(it.pairing)).min_by_key(|it| it.cost);
            let on_screen = on_screen.map(|it| it.pairing);
            (candidates, on_screen)
        }
        EveningFormat::RoundRobin | EveningFormat::DoubleRoundRobin => {
            let mut due = round_robin::due_games(evening, games, &here);
            let candidates = round_robin::candidates(&due, can_begin);
            due.retain(|it| is_screen_free && can_begin(it.pairing) && is_on_screen(it.pairing));
            (candidates, round_robin::best_to_play(due, games.last().map(|game| game.players)))
        }
    };
    // There is one screen, so its game is chosen first.
    let on_screen = on_screen.filter(|_| is_screen_free);
    let is_taken = |player| on_screen.is_some_and(|pairing| has(pairing, player));
    candidates.retain(|it| {
        !is_on_screen(it.pairing)
            && !Color::ALL.into_iter().any(|color| is_taken(it.pairing[color]))
    });
    on_screen.into_iter().chain(best_matching(&candidates, evening.players.len())).collect()
}

/// Everyone `here` between rounds. Until a round has a result, those without a game can still join it.
pub(super) fn idle_in_swiss(
    evening: &Evening,
    games: &[Played],
    open: &[Played],
    here: &[usize],
) -> Vec<usize> {
    let has_result =
        games.iter().any(|it| it.round >= evening.swiss_round_start && it.score.is_some());
    let is_idle = |&player: &usize| {
        open.is_empty() || !has_result && open.iter().all(|game| game.color_of(player).is_none())
    };
    here.iter().copied().filter(is_idle).collect()
}

/// The first player has White against each of those `here` whom they have yet to meet.
pub(super) fn simul_games(evening: &Evening, games: &[Played], here: &[usize]) -> Vec<Pairing> {
    let is_due = |&&other: &&usize| {
        other != 0
            && !evening.has_skipped(0, other)
            && games.iter().all(|game| !game.is_between(0, other))
    };
    let others = here.iter().filter(is_due).filter(|_| here.contains(&0));
    others.map(|&other| ByColor::new(0, other)).collect()
}

/// The game that would follow at a board that everyone shares.
pub(super) fn after_this_one(
    evening: &Evening,
    games: &[Played],
    here: &[usize],
) -> Option<Pairing> {
    round_robin::best_to_play(
        round_robin::due_games(evening, games, here),
        games.last().map(|game| game.players),
    )
}
