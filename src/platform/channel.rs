//! Messages from other threads.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::wake::Waker;

/// Carries `T` from other threads to a system, which never waits for one.
#[derive(Resource)]
pub(crate) struct WakingChannel<T: Send + 'static> {
    messages: Arc<Mutex<Vec<T>>>,
    waker: Waker,
}

impl<T: Send> FromWorld for WakingChannel<T> {
    fn from_world(world: &mut World) -> Self {
        Self::new(Waker::of(world))
    }
}

impl<T: Send> WakingChannel<T> {
    pub(crate) fn new(waker: Waker) -> Self {
        Self { messages: Arc::default(), waker }
    }

    /// A function that sends a message and wakes the loop.
    pub(crate) fn sender(&self) -> impl Fn(T) + Send + Sync + Clone + use<T> {
        let (messages, waker) = (Arc::downgrade(&self.messages), self.waker.clone());
        move |message| {
            if let Some(messages) = messages.upgrade() {
                messages.lock().unwrap_or_else(PoisonError::into_inner).push(message);
                waker.wake();
            }
        }
    }

    pub(crate) fn drain(&self) -> Vec<T> {
        std::mem::take(&mut self.messages.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
