//! Keeps the text of an opened file's games, so that one can be opened later whatever has become of
//! the file or the pipe. Past a few MiB it lies in a temporary file that has no name.

use std::{
    io::{self, Read, Seek, SeekFrom, Write},
    sync::{Arc, Mutex, PoisonError},
};

use tempfile::SpooledTempFile;

const KEPT_IN_MEMORY: usize = 8 << 20;

#[derive(Clone, Debug)]
pub(super) struct Shelf(Arc<Mutex<SpooledTempFile>>);

/// One text on a shelf.
#[derive(Clone, Debug)]
pub(crate) struct Shelved {
    shelf: Shelf,
    start: u64,
    length: usize,
}

impl Shelf {
    pub(super) fn new() -> Self {
        Self(Arc::new(Mutex::new(SpooledTempFile::new(KEPT_IN_MEMORY))))
    }

    pub(super) fn put(&self, text: &str) -> io::Result<Shelved> {
        let mut file = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(text.as_bytes())?;
        Ok(Shelved { shelf: self.clone(), start, length: text.len() })
    }
}

impl Shelved {
    pub(super) fn text(&self) -> io::Result<String> {
        let mut file = self.shelf.0.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.start))?;
        io::read_to_string(Read::take(&mut *file, self.length as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_come_back_whole_from_memory_and_from_disk() {
        let (shelf, long) = (Shelf::new(), "é".repeat(KEPT_IN_MEMORY));
        let first = shelf.put("first").unwrap();
        assert_eq!(first.text().unwrap(), "first");
        let second = shelf.put(&long).unwrap();
        assert_eq!(first.text().unwrap(), "first");
        assert_eq!(shelf.put("last").unwrap().text().unwrap(), "last");
        assert!(second.text().unwrap() == long);
    }
}
