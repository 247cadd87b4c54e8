//! The ways out of the window other than its close button. Each saves as that does.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicU8, Ordering},
};

use bevy::prelude::*;

use crate::platform::Waker;

/// By the shell's convention, a signal's exit status is this plus its number.
const SIGNALLED: u8 = 128;

pub(super) fn plugin(app: &mut App) {
    let (status, waker) = (Arc::new(AtomicU8::new(0)), app.world().resource::<Waker>().clone());
    let heard = status.clone();
    on_signals(move |signal| {
        // A second signal is from someone who will not wait.
        if heard.swap(SIGNALLED + signal, Ordering::Relaxed) != 0 && signal == INTERRUPT {
            std::process::exit((SIGNALLED + signal).into());
        }
        waker.wake();
    });
    app.add_systems(Update, move |mut exits: MessageWriter<AppExit>| {
        if let status @ 1.. = status.load(Ordering::Relaxed) {
            exits.write(AppExit::from_code(status));
        }
    });

    #[cfg(unix)]
    app.add_systems(Startup, save_if_the_display_goes);
}

/// When the display goes, Xlib calls `exit` itself, which drops nothing.
#[cfg(unix)]
fn save_if_the_display_goes(storage: Option<Res<crate::game::Storage>>) {
    static SAVE_THREAD: OnceLock<crate::storage::SaveThread> = OnceLock::new();

    extern "C" fn close() {
        if let Some(save_thread) = SAVE_THREAD.get() {
            save_thread.close();
        }
    }

    if storage.is_some_and(|storage| SAVE_THREAD.set(storage.save_thread.clone()).is_ok()) {
        // SAFETY: `close` lives as long as the program, and does not call `exit` again.
        #[expect(unsafe_code, reason = "there is no safe way to hear of a C library's exit")]
        unsafe {
            libc::atexit(close)
        };
    }
}

/// Ctrl+C.
const INTERRUPT: u8 = 2;

/// If no handler can be set, a signal still ends the program, and every move is already saved.
#[cfg(unix)]
fn on_signals(receive: impl Fn(u8) + Send + 'static) {
    use std::io::{IsTerminal, stderr, stdout};

    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
    };

    let listen = move || {
        // Under `nohup` there is no terminal to hang up, and SIGHUP must stay ignored.
        let hangup = (stdout().is_terminal() || stderr().is_terminal()).then_some(SIGHUP);
        let wanted = [SIGINT, SIGTERM].into_iter().chain(hangup);
        if let Ok(mut signals) = Signals::new(wanted) {
            signals.forever().for_each(|signal| receive(signal as u8));
        }
    };
    let _ = std::thread::Builder::new().name("signals".into()).spawn(listen);
}

#[cfg(not(unix))]
fn on_signals(receive: impl Fn(u8) + Send + 'static) {
    let _ = bevy::app::ctrlc::set_handler(move || receive(INTERRUPT));
}
