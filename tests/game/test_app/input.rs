//! Input, as it would come from the window.

use std::path::Path;

use offhand::bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    ui_widgets::ScrollIntoView,
    window::{WindowEvent, WindowFocused},
};

use super::TestApp;

impl TestApp {
    /// Like [`TestApp::button`], this runs no update, so that several can share a frame.
    pub fn point_at(&mut self, position: Vec2) {
        self.pointer = position;
        self.send(WindowEvent::CursorMoved(CursorMoved {
            window: self.window,
            position,
            delta: None,
        }));
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(WindowEvent::MouseButtonInput(MouseButtonInput {
            button,
            state,
            window: self.window,
        }));
    }

    pub fn queue_click(&mut self, position: Vec2) {
        self.point_at(position);
        self.button(MouseButton::Left, ButtonState::Pressed);
        self.button(MouseButton::Left, ButtonState::Released);
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.queue_click(position);
        self.update();
        self.settle();
    }

    /// Clicks each of the squares named.
    pub fn click(&mut self, squares: &str) {
        for square in squares.split_whitespace() {
            self.grab(square);
            self.let_go();
        }
    }

    pub fn grab(&mut self, square: &str) {
        self.hover(square);
        self.button(MouseButton::Left, ButtonState::Pressed);
        self.update();
    }

    pub fn hover(&mut self, square: &str) {
        let centre = self.centre(square);
        self.point_at(centre);
        self.update();
    }

    pub fn nudge(&mut self, pixels: f32) {
        self.point_at(self.pointer + Vec2::X * pixels);
        self.update();
    }

    pub fn let_go(&mut self) {
        self.button(MouseButton::Left, ButtonState::Released);
        self.update();
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.grab(from);
        self.hover(to);
        self.let_go();
    }

    pub fn right_drag(&mut self, from: &str, to: &str) {
        for (square, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.hover(square);
            self.button(MouseButton::Right, state);
            self.update();
        }
    }

    pub fn scroll(&mut self, name: &str, lines: f32) {
        let centre = self.rect(name).center();
        self.point_at(centre);
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(WindowEvent::MouseWheel(MouseWheel {
            unit,
            x: 0.0,
            y: -lines,
            window: self.window,
            phase,
        }));
        self.settle();
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let touch = TouchInput { phase, position, window: self.window, force: None, id };
        self.send(WindowEvent::TouchInput(touch));
        self.send(touch);
    }

    /// Clicks the visible control of that name.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        let entity = self.find(name).unwrap_or_else(|| panic!("{name} is not on show"));
        self.bevy.world_mut().trigger(ScrollIntoView { entity });
        self.update();
        // Time stands still in a test, so two presses at one spot would be a double click.
        let centre = self.rect(name).center();
        let aside = if self.pointer.x < centre.x { 3.0 } else { -3.0 };
        self.click_at(centre + Vec2::X * aside);
    }

    pub fn double_click(&mut self, name: &str) {
        self.press(name);
        self.wait(0.15);
        self.click_at(self.pointer);
    }

    pub fn fill(&mut self, field: &str, text: &str) {
        self.press(field);
        self.ctrl('a');
        self.key(Key::Backspace);
        self.queue_key(Key::Character(text.into()), ButtonState::Pressed);
        self.queue_key(Key::Character(text.into()), ButtonState::Released);
        self.settle();
    }

    pub fn queue_key(&mut self, logical_key: Key, state: ButtonState) {
        let (key_code, text) = match &logical_key {
            Key::Character(text) => {
                (KeyCode::Unidentified(NativeKeyCode::Unidentified), Some(text.clone()))
            }
            Key::Enter => (KeyCode::Enter, None),
            Key::Space => (KeyCode::Space, Some(" ".into())),
            Key::Tab => (KeyCode::Tab, None),
            Key::Shift => (KeyCode::ShiftLeft, None),
            Key::Control => (KeyCode::ControlLeft, None),
            Key::Super => (KeyCode::SuperLeft, None),
            _ => (KeyCode::Unidentified(NativeKeyCode::Unidentified), None),
        };
        self.queue_raw_key(key_code, logical_key, text.as_deref(), state);
    }

    pub fn queue_raw_key(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        text: Option<&str>,
        state: ButtonState,
    ) {
        let text = text.map(Into::into);
        let input = KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window,
        };
        self.send(WindowEvent::KeyboardInput(input.clone()));
        self.send(input);
    }

    pub fn chord(&mut self, keys: &[Key]) {
        keys.iter().for_each(|key| self.queue_key(key.clone(), ButtonState::Pressed));
        keys.iter().rev().for_each(|key| self.queue_key(key.clone(), ButtonState::Released));
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.chord(&[key]);
    }

    pub fn ctrl(&mut self, letter: char) {
        let command = if cfg!(target_os = "macos") { Key::Super } else { Key::Control };
        self.chord(&[command, Key::Character(letter.to_string().into())]);
    }

    /// Types it all within one frame. A line break is Enter.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            let key = if character == '\n' {
                Key::Enter
            } else {
                Key::Character(character.to_string().into())
            };
            self.queue_key(key.clone(), ButtonState::Pressed);
            self.queue_key(key, ButtonState::Released);
        }
        text.chars().for_each(|_| self.update());
        self.update();
    }

    pub fn leave_window(&mut self) {
        self.send(WindowEvent::CursorLeft(CursorLeft { window: self.window }));
        self.settle();
    }

    pub fn lose_focus(&mut self) {
        self.send(WindowFocused { window: self.window, focused: false });
        self.update();
    }

    /// Answers for the system's file dialog, which a headless app does not have.
    pub fn choose_file(&mut self, path: &Path) {
        self.until(|app| app.text("Dialog title") == "Choose a file");
        self.bevy.world_mut().trigger(offhand::FileChosen(Some(path.into())));
        self.bevy.world_mut().flush();
        self.settle();
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() });
        self.settle();
    }
}
