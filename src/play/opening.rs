//! Reading an opened file or a pasted text on another thread.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Mailbox, Notices, Phase, Waker};
use crate::store::{Import, Imported, Progress, Source};

const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opener>().init_resource::<Mailbox<Finished>>().add_message::<Opened>();
    app.add_systems(Update, finish_reading.in_set(Phase::Input));
    app.add_systems(Update, start_reading.in_set(Phase::Follow));
}

/// What was read. Whether it replaces the game is for the players to say.
#[derive(Message)]
pub(crate) struct Opened {
    pub import: Import,
    pub warnings: Vec<String>,
    /// It was picked from a list of games, which is asking enough.
    pub was_chosen: bool,
}

/// Games read and share done, once reading has taken long enough to be worth showing.
type Gauge = Arc<Mutex<Option<(usize, f32)>>>;
type Reading = Box<dyn FnOnce(Progress) -> Imported + Send + Sync>;

struct Finished(Gauge, Imported);

#[derive(Resource, Default)]
pub(crate) struct Opener {
    waiting: Option<Reading>,
    /// The reading thread holds the only other reference, and stops when this one is dropped.
    gauge: Option<Gauge>,
    was_chosen: bool,
    opened_files: Vec<PathBuf>,
}

impl Opener {
    pub(crate) fn open_file(&mut self, path: PathBuf) {
        if !self.opened_files.contains(&path) {
            self.opened_files.push(path.clone());
        }
        self.was_chosen = false;
        self.waiting = Some(Box::new(move |progress| Import::from_file(&path, progress)));
    }

    /// `name` stands in messages where a file's name would.
    pub(crate) fn open_text(&mut self, text: String, name: &'static str) {
        self.was_chosen = false;
        self.waiting = Some(Box::new(move |progress| Import::from_text(&text, name, progress)));
    }

    pub(crate) fn open_chosen(&mut self, source: Source) {
        match source {
            Source::Saved(path) => self.open_file(path),
            Source::Text(text) => self.open_text(text.into(), "That game"),
        }
        self.was_chosen = true;
    }

    pub(crate) fn cancel(&mut self) {
        self.gauge = None;
    }

    pub(crate) fn progress(&self) -> Option<(usize, f32)> {
        *self.gauge.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn opened_files(&self) -> impl Iterator<Item = &Path> {
        self.opened_files.iter().map(PathBuf::as_path)
    }
}

fn start_reading(
    mut opener: ResMut<Opener>,
    mailbox: Res<Mailbox<Finished>>,
    waker: Res<Waker>,
    mut notices: ResMut<Notices>,
) {
    let Some(read) = opener.waiting.take() else { return };
    let (gauge, waker) = (opener.gauge.insert(Gauge::default()).clone(), waker.clone());
    let started = mailbox.post_from_thread(move || {
        let mut last_shown = Instant::now();
        let outcome = read(&mut |games, share| {
            if last_shown.elapsed() > PROGRESS_EVERY {
                last_shown = Instant::now();
                *gauge.lock().unwrap_or_else(PoisonError::into_inner) = Some((games, share));
                waker.wake();
            }
            Arc::strong_count(&gauge) > 1
        });
        Finished(gauge, outcome)
    });
    started.unwrap_or_else(|cause| notices.add(cause));
}

fn finish_reading(
    mailbox: Res<Mailbox<Finished>>,
    mut opener: ResMut<Opener>,
    mut notices: ResMut<Notices>,
    mut opened: MessageWriter<Opened>,
) {
    for Finished(gauge, outcome) in mailbox.collect() {
        if opener.gauge.take_if(|current| Arc::ptr_eq(current, &gauge)).is_some() {
            match outcome {
                Ok((import, warnings)) => {
                    _ = opened.write(Opened { import, warnings, was_chosen: opener.was_chosen });
                }
                Err(cause) => notices.add(cause),
            }
        }
    }
}
