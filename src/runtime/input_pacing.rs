//! Lets one button change, and one key press, through in each update.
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

use super::key_mending::HeldKeys;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(First, (pace_pointer, pace_keys).in_set(PickingSystems::PostInput));
}

/// Takes a kind of message out of circulation, and hands it back a little at a time.
#[derive(SystemParam)]
struct Sluice<'w, 's, M: Message> {
    messages: ResMut<'w, Messages<M>>,
    cursor: Local<'s, MessageCursor<M>>,
    queue: Local<'s, VecDeque<M>>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl<M: Message + Clone> Sluice<'_, '_, M> {
    fn take_new(&mut self) -> Vec<M> {
        let new = self.cursor.read(&self.messages).cloned().collect();
        self.messages.clear();
        new
    }

    /// Lets the queue through, up to the first message that must be the last of its update.
    fn release(&mut self, is_last: impl Fn(&M) -> bool) {
        let batch = self.queue.iter().position(is_last).map_or(self.queue.len(), |last| last + 1);
        self.messages.write_batch(self.queue.drain(..batch));
        self.cursor.clear(&self.messages);
        if !self.queue.is_empty() {
            self.redraw.write(RequestRedraw);
        }
    }
}

fn pace_pointer(
    mut sluice: Sluice<PointerInput>,
    mut window_events: MessageReader<WindowEvent>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut finger: Local<Option<PointerId>>,
    mut last_seen: Local<Option<Location>>,
) {
    for input in sluice.take_new() {
        *last_seen = Some(input.location.clone());
        if input.pointer_id.is_touch() {
            queue_touch(&input, &mut finger, &mut sluice.queue);
        } else {
            sluice.queue.push_back(input);
        }
    }
    // Bevy leaves the pointer where it was last seen, and whatever is there would stay lit.
    let crossings = window_events.read().filter_map(|event| match event {
        WindowEvent::CursorLeft(_) => Some(true),
        WindowEvent::CursorMoved(_) => Some(false),
        _ => None,
    });
    if crossings.last() == Some(true) && buttons.get_pressed().len() == 0 {
        sluice.queue.extend(last_seen.as_ref().map(moved_away));
    }
    sluice.release(|input| {
        !matches!(input.action, PointerAction::Move { .. } | PointerAction::Scroll { .. })
    });
}

/// A finger stands in for the mouse, whose pointer outlives a quick tap.
fn queue_touch(
    touch: &PointerInput,
    finger: &mut Option<PointerId>,
    queue: &mut VecDeque<PointerInput>,
) {
    let as_mouse = |action| PointerInput::new(PointerId::Mouse, touch.location.clone(), action);
    // The newest finger takes over, so that a resting hand blocks nothing.
    if matches!(touch.action, PointerAction::Press(_)) && finger.replace(touch.pointer_id).is_some()
    {
        queue.push_back(as_mouse(PointerAction::Cancel));
    }
    if *finger != Some(touch.pointer_id) {
        return;
    }
    queue.extend([PointerAction::Move { delta: Vec2::ZERO }, touch.action].map(as_mouse));
    if matches!(touch.action, PointerAction::Release(_) | PointerAction::Cancel) {
        *finger = None;
        queue.push_back(moved_away(&touch.location));
    }
}

fn moved_away(from: &Location) -> PointerInput {
    let outside = Location { position: Vec2::splat(-1.0), ..from.clone() };
    PointerInput::new(PointerId::Mouse, outside, PointerAction::Move { delta: Vec2::ZERO })
}

fn pace_keys(
    mut sluice: Sluice<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut held: Local<HeldKeys>,
) {
    for input in sluice.take_new() {
        // A held key must not run on after it is let go.
        if !input.repeat || sluice.queue.is_empty() {
            sluice.queue.push_back(held.mend(input));
        }
    }
    if focus_losses.read().count() > 0 {
        held.forget();
    }
    sluice.release(|input| {
        input.state.is_pressed()
            && !matches!(input.logical_key, Key::Shift | Key::Control | Key::Super | Key::Alt)
    });
}
