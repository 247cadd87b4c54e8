//! The terms of a game in which no move has been made. It is no saved game yet, so it has one file
//! outside the games folder, which belongs to one window at a time.

use std::{fs, io};

use super::{
    files::{read, replace},
    folder::DataFolder,
    lock::Lock,
    saved_game,
};
use crate::record::Scoresheet;

#[derive(Default)]
pub(super) struct UnbegunFile(Option<Lock>);

impl UnbegunFile {
    /// Returns whether this window has the file.
    fn claim(&mut self, folder: &DataFolder) -> io::Result<bool> {
        if !self.0.as_ref().is_some_and(Lock::is_current) {
            self.0 = Lock::acquire(folder.lock_of(&folder.unbegun_game()))?;
        }
        Ok(self.0.is_some())
    }

    /// The game is dated today. A file that cannot be read holds no move, and counts as none.
    pub(super) fn load(&mut self, folder: &DataFolder) -> Option<Scoresheet> {
        self.claim(folder).ok().filter(|&is_ours| is_ours)?;
        let saved = saved_game::read(&read(&folder.unbegun_game()).ok()?).ok()?;
        Some(Scoresheet::begun_today(saved.setup))
    }

    /// `None` removes the file.
    pub(super) fn save(
        &mut self,
        folder: &DataFolder,
        sheet: Option<&Scoresheet>,
    ) -> io::Result<()> {
        let path = folder.unbegun_game();
        match sheet {
            Some(sheet) if self.claim(folder)? => {
                replace(&path, sheet.to_pgn().to_string().as_bytes())?
            }
            None if path.is_file() && self.claim(folder)? => fs::remove_file(path)?,
            _ => {}
        }
        self.0.take_if(|_| sheet.is_none());
        Ok(())
    }
}
