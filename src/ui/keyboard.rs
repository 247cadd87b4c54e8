//! Sends each key to the focused board, to its shortcut, or else to whoever observes it.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    input_focus::{InputFocus, InputFocusSystems, InputFocusVisible},
    prelude::*,
    text::EditableText,
    ui_widgets::Button,
};

use super::{
    board_focus::{BoardFocus, BoardKey},
    screen::{Screen, close_dialog},
    shortcuts::{Chord, Scope, Shortcuts},
    status::{Priority, StatusLine},
    widgets::ScrollByKey,
};
use crate::{board::SelectionEvent, platform::COMMAND_KEY};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>();
    app.add_systems(PreUpdate, read_keys.after(InputFocusSystems::Dispatch));
}

/// Esc, while no dialog is open.
#[derive(Event)]
pub(crate) struct EscapePressed;

/// Enter, while no dialog is open and no move is being typed. It is an [`UnhandledKey`] as well.
#[derive(Event)]
pub(crate) struct EnterPressed;

/// A key without Ctrl that is no shortcut. A focused text field has had it too.
#[derive(Event)]
pub(crate) struct UnhandledKey(pub Key);

#[derive(SystemParam)]
struct Keyboard<'w, 's> {
    held: Res<'w, ButtonInput<Key>>,
    screen: Res<'w, State<Screen>>,
    shortcuts: Res<'w, Shortcuts>,
    status: Res<'w, StatusLine>,
    focus: ResMut<'w, InputFocus>,
    by_keyboard: ResMut<'w, InputFocusVisible>,
    controls: Query<'w, 's, (Has<Button>, Has<EditableText>, Has<BoardFocus>)>,
    commands: Commands<'w, 's>,
}

fn read_keys(mut inputs: MessageReader<KeyboardInput>, mut keyboard: Keyboard) {
    for input in inputs.read().filter(|input| input.state.is_pressed()) {
        keyboard.press(input);
    }
}

impl Keyboard<'_, '_> {
    fn press(&mut self, input: &KeyboardInput) {
        let (key, screen) = (&input.logical_key, **self.screen);
        let focused = self.focus.get().and_then(|focused| self.controls.get(focused).ok());
        let (on_button, in_field, on_board) = focused.unwrap_or_default();
        // A focused button has had these already, and holding one down must not repeat it.
        if matches!(key, Key::Enter | Key::Space) && on_button
            || matches!(key, Key::Enter | Key::Space | Key::F11) && input.repeat
        {
            return;
        }
        let chord = self.chord(key);
        // A field copies and pastes its own text, unless its dialog has another use for the keys.
        let is_for_field =
            in_field && matches!(chord, Chord::Ctrl('c' | 'v') | Chord::CtrlShift('c'));
        let shortcut = self.shortcuts.find(&chord, screen);
        if let Some(board_key) = BoardKey::of(key).filter(|_| on_board) {
            self.by_keyboard.0 = true;
            self.commands.write_message(board_key);
        } else if let Some(shortcut) =
            shortcut.filter(|it| !is_for_field || it.scope == Scope::Only(screen))
        {
            self.by_keyboard.0 |= shortcut.order.is_some();
            self.shortcuts.sharing(shortcut).for_each(|it| self.commands.queue(it.command.clone()));
        } else if let Chord::Bare(key) = chord {
            self.press_bare(key, screen);
        }
    }

    fn chord(&self, key: &Key) -> Chord {
        let Key::Character(text) = key else { return Chord::Bare(key.clone()) };
        let letter = text.chars().next().unwrap_or_default().to_ascii_lowercase();
        match (self.held.pressed(COMMAND_KEY), self.held.pressed(Key::Shift)) {
            (true, true) => Chord::CtrlShift(letter),
            (true, false) => Chord::Ctrl(letter),
            (false, _) => Chord::Bare(key.clone()),
        }
    }

    fn press_bare(&mut self, key: Key, screen: Screen) {
        match key {
            Key::Escape if screen == Screen::Game => {
                self.focus.clear();
                self.commands.write_message(SelectionEvent::Cancelled);
                self.commands.trigger(EscapePressed);
            }
            Key::Escape => self.commands.run_system_cached(close_dialog),
            Key::Enter if screen == Screen::Game && !self.status.shows(Priority::Typing) => {
                self.commands.trigger(UnhandledKey(key));
                self.commands.trigger(EnterPressed);
            }
            Key::ArrowUp => self.commands.trigger(ScrollByKey::LINE_UP),
            Key::ArrowDown => self.commands.trigger(ScrollByKey::LINE_DOWN),
            Key::PageUp => self.commands.trigger(ScrollByKey(-0.9)),
            Key::PageDown => self.commands.trigger(ScrollByKey(0.9)),
            key => self.commands.trigger(UnhandledKey(key)),
        }
    }
}
