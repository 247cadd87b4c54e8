//! Playing a move by typing it.

use bevy::prelude::*;

use super::UiPhase;
use crate::{
    notation::BadMove,
    play::{
        Explanation, Game, GameRequest, Phase, Preferences, Review, SelectionEvent, game_revised,
    },
};

/// Longer than any way of writing a move.
const MOST_CHARACTERS: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Keystroke>().init_resource::<TypedMove>();
    app.add_systems(Update, type_move.in_set(UiPhase::Act));
    app.add_systems(
        Update,
        clear.run_if(game_revised.or_eager(on_message::<SelectionEvent>)).in_set(Phase::Follow),
    );
}

#[derive(Message, Clone, Copy)]
pub(super) enum Keystroke {
    Character(char),
    Backspace,
    Enter,
}

#[derive(Resource, Default)]
pub(super) struct TypedMove {
    pub text: String,
    /// Why the last move entered was not played.
    pub complaint: Option<String>,
    /// It may have been meant for the earlier position, so one Enter does not play it.
    begun_looking_back: bool,
}

fn type_move(
    mut keystrokes: MessageReader<Keystroke>,
    (game, preferences): (Res<Game>, Res<Preferences>),
    mut typed: ResMut<TypedMove>,
    mut review: ResMut<Review>,
    mut explanation: ResMut<Explanation>,
    mut requests: MessageWriter<GameRequest>,
) {
    for &keystroke in keystrokes.read().filter(|_| game.replay.is_none()) {
        let was_looking_back =
            matches!(keystroke, Keystroke::Character(_)) && review.set_if_neq(Review::Live);
        if !game.accepts_moves() {
            continue;
        }
        explanation.set_if_neq(Explanation(None));
        typed.complaint = None;
        typed.begun_looking_back =
            was_looking_back || typed.begun_looking_back && !typed.text.is_empty();
        match keystroke {
            Keystroke::Character(character) if typed.text.chars().count() < MOST_CHARACTERS => {
                typed.text.push(character)
            }
            Keystroke::Backspace => _ = typed.text.pop(),
            Keystroke::Enter if std::mem::take(&mut typed.begun_looking_back) => {
                typed.complaint =
                    Some("This is the live position. Enter again plays the move here.".into());
            }
            Keystroke::Enter if !typed.text.is_empty() => {
                let (text, history) = (std::mem::take(&mut typed.text), game.sheet.history());
                let read = history.parse_move(&text).or_else(|error| match error.cause {
                    BadMove::PromotionMissing if preferences.always_queen => {
                        history.parse_move(&format!("{}=Q", text.trim_end_matches(['+', '#'])))
                    }
                    _ => Err(error),
                });
                match read.map_err(|error| (error.cause, error)) {
                    Ok(chosen) => {
                        _ = requests.write(GameRequest::play(chosen).answering(game.revision()));
                    }
                    Err((BadMove::Refused(refusal), _)) if preferences.explanations => {
                        explanation.0 = Some(refusal)
                    }
                    Err((BadMove::Refused(_), _)) => {
                        typed.complaint = Some(format!("{text} is illegal."))
                    }
                    Err((_, error)) => typed.complaint = Some(format!("{error}.")),
                }
            }
            Keystroke::Character(_) | Keystroke::Enter => {}
        }
    }
}

fn clear(mut typed: ResMut<TypedMove>) {
    *typed = TypedMove::default();
}
