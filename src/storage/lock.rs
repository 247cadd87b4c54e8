//! One window's claim on one game. The system drops it if the window dies.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::PathBuf,
};

use same_file::Handle;

use super::files::create_private_folder;

/// Held on a file of its own, because each save replaces the game's file.
#[derive(Debug)]
pub(super) struct Lock {
    path: PathBuf,
    held: Handle,
}

impl Lock {
    /// `None` if another window holds it.
    pub(crate) fn acquire(path: PathBuf) -> io::Result<Option<Self>> {
        path.parent().map_or(Ok(()), create_private_folder)?;
        let file = File::options().create(true).append(true).read(true).open(&path)?;
        // Where locks do not work, as on NFS without its daemon, `GameFile` still notices another
        // writer by what the file holds.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Ok(None);
        }
        // The last holder may have removed the file after we opened it.
        Ok(Some(Self { path, held: Handle::from_file(file)? }).filter(Self::is_current))
    }

    /// Whether the file that is locked is still the one at its path.
    pub(crate) fn is_current(&self) -> bool {
        self.path.is_file()
            && Handle::from_path(&self.path).is_ok_and(|current| current == self.held)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.is_current() {
            // One left behind is harmless.
            let _ = fs::remove_file(&self.path);
        }
    }
}
