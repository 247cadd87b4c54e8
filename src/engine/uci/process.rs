//! Starting an engine's program.

use std::{env, io, path::Path, process::Command};

use crate::process::{Process, find_program};

/// What it writes to standard error comes as `info string` lines.
pub(super) fn start(path: &Path) -> io::Result<Process> {
    Process::start(command_for(path)?, "info string ")
}

/// A bare name is looked for on the `PATH`.
fn command_for(path: &Path) -> io::Result<Command> {
    let has_folder = path.parent().is_some_and(|folder| !folder.as_os_str().is_empty());
    let path = if has_folder {
        std::path::absolute(path)?
    } else {
        find_program(path).unwrap_or_else(|| path.into())
    };
    let mut command = Command::new(&path);
    // Engines look for their own files beside them.
    if let Some(folder) = path.parent().filter(|folder| has_folder && folder.is_dir()) {
        command.current_dir(folder);
    }
    // Offhand itself would open a window.
    let is_ours = env::current_exe().and_then(|ours| same_file::is_same_file(ours, &path));
    command.args(is_ours.unwrap_or(false).then_some("uci"));
    Ok(command)
}
