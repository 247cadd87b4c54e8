//! The list of saved games. It is read off-thread, and only once something needs it.

use std::{collections::BTreeMap, path::PathBuf};

use bevy::{diagnostic::FrameCount, prelude::*, window::RequestRedraw};

use super::{Game, Mailbox, Notices, Phase, Storage};
use crate::{
    rules::{ByColor, Color},
    store::{Job, Listing, Rivalry, scan, sort_newest_first},
};

/// Reading thousands of files must not compete with drawing the first board.
const QUIET_FRAMES: u32 = 3;

type Scan = Result<Vec<Listing>, String>;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().init_resource::<Mailbox<Scan>>();
    app.add_systems(Update, finish_scan.in_set(Phase::Input));
    app.add_systems(Update, start_scan.in_set(Phase::Follow));
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    /// Newest first.
    listings: Vec<Listing>,
    is_loaded: bool,
    wants_scan: bool,
    /// While a scan runs: our own saves and deletions, which it may have missed.
    changes_during_scan: Option<BTreeMap<PathBuf, Option<Listing>>>,
}

impl Library {
    pub(crate) fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub(crate) const fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Reads the folder again, which another window may have changed.
    pub(crate) const fn refresh(&mut self) {
        self.wants_scan = true;
    }

    pub(crate) fn rivalry(&self, names: &ByColor<String>) -> Option<Rivalry> {
        Rivalry::between(names, &self.listings).filter(|_| self.is_loaded)
    }

    pub(super) fn record(&mut self, listing: Listing) {
        if let Some(path) = listing.path() {
            self.change(path.into(), Some(listing));
        }
    }

    pub(super) fn forget(&mut self, path: PathBuf) {
        self.change(path, None);
    }

    fn change(&mut self, path: PathBuf, listing: Option<Listing>) {
        let index = self
            .listings
            .iter()
            .position(|known| known.path().is_some_and(|known| known.as_os_str() == path));
        match (index, listing.clone()) {
            (Some(index), Some(listing)) => self.listings[index] = listing,
            (Some(index), None) => _ = self.listings.remove(index),
            (None, listing) => {
                self.listings.extend(listing);
                sort_newest_first(&mut self.listings);
            }
        }
        if let Some(changes) = &mut self.changes_during_scan {
            changes.insert(path, listing);
        }
    }
}

fn start_scan(
    mut library: ResMut<Library>,
    game: Res<Game>,
    frame: Res<FrameCount>,
    storage: Option<Res<Storage>>,
    scans: Res<Mailbox<Scan>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let has_names = Color::ALL.into_iter().all(|color| !game.sheet.setup.names[color].is_empty());
    let is_wanted = library.wants_scan || has_names && !library.is_loaded;
    if !is_wanted || library.changes_during_scan.is_some() {
        return;
    }
    if frame.0 < QUIET_FRAMES {
        redraw.write(RequestRedraw);
        return;
    }
    library.wants_scan = false;
    library.changes_during_scan = Some(BTreeMap::new());
    let folder = storage.map(|storage| storage.folder.clone());
    if let Err(cause) = scans.post_from_thread(move || folder.as_ref().map_or(Ok(Vec::new()), scan))
    {
        scans.poster()(Err(cause));
    }
}

fn finish_scan(
    scans: Res<Mailbox<Scan>>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    storage: Option<Res<Storage>>,
) {
    for scanned in scans.collect() {
        match scanned {
            Ok(listings) => library.listings = listings,
            Err(cause) => notices.add(cause),
        }
        library.is_loaded = true;
        for (path, listing) in library.changes_during_scan.take().unwrap_or_default() {
            library.change(path, listing);
        }
        let unruled = library
            .listings
            .iter()
            .filter(|listing| listing.awaits_ruling)
            .filter_map(Listing::path);
        if let Some(storage) = &storage {
            for path in unruled {
                storage.send(Job::Resume { path: path.into(), on_board: false });
            }
        }
    }
}
