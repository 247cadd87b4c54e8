//! Lets one button change or one key press through in each update, in the order in which they came.
//!
//! Bevy judges all of a frame's input by how the frame ended: clicks by the pointer's last position,
//! keys by the last modifiers and focus. On a slow frame or a touch screen a click is then lost or
//! lands elsewhere. Paced, each one counts, on the board and in widgets alike, and meets what the
//! one before it did.

use std::collections::VecDeque;

use bevy::{
    ecs::{message::MessageCursor, system::SystemParam},
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};
use bevy_picking::{
    PickingSystems,
    pointer::{Location, PointerAction, PointerId, PointerInput},
};

use super::key_normalisation::HeldKeys;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(First, pace.in_set(PickingSystems::PostInput));
}

/// Takes a kind of message out of circulation, and hands it back a little at a time.
#[derive(SystemParam)]
struct MessageBuffer<'w, 's, M: Message> {
    messages: ResMut<'w, Messages<M>>,
    cursor: Local<'s, MessageCursor<M>>,
}

impl<M: Message + Clone> MessageBuffer<'_, '_, M> {
    fn take_new(&mut self) -> Vec<M> {
        let new = self.cursor.read(&self.messages).cloned().collect();
        self.messages.clear();
        new
    }

    fn release(&mut self, message: M) {
        self.messages.write(message);
        self.cursor.clear(&self.messages);
    }
}

enum Input {
    Pointer(PointerInput),
    Key(KeyboardInput),
}

impl Input {
    fn ends_its_update(&self) -> bool {
        match self {
            Self::Pointer(input) => {
                !matches!(input.action, PointerAction::Move { .. } | PointerAction::Scroll { .. })
            }
            Self::Key(KeyboardInput { state, logical_key, .. }) => {
                state.is_pressed()
                    && !matches!(logical_key, Key::Shift | Key::Control | Key::Super | Key::Alt)
            }
        }
    }
}

fn pace(
    (mut pointer, mut keyboard): (Pointer, Keyboard),
    mut window_events: MessageReader<WindowEvent>,
    mut queue: Local<VecDeque<Input>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let mut pointing = pointer.take_new().into_iter().map(Input::Pointer);
    let mut keys = keyboard.take_new(queue.is_empty()).into_iter().map(Input::Key);
    // Only the window's own events tell how keys and clicks were interleaved.
    for event in window_events.read() {
        match event {
            WindowEvent::KeyboardInput(_) => queue.extend(keys.next()),
            WindowEvent::MouseButtonInput(_) => {
                for input in pointing.by_ref() {
                    queue.push_back(input);
                    if queue.back().is_some_and(Input::ends_its_update) {
                        break;
                    }
                }
            }
            _ => {}
        }
    }
    queue.extend(pointing.chain(keys));

    let batch = queue.iter().position(Input::ends_its_update).map_or(queue.len(), |last| last + 1);
    for input in queue.drain(..batch) {
        match input {
            Input::Pointer(input) => pointer.buffer.release(input),
            Input::Key(input) => keyboard.buffer.release(input),
        }
    }
    if !queue.is_empty() {
        redraw.write(RequestRedraw);
    }
}

#[derive(SystemParam)]
struct Pointer<'w, 's> {
    buffer: MessageBuffer<'w, 's, PointerInput>,
    window_events: MessageReader<'w, 's, WindowEvent>,
    buttons: Res<'w, ButtonInput<MouseButton>>,
    finger: Local<'s, Option<PointerId>>,
    last_seen: Local<'s, Option<Location>>,
    is_away: Local<'s, bool>,
}

impl Pointer<'_, '_> {
    fn take_new(&mut self) -> Vec<PointerInput> {
        let mut new = Vec::new();
        for input in self.buffer.take_new() {
            *self.last_seen = Some(input.location.clone());
            if input.pointer_id.is_touch() {
                queue_touch(&input, &mut self.finger, &mut new);
                continue;
            }
            // Windows reports no move for a pointer that comes back to the very spot where it left.
            if std::mem::take(&mut *self.is_away) {
                let action = PointerAction::Move { delta: Vec2::ZERO };
                new.push(PointerInput { action, ..input.clone() });
            }
            new.push(input);
        }
        // Bevy leaves the pointer where it was last seen, and whatever is there would stay lit.
        let crossings = self.window_events.read().filter_map(|event| match event {
            WindowEvent::CursorLeft(_) => Some(true),
            WindowEvent::CursorMoved(_) => Some(false),
            _ => None,
        });
        if crossings.last() == Some(true) && self.buttons.get_pressed().len() == 0 {
            new.extend(self.last_seen.as_ref().map(moved_away));
            *self.is_away = true;
        }
        new
    }
}

/// A finger stands in for the mouse, whose pointer outlives a quick tap.
fn queue_touch(
    touch: &PointerInput,
    finger: &mut Option<PointerId>,
    queue: &mut Vec<PointerInput>,
) {
    let as_mouse = |action| PointerInput::new(PointerId::Mouse, touch.location.clone(), action);
    // The newest finger takes over, so that a resting hand blocks nothing.
    if matches!(touch.action, PointerAction::Press(_)) && finger.replace(touch.pointer_id).is_some()
    {
        queue.push(as_mouse(PointerAction::Cancel));
    }
    if *finger != Some(touch.pointer_id) {
        return;
    }
    queue.extend([PointerAction::Move { delta: Vec2::ZERO }, touch.action].map(as_mouse));
    if matches!(touch.action, PointerAction::Release(_) | PointerAction::Cancel) {
        *finger = None;
        queue.push(moved_away(&touch.location));
    }
}

fn moved_away(from: &Location) -> PointerInput {
    let outside = Location { position: Vec2::splat(-1.0), ..from.clone() };
    PointerInput::new(PointerId::Mouse, outside, PointerAction::Move { delta: Vec2::ZERO })
}

#[derive(SystemParam)]
struct Keyboard<'w, 's> {
    buffer: MessageBuffer<'w, 's, KeyboardInput>,
    focus_losses: MessageReader<'w, 's, KeyboardFocusLost>,
    held: Local<'s, HeldKeys>,
}

impl Keyboard<'_, '_> {
    /// A held key must not run on after it is let go, so it repeats only if nothing waits.
    fn take_new(&mut self, nothing_waits: bool) -> Vec<KeyboardInput> {
        let mut new = Vec::new();
        for input in self.buffer.take_new() {
            if !input.repeat || nothing_waits && new.is_empty() {
                new.push(self.held.normalise(input));
            }
        }
        if self.focus_losses.read().count() > 0 {
            self.held.forget();
        }
        new
    }
}
