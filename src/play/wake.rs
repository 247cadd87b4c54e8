//! An idle window runs no updates, so other threads and deadlines have to wake it.

use std::{
    sync::{Mutex, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>().init_resource::<Waker>().init_resource::<Alarm>();
    app.add_systems(Last, wind_alarm);
}

#[derive(Resource, Clone)]
pub(crate) struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }
}

impl Waker {
    pub(crate) fn wake(&self) {
        // It fails only once the loop has ended.
        let _ = self.0.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    }

    /// A headless app leaves the speakers and the desktop alone.
    pub(crate) const fn has_window(&self) -> bool {
        self.0.is_some()
    }
}

/// Carries `T` from other threads to a system.
#[derive(Resource)]
pub(crate) struct Mailbox<T: Send + 'static> {
    sender: mpsc::Sender<T>,
    receiver: Mutex<mpsc::Receiver<T>>,
    waker: Waker,
}

impl<T: Send> FromWorld for Mailbox<T> {
    fn from_world(world: &mut World) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver: Mutex::new(receiver), waker: Waker::from_world(world) }
    }
}

impl<T: Send> Mailbox<T> {
    /// A function that posts a letter and wakes the loop.
    pub(crate) fn poster(&self) -> impl Fn(T) + Send + use<T> {
        let (sender, waker) = (self.sender.clone(), self.waker.clone());
        move |letter| {
            if sender.send(letter).is_ok() {
                waker.wake();
            }
        }
    }

    /// Does `work` on a thread of its own, which quitting does not wait for, and posts the result.
    pub(crate) fn post_from_thread(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<(), String> {
        let post = self.poster();
        let spawned = thread::Builder::new().spawn(move || post(work()));
        spawned.map(drop).map_err(|error| format!("The system would not start a thread: {error}"))
    }

    pub(crate) fn collect(&self) -> Vec<T> {
        self.receiver.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }
}

/// Wakes the loop at the earliest time asked for during the last update.
#[derive(Resource)]
pub(crate) struct Alarm {
    earliest: Option<Instant>,
    timer: mpsc::Sender<Option<Instant>>,
}

impl FromWorld for Alarm {
    fn from_world(world: &mut World) -> Self {
        let (waker, (timer, settings)) = (Waker::from_world(world), mpsc::channel());
        if let Err(error) =
            thread::Builder::new().name("alarm".into()).spawn(move || keep_time(&settings, &waker))
        {
            warn!("clocks will be redrawn only on input: {error}");
        }
        Self { earliest: None, timer }
    }
}

impl Alarm {
    pub(crate) fn ring_by(&mut self, time: Instant) {
        self.earliest = Some(self.earliest.map_or(time, |earliest| earliest.min(time)));
    }
}

fn wind_alarm(mut alarm: ResMut<Alarm>, mut wound: Local<bool>) {
    let earliest = alarm.earliest.take();
    if std::mem::replace(&mut *wound, earliest.is_some()) || *wound {
        let _ = alarm.timer.send(earliest);
    }
}

fn keep_time(settings: &mpsc::Receiver<Option<Instant>>, waker: &Waker) {
    let mut deadline: Option<Instant> = None;
    loop {
        let wait = deadline
            .map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()));
        match settings.recv_timeout(wait) {
            Ok(setting) => deadline = setting,
            Err(mpsc::RecvTimeoutError::Timeout) => {
                deadline = None;
                waker.wake();
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
    }
}
