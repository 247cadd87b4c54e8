//! Keys, turned into the messages that buttons send.

use std::collections::VecDeque;

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
    ui_widgets::Button,
    window::RequestRedraw,
};

use super::{
    dialogs::{Dialog, DialogRequest},
    intent::Intent,
    transfer::Transfer,
    typed_move::Keystroke,
    widgets::ScrollByKey,
};
use crate::play::{Phase, SelectionEvent};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Phase::Input));
}

/// Followed key by key, because on a slow frame `ButtonInput` shows only how the frame ended.
#[derive(Default)]
struct Modifiers {
    command: bool,
    shift: bool,
}

#[derive(SystemParam)]
struct Keyboard<'w, 's> {
    dialog: Res<'w, Dialog>,
    focus: ResMut<'w, InputFocus>,
    buttons: Query<'w, 's, (), With<Button>>,
    fields: Query<'w, 's, (), With<EditableText>>,
    modifiers: Local<'s, Modifiers>,
    commands: Commands<'w, 's>,
}

fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut queue: Local<VecDeque<KeyboardInput>>,
    mut keyboard: Keyboard,
) {
    queue.extend(inputs.read().cloned());
    // One press in each update, so that the next meets what this one did.
    while let Some(input) = queue.pop_front() {
        let is_down = input.state.is_pressed();
        match input.logical_key {
            Key::Super if cfg!(target_os = "macos") => keyboard.modifiers.command = is_down,
            Key::Control if !cfg!(target_os = "macos") => keyboard.modifiers.command = is_down,
            Key::Shift => keyboard.modifiers.shift = is_down,
            _ if is_down && keyboard.press(&input) => break,
            _ => {}
        }
    }
    if !queue.is_empty() {
        keyboard.send(RequestRedraw);
    }
    if focus_losses.read().count() > 0 {
        *keyboard.modifiers = Modifiers::default();
    }
}

impl Keyboard<'_, '_> {
    fn send(&mut self, message: impl Message) -> bool {
        self.commands.write_message(message);
        true
    }

    /// Says whether the key meant anything here.
    fn press(&mut self, input: &KeyboardInput) -> bool {
        let on_button = self.focus.get().is_some_and(|focused| self.buttons.contains(focused));
        let in_dialog = self.dialog.is_open();
        match &input.logical_key {
            // A focused button has had these already.
            Key::Enter | Key::Space if on_button || input.repeat => false,
            Key::F11 if !input.repeat => self.send(Intent::FullScreen),
            Key::F1 => self.send(DialogRequest::Open(Dialog::Keys)),
            Key::Character(text) if self.modifiers.command => {
                self.shortcut(latin_letter(text, input.key_code))
            }

            Key::Escape if in_dialog => self.send(DialogRequest::Close),
            Key::Enter if in_dialog => self.send(DialogRequest::Confirm),
            Key::ArrowUp if in_dialog => self.send(ScrollByKey(-0.15)),
            Key::ArrowDown if in_dialog => self.send(ScrollByKey(0.15)),
            Key::PageUp if in_dialog => self.send(ScrollByKey(-0.9)),
            Key::PageDown if in_dialog => self.send(ScrollByKey(0.9)),
            _ if in_dialog => false,

            Key::Escape => {
                self.focus.clear();
                self.send(SelectionEvent::Cancelled) && self.send(Intent::DismissPrompt)
            }
            Key::ArrowLeft => self.send(Intent::Back),
            Key::ArrowRight => self.send(Intent::Forward),
            Key::Home => self.send(Intent::First),
            Key::End => self.send(Intent::Last),
            Key::Space => self.send(Intent::Pause),
            Key::Enter => self.send(Keystroke::Enter),
            Key::Backspace => self.send(Keystroke::Backspace),
            Key::Character(text) => {
                self.focus.clear();
                let character = text
                    .chars()
                    .find(|&character| character.is_alphanumeric() || "-=+#".contains(character));
                character.is_some_and(|character| self.send(Keystroke::Character(character)))
            }
            _ => false,
        }
    }

    fn shortcut(&mut self, letter: Option<char>) -> bool {
        let in_field = self.focus.get().is_some_and(|focused| self.fields.contains(focused));
        match (letter.unwrap_or_default(), self.modifiers.shift) {
            ('n', _) => self.send(DialogRequest::Open(Dialog::NewGame)),
            ('g', _) => self.send(DialogRequest::Open(Dialog::Games)),
            (',', _) => self.send(DialogRequest::Open(Dialog::Settings)),
            ('o', _) => self.send(Transfer::OpenFile),
            ('s', _) => self.send(Transfer::SaveCopy),
            _ if in_field => false,
            ('c', false) => self.send(Transfer::CopyPgn),
            ('c', true) => self.send(Transfer::CopyFen),
            ('v', _) => self.send(Transfer::Paste),
            _ if self.dialog.is_open() => false,
            ('z', false) => self.send(Intent::Undo),
            ('z', true) | ('y', _) => self.send(Intent::Redo),
            ('f', _) => self.send(Intent::Flip),
            ('d', _) => self.send(Intent::Draw),
            ('r', _) => self.send(Intent::AskToResign),
            _ => false,
        }
    }
}

/// On a keyboard without Latin letters, the key's place stands for its letter.
fn latin_letter(text: &str, place: KeyCode) -> Option<char> {
    use KeyCode::{Comma, KeyC, KeyD, KeyF, KeyG, KeyN, KeyO, KeyR, KeyS, KeyV, KeyY, KeyZ};
    let places = [Comma, KeyC, KeyD, KeyF, KeyG, KeyN, KeyO, KeyR, KeyS, KeyV, KeyY, KeyZ];
    let by_place =
        places.into_iter().zip(",cdfgnorsvyz".chars()).find(|&(known, _)| known == place);
    let typed = text.chars().next().filter(char::is_ascii);
    typed.map(|letter| letter.to_ascii_lowercase()).or(by_place.map(|(_, letter)| letter))
}
