//! Reading a file without hanging, and replacing one so that a crash leaves the old or the new.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::i18n::say;

/// Well past any game that the reader accepts.
const MAX_BYTES: u64 = 16 << 20;
/// A longer chain of links is taken to be a loop.
const MAX_LINKS: usize = 32;

/// Only a plain file is opened, as a pipe or a device might never answer.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    require_plain_file(&metadata)?;
    let mut bytes = Vec::with_capacity(metadata.len().min(MAX_BYTES) as usize);
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// With any missing parents. On Windows the user's own folders are private already.
pub(super) fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Empty if there is no such file.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    let bytes = match read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes?,
    };
    // Either decoding obeys a byte order mark, as editors on Windows write them.
    let encoding =
        if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    Ok(encoding.decode(&bytes).0.into_owned())
}

fn require_plain_file(metadata: &fs::Metadata) -> io::Result<()> {
    if metadata.is_file() { Ok(()) } else { Err(io::Error::other(say!("not-a-plain-file"))) }
}

/// A symbolic link stays, and its target is replaced. The file keeps its permissions.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace_with(&target_of(path), |draft| draft.write_all(contents))
}

/// Where a chain of links ends, whether or not a file is there yet.
fn target_of(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_path_buf()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_else(|| path.into())
}

fn replace_with(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened by hand, so that it gets a plain file's permissions and errors name no draft.
    let mut draft = tempfile::Builder::new()
        .prefix(".offhand-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        require_plain_file(&old)?;
        // Renaming over a file takes no notice of its mode.
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, say!("read-only-file")));
        }
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    write(draft.as_file_mut())?;
    sync_and_rename(draft, path)?;
    // Makes the rename durable. Some file systems refuse, and the file is in place regardless.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Unlike `persist`, this works on Windows while a virus scanner or a backup is reading the file.
pub(super) fn sync_and_rename(mut draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    fs::rename(draft.path(), path)?;
    draft.disable_cleanup(true);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_the_last_good_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.pgn");
        replace(&path, b"1. e4 *").unwrap();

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

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let file = NamedTempFile::new().unwrap();
        let mut permissions = file.as_file().metadata().unwrap().permissions();
        permissions.set_readonly(true);
        file.as_file().set_permissions(permissions).unwrap();
        assert_eq!(
            replace(file.path(), b"new").unwrap_err().kind(),
            io::ErrorKind::PermissionDenied
        );
        assert_eq!(fs::read(file.path()).unwrap(), b"");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_and_its_targets_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (link, target) = (folder.path().join("link"), folder.path().join("target"));
        symlink("target", &link).unwrap();
        replace(&link, b"first").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
        replace(&link, b"second").unwrap();

        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&target).unwrap(), "second");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o600);
    }
}
