//! Lists the system's fonts while the graphics driver starts, so that the launch does not wait twice.

use std::{
    sync::{Mutex, PoisonError},
    thread::{self, JoinHandle},
};

use bevy::{prelude::*, text::FontCx};

/// Goes just before Bevy's `TextPlugin`, which would otherwise make the list itself.
pub(super) struct SystemFontsPlugin(Mutex<Option<JoinHandle<FontCx>>>);

impl SystemFontsPlugin {
    pub(super) fn start_listing() -> Self {
        Self(Mutex::new(thread::Builder::new().name("fonts".into()).spawn(FontCx::default).ok()))
    }
}

impl Plugin for SystemFontsPlugin {
    fn build(&self, app: &mut App) {
        let listing = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(fonts) = listing.and_then(|listing| listing.join().ok()) {
            app.insert_resource(fonts);
        }
    }
}
