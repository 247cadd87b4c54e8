//! Which sound each event calls for.

use bevy::prelude::*;

use super::{event::GameEvent, table::Table, view::View};
use crate::{
    platform::{Now, Phase},
    rules::{ByColor, History},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    app.add_systems(Update, cue_sounds.in_set(Phase::Follow));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Move,
    Capture,
    Check,
    LowTime,
    GameEnd,
    /// A phone calls its owner to a game.
    Call,
}

impl Cue {
    pub(crate) const ALL: [Self; 6] =
        [Self::Move, Self::Capture, Self::Check, Self::LowTime, Self::GameEnd, Self::Call];

    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Capture => "capture",
            Self::Check => "check",
            Self::LowTime => "low-time",
            Self::GameEnd => "game-end",
            Self::Call => "call",
        }
    }

    /// For the move that led to `history`.
    pub(crate) fn of_move(history: History) -> Self {
        if history.board().in_check() {
            Self::Check
        } else if history.casualties().any() {
            Self::Capture
        } else {
            Self::Move
        }
    }

    /// Of all that one update brings, only the last is heard. `earlier` is what was due so far.
    pub(crate) fn after(earlier: Option<Self>, event: &GameEvent, table: &Table) -> Option<Self> {
        match *event {
            GameEvent::Started => None,
            GameEvent::Moved(node) if node == table.sheet.last => {
                Some(Self::of_move(table.sheet.history()))
            }
            GameEvent::Ended => Some(Self::GameEnd),
            _ => earlier,
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|cue| cue.key() == key)
    }
}

fn cue_sounds(
    mut events: MessageReader<GameEvent>,
    game: Res<View>,
    now: Res<Now>,
    mut warned: Local<ByColor<bool>>,
    mut cues: MessageWriter<Cue>,
) {
    let mut cue = None;
    for event in events.read() {
        cue = Cue::after(cue, event, &game);
        if let GameEvent::Started = event {
            *warned = ByColor::default();
        }
    }
    // A player is warned once only, however often an increment lifts the clock again.
    if let Some(color) = game.running_clock()
        && game.is_low_on_time(color, now.0)
        && !std::mem::replace(&mut warned[color], true)
    {
        cue = Some(Cue::LowTime);
    }
    cues.write_batch(cue);
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use bevy::time::TimeUpdateStrategy;

    use super::*;
    use crate::{
        game::{self, Action, GameRequest, Source},
        platform,
        record::Setup,
    };

    #[test]
    fn each_event_has_its_sound_and_undo_has_none() {
        let began = Instant::now();
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, platform::plugin, game::plugin));
        let mut receive = |request: &dyn Fn(&View) -> Option<GameRequest>, seconds| {
            app.insert_resource(TimeUpdateStrategy::ManualInstant(
                began + Duration::from_secs(seconds),
            ));
            let request = request(app.world().resource());
            app.world_mut().write_message_batch(request);
            app.update();
            app.world_mut().resource_mut::<Messages<Cue>>().drain().collect::<Vec<_>>()
        };
        let setup = Setup { clocks: ByColor::from_fn(|_| "1".parse().ok()), ..default() };
        assert_eq!(
            receive(&|_| Some(Action::Start(Box::new(setup.clone())).by(Source::Local)), 0),
            []
        );

        for (san, cue) in [
            ("e4", Cue::Move),
            ("f5", Cue::Move),
            ("exf5", Cue::Capture),
            ("a6", Cue::Move),
            ("Qh5", Cue::Check),
        ] {
            assert_eq!(
                receive(&|game| Some(GameRequest::play(game.board().parse_move(san).unwrap())), 0),
                [cue]
            );
        }
        assert_eq!(receive(&|_| Some(GameRequest::undo()), 0), []);
        assert_eq!(receive(&|_| None, 49), []);
        assert_eq!(receive(&|_| None, 51), [Cue::LowTime]);
        assert_eq!(receive(&|_| None, 52), []);
        assert_eq!(receive(&|_| None, 60), [Cue::GameEnd]);
    }
}
