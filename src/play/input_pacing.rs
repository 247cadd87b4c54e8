//! Lets one button change, and one key press, through in each update.
//!
//! Bevy judges all of a frame's input by how the frame ended: clicks by the pointer's last position,
//! keys by the last modifiers and focus. On a slow frame or a touch screen a click is then lost or
//! lands elsewhere. Paced, each one counts, on the board and in widgets alike, and meets what the
//! one before it did.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::RequestRedraw,
};
use bevy_picking::{
    PickingSystems,
    pointer::{PointerAction, PointerId, PointerInput},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        First,
        (pace::<PointerInput>, pace::<KeyboardInput>).in_set(PickingSystems::PostInput),
    );
}

trait Paced: Message + Clone {
    type Memory: Default + Send;

    fn enqueue(&self, queue: &mut VecDeque<Self>, memory: &mut Self::Memory);
    fn is_last_of_update(&self) -> bool;
}

fn pace<M: Paced>(
    mut messages: ResMut<Messages<M>>,
    mut cursor: Local<MessageCursor<M>>,
    mut queue: Local<VecDeque<M>>,
    mut memory: Local<M::Memory>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    cursor.read(&messages).for_each(|message| message.enqueue(&mut queue, &mut memory));
    messages.clear();
    let batch = queue.iter().position(M::is_last_of_update).map_or(queue.len(), |last| last + 1);
    messages.write_batch(queue.drain(..batch));
    cursor.clear(&messages);
    if !queue.is_empty() {
        redraw.write(RequestRedraw);
    }
}

impl Paced for PointerInput {
    /// The finger that stands in for the mouse, whose pointer outlives a quick tap.
    type Memory = Option<PointerId>;

    fn enqueue(&self, queue: &mut VecDeque<Self>, finger: &mut Option<PointerId>) {
        if !self.pointer_id.is_touch() {
            return queue.push_back(self.clone());
        }
        let mut push =
            |action| queue.push_back(Self::new(PointerId::Mouse, self.location.clone(), action));
        // The newest finger takes over, so that a resting hand blocks nothing.
        if matches!(self.action, PointerAction::Press(_))
            && finger.replace(self.pointer_id).is_some()
        {
            push(PointerAction::Cancel);
        }
        if *finger == Some(self.pointer_id) {
            push(PointerAction::Move { delta: Vec2::ZERO });
            push(self.action);
            finger.take_if(|_| {
                matches!(self.action, PointerAction::Release(_) | PointerAction::Cancel)
            });
        }
    }

    fn is_last_of_update(&self) -> bool {
        !matches!(self.action, PointerAction::Move { .. } | PointerAction::Scroll { .. })
    }
}

impl Paced for KeyboardInput {
    type Memory = ();

    /// A held key must not run on after it is let go.
    fn enqueue(&self, queue: &mut VecDeque<Self>, (): &mut ()) {
        if !self.repeat || queue.is_empty() {
            queue.push_back(self.clone());
        }
    }

    fn is_last_of_update(&self) -> bool {
        self.state.is_pressed()
            && !matches!(self.logical_key, Key::Shift | Key::Control | Key::Super | Key::Alt)
    }
}
