//! Setting up a position: what picks on the board do while a sketch is on show.

use bevy::prelude::*;

use super::{
    pipeline::{Selected, SelectionEvent},
    shown::Shown,
};
use crate::{
    rules::{Piece, PieceKind, Position, Sketch},
    runtime::Phase,
};

const MOST_UNDOS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editor>();
    app.add_systems(Update, edit_by_pointer.in_set(Phase::Selection));
    app.add_systems(Update, show_sketch.run_if(resource_changed::<Editor>).in_set(Phase::Play));
}

/// What a click on a square does. A drag always moves the piece.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Hand,
    Put(Piece),
    Remove,
}

#[derive(Resource, Default)]
pub(crate) struct Editor {
    pub is_open: bool,
    pub tool: Tool,
    sketch: Sketch,
    /// They outlast a visit, so a position that was left by accident is one undo away.
    earlier: Vec<Sketch>,
}

impl Editor {
    pub(crate) const fn sketch(&self) -> Sketch {
        self.sketch
    }

    pub(crate) fn change_to(&mut self, sketch: Sketch) {
        if sketch != self.sketch {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS - 1));
            self.earlier.push(std::mem::replace(&mut self.sketch, sketch));
        }
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(Sketch) -> Sketch) {
        self.change_to(change(self.sketch));
    }

    pub(crate) const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.sketch = self.earlier.pop().unwrap_or(self.sketch);
    }
}

/// A tool works on the release, so that a press can still become a drag.
fn edit_by_pointer(
    mut commands: Commands,
    mut events: MessageReader<SelectionEvent>,
    mut editor: ResMut<Editor>,
    pieces: Query<(Entity, &Position, Has<Selected>), With<PieceKind>>,
    mut held_before: Local<Option<Position>>,
) {
    let mut held = pieces.iter().find(|&(.., is_held)| is_held).map(|(_, &square, _)| square);
    if !editor.is_open || events.is_empty() {
        return events.clear();
    }
    for &event in events.read() {
        match (event, editor.tool) {
            (SelectionEvent::Pressed(square), _) => {
                let piece = editor.sketch.board().piece(square);
                *held_before = std::mem::replace(&mut held, piece.map(|_| square));
                continue;
            }
            (SelectionEvent::Released(square), Tool::Hand) => match *held_before {
                None => continue,
                Some(from) if from == square => {}
                Some(from) => editor.change(|sketch| sketch.moved(from, Some(square))),
            },
            (SelectionEvent::Released(square), Tool::Put(piece)) => editor.change(|sketch| {
                let is_there = sketch.board().piece(square) == Some(piece);
                sketch.with(square, if is_there { None } else { Some(piece) })
            }),
            (SelectionEvent::Released(square), Tool::Remove) => {
                editor.change(|sketch| sketch.with(square, None));
            }
            (SelectionEvent::Dropped { from, to }, _) => {
                editor.change(|sketch| sketch.moved(from, to))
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

fn show_sketch(editor: Res<Editor>, mut shown: ResMut<Shown>) {
    let sketch = editor.is_open.then_some(editor.sketch);
    if shown.sketch() != sketch {
        shown.set_sketch(sketch);
    }
}
