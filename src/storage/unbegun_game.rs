//! The terms of a game in which no move has been made. It is no saved game yet, so it has one file
//! outside the games folder.

use std::{fs, io};

use super::{
    files::{read, replace},
    folder::DataFolder,
    saved_game,
};
use crate::record::Scoresheet;

/// It is dated today. A file that cannot be read holds nothing that was played, and counts as none.
pub(super) fn load(folder: &DataFolder) -> Option<Scoresheet> {
    let saved = saved_game::read(&read(&folder.unbegun_game()).ok()?).ok()?;
    Some(Scoresheet::begun_today(saved.setup))
}

/// `None` removes the file.
pub(super) fn save(folder: &DataFolder, sheet: Option<&Scoresheet>) -> io::Result<()> {
    let path = folder.unbegun_game();
    match sheet {
        Some(sheet) => {
            folder.create().and_then(|()| replace(&path, sheet.to_pgn().to_string().as_bytes()))
        }
        None if path.is_file() => fs::remove_file(path),
        None => Ok(()),
    }
}
