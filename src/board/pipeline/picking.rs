//! The picking system: turns what `bevy_picking` finds under the pointer into selection events.

use bevy::{prelude::*, window::WindowFocused};
use bevy_picking::{
    hover::HoverMap,
    pointer::{PointerAction, PointerId, PointerInput},
};

use super::markers::InPocket;
use crate::{
    board::squares::IsSquare,
    platform::Phase,
    rules::{Color, Piece, PieceKind, Position},
};

/// In logical pixels.
const DRAG_THRESHOLD: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SelectionEvent>().init_resource::<BoardPointer>();
    app.add_systems(Update, pick.in_set(Phase::Input));
}

/// What a player did on the board, before anything is known about the pieces there.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SelectionEvent {
    /// The main button went down on this square.
    Pressed(Position),
    /// It came up without a drag, or after a drag that ended where it began.
    Released(Position),
    /// A drag ended somewhere else.
    Dropped {
        /// Where it began.
        from: Position,
        /// `None` off the board.
        to: Option<Position>,
    },
    /// The main button went down on these men in a pocket.
    PressedInPocket(Color, PieceKind),
    /// It came up there without a drag.
    ReleasedInPocket,
    /// A drag from a pocket ended on this square, or off the board.
    DroppedFromPocket(Option<Position>),
    /// The right button, Esc, or a press off the board.
    Cancelled,
}

/// A run condition: a square has been pressed.
pub(crate) fn board_pressed(mut events: MessageReader<SelectionEvent>) -> bool {
    events.read().filter(|event| matches!(event, SelectionEvent::Pressed(_))).count() > 0
}

/// Marks a control whose press does not count as a press off the board.
#[derive(Component)]
pub(crate) struct KeepsSelection;

/// The pointer, as the board sees it.
#[derive(Resource, Default)]
pub(crate) struct BoardPointer {
    /// In logical pixels from the window's top left corner.
    pub at: Vec2,
    pub over: Option<Position>,
    /// A piece that is being dragged in from off the board.
    pub dragged_in: Option<Piece>,
    press: Option<Press>,
}

struct Press {
    /// `None` in a pocket.
    square: Option<Position>,
    began_at: Vec2,
    is_drag: bool,
}

impl BoardPointer {
    /// The square on which the drag under way began.
    pub(crate) fn dragging(&self) -> Option<Position> {
        self.press.as_ref().filter(|press| press.is_drag)?.square
    }

    /// From a square or from a pocket.
    pub(crate) fn is_dragging(&self) -> bool {
        self.press.as_ref().is_some_and(|press| press.is_drag)
    }

    fn release(&mut self) -> Option<SelectionEvent> {
        let Press { square, is_drag, .. } = self.press.take()?;
        Some(match square {
            Some(from) if is_drag && self.over != square => {
                SelectionEvent::Dropped { from, to: self.over }
            }
            Some(square) => SelectionEvent::Released(square),
            None if is_drag => SelectionEvent::DroppedFromPocket(self.over),
            None => SelectionEvent::ReleasedInPocket,
        })
    }
}

/// Raw input is read, because `Pointer<Click>` also follows a drag and a release off the board
/// has no target. Pacing makes the hover map true for the one button change in each update.
pub(crate) fn pick(
    mut inputs: MessageReader<PointerInput>,
    mut focus_changes: MessageReader<WindowFocused>,
    hovered: Res<HoverMap>,
    squares: Query<&Position, IsSquare>,
    pockets: Query<(&Color, &PieceKind), With<InPocket>>,
    keepers: Query<(), With<KeepsSelection>>,
    mut pointer: ResMut<BoardPointer>,
    mut events: MessageWriter<SelectionEvent>,
) {
    let under_pointer = || hovered.get(&PointerId::Mouse).into_iter().flat_map(|hits| hits.keys());
    pointer.over = squares.iter_many(under_pointer()).next().copied();

    for input in inputs.read().filter(|input| input.pointer_id.is_mouse()) {
        let at = input.location.position;
        pointer.at = at;
        match input.action {
            PointerAction::Move { .. } => {
                if let Some(press) = &mut pointer.press {
                    press.is_drag |= press.began_at.distance(at) > DRAG_THRESHOLD;
                }
            }
            PointerAction::Press(PointerButton::Primary)
                if under_pointer().any(|&hit| keepers.contains(hit)) => {}
            PointerAction::Press(PointerButton::Primary) => {
                let in_pocket = pockets.iter_many(under_pointer()).next();
                let in_pocket =
                    in_pocket.map(|(&color, &kind)| SelectionEvent::PressedInPocket(color, kind));
                let event = pointer.over.map(SelectionEvent::Pressed).or(in_pocket);
                pointer.press =
                    event.map(|_| Press { square: pointer.over, began_at: at, is_drag: false });
                events.write(event.unwrap_or(SelectionEvent::Cancelled));
            }
            PointerAction::Release(PointerButton::Primary) => {
                _ = events.write_batch(pointer.release());
            }
            PointerAction::Press(PointerButton::Secondary) => {
                pointer.press = None;
                events.write(SelectionEvent::Cancelled);
            }
            PointerAction::Cancel => pointer.press = None,
            _ => {}
        }
    }
    // Losing focus sends no cancel, and the release may never come.
    if focus_changes.read().filter(|change| !change.focused).count() > 0 {
        pointer.press = None;
    }
}
