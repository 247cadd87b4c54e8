//! Lets one press or release reach `bevy_picking` in each update.
//!
//! Picking aims all of a frame's events at the pointer's last position, so on a slow frame or a
//! touch screen a click is lost or lands elsewhere. Paced, every click counts, on the board and on
//! buttons alike, and meets the markers that the click before it made.

use std::collections::VecDeque;

use bevy::{ecs::message::MessageCursor, prelude::*, window::RequestRedraw};
use bevy_picking::{
    PickingSystems,
    pointer::{Location, PointerAction, PointerId, PointerInput},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, pace_pointer_input.in_set(PickingSystems::PostInput));
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<PointerInput>,
    /// The finger that stands in for the mouse, whose pointer outlives a quick tap.
    finger: Option<PointerId>,
}

impl Queue {
    fn push(&mut self, input: &PointerInput) {
        if !input.pointer_id.is_touch() {
            return self.waiting.push_back(input.clone());
        }
        if let PointerAction::Press(_) = input.action {
            // The newest finger takes over, so that a resting hand blocks nothing.
            if self.finger.replace(input.pointer_id).is_some() {
                self.push_mouse(&input.location, PointerAction::Cancel);
            }
            self.push_mouse(&input.location, PointerAction::Move { delta: Vec2::ZERO });
        }
        if self.finger == Some(input.pointer_id) {
            if let PointerAction::Release(_) | PointerAction::Cancel = input.action {
                self.push_mouse(&input.location, PointerAction::Move { delta: Vec2::ZERO });
                self.finger = None;
            }
            self.push_mouse(&input.location, input.action);
        }
    }

    fn push_mouse(&mut self, location: &Location, action: PointerAction) {
        self.waiting.push_back(PointerInput::new(PointerId::Mouse, location.clone(), action));
    }
}

fn pace_pointer_input(
    mut inputs: ResMut<Messages<PointerInput>>,
    mut cursor: Local<MessageCursor<PointerInput>>,
    mut queue: Local<Queue>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    cursor.read(&inputs).for_each(|input| queue.push(input));
    inputs.clear();
    while let Some(input) = queue.waiting.pop_front() {
        let is_button =
            !matches!(input.action, PointerAction::Move { .. } | PointerAction::Scroll { .. });
        inputs.write(input);
        if is_button {
            break;
        }
    }
    cursor.clear(&inputs);
    if !queue.waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}
