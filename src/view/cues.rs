//! When there is something to hear.

use bevy::prelude::*;

use crate::{
    play::{Game, Now, Phase},
    rules::{ByColor, Color},
    store::GameId,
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
}

/// The little of a game that can be heard changing.
#[derive(Clone, Copy)]
struct Heard {
    id: GameId,
    plies: usize,
    is_over: bool,
    /// Warned once only, however often an increment lifts the clock again.
    warned: ByColor<bool>,
}

fn cue_sounds(
    game: Res<Game>,
    now: Res<Now>,
    mut last: Local<Option<Heard>>,
    mut cues: MessageWriter<Cue>,
) {
    let history = game.sheet.history();
    let before = last.filter(|before| before.id == game.id);
    let warned = ByColor::from_fn(|color| {
        before.is_some_and(|before| before.warned[color])
            || game.is_low_on_time(color, now.0) && game.running_clock() == Some(color)
    });
    let heard = *last.insert(Heard {
        id: game.id,
        plies: history.plies(),
        is_over: game.sheet.is_over(),
        warned,
    });
    let Some(before) = before else { return };

    if heard.is_over && !before.is_over {
        cues.write(Cue::GameEnd);
    } else if Color::ALL.into_iter().any(|color| heard.warned[color] && !before.warned[color]) {
        cues.write(Cue::LowTime);
    } else if let Some((board, made)) =
        history.move_to(heard.plies).filter(|_| heard.plies > before.plies)
    {
        cues.write(match board.captured_by(made) {
            _ if history.board().in_check() => Cue::Check,
            Some(_) => Cue::Capture,
            None => Cue::Move,
        });
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use bevy::time::TimeUpdateStrategy;

    use super::*;
    use crate::{
        play::{self, Action, GameRequest},
        rules::Setup,
    };

    #[test]
    fn each_event_has_its_sound_and_undo_has_none() {
        let began = Instant::now();
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, play::without_input, plugin));
        let mut hear = |request: &dyn Fn(&Game) -> Option<GameRequest>, seconds| {
            app.insert_resource(TimeUpdateStrategy::ManualInstant(
                began + Duration::from_secs(seconds),
            ));
            let request = request(app.world().resource());
            app.world_mut().write_message_batch(request);
            app.update();
            app.world_mut().resource_mut::<Messages<Cue>>().drain().collect::<Vec<_>>()
        };
        let setup = Setup { clocks: ByColor::from_fn(|_| "1".parse().ok()), ..default() };
        assert_eq!(hear(&|_| Some(Action::Start(Box::new(setup.clone())).into()), 0), []);

        for (san, cue) in [
            ("e4", Cue::Move),
            ("f5", Cue::Move),
            ("exf5", Cue::Capture),
            ("a6", Cue::Move),
            ("Qh5", Cue::Check),
        ] {
            assert_eq!(
                hear(&|game| Some(GameRequest::play(game.board().parse_move(san).unwrap())), 0),
                [cue]
            );
        }
        assert_eq!(hear(&|_| Some(GameRequest::undo()), 0), []);
        assert_eq!(hear(&|_| None, 49), []);
        assert_eq!(hear(&|_| None, 51), [Cue::LowTime]);
        assert_eq!(hear(&|_| None, 52), []);
        assert_eq!(hear(&|_| None, 60), [Cue::GameEnd]);
    }
}
