//! What the Games dialog lists, and what its buttons do.

use std::{collections::HashMap, path::PathBuf};

use bevy::prelude::*;

use super::{
    filters::{Facet, Filters, Matcher},
    opener::Opener,
};
use crate::{
    game::{KnownPeople, Notices, SavedGames, Storage},
    platform::Phase,
    record::EveningGame,
    rules::Variant,
    storage::{GameLocation, GameSource, Listing, SaveJob, Summary},
    text::search_key,
    ui::Screen,
};

pub(super) const GAMES: Screen = Screen::Dialog("games");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>().add_message::<Browse>().add_systems(OnEnter(GAMES), reset);
    let has_changed = resource_changed::<Browser>.or_else(resource_changed::<SavedGames>);
    let filter_games = filter_games.run_if(has_changed.and_then(in_state(GAMES)));
    app.add_systems(Update, (browse, filter_games).chain().in_set(Phase::Selection));
}

#[derive(Resource, Default)]
pub(super) struct Browser {
    /// The games of the last file opened that had several.
    pub file: Vec<Summary>,
    pub shows_file: bool,
    pub filter: String,
    pub filters: Filters,
    /// The one whose values are on offer, which `choices` holds with their numbers of games.
    pub open_facet: Option<Facet>,
    pub choices: Vec<(String, usize)>,
    pub rows: Vec<Row>,
    /// How many games pass the filter, and of how many. A Bughouse match is one.
    pub matches: usize,
    pub total: usize,
    /// The id of the evening whose games are listed.
    pub unfolded: Option<String>,
    /// The row that Enter opens.
    pub highlighted: usize,
    /// The filter and the list that `rows` was last made for.
    filtered: (String, Filters, bool),
    /// The game whose deletion waits to be confirmed.
    pub to_delete: Option<PathBuf>,
}

pub(super) enum Row {
    /// By its index.
    Game(usize),
    /// It stands for all the games of one evening.
    Evening { id: String, games: usize },
}

impl Browser {
    /// How many games there are before the filter.
    fn count(&self, saved_games: &SavedGames) -> usize {
        if self.shows_file { self.file.len() } else { saved_games.listings().len() }
    }

    fn game<'a>(&'a self, saved_games: &'a SavedGames, index: usize) -> Option<&'a Summary> {
        match self.shows_file {
            true => self.file.get(index),
            false => Some(&saved_games.listings().get(index)?.summary),
        }
    }

    pub(super) fn row<'a>(
        &'a self,
        saved_games: &'a SavedGames,
        row: usize,
    ) -> Option<&'a Summary> {
        match self.rows.get(row)? {
            &Row::Game(index) => self.game(saved_games, index),
            Row::Evening { .. } => None,
        }
    }
}

#[derive(Message, Clone, Copy)]
pub(super) enum Browse {
    ShowFile(bool),
    /// Moves the highlight by that many rows.
    MoveBy(isize),
    Open(usize),
    AskToDelete(usize),
    Delete,
    Keep,
}

impl Browse {
    /// A system that sends it.
    pub(super) fn handler(self) -> impl FnMut(MessageWriter<Self>) {
        move |mut messages| _ = messages.write(self)
    }
}

fn reset(mut browser: ResMut<Browser>, mut saved_games: ResMut<SavedGames>) {
    (browser.filter, browser.filters, browser.open_facet) = default();
    (browser.to_delete, browser.highlighted) = (None, 0);
    saved_games.refresh();
}

/// Each word typed must be in one of the two names.
fn filter_games(
    mut browser: ResMut<Browser>,
    saved_games: Res<SavedGames>,
    people: Res<KnownPeople>,
) {
    let browser = browser.bypass_change_detection();
    let filter = search_key(&browser.filter);
    let words = Vec::from_iter(filter.split_whitespace());
    let passes = |game: &Summary| words.iter().all(|word| game.search_key().contains(word));
    let is_listed =
        |&index: &usize| browser.shows_file || !is_spare_board(saved_games.listings(), index);
    let all = Vec::from_iter((0..browser.count(&saved_games)).filter(is_listed));
    let named = all.iter().filter_map(|&index| {
        Some((index, browser.game(&saved_games, index).filter(|it| passes(it))?))
    });
    let mut matcher = Matcher::new(&browser.filters, &people);
    let choices =
        browser.open_facet.map(|facet| matcher.choices(facet, named.clone().map(|(_, game)| game)));
    let matches =
        Vec::from_iter(named.filter(|(_, game)| matcher.passes(game)).map(|(index, _)| index));
    browser.choices = choices.unwrap_or_default();
    (browser.matches, browser.total) = (matches.len(), all.len());
    browser.rows = if browser.shows_file || !words.is_empty() || !browser.filters.is_empty() {
        matches.into_iter().map(Row::Game).collect()
    } else {
        by_evening(saved_games.listings(), &all, browser.unfolded.as_deref())
    };

    let filtered = (filter, browser.filters.clone(), browser.shows_file);
    if std::mem::replace(&mut browser.filtered, filtered.clone()) != filtered {
        browser.highlighted = 0;
    }
    browser.highlighted = browser.highlighted.min(browser.rows.len().saturating_sub(1));
}

/// The other half of a Bughouse match.
fn other_board<'a>(listings: &'a [Listing], game: &Listing) -> Option<&'a Listing> {
    let own = game.evening.as_ref().filter(|_| game.summary.variant == Variant::Bughouse)?;
    let other = EveningGame { round: EveningGame::other_board(own.round), ..own.clone() };
    listings.iter().find(|listing| listing.evening.as_ref() == Some(&other))
}

/// Either file has the whole match. Board A's stands for it, unless only board B has moves to replay.
fn is_spare_board(listings: &[Listing], index: usize) -> bool {
    let rank = |it: &Listing| (it.summary.plies > 0, it.evening.as_ref().map(|it| it.round % 2));
    let game = &listings[index];
    other_board(listings, game).is_some_and(|other| rank(other) > rank(game))
}

/// An evening stands where its newest game would.
fn by_evening(listings: &[Listing], listed: &[usize], unfolded: Option<&str>) -> Vec<Row> {
    let evening_of = |index: usize| Some(listings[index].evening.as_ref()?.evening.as_str());
    let mut evenings = HashMap::<_, Vec<_>>::new();
    for &index in listed {
        if let Some(id) = evening_of(index) {
            evenings.entry(id).or_default().push(index);
        }
    }
    let mut rows = Vec::new();
    for index in 0..listings.len() {
        match evening_of(index).map(|id| (id, evenings.remove(id))) {
            None => rows.push(Row::Game(index)),
            Some((id, Some(games))) => {
                rows.push(Row::Evening { id: id.into(), games: games.len() });
                rows.extend(games.into_iter().filter(|_| unfolded == Some(id)).map(Row::Game));
            }
            Some((_, None)) => {}
        }
    }
    rows
}

fn browse(
    mut messages: MessageReader<Browse>,
    (saved_games, storage): (Res<SavedGames>, Option<Res<Storage>>),
    mut browser: ResMut<Browser>,
    mut next: ResMut<NextState<Screen>>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
) {
    let send = |job| storage.as_ref().map(|storage| storage.send(job));
    for &message in messages.read() {
        match (message, browser.to_delete.take()) {
            (Browse::ShowFile(shows_file), _) => {
                (browser.shows_file, browser.filters) = (shows_file, default())
            }
            (Browse::MoveBy(rows), _) => {
                browser.highlighted = browser.highlighted.saturating_add_signed(rows)
            }
            (Browse::AskToDelete(row), _) => {
                browser.to_delete = browser
                    .row(&saved_games, row)
                    .and_then(|game| game.source.path())
                    .map(Into::into)
            }
            (Browse::Delete, Some(path)) => {
                let listings = saved_games.listings();
                let other = listings
                    .iter()
                    .find(|it| it.path() == Some(&path))
                    .and_then(|it| other_board(listings, it)?.path());
                for path in other.map(PathBuf::from).into_iter().chain([path]) {
                    send(SaveJob::Delete(path));
                }
            }
            (Browse::Delete | Browse::Keep, _) => {}
            (Browse::Open(row), _) => {
                if let Some(Row::Evening { id, .. }) = browser.rows.get(row) {
                    browser.unfolded =
                        Some(id.clone()).filter(|id| browser.unfolded.as_ref() != Some(id));
                    browser.highlighted = row;
                }
                let Some(game) = browser.row(&saved_games, row) else { continue };
                notices.clear();
                match (&game.source, &game.problem) {
                    (_, Some(problem)) => notices.add(&**problem),
                    (GameSource::File(path), None) if game.is_collection => {
                        opener.open_file(path.clone())
                    }
                    (GameSource::File(path), None) if game.resumable => {
                        send(SaveJob::Resume { path: path.clone(), place: GameLocation::Window });
                        next.set(Screen::Game);
                    }
                    (source, None) => opener.open_chosen(source.clone()),
                }
            }
        }
    }
}
