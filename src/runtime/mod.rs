//! What any window that sleeps between events needs: time, waking, other threads and paced input.

mod alarm;
mod input_pacing;
mod key_mending;
mod mailbox;
mod now;
mod phase;
mod wake;
mod worker;

use bevy::prelude::*;

pub(crate) use alarm::{Alarm, Slept};
pub(crate) use key_mending::COMMAND_KEY;
pub(crate) use mailbox::Mailbox;
pub(crate) use now::Now;
pub(crate) use phase::Phase;
pub(crate) use wake::Waker;
pub(crate) use worker::{Errand, Worker};

pub(crate) use input_pacing::plugin as pace_input;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((phase::plugin, now::plugin, wake::plugin, alarm::plugin));
}
