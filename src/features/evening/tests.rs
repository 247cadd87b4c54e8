//! The pairing and the table, with no window.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fastrand::Rng;

use super::{
    counting::roster,
    pairing::{
        round_robin::{berger, overlap},
        swiss,
    },
    plan::{Estimate, estimate, proposal},
    progress::{Progress, Record},
    roster::{Roster, Venue},
    schedule::scheduled,
    standings::{Played, TieBreak, has_bye, scored, standings},
};
use crate::{
    rules::{ByColor, Color, Score},
    storage::{DocumentEntry, Entrant, Evening, EveningFormat, MAX_PLAYERS, People, Skip},
};

const SCORES: [Score; 3] = [Score::Win(Color::White), Score::Draw, Score::Win(Color::Black)];

fn evening(players: usize, format: EveningFormat) -> Evening {
    let players = (0..players).map(|number| Entrant::person(&format!("Player {number}"))).collect();
    Evening { id: "tonight".into(), format, players, ..default() }
}

/// An evening with its games, as the window would count and pair it.
struct Room {
    progress: Progress,
    /// The players before this one have phones.
    phones: usize,
}

impl Room {
    fn new(evening: Evening, phones: usize) -> Self {
        let mut room = Self { progress: Progress { evening, ..default() }, phones };
        room.count();
        room
    }

    fn roster(&self) -> Roster {
        let mut roster = roster(&self.progress.evening, &People::default());
        roster.iter_mut().take(self.phones).for_each(|it| it.phone = Some(Entity::PLACEHOLDER));
        roster
    }

    fn count(&mut self) {
        let (mut evening, records) = (self.progress.evening.clone(), self.progress.records.clone());
        loop {
            self.progress = Progress::of(&evening, self.roster(), records.clone());
            evening = scheduled(&self.progress);
            if evening == self.progress.evening {
                break;
            }
        }
    }

    /// With no `score` it is being played.
    fn enter(&mut self, game: Played, score: Option<Score>) {
        let record = Record {
            mates: ByColor::default(),
            players: ByColor::from_fn(|it| self.progress.roster[game.players[it]].key.clone()),
            score,
            table: score.is_none().then_some(Entity::PLACEHOLDER),
            is_on_screen: self.progress.venue(game) == Venue::Screen,
            file: Some(default()),
            is_saved: true,
            plies: 10,
            is_mate: false,
            comeback: 0,
        };
        self.progress.records.insert(game.round, record);
    }

    fn play_round(&mut self, score: impl FnMut() -> Score) -> usize {
        let open = Vec::from_iter(self.progress.open());
        for (&game, score) in open.iter().zip(std::iter::repeat_with(score)) {
            self.enter(game, Some(score));
        }
        self.count();
        open.len()
    }
}

fn play(games: &mut Vec<Played>, players: ByColor<usize>, score: Score) {
    let round = games.last().map_or(1, |last| last.round + 1);
    games.push(Played { score: Some(score), ..Played::new(round, players) });
}

fn played_out(evening: &Evening) -> Vec<Played> {
    let mut room = Room::new(evening.clone(), 0);
    while room.play_round(|| Score::Draw) > 0 {}
    room.progress.games
}

fn surplus_of_whites(games: &[Played], player: usize) -> i32 {
    let colors = games.iter().filter_map(|game| game.color_of(player));
    colors.map(|color| if color == Color::White { 1 } else { -1 }).sum()
}

#[test]
fn rounds_and_colours_are_those_of_fides_table_for_six() {
    let table = ["16 25 34", "64 53 12", "26 31 45", "65 14 23", "36 42 51"];
    for (round, pairings) in table.into_iter().enumerate() {
        for pairing in pairings.split(' ').map(str::as_bytes) {
            let [white, black] = [0, 1].map(|place| usize::from(pairing[place] - b'1'));
            assert_eq!(berger(6, white, black), (round, ByColor::new(white, black)));
        }
    }
}

#[test]
fn a_round_robin_has_fair_colours_and_no_more_games_running_than_it_must() {
    for (format, legs) in [(EveningFormat::RoundRobin, 1), (EveningFormat::DoubleRoundRobin, 2)] {
        for players in 3..=12 {
            let games = played_out(&evening(players, format));
            assert_eq!(games.len(), legs * players * (players - 1) / 2);
            for player in 0..players {
                assert!(surplus_of_whites(&games, player).abs() <= 2 - legs as i32);
            }
            // Among three someone always stays, and among four only two games have no player in common.
            let unavoidable = match players {
                3 => games.len() - 1,
                4 => 2,
                _ => 0,
            };
            let running =
                games.windows(2).filter(|two| overlap(two[0].players, two[1].players) > 0);
            assert_eq!(running.count(), unavoidable, "{players} players, {legs} legs");
        }
    }
}

#[test]
fn on_phones_a_round_robin_takes_no_more_rounds_than_it_must() {
    for players in [3, 4, 9, 16, 21] {
        let mut room = Room::new(evening(players, EveningFormat::RoundRobin), players);
        for _ in 1..players.next_multiple_of(2) {
            assert_eq!(room.play_round(|| Score::Draw), players / 2);
        }
        assert!(room.progress.is_over, "{players} players");
    }
}

#[test]
fn a_swiss_has_no_rematch_close_scores_fair_colours_and_one_bye_each_at_most() {
    for players in 3..=MAX_PLAYERS {
        let (mut rng, evening) =
            (Rng::with_seed(players as u64), evening(players, EveningFormat::Swiss));
        let (rounds, mut room) = (swiss::rounds(&evening) as usize, Room::new(evening, players));
        for _ in 0..rounds {
            assert_eq!(
                room.play_round(|| SCORES[rng.usize(..3)]),
                players / 2,
                "{players} players"
            );
        }
        let Progress { evening, games, is_over, .. } = &room.progress;
        let byes = evening.players.iter().filter(|it| it.bye > 0).count();
        assert_eq!((*is_over, byes), (true, players % 2 * rounds), "{players} players");
        assert!((0..players).all(|player| surplus_of_whites(games, player).abs() <= 2));
        assert_eq!(most_meetings(games), 1);
    }
    // Winners meet winners.
    let mut room = Room::new(evening(16, EveningFormat::Swiss), 16);
    let mut rng = Rng::with_seed(1);
    room.play_round(|| SCORES[2 * rng.usize(..2)]);
    let points =
        |player| room.progress.standings.iter().find(|it| it.player == player).unwrap().half_points;
    assert!(
        room.progress
            .open()
            .all(|it| points(it.players[Color::White]) == points(it.players[Color::Black]))
    );
}

#[test]
fn a_swiss_round_that_is_not_played_costs_no_round_and_gives_no_bye() {
    let mut room = Room::new(evening(3, EveningFormat::Swiss), 3);
    for (player, away) in (0..3).flat_map(|player| [(player, true), (player, false)]) {
        room.progress.evening.players[player].away = away;
        room.count();
        assert_eq!(
            (room.progress.evening.swiss_rounds_paired, room.progress.open().count()),
            (1, 1)
        );
    }
    room.play_round(|| SCORES[0]);
    room.progress.evening.ended = true;
    room.count();
    assert_eq!(Vec::from_iter(room.progress.standings.iter().map(|it| it.half_points)), [2, 2, 0]);
}

#[test]
fn in_an_arena_two_who_finish_wait_for_other_opponents_and_nobody_starts_after_the_time() {
    let mut room = Room::new(Evening { minutes: 1, ..evening(4, EveningFormat::Arena) }, 4);
    let [first, second] = room.progress.games[..] else { panic!() };
    room.enter(first, Some(Score::Draw));
    room.enter(second, None);
    room.count();
    assert_eq!(room.progress.open().count(), 1);
    room.play_round(|| Score::Draw);
    assert_eq!((room.progress.open().count(), most_meetings(&room.progress.games)), (2, 1));

    let third = room.progress.games[2];
    room.enter(third, None);
    room.progress.evening.seconds_used = 60;
    room.count();
    assert_eq!((Vec::from_iter(room.progress.open()), room.progress.is_over), (vec![third], false));
    room.play_round(|| Score::Draw);
    assert!(room.progress.is_over);
}

fn most_meetings(games: &[Played]) -> usize {
    let mut meetings = BTreeMap::<_, usize>::new();
    for [one, other] in games.iter().map(|game| Color::ALL.map(|color| game.players[color])) {
        *meetings.entry((one.min(other), one.max(other))).or_default() += 1;
    }
    meetings.into_values().max().unwrap_or(0)
}

impl Room {
    fn disturb(&mut self, rng: &mut Rng) {
        let (due, games) = (Vec::from_iter(self.progress.due()), self.progress.games.clone());
        let finished =
            rng.choice(Vec::from_iter(games.iter().copied().filter(|it| it.score.is_some())));
        let (evening, live) =
            (&mut self.progress.evening, rng.choice(games).filter(|it| it.score.is_none()));
        let count = evening.players.len();
        match rng.u8(..12) {
            0 if count < MAX_PLAYERS => {
                evening.players.push(Entrant::person(&format!("Late {count}")))
            }
            1 | 2 => evening.players[rng.usize(..count)].away ^= true,
            3 => {
                finished.into_iter().for_each(|game| self.enter(game, Some(SCORES[rng.usize(..3)])))
            }
            // A restart keeps what the files have.
            4 => {
                let read: Evening = toml::from_str(&toml::to_string(evening).unwrap()).unwrap();
                assert!(read.is_valid());
                let restarted = Progress::of(&read, self.roster(), self.progress.records.clone());
                assert_eq!(restarted.games, self.progress.games);
                self.progress = restarted;
            }
            5 if evening.format != EveningFormat::Arena && !due.is_empty() => {
                evening.fixtures.retain(|fixture| fixture.round != due[0].round);
                evening.skips.push(Skip {
                    players: Color::ALL.map(|it| due[0].players[it]),
                    after_round: 0,
                });
            }
            6..9 => due.into_iter().filter(|_| rng.bool()).for_each(|game| self.enter(game, None)),
            _ => live.into_iter().for_each(|game| self.enter(game, Some(SCORES[rng.usize(..3)]))),
        }
        self.count();
    }

    fn check(&self) {
        let (progress, format) = (&self.progress, self.progress.evening.format);
        for player in usize::from(format == EveningFormat::Simul)..progress.roster.len() {
            assert!(progress.open().filter(|it| it.color_of(player).is_some()).count() <= 1);
            let is_due = progress.due().any(|it| it.color_of(player).is_some());
            assert!(!(is_due && progress.roster[player].is_away));
        }
        let on_screen = progress.open().filter(|&it| progress.venue(it) == Venue::Screen).count();
        assert!(on_screen <= 1 || matches!(format, EveningFormat::Swiss | EveningFormat::Simul));
        let legs = if format == EveningFormat::DoubleRoundRobin { 2 } else { 1 };
        assert!(format.is_open_ended() || most_meetings(&progress.games) <= legs);

        let finished = progress.games.iter().filter(|it| it.score.is_some()).count();
        let byes =
            progress.evening.players.iter().filter(|it| has_bye(it, &progress.games)).count();
        let table = &progress.standings;
        assert_eq!(
            table.iter().map(|it| it.half_points as usize).sum::<usize>(),
            2 * (finished + byes)
        );
        assert!(table.is_sorted_by_key(|it| it.place) && table[0].place == 1);
        let is_explained = |two: &[super::Standing]| {
            two[0].half_points > two[1].half_points
                || two[0].place == two[1].place
                || two[0].tie_break.is_some()
        };
        assert!(table.windows(2).all(is_explained));
    }
}

#[test]
fn every_format_survives_arrivals_departures_corrections_and_restarts_and_comes_to_an_end() {
    for (seed, format) in (0..60).zip(EveningFormat::ALL.into_iter().cycle()) {
        let (mut rng, players) =
            (Rng::with_seed(seed), [3, 4, 5, 6, 7, 9, 12, 17, 31, 32][seed as usize / 6]);
        let phones = if players < 10 && rng.bool() { rng.usize(..players) } else { MAX_PLAYERS };
        let mut room = Room::new(Evening { minutes: 60, ..evening(players, format) }, phones);
        eprintln!("seed {seed}: {format:?} for {players}, {phones} with phones");
        for _ in 0..60 {
            room.disturb(&mut rng);
            room.check();
        }
        room.progress.evening.players.iter_mut().for_each(|player| player.away = false);
        room.count();
        room.play_round(|| Score::Draw);
        room.progress.evening.seconds_used = 3600;
        while room.play_round(|| SCORES[rng.usize(..3)]) > 0 {}
        room.check();

        let Progress { evening, games, is_over, .. } = &room.progress;
        assert!(is_over);
        let has_met_all = |one| {
            (0..evening.players.len()).all(|other| {
                one == other
                    || evening.has_skipped(one, other)
                    || scored(games, one, other).is_some()
            })
        };
        match format {
            EveningFormat::Simul => assert!(has_met_all(0)),
            EveningFormat::RoundRobin | EveningFormat::DoubleRoundRobin => {
                assert!((0..evening.players.len()).all(has_met_all))
            }
            _ => {}
        }
    }
}

#[test]
fn the_proposal_fits_the_time_that_there_is() {
    for (players, minutes) in
        (3..=MAX_PLAYERS).flat_map(|it| [30, 60, 120].map(|minutes| (it, minutes)))
    {
        let lobby =
            Evening { minutes, in_lobby: true, ..evening(players, EveningFormat::RoundRobin) };
        let roster = Room::new(lobby.clone(), players).roster();
        let proposed = proposal(&lobby, &roster, false, false);
        match estimate(&proposed, &roster) {
            Estimate::Minutes(length) => assert!(length <= minutes),
            Estimate::GamesEach(games) => {
                assert!(games >= 2 && proposed.format == EveningFormat::Arena)
            }
            Estimate::Open => panic!("{players} players have no end"),
        }
    }
}

#[test]
fn the_winner_stays_on_and_a_draw_sends_off_whoever_has_sat_longer() {
    let mut room = Room::new(evening(4, EveningFormat::WinnerStaysOn), 0);
    for (expected, winner) in
        [([0, 1], Some(1)), ([1, 2], Some(1)), ([1, 3], None), ([0, 3], Some(0)), ([0, 2], None)]
    {
        let pairing = room.progress.on_screen().unwrap().players;
        let mut players = Color::ALL.map(|color| pairing[color]);
        players.sort();
        assert_eq!(players, expected);
        let color = Color::ALL.into_iter().find(|&color| Some(pairing[color]) == winner);
        room.play_round(|| color.map_or(Score::Draw, Score::Win));
    }
}

#[test]
fn ties_are_broken_by_the_games_between_and_then_by_sonneborn_berger() {
    let places = |players, results: &[(usize, usize, usize)]| {
        let mut games = Vec::new();
        results.iter().for_each(|&(white, black, score)| {
            play(&mut games, ByColor::new(white, black), SCORES[score])
        });
        Vec::from_iter(
            standings(&evening(players, EveningFormat::RoundRobin), &games)
                .iter()
                .map(|it| (it.player, it.place)),
        )
    };
    assert_eq!(places(3, &[(0, 1, 0), (1, 2, 0), (2, 0, 0)]), [(0, 1), (1, 1), (2, 1)]);
    let direct = [(1, 0, 0), (0, 2, 0), (0, 3, 0), (1, 2, 0), (3, 1, 0), (2, 3, 0)];
    assert_eq!(places(4, &direct), [(1, 1), (0, 2), (2, 3), (3, 4)]);
    // Among the four who are level the first two are level again, and the second has beaten the first.
    let among_four = [(1, 0, 0), (0, 2, 0), (0, 3, 0), (1, 2, 0), (3, 1, 0), (2, 3, 0)];
    let again = [&among_four[..], &[(2, 4, 0), (3, 4, 0)]].concat();
    assert_eq!(places(5, &again), [(1, 1), (0, 2), (2, 3), (3, 4), (4, 5)]);
    // The first two have drawn. The second has beaten a player who has scored, and the first one who has not.
    let strength = [(0, 1, 1), (0, 3, 0), (1, 2, 0), (2, 3, 0)];
    assert_eq!(places(4, &strength), [(1, 1), (0, 2), (2, 3), (3, 4)]);
}

#[test]
fn a_swiss_is_broken_by_buchholz_first() {
    // The first two have won their games, and only the second's opponent has scored since.
    let mut games = Vec::new();
    for (white, black, score) in [(0, 2, 0), (1, 3, 0), (3, 4, 1)] {
        play(&mut games, ByColor::new(white, black), SCORES[score]);
    }
    let table = standings(&evening(5, EveningFormat::Swiss), &games);
    assert_eq!((table[0].player, table[0].tie_break), (1, Some(TieBreak::Buchholz)));
}
