//! Which look the window has: the one that was chosen, or else the system's.

use bevy::{
    prelude::*,
    window::{WindowTheme, WindowThemeChanged},
};

use super::phase::UiPhase;
use crate::{game::Preferences, platform::WakingChannel, storage::LookChoice, theme::Look};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WakingChannel<WindowTheme>>().add_message::<WindowThemeChanged>();
    app.add_systems(Update, choose_look.in_set(UiPhase::Derive));
}

/// The channel is for what Bevy does not report. A system that says nothing gets the dark look.
fn choose_look(
    mut changes: MessageReader<WindowThemeChanged>,
    reports: Res<WakingChannel<WindowTheme>>,
    preferences: Res<Preferences>,
    mut of_system: Local<Look>,
    mut look: ResMut<Look>,
) {
    if let Some(theme) = changes.read().map(|it| it.theme).chain(reports.drain()).last() {
        *of_system = if theme == WindowTheme::Light { Look::Light } else { Look::Dark };
    }
    look.set_if_neq(match preferences.look {
        LookChoice::System => *of_system,
        LookChoice::Dark => Look::Dark,
        LookChoice::Light => Look::Light,
    });
}
