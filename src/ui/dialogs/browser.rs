//! What the Games dialog lists, and what its buttons do.

use bevy::prelude::*;

use super::{Dialog, DialogSystems, confirmed, just_opened};
use crate::{
    notation::name_key,
    play::{Library, Notices, Opener, Storage},
    rules::Color,
    store::{Job, Listing, Source},
    ui::{
        UiPhase,
        widgets::{AddButtonMessage, AddField},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>().add_field::<Browser>().add_button_message::<Browse>();
    app.add_systems(
        Update,
        (open_first.run_if(confirmed(Dialog::Games)), browse).chain().in_set(DialogSystems),
    );
    app.add_systems(Update, start_afresh.run_if(just_opened(Dialog::Games)).in_set(UiPhase::React));
    app.add_systems(
        Update,
        filter_games
            .run_if(
                resource_changed::<Browser>
                    .or_else(resource_changed::<Library>)
                    .and_then(resource_equals(Dialog::Games)),
            )
            .after(start_afresh)
            .in_set(UiPhase::React),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Browser {
    /// The games of the last file opened that had several.
    file: Vec<Listing>,
    pub(super) shows_file: bool,
    pub(super) filter: String,
    /// Indices of the listings that pass the filter.
    pub(super) matches: Vec<usize>,
    /// The game whose deletion waits to be confirmed.
    pub(super) doomed: Option<Source>,
}

impl Browser {
    pub(crate) fn show_file(&mut self, listings: Vec<Listing>) {
        (self.file, self.shows_file) = (listings, true);
    }

    pub(super) const fn has_file(&self) -> bool {
        !self.file.is_empty()
    }

    pub(super) fn listings<'a>(&'a self, library: &'a Library) -> &'a [Listing] {
        if self.shows_file { &self.file } else { library.listings() }
    }

    pub(super) fn row<'a>(&'a self, library: &'a Library, row: usize) -> Option<&'a Listing> {
        self.listings(library).get(*self.matches.get(row)?)
    }
}

#[derive(Message, Clone, Copy)]
pub(super) enum Browse {
    ShowFile(bool),
    Open(usize),
    AskToDelete(usize),
    Delete,
    Keep,
}

fn start_afresh(mut browser: ResMut<Browser>, mut library: ResMut<Library>) {
    browser.filter.clear();
    browser.doomed = None;
    library.refresh();
}

fn open_first(mut messages: MessageWriter<Browse>) {
    messages.write(Browse::Open(0));
}

/// Each word typed must be in one of the two names.
fn filter_games(mut browser: ResMut<Browser>, library: Res<Library>) {
    let filter = name_key(&browser.filter);
    let words: Vec<_> = filter.split_whitespace().collect();
    let passes = |listing: &Listing| {
        words
            .iter()
            .all(|word| Color::ALL.into_iter().any(|color| listing.keys[color].contains(word)))
    };
    let matches =
        browser.listings(&library).iter().enumerate().filter(|(_, listing)| passes(listing));
    browser.bypass_change_detection().matches = matches.map(|(index, _)| index).collect();
}

fn browse(
    mut messages: MessageReader<Browse>,
    (library, storage): (Res<Library>, Option<Res<Storage>>),
    mut browser: ResMut<Browser>,
    mut dialog: ResMut<Dialog>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
) {
    let send = |job| storage.as_ref().map(|storage| storage.send(job));
    for &message in messages.read() {
        match (message, browser.doomed.take()) {
            (Browse::ShowFile(shows_file), _) => browser.shows_file = shows_file,
            (Browse::AskToDelete(row), _) => {
                browser.doomed = browser.row(&library, row).map(|listing| listing.source.clone())
            }
            (Browse::Delete, Some(Source::Saved(path))) => _ = send(Job::Delete(path)),
            (Browse::Delete | Browse::Keep, _) => {}
            (Browse::Open(row), _) => {
                let Some(listing) = browser.row(&library, row) else { continue };
                notices.clear();
                match (&listing.source, &listing.problem) {
                    (_, Some(problem)) => notices.add(problem),
                    (Source::Saved(path), None) if listing.resumable => {
                        send(Job::Resume { path: path.clone(), on_board: true });
                        *dialog = Dialog::None;
                    }
                    (source, None) => opener.open_chosen(source.clone()),
                }
            }
        }
    }
}
