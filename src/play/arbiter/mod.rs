//! Dead positions, flag falls and resignations, judged off the frame's thread.

mod dead_positions;
mod rulings;
#[cfg(test)]
mod tests;

use std::{sync::Arc, thread};

use bevy::prelude::*;

use crate::rules::{Board, Color, Effort, Prospect, SEARCH_STACK, prospect};

pub(super) fn plugin(app: &mut App) {
    if !app.world().contains_resource::<Solver>() {
        app.insert_resource(Solver(Arc::new(prospect)));
    }
    app.add_plugins((dead_positions::plugin, rulings::plugin));
}

/// A resource, so that tests can decide when an answer comes.
#[derive(Resource, Clone)]
struct Solver(Arc<dyn Fn(&Board, Color, Effort) -> Prospect + Send + Sync>);

/// The thread is never joined: a search cannot be cancelled, and quitting must not wait for one.
fn spawn_search(search: impl FnOnce() + Send + 'static) {
    if let Err(error) =
        thread::Builder::new().name("arbiter".into()).stack_size(SEARCH_STACK).spawn(search)
    {
        warn!("the material rule will stand, as no search could be started: {error}");
    }
}
