//! Work that is too slow for a frame, on a thread that takes only the newest question.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

use bevy::prelude::*;

use super::{channel::WakingChannel, wake::Waker};

/// What the standard library gives a thread.
const DEFAULT_STACK: usize = 2 << 20;

type Work<Q, A> = Arc<dyn Fn(Q, &JobContext<A>) -> A + Send + Sync>;
/// Each answer comes with its question's stop flag, and with whether it is the last.
type Reply<A> = (Arc<AtomicBool>, A, bool);
/// A question with its types hidden, so that all workers share the code of one kind of thread.
type Job = Box<dyn FnOnce() + Send>;

/// Answers questions of type `Q` with an `A`, and wakes the loop for each.
///
/// Its thread starts with the first question, so an unused worker costs nothing. Quitting does not
/// wait for it.
#[derive(Resource)]
pub(crate) struct Worker<Q: Send + 'static, A: Send + 'static> {
    name: &'static str,
    stack: usize,
    work: Work<Q, A>,
    jobs: Option<mpsc::Sender<Job>>,
    answers: WakingChannel<Reply<A>>,
    /// The stop flags of the questions that have not had their last answer, oldest first.
    open: Vec<Arc<AtomicBool>>,
}

/// One question, as the work sees it.
pub(crate) struct JobContext<A> {
    stop: Arc<AtomicBool>,
    send_reply: Box<dyn Fn(Reply<A>) + Send + Sync>,
}

impl<A> JobContext<A> {
    /// Set once nobody wants the answer. Long work looks at it, and gives up.
    pub(crate) fn stop_flag(&self) -> &AtomicBool {
        &self.stop
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Sends part of the answer ahead of the rest.
    pub(crate) fn report(&self, progress: A) {
        self.send(progress, false);
    }

    fn send(&self, answer: A, is_last: bool) {
        if !self.is_stopped() {
            (self.send_reply)((self.stop.clone(), answer, is_last));
        }
    }
}

impl<Q: Send, A: Send> Worker<Q, A> {
    pub(crate) fn new(
        world: &World,
        name: &'static str,
        work: impl Fn(Q, &JobContext<A>) -> A + Send + Sync + 'static,
    ) -> Self {
        let answers = WakingChannel::new(Waker::of(world));
        Self {
            name,
            stack: DEFAULT_STACK,
            work: Arc::new(work),
            jobs: None,
            answers,
            open: Vec::new(),
        }
    }

    /// For work that needs this many bytes of stack.
    pub(crate) const fn with_stack(mut self, stack: usize) -> Self {
        self.stack = stack;
        self
    }

    /// Cancels every earlier question, and asks this one.
    pub(crate) fn ask(&mut self, question: Q) {
        self.cancel();
        self.ask_next(question);
    }

    /// Lets the work under way finish and answer. A question that is still waiting is dropped.
    pub(crate) fn ask_next(&mut self, question: Q) {
        let stop = Arc::new(AtomicBool::new(false));
        let context =
            JobContext { stop: stop.clone(), send_reply: Box::new(self.answers.sender()) };
        let work = self.work.clone();
        let job = Box::new(move || {
            if !context.is_stopped() {
                context.send(work(question, &context), true);
            }
        });
        if self.jobs.is_none() {
            self.jobs = start_thread(self.name, self.stack);
        }
        match &self.jobs {
            Some(jobs) if jobs.send(job).is_ok() => self.open.push(stop),
            _ => self.jobs = None,
        }
    }

    /// As [`Worker::ask`], for work that may wait on something for ever. If it is waiting now, its
    /// thread is left behind and a new one takes the question.
    pub(crate) fn ask_afresh(&mut self, question: Q) {
        self.jobs = None;
        self.ask(question);
    }

    /// No more answers come to any question asked so far.
    pub(crate) fn cancel(&mut self) {
        for stop in self.open.drain(..) {
            stop.store(true, Ordering::Relaxed);
        }
    }

    /// Whether an answer is still to come.
    pub(crate) const fn is_busy(&self) -> bool {
        !self.open.is_empty()
    }

    /// What has come since this was last called, oldest first.
    pub(crate) fn answers(&mut self) -> Vec<A> {
        let mut answers = Vec::new();
        for (stop, answer, is_last) in self.answers.drain() {
            let Some(index) = self.open.iter().position(|open| Arc::ptr_eq(open, &stop)) else {
                continue;
            };
            if is_last {
                self.open.drain(..=index);
            }
            answers.push(answer);
        }
        answers
    }
}

fn start_thread(name: &'static str, stack: usize) -> Option<mpsc::Sender<Job>> {
    let (jobs, inbox) = mpsc::channel::<Job>();
    let run_newest = move || {
        for oldest in &inbox {
            inbox.try_iter().last().unwrap_or(oldest)();
        }
    };
    let started = thread::Builder::new().name(name.into()).stack_size(stack).spawn(run_newest);
    started.inspect_err(|error| error!("the {name} thread would not start: {error}")).ok()?;
    Some(jobs)
}

impl<Q: Send, A: Send> Drop for Worker<Q, A> {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_answers(worker: &mut Worker<u32, u32>) -> Vec<u32> {
        let mut answers = Vec::new();
        while worker.is_busy() {
            answers.extend(worker.answers());
            thread::yield_now();
        }
        answers
    }

    /// Question 0 runs until it is stopped, after saying that it has begun.
    fn worker_at_work() -> Worker<u32, u32> {
        let mut worker = Worker::new(&World::new(), "test", |question, job: &JobContext<u32>| {
            job.report(100 + question);
            while question == 0 && !job.is_stopped() {
                thread::yield_now();
            }
            question
        });
        worker.ask(0);
        while worker.answers().is_empty() {
            thread::yield_now();
        }
        worker
    }

    #[test]
    fn a_new_question_stops_the_old_one_whose_answer_is_never_heard() {
        let mut worker = worker_at_work();
        worker.ask(1);
        assert_eq!(all_answers(&mut worker), [101, 1]);
    }

    #[test]
    fn of_the_questions_that_wait_only_the_newest_is_run() {
        let mut worker = worker_at_work();
        (1..=3).for_each(|question| worker.ask_next(question));
        worker.open[0].store(true, Ordering::Relaxed);
        assert_eq!(all_answers(&mut worker), [103, 3]);
    }
}
