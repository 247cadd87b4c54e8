//! Waking the loop for a deadline, and noticing when the computer has slept through one.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant, SystemTime},
};

use bevy::prelude::*;

use super::{now::Now, wake::Waker};

/// No busy machine rings this much too late by the wall clock, but one that has slept does.
const OVERSLEPT: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Alarm>().add_message::<Slept>();
    app.add_systems(Last, wind_alarm);
    // Without a window, updates come when their caller likes, and lateness means nothing.
    if app.world().resource::<Waker>().has_window() {
        app.add_systems(PreUpdate, notice_sleep);
    }
}

/// The computer has slept, or the program was stopped, from soon after this time until now.
#[derive(Message)]
pub(crate) struct Slept {
    pub since: Instant,
}

/// Wakes the loop at the earliest time asked for during the last update.
#[derive(Resource)]
pub(crate) struct Alarm {
    earliest: Option<Instant>,
    /// When it was wound, and when it is due by the wall clock, which goes on during sleep.
    wound: Option<(Instant, SystemTime)>,
    timer: mpsc::Sender<Option<Instant>>,
}

impl FromWorld for Alarm {
    fn from_world(world: &mut World) -> Self {
        let (waker, (timer, settings)) = (Waker::of(world), mpsc::channel());
        if let Err(error) =
            thread::Builder::new().name("alarm".into()).spawn(move || keep_time(&settings, &waker))
        {
            warn!("clocks will be redrawn only on input: {error}");
        }
        Self { earliest: None, wound: None, timer }
    }
}

impl Alarm {
    pub(crate) fn ring_by(&mut self, time: Instant) {
        self.earliest = Some(self.earliest.map_or(time, |earliest| earliest.min(time)));
    }
}

fn wind_alarm(mut alarm: ResMut<Alarm>, now: Res<Now>) {
    let earliest = alarm.earliest.take();
    if alarm.wound.is_some() || earliest.is_some() {
        let _ = alarm.timer.send(earliest);
    }
    alarm.wound =
        earliest.map(|due| (now.0, SystemTime::now() + due.saturating_duration_since(now.0)));
}

fn notice_sleep(alarm: Res<Alarm>, mut sleeps: MessageWriter<Slept>) {
    if let Some((since, due)) = alarm.wound
        && due.elapsed().is_ok_and(|late| late > OVERSLEPT)
    {
        sleeps.write(Slept { since });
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
