//! What a screen reader is told beside what is written.

use bevy::prelude::*;

use crate::ui::binding::{AddBinding, Derive, bind};

pub(super) fn plugin(app: &mut App) {
    app.add_binding::<Spoken>();
}

/// The name of a control that shows none, or only a sign. Empty, it leaves the caption to speak.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Spoken(pub String);

/// A text that is read out whenever it changes.
#[derive(Component)]
pub(crate) struct Announced;

/// It is worked out only while a screen reader listens.
pub(crate) fn spoken(name: impl Derive<String>) -> impl Bundle {
    bind(move |facts| Spoken(if facts.has_reader.get() { name(facts) } else { String::new() }))
}
