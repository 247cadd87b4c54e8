//! The flash that spreads from a capture in Atomic.

use std::time::{Duration, Instant};

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    art::{Art, Shape},
    placing::{Layer, OnBoard, ViewPhase},
};
use crate::{
    board::cursor::ViewedPosition,
    game::{GameEvent, Preferences},
    platform::Now,
    theme::{CAUTION, DANGER, tint},
};

const DURATION: Duration = Duration::from_millis(450);
/// In squares.
const WIDEST: f32 = 3.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_blast, spread).chain().in_set(ViewPhase::Spawn));
}

#[derive(Component)]
struct Blast(Instant);

fn spawn_blast(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    viewed: ViewedPosition,
    (art, preferences, now): (Res<Art>, Res<Preferences>, Res<Now>),
) {
    for event in events.read() {
        if let GameEvent::Moved(node) | GameEvent::Tried(node) = *event
            && preferences.animation
            && node == viewed.cursor.node()
            && let Some((before, made)) = viewed.history().last_move()
            && before.variant.rules().blast(before, made).any()
        {
            commands.spawn((
                Name::new("Blast"),
                Blast(now.0),
                Sprite::from_image(art.shape(Shape::Glow)),
                OnBoard::square(made.to.coordinates(), Layer::Arrows),
            ));
        }
    }
}

fn spread(
    mut commands: Commands,
    now: Res<Now>,
    blasts: Query<(Entity, &Blast, &mut OnBoard, &mut Sprite)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, &Blast(began), mut place, mut sprite) in blasts {
        let progress = now.0.saturating_duration_since(began).div_duration_f32(DURATION);
        if progress < 1.0 {
            place.side = 1.0.lerp(WIDEST, EaseFunction::CubicOut.sample_clamped(progress));
            sprite.color =
                tint(CAUTION.dark, DANGER, progress).with_alpha(1.0 - progress * progress);
            redraw.write(RequestRedraw);
        } else {
            commands.entity(entity).despawn();
        }
    }
}
