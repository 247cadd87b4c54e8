//! What the saved games say of one person: results against each opponent, accuracy, recent games.

use bevy::prelude::*;

use super::editing::PersonForm;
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
const ACCURACY_BARS: usize = 30;
const MAX_OPPONENTS: usize = 30;

#[derive(Clone, Default, PartialEq)]
struct Record {
    /// Each opponent's name, with the wins, draws and losses against them.
    opponents: Vec<(String, [u32; 3])>,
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
            let index = keys.iter().position(|&known| known == key).unwrap_or_else(|| {
                keys.push(key);
                record.opponents.push((opponent(), [0; 3]));
                keys.len() - 1
            });
            record.opponents[index].1[result] += 1;
        }
        record.accuracy.truncate(ACCURACY_BARS);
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

fn spawn(parent: &mut ChildSpawner, Record { opponents, accuracy, recent }: &Record) {
    let heading =
        |text| (label(text, 13.0, 400, MUTED), Node { margin: UiRect::top(px(6)), ..default() });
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
        parent.spawn(bars(accuracy));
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

fn bars(accuracy: &[u8]) -> impl Bundle + use<> {
    let bar = |&share: &u8| {
        let node = Node { height: percent(share.max(2)), max_width: px(22), ..filling(default()) };
        (node, BackgroundColor(CHOSEN_EDGE))
    };
    let spoken = Vec::from_iter(accuracy.iter().rev().map(|share| format!("{share}%"))).join(", ");
    let frame = Node {
        height: px(64),
        padding: UiRect::all(px(6)),
        align_items: AlignItems::End,
        border_radius: CORNERS,
        ..row(3.0)
    };
    let bars = children_from(accuracy.iter().rev().map(bar));
    (frame, BackgroundColor(WINDOW), AccessibleName(spoken), bars)
}
