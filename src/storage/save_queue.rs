//! Carries out the save thread's jobs, and holds what is still to be written.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Evening, Person, SavedInvitation,
    catalog::Listing,
    document::Unsaved,
    error::{SavedGameError, StoreError},
    folder::DataFolder,
    game_file::GameFile,
    invitation::file_name,
    save_job::{GameId, GameLocation, SaveJob, SaveReport},
    settings::Settings,
    unbegun_game::UnbegunFile,
};
use crate::{
    i18n::{Localize, say},
    record::{Origin, Scoresheet},
    rules::{Ending, Outcome},
    text::display_path,
};

/// With the second that the window may sleep for, a kill hands back less than five seconds.
const MAX_UNSAVED_TIME: Duration = Duration::from_secs(3);

struct OpenGame {
    file: GameFile,
    sheet: Box<Scoresheet>,
    needs_saving: bool,
    /// The time on the present move that the file has.
    saved_elapsed: Duration,
    place: GameLocation,
    closed: bool,
}

impl OpenGame {
    const fn new(file: GameFile, sheet: Box<Scoresheet>) -> Self {
        Self {
            file,
            saved_elapsed: sheet.move_elapsed,
            sheet,
            needs_saving: false,
            place: GameLocation::Away,
            closed: false,
        }
    }
}

pub(super) struct SaveQueue {
    folder: DataFolder,
    games: BTreeMap<GameId, OpenGame>,
    unbegun: Option<(GameId, Box<Scoresheet>)>,
    unbegun_file: UnbegunFile,
    is_unbegun_saved: bool,
    invitation: Option<SavedInvitation>,
    is_invitation_saved: bool,
    invited_game: Option<GameId>,
    saved_settings: Settings,
    unsaved_settings: Option<Box<Settings>>,
    has_reported_settings: bool,
    unsaved_people: Unsaved<Person>,
    unsaved_evenings: Unsaved<Evening>,
    failure: Option<String>,
    report: Box<dyn Fn(SaveReport) + Send>,
}

impl SaveQueue {
    pub(super) fn new(
        folder: DataFolder,
        settings: Settings,
        report: Box<dyn Fn(SaveReport) + Send>,
    ) -> Self {
        Self {
            folder,
            games: BTreeMap::new(),
            unbegun: None,
            unbegun_file: UnbegunFile::default(),
            is_unbegun_saved: true,
            invitation: None,
            is_invitation_saved: true,
            invited_game: None,
            saved_settings: settings,
            unsaved_settings: None,
            has_reported_settings: false,
            unsaved_people: Unsaved::default(),
            unsaved_evenings: Unsaved::default(),
            failure: None,
            report,
        }
    }

    pub(super) const fn is_behind(&self) -> bool {
        self.failure.is_some()
            || self.unsaved_settings.is_some()
            || self.unsaved_people.is_some()
            || self.unsaved_evenings.is_some()
    }

    pub(super) fn take(&mut self, job: SaveJob) {
        match job {
            SaveJob::Save { id, mut sheet, place } => {
                if place == GameLocation::Window {
                    self.clear_board();
                }
                let new = || OpenGame::new(GameFile::new(&self.folder), sheet.clone());
                let game = self.games.entry(id).or_insert_with(new);
                // The window's copy of a game that is being looked through has not heard of it.
                if game.sheet.is_annulled() {
                    sheet.annul();
                }
                (game.sheet, game.needs_saving) = (sheet, true);
                // A game that has left the window is still the last one, until another is saved.
                if place != GameLocation::Away || game.place != GameLocation::Window {
                    game.place = place;
                }
            }
            SaveJob::SaveUnbegun(game) => (self.unbegun, self.is_unbegun_saved) = (game, false),
            SaveJob::SetMoveElapsed(id, move_elapsed) => {
                if let Some(game) = self.games.get_mut(&id) {
                    game.sheet.move_elapsed = move_elapsed;
                    game.needs_saving |=
                        move_elapsed.abs_diff(game.saved_elapsed) >= MAX_UNSAVED_TIME;
                }
            }
            SaveJob::Close(id) => {
                if let Some(game) = self.games.get_mut(&id) {
                    game.closed = true;
                }
            }
            SaveJob::Resume { path, place } => self.resume(&path, place),
            SaveJob::Adopt { id, path, sheet } => {
                self.games.insert(id, OpenGame::new(GameFile::holding(path, &sheet), sheet));
            }
            SaveJob::Forget(id) => {
                if let Some(path) = self.games.get(&id).map(|game| game.file.path.clone()) {
                    self.delete(path);
                }
            }
            SaveJob::Delete(path) => self.delete(path),
            SaveJob::Annul(path) => self.amend(path, Scoresheet::annul),
            SaveJob::Record(path, score) => {
                self.amend(path, |sheet| sheet.record(Outcome { score, ending: Ending::Recorded }))
            }
            SaveJob::SaveSettings(settings) => self.unsaved_settings = Some(settings),
            SaveJob::SavePeople(before, after) => {
                self.unsaved_people.add(before.people, after.people)
            }
            SaveJob::SaveEvenings(before, after) => {
                self.unsaved_evenings.add(before.evenings, after.evenings)
            }
            SaveJob::KeepInvitation(invitation) => {
                (self.invitation, self.is_invitation_saved) = (invitation, false);
            }
            SaveJob::SetInvitedGame(id) => self.invited_game = id,
        }
    }

    pub(super) fn catch_up(&mut self) {
        // An evening's file comes before its games, so that a kill leaves none of them stray.
        let evenings = self.unsaved_evenings.save(&self.folder);
        let people = self.unsaved_people.save(&self.folder);
        let outcomes =
            [self.save_games(), self.save_unbegun(), evenings, people, self.save_settings()];
        self.save_invitation();
        let mut failure = None;
        for cause in outcomes.into_iter().filter_map(Result::err) {
            match cause {
                StoreError::NotRead(..) | StoreError::NotWritten(..) => {
                    failure.get_or_insert(cause.localized());
                }
                _ => (self.report)(SaveReport::Refused(cause)),
            }
        }
        if failure != self.failure {
            self.failure.clone_from(&failure);
            (self.report)(SaveReport::SaveFailed(failure));
        }
    }

    /// Saves each game once more, in case its file has gone, and prints all that cannot be saved.
    pub(super) fn close(mut self) {
        for game in self.games.values_mut() {
            game.needs_saving = true;
        }
        self.catch_up();
        for game in self.games.values().filter(|game| game.needs_saving) {
            let _ = write!(io::stderr(), "{}\n{}", say!("game-not-saved"), game.sheet.to_pgn());
        }
        let files = [
            self.unsaved_evenings.rescued(&self.folder),
            self.unsaved_people.rescued(&self.folder),
            self.unsaved_settings.map(|it| (self.folder.settings(), it.table().to_string())),
        ];
        for (path, text) in files.into_iter().flatten() {
            let _ = writeln!(
                io::stderr(),
                "{}\n{text}",
                say!("file-not-saved", path = display_path(&path))
            );
        }
    }

    /// Reports the games that were being played when the program last ran.
    pub(super) fn resume_all(&mut self) {
        for path in self.folder.games_in_room() {
            self.resume(&path, GameLocation::Room);
        }
        let Some(path) = self.folder.latest_game().filter(|path| self.id_of(path).is_none()) else {
            return;
        };
        if path != self.folder.unbegun_game() {
            self.resume(&path, GameLocation::Window);
        } else if let Some(sheet) = self.unbegun_file.load(&self.folder) {
            let (id, sheet) = (GameId::unique(), Box::new(sheet));
            (self.report)(SaveReport::Resumed { id, sheet, place: GameLocation::Window });
        }
    }

    fn clear_board(&mut self) {
        for game in self.games.values_mut().filter(|game| game.place == GameLocation::Window) {
            game.place = GameLocation::Away;
        }
    }

    fn id_of(&self, path: &Path) -> Option<GameId> {
        self.games.iter().find(|(_, game)| game.file.path == path).map(|(&id, _)| id)
    }

    fn resume(&mut self, path: &Path, place: GameLocation) {
        let is_for_window = place == GameLocation::Window;
        // The next round of saving reports any failure.
        let _ = self.save_games();
        let id = self.id_of(path).unwrap_or_else(GameId::unique);
        let sheet = match self.games.get_mut(&id) {
            Some(game) if !game.closed && is_for_window => {
                return (self.report)(SaveReport::AlreadyOpen(id));
            }
            Some(game) if !game.closed => return,
            // What could not be saved yet is newer than the file.
            Some(game) => {
                game.closed = false;
                game.sheet.clone()
            }
            None => match GameFile::open(&self.folder, path) {
                Ok((Some(file), sheet)) => {
                    self.games.insert(
                        id,
                        OpenGame { place, ..OpenGame::new(file, Box::new(sheet.clone())) },
                    );
                    Box::new(sheet)
                }
                Ok((None, sheet))
                    if place == GameLocation::Room && sheet.origin == Origin::PlayedHere =>
                {
                    let file = GameFile::holding(path.into(), &sheet);
                    self.games.insert(id, OpenGame::new(file, Box::new(sheet.clone())));
                    // A kill may have left its mark behind.
                    let _ = self.folder.mark_in_room(path, false);
                    Box::new(sheet)
                }
                Ok((None, sheet))
                    if is_for_window
                        && sheet.origin == Origin::PlayedHere
                        && sheet.setup.evening.is_none() =>
                {
                    return (self.report)(SaveReport::Finished(Box::new(
                        sheet.setup.rematch(sheet.score()),
                    )));
                }
                Err(StoreError::Damaged(_, SavedGameError::SeveralGames)) => return,
                Err(cause) if is_for_window => return (self.report)(SaveReport::Refused(cause)),
                Ok(_) | Err(_) => return,
            },
        };
        if is_for_window {
            self.clear_board();
            // A folder that refuses this is reported by the first save.
            let _ = self.folder.mark_latest(path);
        }
        (self.report)(SaveReport::Resumed { id, sheet, place });
    }

    fn delete(&mut self, path: PathBuf) {
        let id = self.id_of(&path);
        if let Some(game) = id.and_then(|id| self.games.get_mut(&id)) {
            game.file.unlock();
        }
        (self.report)(match GameFile::delete(&self.folder, &path) {
            Ok(()) => {
                self.games.retain(|&open, _| Some(open) != id);
                SaveReport::Deleted { path, id }
            }
            Err(cause) => SaveReport::Refused(cause),
        });
    }

    fn amend(&mut self, path: PathBuf, change: impl FnOnce(&mut Scoresheet)) {
        let id = self.id_of(&path).unwrap_or_else(GameId::unique);
        let game = match self.games.entry(id) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(place) => match GameFile::open(&self.folder, &path) {
                Ok((_, sheet)) => {
                    let game = OpenGame::new(GameFile::holding(path, &sheet), Box::new(sheet));
                    place.insert(OpenGame { closed: true, ..game })
                }
                Err(cause) => return (self.report)(SaveReport::Refused(cause)),
            },
        };
        change(&mut game.sheet);
        game.needs_saving = true;
    }

    fn save_games(&mut self) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        for game in self.games.values_mut().filter(|game| game.needs_saving) {
            let is_in_room = game.place == GameLocation::Room && game.sheet.outcome().is_none();
            let saved =
                game.file.save(&self.folder, &game.sheet, game.place == GameLocation::Window);
            match saved.and_then(|()| self.folder.mark_in_room(&game.file.path, is_in_room)) {
                Ok(()) => {
                    (game.needs_saving, game.saved_elapsed) = (false, game.sheet.move_elapsed);
                    let listing = Listing::of(&game.file.path, &game.sheet);
                    (self.report)(SaveReport::Saved(Box::new(listing)));
                }
                Err(error) => outcome = Err(StoreError::NotWritten(self.folder.0.clone(), error)),
            }
        }
        self.games.retain(|_, game| !game.closed || game.needs_saving);
        outcome
    }

    fn save_unbegun(&mut self) -> Result<(), StoreError> {
        if !self.is_unbegun_saved {
            self.unbegun_file
                .save(&self.folder, self.unbegun.as_ref().map(|(_, sheet)| &**sheet))
                .map_err(|error| StoreError::NotWritten(self.folder.0.clone(), error))?;
            self.is_unbegun_saved = true;
        }
        Ok(())
    }

    /// A file that is not valid TOML is reported once, and waits for the user to mend it.
    fn save_settings(&mut self) -> Result<(), StoreError> {
        let Some(settings) = &self.unsaved_settings else { return Ok(()) };
        match settings.save(&self.saved_settings, &self.folder) {
            Ok(()) => {
                (self.saved_settings, self.has_reported_settings) = ((**settings).clone(), false);
                self.unsaved_settings = None;
                Ok(())
            }
            Err(StoreError::SettingsDamaged { .. }) if self.has_reported_settings => Ok(()),
            Err(cause) => {
                self.has_reported_settings = matches!(cause, StoreError::SettingsDamaged { .. });
                Err(cause)
            }
        }
    }

    /// A failure costs only a new scan after a restart, and the games' saves report the folder.
    fn save_invitation(&mut self) {
        let unbegun = self.unbegun.as_ref().filter(|(id, _)| Some(*id) == self.invited_game);
        let played = self.invited_game.and_then(|id| self.games.get(&id));
        let path =
            played.map(|it| it.file.path.clone()).or(unbegun.map(|_| self.folder.unbegun_game()));
        let game = path.as_deref().map(file_name);
        match &mut self.invitation {
            Some(invitation) if invitation.game != game || !self.is_invitation_saved => {
                invitation.game = game;
                let _ = invitation.save(&self.folder);
            }
            None if !self.is_invitation_saved => _ = fs::remove_file(self.folder.invitation()),
            _ => {}
        }
        self.is_invitation_saved = true;
    }
}
