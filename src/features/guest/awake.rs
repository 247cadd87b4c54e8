//! Keeps the computer awake while friends play on their phones and nobody touches it.

use std::{sync::mpsc, thread};

use bevy::prelude::*;

use super::phones::Phones;
use crate::platform::{Phase, Waker};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Waker>().has_window() {
        app.add_systems(Update, stay_awake.in_set(Phase::View));
    }
}

/// The thread that holds off sleep ends when the sender is dropped.
fn stay_awake(phones: Phones, mut holder: Local<Option<mpsc::Sender<()>>>) {
    if !phones.has_anyone() {
        *holder = None;
    } else if holder.is_none() {
        let (sender, released) = mpsc::channel();
        *holder = Some(sender);
        // Without a thread, or a desktop that answers, the computer sleeps as it would have.
        let _ = thread::Builder::new().name("awake".into()).spawn(move || hold(&released));
    }
}

/// Asking can block, and Windows ties the request to its thread.
fn hold(released: &mpsc::Receiver<()>) {
    let request = |display| {
        keepawake::Builder::default()
            .display(display)
            .idle(!display)
            .reason("Friends are playing on their phones")
            .app_name("Offhand")
            .app_reverse_domain("games.offhand.offhand")
            .create()
    };
    // On Linux the desktop answers one and logind the other, and either may be missing.
    let _held = [true, false].map(request);
    let _ = released.recv();
}
