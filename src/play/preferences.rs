//! The settings as a resource, saved whenever they change.

use bevy::prelude::*;

use super::{Phase, Storage};
use crate::store::{Job, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>();
    app.add_systems(Update, save_preferences.in_set(Phase::Follow));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Preferences(pub Settings);

fn save_preferences(preferences: Res<Preferences>, storage: If<Res<Storage>>) {
    if preferences.is_changed() && !preferences.is_added() {
        storage.send(Job::SaveSettings(Box::new(preferences.0.clone())));
    }
}
