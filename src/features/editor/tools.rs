//! What the pointer and the keys do on the board while a position is being set up.

use bevy::{input::keyboard::Key, input_focus::InputFocus, prelude::*};

use super::state::{EDITOR, Editor};
use crate::{
    board::{AddArrows, Arrow, Figure, Selected, SelectionEvent, ViewCursor},
    platform::Phase,
    rules::{Color, Piece, PieceKind, Position},
    ui::{BoardFocus, Screen, UnhandledKey},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tool>().add_arrows("editor", fault_arrows);
    app.add_systems(OnEnter(EDITOR), |mut tool: ResMut<Tool>| *tool = Tool::Move);
    app.add_systems(Update, edit_by_pointer.in_set(Phase::Selection));
    app.add_observer(edit_by_key.run_if(in_state(EDITOR)));
}

/// What a click on a square does. A drag always moves the piece.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Tool {
    #[default]
    Move,
    Put(Piece),
    Remove,
}

/// A tool works on the release, so that a press can still become a drag.
fn edit_by_pointer(
    mut commands: Commands,
    mut events: MessageReader<SelectionEvent>,
    screen: Res<State<Screen>>,
    tool: Res<Tool>,
    mut editor: Editor,
    pieces: Query<(Entity, &Position, Has<Selected>), With<PieceKind>>,
    mut held_before: Local<Option<Position>>,
    mut in_pocket: Local<Option<Piece>>,
) {
    let mut held = pieces.iter().find(|&(.., is_held)| is_held).map(|(_, &square, _)| square);
    if *screen != EDITOR || events.is_empty() {
        return events.clear();
    }
    for &event in events.read() {
        match (event, *tool) {
            (SelectionEvent::Pressed(square), _) => {
                let piece = editor.draft().board().piece(square);
                *held_before = std::mem::replace(&mut held, piece.map(|_| square));
                continue;
            }
            (SelectionEvent::Released(square), Tool::Move) => match *held_before {
                None => continue,
                Some(from) if from == square => {}
                Some(from) => editor.change(|draft| draft.moved(from, Some(square))),
            },
            (SelectionEvent::Released(square), Tool::Put(piece)) => editor.change(|draft| {
                let is_there = draft.board().piece(square) == Some(piece);
                draft.with(square, if is_there { None } else { Some(piece) })
            }),
            (SelectionEvent::Released(square), Tool::Remove) => {
                editor.change(|draft| draft.with(square, None));
            }
            (SelectionEvent::Dropped { from, to }, _) => {
                editor.change(|draft| draft.moved(from, to))
            }
            (SelectionEvent::PressedInPocket(color, kind), _) => *in_pocket = Some(kind.of(color)),
            // A click adds a man, and a drag takes one out.
            (
                event @ (SelectionEvent::ReleasedInPocket | SelectionEvent::DroppedFromPocket(_)),
                tool,
            ) => {
                let adds =
                    matches!(event, SelectionEvent::ReleasedInPocket) && tool != Tool::Remove;
                if let Some(piece) = in_pocket.take() {
                    editor.change(|draft| {
                        draft.with_more_in_pocket(piece, if adds { 1 } else { -1 })
                    });
                }
            }
            (SelectionEvent::Cancelled, _) => {}
        }
        held = None;
    }
    for (piece, &square, _) in &pieces {
        if held == Some(square) {
            commands.entity(piece).insert(Selected);
        } else {
            commands.entity(piece).remove::<Selected>();
        }
    }
}

/// As in a FEN, a capital is White's.
fn edit_by_key(
    key: On<UnhandledKey>,
    focus: Res<InputFocus>,
    boards: Query<&BoardFocus>,
    mut editor: Editor,
) {
    let Some(Ok(&BoardFocus(square))) = focus.get().map(|focused| boards.get(focused)) else {
        return;
    };
    let piece = match &key.0 {
        Key::Delete | Key::Backspace => None,
        Key::Character(text) => {
            let letter = text.chars().next().unwrap_or_default();
            let Some(kind) = PieceKind::from_letter(letter.to_ascii_uppercase()) else { return };
            Some(kind.of(if letter.is_uppercase() { Color::White } else { Color::Black }))
        }
        _ => return,
    };
    editor.change(|draft| draft.with(square, piece));
}

fn fault_arrows(cursor: Res<ViewCursor>) -> Vec<Arrow> {
    let faults = cursor.draft().map_or(Vec::new(), |draft| draft.faults());
    faults.into_iter().map(|(from, to)| Figure::between(from, to).red()).collect()
}
