//! What the saved games say of one person. Nothing is claimed from too few of them.

use std::{cmp::Reverse, collections::BTreeMap, path::PathBuf};

use bevy::prelude::Resource;
use jiff::{SignedDuration, Timestamp};

use super::rating::ratings;
use crate::{
    analysis::{Lesson, chooser_of},
    features::learn::CourseProgress,
    i18n::variants,
    rules::{Board, Color, Score},
    storage::{Listing, People, PersonId, PlayerKey},
    text::shorten,
};

/// Fewer games, or fewer puzzles, say nothing of a player.
const MIN_GAMES: usize = 5;
/// A mistake is a habit once it has been made this often, and in more than one game.
const MIN_TIMES: usize = 3;
/// How many of the latest reviewed games are searched for a habit.
const REVIEWED_GAMES: usize = 10;
const RECENT_GAMES: usize = 3;
const MAX_OPPONENTS: usize = 30;
const MAX_OPENINGS: usize = 6;
const MONTH: SignedDuration = SignedDuration::from_hours(30 * 24);

/// As a resource, it is that of the person on show.
#[derive(Resource, Clone, Default, PartialEq)]
pub(super) struct Record {
    pub name: String,
    /// How many, and the date of the first.
    pub games: Option<(usize, String)>,
    pub rating: Option<RatingHistory>,
    /// With how many have been solved.
    pub puzzle_rating: Option<(u16, usize)>,
    pub lessons: Option<CourseProgress>,
    /// With the results against it.
    pub best_level_beaten: Option<(u8, Results)>,
    pub habit: Option<CommonMistake>,
    /// In per cent, the mean of the latest reviewed games.
    pub accuracy: Option<u32>,
    pub recent: Vec<RecentGame>,
    pub opponents: Vec<Opponent>,
    pub openings: Vec<(String, Color, Results)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, PartialEq)]
pub(super) struct RatingHistory {
    /// After each game, the oldest first.
    pub ratings: Vec<u16>,
    /// Those of the first and the last.
    pub dates: [String; 2],
    /// `None` unless there are games from both before and within the last thirty days.
    pub change_this_month: Option<i32>,
}

#[derive(Clone, PartialEq)]
pub(super) struct CommonMistake {
    pub lesson: Lesson,
    pub reviewed_games: usize,
    /// Where it was last made.
    pub board: Board,
}

#[derive(Clone, PartialEq)]
pub(super) struct RecentGame {
    pub path: PathBuf,
    pub color: Color,
    pub score: Option<Score>,
    pub opponent: String,
    pub date: String,
    pub board: Option<Board>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Opponent {
    pub name: String,
    pub is_person: bool,
    pub results: Results,
    /// The opening, or the other game, that they choose most.
    pub favourite: Option<String>,
}

/// One of a player's games, with the colour that they had.
type OwnGame<'a> = (&'a Listing, Color);

impl Results {
    fn add(&mut self, (game, color): OwnGame) {
        match game.summary.score() {
            Some(Score::Win(winner)) if winner == color => self.won += 1,
            Some(Score::Win(_)) => self.lost += 1,
            Some(Score::Draw) => self.drawn += 1,
            None => {}
        }
    }

    pub(super) const fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

impl Record {
    /// The listings must be newest first.
    pub(super) fn of(name: &str, listings: &[Listing], people: &People) -> Self {
        let id = PersonId::of_name(name);
        let games = games_of(&PlayerKey::Person(id.clone()), listings);
        let learning = people.get(name).map(|person| &person.learning);
        let opponent =
            |&(game, color): &OwnGame| people.spelling(game.summary.name(!color)).to_owned();
        let recent = |own @ &(game, color): &OwnGame| {
            Some(RecentGame {
                path: game.path()?.into(),
                color,
                score: game.summary.score(),
                opponent: shorten(&opponent(own), 20),
                date: game.summary.date().into(),
                board: game.last_board.as_deref().copied(),
            })
        };
        let reviewed = games.iter().filter(|(game, color)| game.accuracy[*color].is_some());
        let reviewed = Vec::from_iter(reviewed.take(REVIEWED_GAMES).copied());
        let accuracies = reviewed.iter().filter_map(|(game, color)| game.accuracy[*color]);
        Self {
            name: name.into(),
            games: games.last().map(|(first, _)| (games.len(), first.summary.date().into())),
            rating: rating_history(&id, listings),
            puzzle_rating: learning
                .filter(|it| it.tried as usize >= MIN_GAMES)
                .map(|it| (it.rating, it.solved.len())),
            lessons: learning.filter(|it| !it.stars.is_empty()).map(CourseProgress::of),
            best_level_beaten: best_level_beaten(&games),
            habit: common_mistake(&reviewed),
            accuracy: accuracies.map(u32::from).sum::<u32>().checked_div(reviewed.len() as u32),
            recent: games.iter().filter_map(recent).take(RECENT_GAMES).collect(),
            opponents: opponents(&games, listings, opponent),
            openings: openings(&games),
        }
    }
}

fn games_of<'a>(player: &PlayerKey, listings: &'a [Listing]) -> Vec<OwnGame<'a>> {
    let scored = listings.iter().filter(|game| game.is_scored);
    scored.filter_map(|game| Some((game, game.color_of(player)?))).collect()
}

fn rating_history(person: &PersonId, listings: &[Listing]) -> Option<RatingHistory> {
    let all = ratings(person, listings);
    // The first few swing by hundreds.
    let settled = all.get(MIN_GAMES - 1..)?;
    let (first, last, now) = (settled.first()?, settled.last()?, Timestamp::now());
    let is_old =
        |game: &Listing| game.summary.began.is_none_or(|it| now.duration_since(it) > MONTH);
    let before = settled.iter().rfind(|(game, _)| is_old(game)).filter(|_| !is_old(last.0));
    Some(RatingHistory {
        ratings: settled.iter().map(|&(_, rating)| rating).collect(),
        dates: [first, last].map(|(game, _)| game.summary.date().into()),
        change_this_month: before.map(|&(_, before)| i32::from(last.1) - i32::from(before)),
    })
}

fn best_level_beaten(games: &[OwnGame]) -> Option<(u8, Results)> {
    let mut by_level = BTreeMap::<_, Results>::new();
    for &(game, color) in games.iter().filter(|(game, _)| game.odds.given.is_none()) {
        if let PlayerKey::Level(level) = game.players[!color] {
            by_level.entry(level.number()).or_default().add((game, color));
        }
    }
    by_level.into_iter().rfind(|(_, results)| results.won > 0)
}

fn common_mistake(reviewed: &[OwnGame]) -> Option<CommonMistake> {
    let own = |&(game, color): &OwnGame| {
        let mistakes = game.mistakes.iter().filter(|it| it.drill.start.turn == color);
        Vec::from_iter(mistakes.filter_map(|it| Some((it.habit?, it.drill.start))))
    };
    let by_game = Vec::from_iter(reviewed.iter().map(own));
    let lesson = Lesson::commonest(&Vec::from_iter(by_game.iter().flatten().map(|it| it.0)))?;
    let mut examples = by_game.iter().filter_map(|it| it.iter().find(|it| it.0 == lesson.habit));
    let &(_, board) = examples.next()?;
    (lesson.times >= MIN_TIMES && examples.next().is_some()).then_some(CommonMistake {
        lesson,
        reviewed_games: reviewed.len(),
        board,
    })
}

/// Those who have been met most come first.
fn opponents(
    games: &[OwnGame],
    listings: &[Listing],
    name: impl Fn(&OwnGame) -> String,
) -> Vec<Opponent> {
    let mut met = Vec::<(&PlayerKey, &OwnGame, Results)>::new();
    for own @ (game, color) in games.iter().filter(|(game, _)| game.summary.score().is_some()) {
        let key = &game.players[!*color];
        if matches!(key, PlayerKey::Person(id) if id.is_nobody()) {
            continue;
        }
        let index = met.iter().position(|known| known.0 == key).unwrap_or_else(|| {
            met.push((key, own, Results::default()));
            met.len() - 1
        });
        met[index].2.add(*own);
    }
    met.sort_by_key(|(.., results)| Reverse(results.games()));
    let opponent = |(key, last, results): (&PlayerKey, _, _)| {
        let is_person = matches!(key, PlayerKey::Person(_));
        let favourite = is_person.then(|| favourite(&games_of(key, listings))).flatten();
        Opponent { name: name(last), is_person, results, favourite }
    };
    met.into_iter().take(MAX_OPPONENTS).map(opponent).collect()
}

/// An opening counts only for the side that chooses it.
fn favourite(games: &[OwnGame]) -> Option<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    for &(Listing { summary, .. }, color) in games {
        let opening = summary.opening();
        if !summary.variant.is_standard() {
            *counts.entry(variants::title(summary.variant, false)).or_default() += 1;
        } else if !opening.is_empty() && chooser_of(opening) == Some(color) {
            *counts.entry(opening.into()).or_default() += 1;
        }
    }
    let (name, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (count >= MIN_GAMES).then_some(name)
}

fn openings(games: &[OwnGame]) -> Vec<(String, Color, Results)> {
    let mut by_name = BTreeMap::<_, [Results; 2]>::new();
    for &(game, color) in games.iter().filter(|(game, _)| !game.summary.opening().is_empty()) {
        by_name.entry(game.summary.opening()).or_default()[color as usize].add((game, color));
    }
    let both = |(name, results): (&str, [Results; 2])| {
        Color::ALL.map(|color| (name.to_owned(), color, results[color as usize]))
    };
    let mut openings = Vec::from_iter(by_name.into_iter().flat_map(both));
    openings.retain(|(.., results)| results.games() as usize >= MIN_GAMES);
    openings.sort_by_key(|(.., results)| Reverse(results.games()));
    openings.truncate(MAX_OPENINGS);
    openings
}
