//! What the saved games say of one person: ratings, results against each opponent, accuracy, recent games.

use bevy::prelude::*;

use super::{
    editing::PersonForm,
    rating::{MIN_GAMES, ratings},
};
use crate::{
    features::library::Opener,
    game::{KnownPeople, SavedGames},
    i18n::{players, say},
    rules::Score,
    storage::{GameSource, PersonId, PlayerKey},
    text::shorten,
    theme::{CHOSEN_EDGE, MUTED, TEXT, WINDOW},
    ui::{
        AccessibleName, ButtonStyle, CORNERS, button, children, children_from, column, filling,
        label, rebuilt, row,
    },
};

const RECENT_GAMES: usize = 5;
const MAX_BARS: usize = 30;
const MAX_OPPONENTS: usize = 30;

#[derive(Clone, Default, PartialEq)]
struct Record {
    /// Each opponent's name, with the wins, draws and losses against them.
    opponents: Vec<(String, [u32; 3])>,
    /// Among friends, the oldest first. There are none from too few games.
    ratings: Vec<u16>,
    puzzle_rating: Option<u16>,
    best_level_beaten: Option<u8>,
    /// Newest first.
    accuracy: Vec<u8>,
    recent: Vec<(String, std::path::PathBuf)>,
}

impl Record {
    fn of(name: &str, saved_games: &SavedGames, people: &KnownPeople) -> Self {
        let (player, mut record, mut keys) =
            (PlayerKey::Person(PersonId::of_name(name)), Self::default(), Vec::new());
        for game in saved_games.listings().iter().filter(|game| game.is_scored) {
            let Some(color) = game.color_of(&player) else { continue };
            let opponent = || shorten(people.spelling(game.summary.name(!color)), 20);
            record.accuracy.extend(game.accuracy[color]);
            let result = game.summary.score().map(|score| match score {
                Score::Win(winner) if winner == color => 0,
                Score::Draw => 1,
                Score::Win(_) => 2,
            });
            if let Some(path) = game.path().filter(|_| record.recent.len() < RECENT_GAMES) {
                let result = result.map_or("unfinished", |it| ["won", "drew", "lost"][it]);
                let line = say!(
                    "recent-game",
                    date = game.summary.date(),
                    result = result,
                    name = opponent()
                );
                record.recent.push((line, path.into()));
            }
            let (Some(result), key) = (result, &game.players[!color]) else { continue };
            if let (0, PlayerKey::Level(level), None) = (result, key, game.odds.given) {
                record.best_level_beaten = record.best_level_beaten.max(Some(level.number()));
            }
            let index = keys.iter().position(|&known| known == key).unwrap_or_else(|| {
                keys.push(key);
                record.opponents.push((opponent(), [0; 3]));
                keys.len() - 1
            });
            record.opponents[index].1[result] += 1;
        }
        // The first few swing by hundreds.
        record.ratings = ratings(&PersonId::of_name(name), saved_games.listings())
            .into_iter()
            .skip(MIN_GAMES - 1)
            .collect();
        let learning = people.get(name).map(|person| &person.learning);
        record.puzzle_rating =
            learning.filter(|it| it.tried as usize >= MIN_GAMES).map(|it| it.rating);
        record.accuracy.truncate(MAX_BARS);
        record.opponents.sort_by_key(|(_, results)| std::cmp::Reverse(results.iter().sum::<u32>()));
        record.opponents.truncate(MAX_OPPONENTS);
        record
    }
}

pub(super) fn record() -> impl Bundle {
    // Thousands of games are not gone through in every update.
    let current = |form: Res<PersonForm>,
                   (saved_games, people): (Res<SavedGames>, Res<KnownPeople>),
                   mut known: Local<Record>| {
        if form.is_changed() || saved_games.is_changed() || people.is_changed() {
            *known = Record::of(&form.chosen, &saved_games, &people);
        }
        known.clone()
    };
    (column(4.0), rebuilt(current, spawn))
}

fn spawn(parent: &mut ChildSpawner, record: &Record) {
    let Record { opponents, ratings, accuracy, recent, .. } = record;
    let heading =
        |text| (label(text, 13.0, 400, MUTED), Node { margin: UiRect::top(px(6)), ..default() });
    let figures = [
        ("Among friends", say!("among-friends"), ratings.last().map(ToString::to_string)),
        ("Puzzle figure", say!("puzzles"), record.puzzle_rating.map(|it| it.to_string())),
        (
            "Best level",
            say!("best-level-beaten"),
            record.best_level_beaten.map(|level| say!("computer-short-name", level = level)),
        ),
    ];
    let tiles = figures
        .into_iter()
        .filter_map(|(name, caption, figure)| Some(tile(name, caption, figure?)));
    parent.spawn((Node { align_items: AlignItems::Stretch, ..row(6.0) }, children_from(tiles)));
    if ratings.len() > 1 {
        parent.spawn(rating_bars(ratings));
    }
    if recent.is_empty() {
        parent.spawn(heading(say!("no-games-yet")));
        return;
    }
    parent.spawn(heading(say!("results")));
    for &(ref name, [won, drawn, lost]) in opponents {
        let score =
            format!("{}–{}", players::points(2 * won + drawn), players::points(2 * lost + drawn));
        let detail = say!("won-drawn-lost", won = won, drawn = drawn, lost = lost);
        parent.spawn((
            row(12.0),
            children![
                (filling(row(0.0)), children![label(name.clone(), 14.0, 400, TEXT)]),
                label(detail, 13.0, 400, MUTED),
                (Name::new(format!("Against {name}")), label(score, 14.0, 600, TEXT)),
            ],
        ));
    }
    if let Some(&last) = accuracy.first() {
        parent.spawn((Name::new("Accuracy"), heading(say!("accuracy-over-time", last = last))));
        parent.spawn(bars(Vec::from_iter(
            accuracy.iter().rev().map(|&share| (f32::from(share), format!("{share}%"))),
        )));
    }
    parent.spawn(heading(say!("recent-games")));
    for (place, (line, path)) in recent.iter().cloned().enumerate() {
        let open = move |opener: Option<ResMut<Opener>>| {
            if let Some(mut opener) = opener {
                opener.open_chosen(GameSource::File(path.clone()));
            }
        };
        parent.spawn(button(format!("Recent game {}", place + 1), line, ButtonStyle::Entry, open));
    }
}

fn tile(name: &'static str, caption: String, figure: String) -> impl Bundle {
    let frame = Node {
        padding: UiRect::axes(px(10), px(6)),
        border_radius: CORNERS,
        ..filling(column(0.0))
    };
    (
        frame,
        BackgroundColor(WINDOW),
        children![
            label(caption, 13.0, 400, MUTED),
            (Name::new(name), label(figure, 22.0, 600, TEXT))
        ],
    )
}

/// Evenly spread over all the games, and ending with the last.
fn rating_bars(ratings: &[u16]) -> impl Bundle + use<> {
    let shown = Vec::from_iter(
        ratings.iter().rev().step_by(ratings.len().div_ceil(MAX_BARS)).rev().copied(),
    );
    let (least, most) =
        shown.iter().fold((u16::MAX, 0), |(least, most), &it| (least.min(it), most.max(it)));
    let share =
        |rating: u16| 20.0 + 80.0 * f32::from(rating - least) / f32::from((most - least).max(100));
    bars(shown.into_iter().map(|rating| (share(rating), rating.to_string())).collect())
}

/// Each is a height in per cent, with how it is spoken.
fn bars(values: Vec<(f32, String)>) -> impl Bundle {
    let spoken = Vec::from_iter(values.iter().map(|(_, text)| text.as_str())).join(", ");
    let bar = |(share, _): (f32, String)| {
        let node =
            Node { height: percent(share.max(2.0)), max_width: px(22), ..filling(default()) };
        (node, BackgroundColor(CHOSEN_EDGE))
    };
    let frame = Node {
        height: px(64),
        padding: UiRect::all(px(6)),
        align_items: AlignItems::End,
        border_radius: CORNERS,
        ..row(3.0)
    };
    let bars = children_from(values.into_iter().map(bar));
    (frame, BackgroundColor(WINDOW), AccessibleName(spoken), bars)
}
