//! The one thread that writes to the data folder, in the order asked, retrying what fails.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use super::{DataFolder, Listing, Settings, game_file::GameFile, shown};
use crate::rules::Scoresheet;

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Tells games apart for as long as the program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(u64);

impl GameId {
    pub fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

pub(crate) enum Job {
    /// `on_board` makes it the game that the next start resumes.
    Save {
        id: GameId,
        sheet: Box<Scoresheet>,
        on_board: bool,
    },
    /// The game will not change again, so another window may have it.
    Close(GameId),
    Resume {
        path: PathBuf,
        on_board: bool,
    },
    Delete(PathBuf),
    SaveSettings(Box<Settings>),
}

pub(crate) enum Report {
    Saved(Box<Listing>),
    Resumed {
        id: GameId,
        sheet: Box<Scoresheet>,
        on_board: bool,
    },
    Deleted {
        path: PathBuf,
        id: Option<GameId>,
    },
    /// A job failed for good.
    Refused(String),
    /// Why some game cannot be saved, or `None` once all are.
    Trouble(Option<String>),
}

/// Dropping it waits for the jobs already sent.
pub(crate) struct Clerk {
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<thread::JoinHandle<()>>,
}

impl Clerk {
    /// With `resume`, the most recent game is reported before this returns, if it is unfinished.
    pub(crate) fn start(
        folder: DataFolder,
        settings: Settings,
        resume: bool,
        report: impl Fn(Report) + Send + 'static,
    ) -> io::Result<Self> {
        let latest = resume.then(|| folder.latest_game()).flatten();
        let (games, report) = (BTreeMap::new(), Box::new(report));
        let mut desk = Desk {
            folder,
            games,
            saved_settings: settings,
            unsaved_settings: None,
            trouble: None,
            report,
        };
        if let Some(path) = latest {
            desk.resume(&path, true);
        }
        let (jobs, inbox) = mpsc::channel();
        let thread =
            thread::Builder::new().name("clerk".into()).spawn(move || desk.work(&inbox))?;
        Ok(Self { jobs: Some(jobs), thread: Some(thread) })
    }

    pub(crate) fn send(&self, job: Job) {
        // The thread ends only when this sender is dropped.
        let _ = self.jobs.as_ref().map(|jobs| jobs.send(job));
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.thread.take().map(thread::JoinHandle::join);
    }
}

struct OpenGame {
    file: GameFile,
    unsaved: Option<Box<Scoresheet>>,
    on_board: bool,
    closed: bool,
}

impl OpenGame {
    const fn new(file: GameFile) -> Self {
        Self { file, unsaved: None, on_board: false, closed: false }
    }
}

struct Desk {
    folder: DataFolder,
    games: BTreeMap<GameId, OpenGame>,
    saved_settings: Settings,
    /// With whether a failure to save them has been reported.
    unsaved_settings: Option<(Box<Settings>, bool)>,
    trouble: Option<String>,
    report: Box<dyn Fn(Report) + Send>,
}

impl Desk {
    fn work(&mut self, inbox: &mpsc::Receiver<Job>) {
        loop {
            let behind = self.trouble.is_some() || self.unsaved_settings.is_some();
            let next = inbox.recv_timeout(if behind { RETRY_AFTER } else { Duration::MAX });
            let is_last = matches!(next, Err(RecvTimeoutError::Disconnected));
            // On a slow disk jobs gather, and only each game's last state is written.
            next.into_iter().chain(inbox.try_iter()).for_each(|job| self.take(job));
            self.save_games();
            self.save_settings();
            if is_last {
                return self.print_unsaved();
            }
        }
    }

    fn take(&mut self, job: Job) {
        match job {
            Job::Save { id, sheet, on_board } => {
                if on_board {
                    self.clear_board();
                }
                let game = self
                    .games
                    .entry(id)
                    .or_insert_with(|| OpenGame::new(GameFile::new(&self.folder)));
                game.unsaved = Some(sheet);
                game.on_board |= on_board;
            }
            Job::Close(id) => {
                self.games.get_mut(&id).into_iter().for_each(|game| game.closed = true)
            }
            Job::Resume { path, on_board } => self.resume(&path, on_board),
            Job::Delete(path) => self.delete(path),
            Job::SaveSettings(settings) => {
                let reported = self.unsaved_settings.take().is_some_and(|(_, reported)| reported);
                self.unsaved_settings = Some((settings, reported));
            }
        }
    }

    fn clear_board(&mut self) {
        self.games.values_mut().for_each(|game| game.on_board = false);
    }

    /// The last resort for a game that could not be saved before quitting.
    fn print_unsaved(&self) {
        for sheet in self.games.values().filter_map(|game| game.unsaved.as_ref()) {
            let _ =
                write!(io::stderr(), "offhand: this game could not be saved:\n{}", sheet.to_pgn());
        }
    }

    fn id_of(&self, path: &Path) -> Option<GameId> {
        self.games.iter().find(|(_, game)| game.file.path == path).map(|(&id, _)| id)
    }

    fn resume(&mut self, path: &Path, on_board: bool) {
        self.save_games();
        let resumed = match self.id_of(path).and_then(|id| Some((id, self.games.get_mut(&id)?))) {
            // What could not be saved yet is newer than the file.
            Some((id, game)) if game.closed => {
                game.closed = false;
                game.unsaved.clone().map(|sheet| (id, sheet))
            }
            Some(_) => None,
            None => match GameFile::resume(&self.folder, path) {
                Ok(claimed) => claimed.map(|(file, sheet)| {
                    let id = GameId::unique();
                    self.games.insert(id, OpenGame::new(file));
                    (id, Box::new(sheet))
                }),
                Err(cause) if on_board => return (self.report)(Report::Refused(cause)),
                Err(_) => None,
            },
        };
        if let Some((id, sheet)) = resumed {
            if on_board {
                self.clear_board();
                // A folder that refuses this is reported by the first save.
                let _ = self.folder.mark_latest(path);
            }
            (self.report)(Report::Resumed { id, sheet, on_board });
        }
    }

    fn delete(&mut self, path: PathBuf) {
        let id = self.id_of(&path);
        if let Some(game) = id.and_then(|id| self.games.get_mut(&id)) {
            game.file.unlock();
        }
        (self.report)(match GameFile::delete(&self.folder, &path) {
            Ok(()) => {
                self.games.retain(|&open, _| Some(open) != id);
                Report::Deleted { path, id }
            }
            Err(cause) => Report::Refused(cause),
        });
    }

    fn save_games(&mut self) {
        let mut trouble = None;
        for game in self.games.values_mut() {
            let Some(sheet) = game.unsaved.take() else { continue };
            let pgn = sheet.to_pgn();
            match game.file.save(&self.folder, &pgn, game.on_board) {
                Ok(()) => {
                    let listing = Listing::of_sheet(&game.file.path, &pgn, &sheet);
                    (self.report)(Report::Saved(Box::new(listing)));
                }
                Err(error) => {
                    trouble = Some(format!("{}: {error}", shown(&self.folder.0)));
                    game.unsaved = Some(sheet);
                }
            }
        }
        self.games.retain(|_, game| !game.closed || game.unsaved.is_some());
        if trouble != self.trouble {
            self.trouble.clone_from(&trouble);
            (self.report)(Report::Trouble(trouble));
        }
    }

    fn save_settings(&mut self) {
        let Some((settings, reported)) = self.unsaved_settings.take() else { return };
        match settings.save(&self.saved_settings, &self.folder) {
            Ok(()) => self.saved_settings = *settings,
            Err(cause) => {
                if !reported {
                    (self.report)(Report::Refused(cause));
                }
                self.unsaved_settings = Some((settings, true));
            }
        }
    }
}
