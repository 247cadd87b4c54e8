//! Who plays with whom. Those who have played least come first, and partners, colours and roles go round.

use crate::{
    features::evening::{progress::Progress, standings::Played},
    rules::{ByColor, Color},
    storage::EveningFormat,
};

/// Each of these outweighs all that follow.
const LACKS_A_SCREEN: i32 = 1_000_000;
const SAME_PARTNER: i32 = 1_000;

/// The games that can begin now, numbered from `round` on.
pub(in crate::features::evening) fn next_games(
    progress: &Progress,
    round: u32,
    is_screen_free: bool,
) -> Vec<Played> {
    let (roster, format) = (&progress.roster, progress.evening.format);
    let open = Vec::from_iter(progress.open().flat_map(|game| progress.boards_of(game)));
    let mut free = roster.at_hand();
    free.retain(|&it| {
        open.iter().all(|game| game.color_of(it).is_none())
            && (is_screen_free || !roster[it].needs_screen())
    });
    free.sort_by_key(|&it| (roster[it].is_computer(), games_of(progress, it).count()));
    let (computers, people): (Vec<_>, Vec<_>) =
        free.iter().partition(|&&it| roster[it].is_computer());
    // One match at a time is paired, as the next depends on whether this one takes the screen.
    let games = match format {
        _ if people.is_empty() => None,
        EveningFormat::Bughouse => {
            free.first_chunk().and_then(|&four| bughouse(progress, four, round | 1))
        }
        EveningFormat::HandAndBrain => {
            let playing = match (&people[..], computers.first()) {
                (&[a, b, c, d, ..], _) => Some([Some(a), Some(b), Some(c), Some(d)]),
                (&[a, b, ..], Some(&c)) | (&[a, b, c], None) => {
                    Some([Some(a), Some(b), Some(c), None])
                }
                _ => None,
            };
            playing.and_then(|playing| hand_and_brain(progress, playing, round))
        }
        _ if open.is_empty() => vote(progress, people, computers.first().copied(), round),
        _ => None,
    };
    games.unwrap_or_default()
}

fn games_of(progress: &Progress, player: usize) -> impl Iterator<Item = (Played, Color)> {
    progress.games.iter().filter_map(move |&game| Some((game, game.color_of(player)?)))
}

/// How many more of their games `player` has had as White than as Black, or the reverse for Black.
fn excess(progress: &Progress, player: usize, color: Color) -> i32 {
    games_of(progress, player).map(|(_, had)| if had == color { 1 } else { -1 }).sum()
}

fn times_together(progress: &Progress, one: usize, other: usize) -> i32 {
    let is_together = |&(game, color): &(Played, Color)| match progress.other_board(game) {
        Some(partners) => partners.players[!color] == other,
        None => game.color_of(other) == Some(color),
    };
    games_of(progress, one).filter(is_together).count() as i32
}

fn orders<T: Copy>(four: [T; 4]) -> impl Iterator<Item = [T; 4]> {
    let places = (0..256).map(|digits: usize| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
    places
        .filter(|places| (0..4).all(|place| places.contains(&place)))
        .map(move |places| places.map(|it| four[it]))
}

fn bughouse(progress: &Progress, four: [usize; 4], round: u32) -> Option<Vec<Played>> {
    let cost = |&[white_a, black_a, white_b, black_b]: &[usize; 4]| {
        let together =
            times_together(progress, white_a, black_b) + times_together(progress, black_a, white_b);
        let colors =
            [white_a, black_a, white_b, black_b].into_iter().zip(Color::ALL.into_iter().cycle());
        // The window shows one board, so two who share it play each other.
        let needs_screen =
            |board: [usize; 2]| board.iter().any(|&it| progress.roster[it].needs_screen());
        LACKS_A_SCREEN
            * i32::from(needs_screen([white_a, black_a]) && needs_screen([white_b, black_b]))
            + SAME_PARTNER * together
            + colors.map(|(player, color)| excess(progress, player, color)).sum::<i32>()
    };
    let [white_a, black_a, white_b, black_b] = orders(four).min_by_key(cost)?;
    Some(vec![
        Played::new(round, ByColor::new(white_a, black_a)),
        Played::new(round.checked_add(1)?, ByColor::new(white_b, black_b)),
    ])
}

/// With three, one plays alone, and that is the computer if it is among them.
fn hand_and_brain(
    progress: &Progress,
    playing: [Option<usize>; 4],
    round: u32,
) -> Option<Vec<Played>> {
    let roster = &progress.roster;
    let cost = |hand: usize, brain: Option<usize>, color| {
        let as_hand = games_of(progress, hand)
            .filter(|&(game, color)| game.players[color] == hand)
            .count() as i32;
        let own = excess(progress, hand, color) + 4 * as_hand;
        let Some(brain) = brain else { return Some(own) };
        let lacks_phone = roster[brain].needs_screen() && !roster[hand].needs_screen();
        let together =
            SAME_PARTNER * times_together(progress, hand, brain) + excess(progress, brain, color);
        let are_people = !roster[hand].is_computer() && !roster[brain].is_computer();
        are_people.then_some(own + together + LACKS_A_SCREEN * i32::from(lacks_phone))
    };
    let games = orders(playing).filter_map(|[white, white_brain, black, black_brain]| {
        let cost =
            cost(white?, white_brain, Color::White)? + cost(black?, black_brain, Color::Black)?;
        let brains = ByColor::new(Vec::from_iter(white_brain), Vec::from_iter(black_brain));
        Some((cost, Played::new(round, ByColor::new(white?, black?)).with_mates(brains)))
    });
    games.min_by_key(|&(cost, _)| cost).map(|(_, game)| vec![game])
}

/// With no computer, the people take turns to face the room.
fn vote(
    progress: &Progress,
    mut people: Vec<usize>,
    computer: Option<usize>,
    round: u32,
) -> Option<Vec<Played>> {
    let times_alone = |&it: &usize| {
        games_of(progress, it).filter(|&(game, color)| game.mates[color] == 0).count()
    };
    let alone =
        computer.or_else(|| people.iter().copied().min_by_key(|it| (times_alone(it), *it)))?;
    people.retain(|&it| it != alone);
    // The seat is a guest's only if its own person has a phone.
    people.sort_by_key(|&it| progress.roster[it].needs_screen());
    let (&first, others) = people.split_first().filter(|(_, others)| !others.is_empty())?;
    let (players, mates) = (ByColor::new(first, alone), ByColor::new(others.to_vec(), Vec::new()));
    Some(vec![match progress.games.len() % 2 {
        0 => Played::new(round, players).with_mates(mates),
        _ => Played::new(round, players.swapped()).with_mates(mates.swapped()),
    }])
}
