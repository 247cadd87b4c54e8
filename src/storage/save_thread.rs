//! The one thread that writes to the data folder, in the order asked, retrying what fails.

use std::{
    io,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use super::{
    folder::DataFolder,
    save_job::{SaveJob, SaveReport},
    save_queue::SaveQueue,
    settings::Settings,
};

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Any clone can close it, so that a way out that drops nothing can still save.
#[derive(Clone)]
pub(crate) struct SaveThread {
    /// `None` tells the thread to finish.
    jobs: mpsc::Sender<Option<SaveJob>>,
    thread: Arc<Mutex<Option<thread::JoinHandle<()>>>>,
}

impl SaveThread {
    /// With `resume`, the games that were in play are reported before this returns.
    pub(crate) fn start(
        folder: DataFolder,
        settings: Settings,
        resume: bool,
        report: impl Fn(SaveReport) + Send + 'static,
    ) -> io::Result<Self> {
        // It may not be there yet, or not be ours to change. Saving reports what matters of that.
        #[cfg(unix)]
        let _ = folder.make_private();
        let mut queue = SaveQueue::new(folder, settings, Box::new(report));
        if resume {
            queue.resume_all();
        }
        let (jobs, inbox) = mpsc::channel();
        let thread =
            thread::Builder::new().name("saving".into()).spawn(move || work(queue, &inbox))?;
        Ok(Self { jobs, thread: Arc::new(Mutex::new(Some(thread))) })
    }

    pub(crate) fn send(&self, job: SaveJob) {
        // It fails only once the save thread has been closed.
        let _ = self.jobs.send(Some(job));
    }

    /// Waits for the jobs already sent, and for a last save of every open game.
    pub(crate) fn close(&self) {
        let _ = self.jobs.send(None);
        let mut thread = self.thread.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(thread) = thread.take() {
            let _ = thread.join();
        }
    }
}

fn work(mut queue: SaveQueue, inbox: &mpsc::Receiver<Option<SaveJob>>) {
    loop {
        let first =
            match inbox.recv_timeout(if queue.is_behind() { RETRY_AFTER } else { Duration::MAX }) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => Some(None),
            };
        // On a slow disk jobs gather, and only each game's last state is written.
        for job in first.into_iter().chain(inbox.try_iter()) {
            match job {
                Some(job) => queue.take(job),
                None => return queue.close(),
            }
        }
        queue.catch_up();
    }
}
