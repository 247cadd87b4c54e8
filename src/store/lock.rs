//! One window's claim on one game. The system drops it if the window dies.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::PathBuf,
};

use same_file::Handle;

/// Held on a file of its own, because each save replaces the game's file.
#[derive(Debug)]
pub(super) struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// `None` if another window holds it.
    pub(crate) fn acquire(path: PathBuf) -> io::Result<Option<Self>> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::options().create(true).append(true).read(true).open(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                return Err(error);
            }
            // Without locks, `GameFile` still notices another writer by the file's text.
            Ok(()) | Err(TryLockError::Error(_)) => {}
        }
        // The last holder may have removed the file after we opened it.
        let held = Handle::from_file(file)?;
        let is_current = Handle::from_path(&path).is_ok_and(|current| current == held);
        Ok(is_current.then(|| Self { path, _held: held }))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One left behind is harmless.
        let _ = fs::remove_file(&self.path);
    }
}
