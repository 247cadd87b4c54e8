//! How long an evening will take, and which format and clock fit the time that there is.

use super::{pairing::swiss, progress::Progress, roster::Roster};
use crate::{
    record::TimeControl,
    storage::{Evening, EveningFormat},
};

/// The slowest comes first.
const CLOCKS: [&str; 4] = ["15+10", "10+5", "5+0", "3+2"];
const USUAL_MOVES: u32 = 40;
/// In minutes: a game without clocks, and finding the next opponent.
const UNTIMED_GAME: f32 = 20.0;
const CHANGEOVER: f32 = 2.0;
/// A round waits for its longest game. An ordinary one takes this share of that.
const USUAL_SHARE: f32 = 0.8;
/// With fewer, a Swiss is hardly shorter than everyone playing everyone.
const MIN_FOR_SWISS: usize = 6;
const MAX_FOR_EVERYONE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Estimate {
    Minutes(u32),
    GamesEach(u32),
    /// It goes on until the host ends it.
    Open,
}

fn round_minutes(clock: &str) -> f32 {
    let both_clocks = |control: TimeControl| {
        2.0 * (control.first.time + control.bonus(0) * USUAL_MOVES).as_secs_f32() / 60.0
    };
    clock.parse().map_or(UNTIMED_GAME, both_clocks) + CHANGEOVER
}

pub(crate) fn estimate(evening: &Evening, roster: &Roster) -> Estimate {
    let here = roster.here();
    let (players, round) = (here.len().max(2) as f32, round_minutes(&evening.clock));
    let at_screen =
        here.iter().filter(|&&it| roster[it].needs_screen() && !roster[it].is_wooden).count()
            as f32;
    // The games of one round that need this screen come one after another.
    let screen_games = at_screen - at_screen * (at_screen - 1.0) / (2.0 * (players - 1.0));
    let screen_games =
        screen_games * (players - 1.0) / (here.len().max(2).next_multiple_of(2) - 1) as f32;
    let minutes = |rounds: u32| {
        Estimate::Minutes(
            (rounds as f32 * round.max(screen_games * round * USUAL_SHARE)).round() as u32
        )
    };
    let rounds_for_all = here.len().max(2).next_multiple_of(2) as u32 - 1;
    let games_each = |boards: f32| {
        let games =
            evening.minutes as f32 / (round * USUAL_SHARE) * (2.0 * boards / players).min(1.0);
        if evening.minutes == 0 {
            Estimate::Open
        } else {
            Estimate::GamesEach((games.round() as u32).max(1))
        }
    };
    match evening.format {
        EveningFormat::RoundRobin => minutes(rounds_for_all),
        EveningFormat::DoubleRoundRobin => minutes(2 * rounds_for_all),
        EveningFormat::Swiss => minutes(swiss::rounds(evening).min(rounds_for_all)),
        EveningFormat::Arena => games_each((players - at_screen) / 2.0 + at_screen.min(1.0)),
        EveningFormat::WinnerStaysOn => games_each(1.0),
        EveningFormat::Bughouse | EveningFormat::HandAndBrain | EveningFormat::Vote => {
            Estimate::Open
        }
        EveningFormat::Simul if evening.clock.is_empty() => {
            Estimate::Minutes((round + 2.0 * players) as u32)
        }
        EveningFormat::Simul => Estimate::Minutes(round as u32),
    }
}

impl Progress {
    /// `None` where there is no telling.
    pub(crate) fn minutes_left(&self) -> Option<u32> {
        let evening = &self.evening;
        let Estimate::Minutes(minutes) = estimate(evening, &self.roster) else {
            return evening.seconds_left().map(|seconds| seconds.div_ceil(60));
        };
        let total =
            self.total.unwrap_or(swiss::rounds(evening) as usize * (self.roster.here().len() / 2));
        let left =
            total.saturating_sub(self.games.iter().filter(|game| game.score.is_some()).count());
        (minutes * left as u32).checked_div(total as u32)
    }
}

/// What the host has not chosen is chosen to fit: the fullest format, and then the slowest clock.
pub(crate) fn proposal(
    evening: &Evening,
    roster: &Roster,
    keeps_format: bool,
    keeps_clock: bool,
) -> Evening {
    use EveningFormat::{Arena, RoundRobin, Simul, Swiss, WinnerStaysOn};

    let players = roster.here().len();
    let formats = match keeps_format {
        true => vec![evening.format],
        false if evening.minutes == 0 && players > MAX_FOR_EVERYONE && !roster.has_one_board() => {
            vec![Swiss]
        }
        false if evening.minutes == 0 => vec![RoundRobin],
        false => {
            let fallback = if roster.has_one_board() { WinnerStaysOn } else { Arena };
            [RoundRobin, Swiss, fallback]
                .into_iter()
                .filter(|&it| it != Swiss || players >= MIN_FOR_SWISS)
                .collect()
        }
    };
    let mut proposed = evening.clone();
    for format in formats {
        let clocks = match keeps_clock {
            true => vec![evening.clock.as_str()],
            false if format == EveningFormat::Bughouse => vec!["5+0"],
            false if evening.minutes == 0 || format == Simul || format.is_for_teams() => vec![""],
            false => CLOCKS.into(),
        };
        for clock in clocks {
            (proposed.format, proposed.clock) = (format, clock.into());
            match estimate(&proposed, roster) {
                Estimate::Minutes(minutes) if minutes > evening.minutes => {}
                Estimate::GamesEach(games) if games < 5 => {}
                _ => return proposed,
            }
        }
    }
    proposed
}
