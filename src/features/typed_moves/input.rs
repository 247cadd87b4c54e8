//! The move that is being typed.

use bevy::{input::keyboard::Key, input_focus::InputFocus, prelude::*};

use crate::{
    board::{Explanation, SelectionEvent, ViewCursor},
    game::{GameEvent, GameRequest, Preferences, View},
    i18n::{Localize, moves::readings, say},
    notation::{BadMove, MoveError},
    platform::Phase,
    rules::{History, Move},
    ui::{AddStatus, Priority, Screen, Status, UnhandledKey},
};

/// Longer than any way of writing a move.
const MAX_CHARACTERS: usize = 16;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Keystroke>().init_resource::<TypedMove>();
    app.add_observer(read_key.run_if(in_state(Screen::Game))).add_status(Priority::Typing, status);
    app.add_systems(Update, (type_move.in_set(Phase::Selection), clear.in_set(Phase::Follow)));
}

#[derive(Message, Clone, Copy)]
enum Keystroke {
    Character(char),
    Backspace,
    Enter,
}

#[derive(Resource, Default)]
struct TypedMove {
    text: String,
    /// Why the last move entered was not played.
    problem: Option<String>,
    /// It may have been meant for the earlier position, so one Enter does not play it.
    begun_looking_back: bool,
}

fn read_key(
    key: On<UnhandledKey>,
    mut focus: ResMut<InputFocus>,
    mut keystrokes: MessageWriter<Keystroke>,
) {
    match &key.0 {
        Key::Enter => _ = keystrokes.write(Keystroke::Enter),
        Key::Backspace => _ = keystrokes.write(Keystroke::Backspace),
        Key::Character(text) => {
            focus.clear();
            let is_notation =
                |&typed: &char| typed.is_alphanumeric() || "-=+#@♔♕♖♗♘♚♛♜♝♞".contains(typed);
            keystrokes.write_batch(text.chars().filter(is_notation).map(Keystroke::Character));
        }
        _ => {}
    }
}

fn status(typed: Res<TypedMove>, game: Res<View>) -> Option<Status> {
    if game.paused {
        None
    } else if typed.text.is_empty() {
        Some(Status::warning(say!("not-played"), typed.problem.clone()?))
    } else {
        let help = typed.problem.clone().unwrap_or_else(|| say!("typing-help"));
        Some(Status::plain(format!("{}_", typed.text), help))
    }
}

fn type_move(
    mut keystrokes: MessageReader<Keystroke>,
    (game, preferences): (Res<View>, Res<Preferences>),
    mut typed: ResMut<TypedMove>,
    mut cursor: ResMut<ViewCursor>,
    mut explanation: ResMut<Explanation>,
    mut requests: MessageWriter<GameRequest>,
) {
    for &keystroke in keystrokes.read() {
        let is_a_try = cursor.accepts_variations(&game);
        let was_looking_back = matches!(keystroke, Keystroke::Character(_))
            && !cursor.is_live(&game)
            && game.is_live();
        if was_looking_back {
            cursor.jump_to(game.sheet.last);
        }
        if !game.accepts_moves() && !is_a_try || game.is_curtained {
            continue;
        }
        explanation.set_if_neq(Explanation::None);
        typed.problem = None;
        typed.begun_looking_back =
            was_looking_back || typed.begun_looking_back && !typed.text.is_empty();
        match keystroke {
            Keystroke::Character(character) if typed.text.chars().count() < MAX_CHARACTERS => {
                typed.text.push(character);
            }
            Keystroke::Backspace => {
                typed.text.pop();
            }
            Keystroke::Enter if typed.text.is_empty() => {}
            Keystroke::Enter if std::mem::take(&mut typed.begun_looking_back) => {
                typed.problem = Some(say!("typed-while-looking-back"));
            }
            // The text stays, for when the other seat has moved.
            Keystroke::Enter if !game.seat_to_move().is_here() && !is_a_try => {
                typed.problem = Some(say!("typed-out-of-turn"))
            }
            Keystroke::Enter => {
                let text = std::mem::take(&mut typed.text);
                match read_move(
                    &text,
                    cursor.tree(&game).at(cursor.node()),
                    preferences.always_queen,
                ) {
                    Ok(chosen) => {
                        requests.write(
                            cursor.request_for(chosen, &game).for_position_at(game.revision()),
                        );
                    }
                    Err(MoveError { cause: BadMove::Refused(refusal), .. })
                        if preferences.explanations =>
                    {
                        *explanation = Explanation::Refused(refusal);
                    }
                    Err(MoveError { cause: BadMove::Refused(_), .. }) => {
                        typed.problem = Some(say!("typed-illegal", text = text));
                    }
                    Err(error) => typed.problem = Some(format!("{}.", error.localized())),
                }
            }
            Keystroke::Character(_) => {}
        }
    }
}

/// If no reading is legal, the error is the likeliest one's.
fn read_move(text: &str, history: History, always_queen: bool) -> Result<Move, MoveError> {
    let mut readings =
        readings(text).into_iter().map(|it| read_english(&it, history, always_queen));
    let likeliest = readings.next().unwrap_or_else(|| history.parse_move(text));
    likeliest.or_else(|error| readings.find_map(Result::ok).ok_or(error))
}

fn read_english(text: &str, history: History, always_queen: bool) -> Result<Move, MoveError> {
    match history.parse_move(text) {
        Err(MoveError { cause: BadMove::PromotionMissing, .. }) if always_queen => {
            history.parse_move(&format!("{}=Q", text.trim_end_matches(['+', '#'])))
        }
        read => read,
    }
}

/// The other seat's move leaves what is being typed in reply to it.
fn clear(
    mut events: MessageReader<GameEvent>,
    mut selections: MessageReader<SelectionEvent>,
    game: Res<View>,
    mut typed: ResMut<TypedMove>,
) {
    let changes_of_position = events.read().filter(|event| event.changes_position());
    let changes = changes_of_position.filter(|event| !game.is_move_from_elsewhere(event)).count();
    if changes + selections.read().count() > 0 {
        *typed = TypedMove::default();
    }
}
