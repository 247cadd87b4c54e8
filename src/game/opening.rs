//! Reading an opened file or a pasted text on another thread.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::notices::Notices;
use crate::{
    runtime::{Errand, Phase, Worker},
    store::{Import, Imported, Source},
    text::shown,
    words::say,
};

const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opener>().add_message::<Opened>();
    app.add_systems(Update, hear_reader.in_set(Phase::Input));
}

/// What was read. Whether it replaces the game is for the players to say.
#[derive(Message)]
pub(crate) struct Opened {
    pub import: Import,
    pub warnings: Vec<String>,
    /// It was picked from a list of games, which is asking enough.
    pub was_chosen: bool,
    /// Its file, if it was picked from the saved games.
    pub saved_in: Option<PathBuf>,
}

enum Reading {
    /// Games read, and the share done.
    Under(usize, f32),
    Done(Imported),
}

#[derive(Resource)]
pub(crate) struct Opener {
    reader: Worker<Source, Reading>,
    /// What stands in messages for the thing being read.
    name: String,
    was_chosen: bool,
    saved_in: Option<PathBuf>,
    /// Known only once reading has taken long enough to be worth showing.
    progress: Option<(usize, f32)>,
    opened_files: Vec<PathBuf>,
}

impl FromWorld for Opener {
    fn from_world(world: &mut World) -> Self {
        let reader = Worker::new(world, "reader", read);
        Self {
            reader,
            name: String::new(),
            was_chosen: false,
            saved_in: None,
            progress: None,
            opened_files: Vec::new(),
        }
    }
}

impl Opener {
    pub(crate) fn open_file(&mut self, path: PathBuf) {
        if !self.opened_files.contains(&path) {
            self.opened_files.push(path.clone());
        }
        self.open(shown(&path), Source::Saved(path));
    }

    pub(crate) fn open_pasted(&mut self, text: String) {
        self.open(say!("the-clipboard"), Source::Text(text.into()));
    }

    pub(crate) fn open_chosen(&mut self, source: Source) {
        match source {
            Source::Saved(path) => {
                self.open_file(path.clone());
                self.saved_in = Some(path);
            }
            text => self.open(say!("that-game"), text),
        }
        self.was_chosen = true;
    }

    fn open(&mut self, name: String, source: Source) {
        (self.name, self.was_chosen, self.saved_in, self.progress) = (name, false, None, None);
        // The last file may have been a pipe that nobody writes to.
        self.reader.ask_afresh(source);
    }

    pub(crate) fn cancel(&mut self) {
        self.reader.cancel();
        self.progress = None;
    }

    pub(crate) const fn progress(&self) -> Option<(usize, f32)> {
        self.progress
    }

    pub(crate) fn opened_files(&self) -> impl Iterator<Item = &Path> {
        self.opened_files.iter().map(PathBuf::as_path)
    }
}

fn read(source: Source, errand: &Errand<Reading>) -> Reading {
    let mut last_report = Instant::now();
    let mut progress = |games, share| {
        if last_report.elapsed() > PROGRESS_EVERY {
            last_report = Instant::now();
            errand.report(Reading::Under(games, share));
        }
        !errand.is_stopped()
    };
    Reading::Done(match source {
        Source::Saved(path) => Import::from_file(&path, &mut progress),
        Source::Text(text) => Import::from_text(&text, &mut progress),
    })
}

fn hear_reader(
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
    mut opened: MessageWriter<Opened>,
) {
    for reading in opener.reader.answers() {
        opener.progress = None;
        match reading {
            Reading::Under(games, share) => opener.progress = Some((games, share)),
            Reading::Done(Ok((import, warnings))) => {
                let (was_chosen, saved_in) = (opener.was_chosen, opener.saved_in.take());
                opened.write(Opened { import, warnings, was_chosen, saved_in });
            }
            Reading::Done(Err(cause)) => {
                notices.add(say!(
                    "file-trouble",
                    name = opener.name.as_str(),
                    cause = cause.to_string()
                ));
            }
        }
    }
}
