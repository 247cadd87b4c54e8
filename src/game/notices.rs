//! What the program has to tell the players.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{event::GameEvent, permission::Denial, request::Source, view::View};
use crate::{
    i18n::{players, say},
    notation::pgn::PLY_LIMIT,
    platform::{Now, Phase, WakeTimer},
};

const MAX_WARNINGS: usize = 3;
const CONFIRMATION_LASTS: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(Update, (answer_events, fade_confirmation).chain().in_set(Phase::Follow));
}

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// These last until the next move made here.
    warnings: Vec<String>,
    /// This lasts until saving works again.
    pub save_error: Option<String>,
    /// With the time at which it goes, once it has been shown.
    confirmation: Option<(String, Option<Instant>)>,
}

impl Notices {
    pub(crate) fn add(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        self.remove(&warning);
        self.warnings.push(warning);
        self.warnings.drain(..self.warnings.len().saturating_sub(MAX_WARNINGS));
    }

    pub(crate) fn remove(&mut self, warning: &str) {
        self.warnings.retain(|earlier| earlier != warning);
    }

    /// Says for a moment that something went as asked.
    pub(crate) fn confirm(&mut self, confirmation: String) {
        self.confirmation = Some((confirmation, None));
    }

    pub(crate) fn confirmation(&self) -> Option<&str> {
        self.confirmation.as_ref().map(|(text, _)| text.as_str())
    }

    pub(crate) const fn can_be_cleared(&self) -> bool {
        !self.warnings.is_empty()
    }

    pub(crate) fn clear(&mut self) {
        self.warnings.clear();
    }

    /// All that is wrong, a line each.
    pub(crate) fn text(&self) -> String {
        let trouble =
            self.save_error.iter().map(|cause| say!("save-trouble", cause = cause.as_str()));
        trouble.chain(self.warnings.iter().cloned()).collect::<Vec<_>>().join("\n")
    }
}

fn answer_events(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    mut notices: ResMut<Notices>,
) {
    for event in events.read() {
        match *event {
            GameEvent::Moved(_) if !game.is_move_from_elsewhere(event) => notices.clear(),
            GameEvent::Declined(offer, source @ Source::Seat(_)) => {
                if let Some(color) = offer.decliner(source, &game) {
                    let name = players::name(game.setup(), color);
                    notices.confirm(say!("declines", name = name, offer = offer.kind.key()));
                }
            }
            GameEvent::Denied(_, Denial::TooLong) => {
                notices.add(say!("denied-too-long", limit = PLY_LIMIT))
            }
            GameEvent::Denied(Source::Local, denial) => notices.confirm(match denial {
                Denial::NotYourTurn => {
                    say!("whose-turn", name = players::name(game.setup(), game.board().turn))
                }
                Denial::NotNamed => say!("not-named"),
                Denial::Waiting => say!("denied-waiting"),
                Denial::NotYours | Denial::TooLong => say!("denied-not-yours"),
            }),
            _ => {}
        }
    }
}

fn fade_confirmation(mut notices: ResMut<Notices>, now: Res<Now>, mut timer: ResMut<WakeTimer>) {
    let Some((_, until)) = &mut notices.confirmation else { return };
    let until = *until.get_or_insert(now.0 + CONFIRMATION_LASTS);
    if now.0 < until {
        timer.wake_by(until);
    } else {
        notices.confirmation = None;
    }
}
