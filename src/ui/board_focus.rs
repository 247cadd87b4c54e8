//! The board as a stop for Tab. Arrows then walk it, and Enter picks, as a click would.

use bevy::{
    input::keyboard::Key,
    input_focus::{FocusCause, InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    prelude::*,
};

use super::{
    binding::bind,
    command::UiCommand,
    phase::UiPhase,
    screen::Screen,
    shortcuts::{AddShortcut, Chord},
    widgets::{children, placed_at},
};
use crate::{
    board::{Layout, SelectionEvent},
    i18n::say,
    platform::Phase,
    record::End,
    rules::{Color, Position},
    theme::WINDOW,
};

pub(super) fn plugin(app: &mut App) {
    let focus = UiCommand::new("Focus the board", focus_board)
        .help(|| say!("help-focus-board"))
        .enabled_when(|screen: Res<State<Screen>>| {
            matches!(**screen, Screen::Game | Screen::Panel(_))
        });
    app.add_message::<BoardKey>().add_global_shortcut(600, Chord::Bare(Key::F2), focus);
    app.add_systems(Update, walk.after(Phase::Input).before(Phase::Selection));
    app.add_systems(Update, place_ring.in_set(UiPhase::Bind));
}

/// The node that has the focus while the keys are on the board, and the square that they are on.
#[derive(Component)]
pub(crate) struct BoardFocus(pub Position);

#[derive(Component)]
struct Ring;

#[derive(Message, Clone, Copy)]
pub(crate) enum BoardKey {
    /// So many squares to the right and up, as the board is drawn.
    Step(i8, i8),
    Pick,
}

impl BoardKey {
    pub(super) fn of(key: &Key) -> Option<Self> {
        Some(match key {
            Key::ArrowLeft => Self::Step(-1, 0),
            Key::ArrowRight => Self::Step(1, 0),
            Key::ArrowUp => Self::Step(0, 1),
            Key::ArrowDown => Self::Step(0, -1),
            Key::Enter => Self::Pick,
            _ => return None,
        })
    }
}

pub(super) fn board_focus() -> impl Bundle {
    let ring = (
        Name::new("Key square"),
        Ring,
        Node::default(),
        BorderColor::all(WINDOW.dark),
        Pickable::IGNORE,
    );
    (
        Name::new("Board"),
        BoardFocus(Position::at(4, 1)),
        TabIndex(0),
        bind(|layout: Res<Layout>| placed_at(layout.board, &layout)),
        Pickable::IGNORE,
        children![ring],
    )
}

fn focus_board(board: Single<Entity, With<BoardFocus>>, mut focus: ResMut<InputFocus>) {
    focus.set(*board, FocusCause::Navigated);
}

fn walk(
    mut keys: MessageReader<BoardKey>,
    layout: Res<Layout>,
    mut focus: Single<&mut BoardFocus>,
    mut events: MessageWriter<SelectionEvent>,
) {
    for &key in keys.read() {
        let square = focus.0;
        match key {
            BoardKey::Step(right, up) => {
                let sign = if layout.color_at(End::Near) == Color::White { 1 } else { -1 };
                let file = square.file().wrapping_add_signed(sign * right);
                focus.0 = Position::new(file, square.rank().wrapping_add_signed(sign * up))
                    .unwrap_or(square);
            }
            BoardKey::Pick => {
                _ = events.write_batch([
                    SelectionEvent::Pressed(square),
                    SelectionEvent::Released(square),
                ])
            }
        }
    }
}

fn place_ring(
    (layout, focused, by_keyboard): (Res<Layout>, Res<InputFocus>, Res<InputFocusVisible>),
    focus: Single<(Entity, &BoardFocus)>,
    mut ring: Single<&mut Node, With<Ring>>,
) {
    let (board, &BoardFocus(square)) = *focus;
    let is_shown = focused.get() == Some(board) && by_keyboard.0;
    let place = layout.rect_of(square);
    let place = Rect::from_corners(place.min - layout.board.min, place.max - layout.board.min);
    let display = if is_shown { Display::Flex } else { Display::None };
    ring.set_if_neq(Node { display, border: UiRect::all(px(4)), ..placed_at(place, &layout) });
}
