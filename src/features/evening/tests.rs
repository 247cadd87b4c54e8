//! The pairing and the table, with no window.

use super::{
    pairing::{berger, due_games, overlap, present},
    progress::Progress,
    standings::{Played, scored, standings},
};
use crate::{
    rules::{ByColor, Color, Score},
    storage::{Entrant, Evening, EveningFormat, MAX_PLAYERS, Skip},
};

const SCORES: [Score; 3] = [Score::Win(Color::White), Score::Draw, Score::Win(Color::Black)];

fn evening(players: usize, format: EveningFormat) -> Evening {
    let players = (0..players).map(|number| Entrant::person(&format!("Player {number}"))).collect();
    Evening { format, players, ..Evening::default() }
}

fn next(evening: &Evening, games: &[Played]) -> Option<ByColor<usize>> {
    Progress::of(evening, games.to_vec(), None).next.map(|(pairing, _)| pairing)
}

fn play(games: &mut Vec<Played>, players: ByColor<usize>, score: Score) {
    let round = games.last().map_or(1, |last| last.round + 1);
    games.push(Played { round, players, score: Some(score) });
}

fn played_out(evening: &Evening) -> Vec<Played> {
    let mut games = Vec::new();
    while let Some(pairing) = next(evening, &games) {
        play(&mut games, pairing, Score::Draw);
    }
    games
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
        for players in 3..=MAX_PLAYERS {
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
fn any_evening_survives_arrivals_departures_skips_and_undo() {
    let formats =
        [EveningFormat::RoundRobin, EveningFormat::DoubleRoundRobin, EveningFormat::WinnerStaysOn];
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut evening, mut games) =
            (evening(3 + seed as usize % 10, formats[seed as usize % 3]), Vec::new());
        let legs = [1, 2, usize::MAX][seed as usize % 3];
        for step in 0..250 {
            let count = evening.players.len();
            match (random.u8(..20), next(&evening, &games)) {
                (_, None) if step >= 60 => break,
                (0, _) if step < 60 && count < MAX_PLAYERS => {
                    evening.players.push(Entrant::person(&format!("Late {step}")))
                }
                (1 | 2, _) if step < 60 => evening.players[random.usize(..count)].away ^= true,
                (3, _) if step < 60 && !games.is_empty() => {
                    _ = games.remove(random.usize(..games.len()))
                }
                (4, Some(pairing)) if step < 60 => {
                    let after_round = games.last().map_or(0, |last| last.round);
                    evening
                        .skips
                        .push(Skip { players: Color::ALL.map(|it| pairing[it]), after_round });
                }
                (_, Some(pairing)) => {
                    let [white, black] = Color::ALL.map(|color| pairing[color]);
                    assert!(
                        white != black
                            && [white, black].iter().all(|it| present(&evening).contains(it))
                    );
                    assert!(
                        games.iter().filter(|game| game.is_between(white, black)).count() < legs,
                        "seed {seed}"
                    );
                    play(&mut games, pairing, SCORES[random.usize(..3)]);
                }
                (_, None) => {}
            }
            let table = standings(evening.players.len(), &games);
            assert_eq!(
                table.iter().map(|it| it.half_points as usize).sum::<usize>(),
                2 * games.len()
            );
            assert!(table.is_sorted_by_key(|it| it.place) && table[0].place == 1);
        }
        let here = present(&evening);
        for (&one, &other) in here
            .iter()
            .flat_map(|one| here.iter().map(move |other| (one, other)))
            .filter(|_| legs <= 2)
        {
            let is_skipped = evening
                .skips
                .iter()
                .any(|skip| [one, other].iter().all(|it| skip.players.contains(it)));
            assert!(
                one == other || is_skipped || scored(&games, one, other).is_some(),
                "seed {seed}"
            );
            assert!(due_games(&evening, &games).is_empty());
        }
    }
}

#[test]
fn the_winner_stays_on_and_a_draw_sends_off_whoever_has_sat_longer() {
    let (evening, mut games) = (evening(4, EveningFormat::WinnerStaysOn), Vec::new());
    for (expected, winner) in
        [([0, 1], Some(1)), ([1, 2], Some(1)), ([1, 3], None), ([0, 3], Some(0)), ([0, 2], None)]
    {
        let pairing = next(&evening, &games).unwrap();
        let mut players = Color::ALL.map(|color| pairing[color]);
        players.sort();
        assert_eq!(players, expected);
        let color = Color::ALL.into_iter().find(|&color| Some(pairing[color]) == winner);
        play(&mut games, pairing, color.map_or(Score::Draw, Score::Win));
    }
}

#[test]
fn ties_are_broken_by_the_games_between_and_then_by_sonneborn_berger() {
    let places = |players, results: &[(usize, usize, usize)]| {
        let mut games = Vec::new();
        results.iter().for_each(|&(white, black, score)| {
            play(&mut games, ByColor::new(white, black), SCORES[score])
        });
        Vec::from_iter(standings(players, &games).iter().map(|it| (it.player, it.place)))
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
