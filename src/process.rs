//! Someone else's program, running beside ours and never outliving it.

use std::{
    ffi::OsStr,
    io::{self, BufRead, BufReader, Read, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
};

/// A longer line is read in pieces.
const LONGEST_LINE: u64 = 16 << 10;
/// Once this many lines wait to be read, the program waits too.
const BACKLOG: usize = 64;

/// Where a program of that name is installed.
pub(crate) fn find_program(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    // An app that is started from the Finder has no Homebrew on its `PATH`.
    let homebrew = || which::which_in(&name, Some("/opt/homebrew/bin:/usr/local/bin"), "/").ok();
    which::which(&name).ok().or_else(|| cfg!(target_os = "macos").then(homebrew).flatten())
}

/// Each pipe has a thread, so that a program that neither reads nor writes holds up nobody.
pub(crate) struct Process {
    children: Vec<Child>,
    #[cfg(windows)]
    _job: Option<win32job::Job>,
    to_program: mpsc::Sender<String>,
    /// Standard error comes among them, after its prefix. It disconnects when the program closes both.
    pub lines: mpsc::Receiver<String>,
}

impl Process {
    pub(crate) fn start(mut command: Command, error_prefix: &'static str) -> io::Result<Self> {
        let ((to_program, outbox), (inbox, lines)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(BACKLOG));
        let mut process = Self {
            children: Vec::new(),
            #[cfg(windows)]
            _job: None,
            to_program,
            lines,
        };

        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        #[cfg(unix)]
        process.children.extend(watchdog(&mut command));
        let mut child = command.spawn()?;
        #[cfg(windows)]
        {
            process._job = job_for(&child);
        }
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        process.children.push(child);
        let ((mut input, output), errors) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;

        let write_all = move || outbox.iter().try_for_each(|line| input.write_all(line.as_bytes()));
        let remarks = inbox.clone();
        thread::Builder::new().name("child input".into()).spawn(write_all)?;
        thread::Builder::new()
            .name("child output".into())
            .spawn(move || relay(output, "", &inbox))?;
        thread::Builder::new()
            .name("child errors".into())
            .spawn(move || relay(errors, error_prefix, &remarks))?;
        Ok(process)
    }

    pub(crate) fn send(&self, line: &str) {
        // A program that has gone is noticed by its output.
        let _ = self.to_program.send(format!("{line}\n"));
    }
}

fn relay(pipe: impl Read, prefix: &str, inbox: &mpsc::SyncSender<String>) {
    let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
    while pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0)
        && inbox.send(format!("{prefix}{}", String::from_utf8_lossy(&line))).is_ok()
    {
        line.clear();
    }
}

/// Starts a shell that kills its own process group once its input closes, as it does however our
/// process ends, and has `command` join that group. The program's own children are in it too.
#[cfg(unix)]
fn watchdog(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
    let watchdog =
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    command.process_group(watchdog.id().try_into().ok()?);
    Some(watchdog)
}

/// Windows ends all that is in the job once its handle closes, as it does however our process ends.
/// The program's own children join it too.
#[cfg(windows)]
fn job_for(child: &Child) -> Option<win32job::Job> {
    use std::os::windows::io::AsRawHandle;

    let job = win32job::Job::create_with_limit_info(
        win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
    )
    .ok()?;
    job.assign_process(child.as_raw_handle() as isize).ok()?;
    Some(job)
}

impl Drop for Process {
    fn drop(&mut self) {
        for mut child in self.children.drain(..).rev() {
            // Only the watchdog still has its input, and waiting closes that.
            if child.stdin.is_none() {
                let _ = child.kill();
            }
            let _ = child.wait();
        }
    }
}
