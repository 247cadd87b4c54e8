//! Keys, turned into the messages that buttons send.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    input_focus::InputFocus,
    prelude::*,
    text::EditableText,
    ui_widgets::Button,
};

use super::{
    dialogs::{Dialog, DialogRequest},
    intent::Intent,
    transfer::Transfer,
    typed_move::Keystroke,
    widgets::ScrollByKey,
};
use crate::play::{Phase, SelectionEvent};

const COMMAND: Key = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Phase::Input));
}

#[derive(SystemParam)]
struct Keyboard<'w, 's> {
    held: Res<'w, ButtonInput<Key>>,
    dialog: Res<'w, Dialog>,
    focus: ResMut<'w, InputFocus>,
    buttons: Query<'w, 's, (), With<Button>>,
    fields: Query<'w, 's, (), With<EditableText>>,
    commands: Commands<'w, 's>,
}

fn read_keys(mut inputs: MessageReader<KeyboardInput>, mut keyboard: Keyboard) {
    inputs.read().filter(|input| input.state.is_pressed()).for_each(|input| keyboard.press(input));
}

impl Keyboard<'_, '_> {
    fn send(&mut self, message: impl Message) {
        self.commands.write_message(message);
    }

    fn press(&mut self, input: &KeyboardInput) {
        let on_button = self.focus.get().is_some_and(|focused| self.buttons.contains(focused));
        let in_dialog = self.dialog.is_open();
        match &input.logical_key {
            // A focused button has had these already.
            Key::Enter | Key::Space if on_button || input.repeat => {}
            Key::F11 if !input.repeat => self.send(Intent::FullScreen),
            Key::F1 => self.send(DialogRequest::Open(Dialog::Keys)),
            Key::Character(text) if self.held.pressed(COMMAND) => {
                self.shortcut(latin_letter(text, input.key_code))
            }

            Key::Escape if in_dialog => self.send(DialogRequest::Close),
            Key::Enter if in_dialog => self.send(DialogRequest::Confirm),
            Key::ArrowUp => self.send(ScrollByKey(-0.15)),
            Key::ArrowDown => self.send(ScrollByKey(0.15)),
            Key::PageUp => self.send(ScrollByKey(-0.9)),
            Key::PageDown => self.send(ScrollByKey(0.9)),
            _ if in_dialog => {}

            Key::Escape => {
                self.focus.clear();
                self.send(SelectionEvent::Cancelled);
                self.send(Intent::DismissPrompt);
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
                for character in text
                    .chars()
                    .filter(|&character| character.is_alphanumeric() || "-=+#".contains(character))
                {
                    self.send(Keystroke::Character(character));
                }
            }
            _ => {}
        }
    }

    fn shortcut(&mut self, letter: Option<char>) {
        let in_field = self.focus.get().is_some_and(|focused| self.fields.contains(focused));
        let shifted = self.held.pressed(Key::Shift);
        match (letter.unwrap_or_default(), shifted) {
            ('n', _) => self.send(DialogRequest::Open(Dialog::NewGame)),
            ('g', _) => self.send(DialogRequest::Open(Dialog::Games)),
            (',', _) => self.send(DialogRequest::Open(Dialog::Settings)),
            ('o', _) => self.send(Transfer::OpenFile),
            ('s', _) => self.send(Transfer::SaveCopy),
            _ if in_field => {}
            ('c', false) => self.send(Transfer::CopyPgn),
            ('c', true) => self.send(Transfer::CopyFen),
            ('v', _) => self.send(Transfer::Paste),
            _ if self.dialog.is_open() => {}
            ('z', false) => self.send(Intent::Undo),
            ('z', true) | ('y', _) => self.send(Intent::Redo),
            ('f', _) => self.send(Intent::Flip),
            ('d', _) => self.send(Intent::Draw),
            ('r', _) => self.send(Intent::AskToResign),
            _ => {}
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
