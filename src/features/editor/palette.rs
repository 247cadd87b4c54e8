//! The pieces beside the editor's board. One is clicked and then put down, or dragged on.

use bevy::prelude::*;

use super::{
    state::{EDITOR, Editor},
    tools::Tool,
};
use crate::{
    board::{Art, BoardPointer},
    i18n::{players, say},
    platform::Phase,
    rules::{Color, Piece, PieceKind},
    ui::{
        AccessibleName, ButtonStyle, button, button_frame, children, children_from, chosen_when,
        column, filling, row,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_drag);
    app.add_systems(Update, finish_drag.run_if(in_state(EDITOR)).in_set(Phase::Selection));
    app.add_systems(OnExit(EDITOR), |mut pointer: ResMut<BoardPointer>| pointer.dragged_in = None);
}

#[derive(Component)]
struct PalettePiece(Piece);

/// A second click on a tool puts it away.
fn choose(chosen: Tool) -> impl FnMut(ResMut<Tool>) {
    move |mut tool| *tool = if *tool == chosen { Tool::Move } else { chosen }
}

fn start_drag(
    drag: On<Pointer<DragStart>>,
    pieces: Query<&PalettePiece>,
    mut pointer: ResMut<BoardPointer>,
) {
    if let Ok(&PalettePiece(piece)) = pieces.get(drag.entity) {
        pointer.dragged_in = Some(piece).filter(|_| drag.button == PointerButton::Primary);
    }
}

fn finish_drag(
    mut ends: MessageReader<Pointer<DragEnd>>,
    mut pointer: ResMut<BoardPointer>,
    mut editor: Editor,
) {
    let has_ended = ends.read().count() > 0;
    if let (Some(piece), Some(square)) = (pointer.dragged_in.take_if(|_| has_ended), pointer.over) {
        editor.change(|draft| draft.with(square, Some(piece)));
    }
}

pub(super) fn palette(art: &Art) -> impl Bundle + use<> {
    let is_chosen = |tool| chosen_when(move |current: Res<Tool>| *current == tool);
    let side = move |color: Color| {
        let pieces = PieceKind::ALL.into_iter().rev().map(move |kind| {
            let (piece, tool) = (kind.of(color), Tool::Put(kind.of(color)));
            let frame = Node {
                height: px(44),
                justify_content: JustifyContent::Center,
                ..filling(row(0.0))
            };
            let picture = (
                ImageNode::new(art.piece(piece)),
                Node { width: px(40), height: px(40), ..default() },
                Pickable::IGNORE,
            );
            let button = button_frame(
                format!("Put {}", piece.key()),
                frame,
                ButtonStyle::Pale,
                choose(tool),
            );
            (
                button,
                PalettePiece(piece),
                AccessibleName(players::piece(piece)),
                is_chosen(tool),
                children![picture],
            )
        });
        (row(4.0), children_from(pieces))
    };
    let tool = |name, caption, tool| {
        (button(name, caption, ButtonStyle::Plain, choose(tool)), is_chosen(tool))
    };
    let others = children![
        tool("Move pieces", say!("move-pieces"), Tool::Move),
        tool("Remove pieces", say!("remove-pieces"), Tool::Remove)
    ];
    (column(4.0), children![side(Color::White), side(Color::Black), (row(4.0), others)])
}
