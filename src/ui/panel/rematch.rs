//! The Rematch button, which a click aimed at another button just as the game ends must not press.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::slots::ACTIONS;
use crate::{
    game::{Action, OfferKind, SeatAction, Source, View, requesting},
    i18n::say,
    platform::{Now, Phase, WakeTimer},
    ui::{
        binding::shown_when,
        command::{UiCommand, tool},
        slot::AddToSlot,
    },
};

/// Longer than it takes to notice that the button under the pointer has changed.
const DELAY: Duration = Duration::from_secs(1);
const REMATCH: Action = Action::Offer(OfferKind::Rematch);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RematchFrom>().add_systems(Update, time_delay.in_set(Phase::Follow));
    app.add_to_slot(ACTIONS, 90, || {
        let is_over = |game: Res<View>| game.can_rematch() && game.setup().exercise.is_none();
        (tool(rematch()), shown_when(is_over))
    });
}

/// `None` while the game is live.
#[derive(Resource, Default)]
pub(crate) struct RematchFrom(Option<Instant>);

impl RematchFrom {
    fn has_come(&self, now: Now) -> bool {
        self.0.is_some_and(|from| now.0 >= from)
    }
}

fn time_delay(
    game: Res<View>,
    now: Res<Now>,
    mut from: ResMut<RematchFrom>,
    mut timer: ResMut<WakeTimer>,
) {
    if game.is_live() {
        from.0 = None;
    } else if !from.has_come(*now) {
        timer.wake_by(*from.0.get_or_insert(now.0 + DELAY));
    }
}

pub(crate) fn result_has_stood(from: Res<RematchFrom>, now: Res<Now>) -> bool {
    from.has_come(*now)
}

pub(crate) fn rematch() -> UiCommand {
    UiCommand::new("Rematch", requesting(REMATCH))
        .icon(icondata_lu::LuRotateCcw)
        .live_caption(|game: Res<View>| {
            if game.setup().keeps_its_sides() { say!("try-again") } else { say!("rematch") }
        })
        .enabled_when(result_has_stood)
        .enabled_when(|game: Res<View>| SeatAction::Rematch.is_enabled(&game, Source::Local))
}
