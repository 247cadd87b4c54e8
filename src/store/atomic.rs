//! Replacing a file so that a crash leaves the old one or the new one, never part of either.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

pub(crate) fn replace(path: &Path, text: &str) -> io::Result<()> {
    replace_with(path, |draft| draft.write_all(text.as_bytes()))
}

fn replace_with(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened by hand, so that it gets a plain file's permissions and errors name no draft.
    let mut draft = tempfile::Builder::new()
        .prefix(".offhand-")
        .make_in(folder, |path| File::create_new(path))?;
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // Makes the rename durable. Some file systems refuse, and the file is in place regardless.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_the_last_good_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.pgn");
        replace(&path, "1. e4 *").unwrap();

        let outcome = replace_with(&path, |draft| {
            draft.write_all(b"1. e4 e")?;
            // A kill at this moment finds the same.
            assert_eq!(fs::read_to_string(&path).unwrap(), "1. e4 *");
            Err(io::ErrorKind::StorageFull.into())
        });

        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "1. e4 *");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
