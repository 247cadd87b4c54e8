//! Pieces slide to their squares, and captured ones fade. Input never waits for either.

use std::time::{Duration, Instant};

use bevy::{prelude::*, window::RequestRedraw};

use super::placing::{Layer, OnBoard, ViewPhase};
use crate::{
    board::{pipeline::SelectionEvent, promotion::Promotion},
    game::{Preferences, View},
    platform::Now,
    rules::{PieceKind, Position},
};

const SLIDE: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_fading_copy);
    app.add_systems(
        Update,
        ((place_new_pieces, slide_pieces).chain(), fade).in_set(ViewPhase::Spawn),
    );
}

#[derive(Component)]
struct Slide {
    from: Vec2,
    to: Position,
    began: Instant,
}

#[derive(Component)]
struct Fading(Instant);

/// From 0 to 1.
fn progress(began: Instant, now: Now) -> f32 {
    now.0.saturating_duration_since(began).div_duration_f32(SLIDE).min(1.0)
}

fn place_new_pieces(
    mut commands: Commands,
    now: Res<Now>,
    pieces: Query<(Entity, &Position), Added<PieceKind>>,
) {
    for (piece, &square) in &pieces {
        let from = square.coordinates();
        commands.entity(piece).insert((
            OnBoard::square(from, Layer::Pieces),
            Slide { from, to: square, began: now.0 },
        ));
    }
}

fn slide_pieces(
    now: Res<Now>,
    preferences: Res<Preferences>,
    promotion: Res<Promotion>,
    mut events: MessageReader<SelectionEvent>,
    mut pieces: Query<(&Position, &mut Slide, &mut OnBoard)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let dropped_from = events.read().last().and_then(|event| match *event {
        SelectionEvent::Dropped { from, .. } => Some(from),
        _ => None,
    });
    for (&square, mut slide, mut place) in &mut pieces {
        // A pawn waits on the last rank while its new rank is chosen.
        let to = promotion.0.filter(|pawn| pawn.from == square).map_or(square, |pawn| pawn.to);
        if slide.to != to {
            let jumps = !preferences.animation || dropped_from == Some(slide.to);
            *slide = Slide {
                from: if jumps { to.coordinates() } else { place.centre },
                to,
                began: now.0,
            };
        }
        let progress = progress(slide.began, *now);
        place.set_if_neq(if progress < 1.0 && slide.from != to.coordinates() {
            redraw.write(RequestRedraw);
            let eased = EaseFunction::CubicOut.sample_clamped(progress);
            OnBoard::square(slide.from.lerp(to.coordinates(), eased), Layer::Sliding)
        } else {
            OnBoard::square(to.coordinates(), Layer::Pieces)
        });
    }
}

fn leave_fading_copy(
    removal: On<Remove, PieceKind>,
    mut commands: Commands,
    pieces: Query<(&Sprite, &OnBoard, &Visibility)>,
    preferences: Res<Preferences>,
    game: Res<View>,
    now: Res<Now>,
) {
    if let Ok((sprite, place, Visibility::Inherited)) = pieces.get(removal.entity)
        && preferences.animation
        && !game.paused
    {
        commands.spawn((
            sprite.clone(),
            OnBoard { layer: Layer::Captured, ..*place },
            Fading(now.0),
        ));
    }
}

fn fade(
    mut commands: Commands,
    now: Res<Now>,
    mut copies: Query<(Entity, &Fading, &mut Sprite)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (copy, &Fading(began), mut sprite) in &mut copies {
        let progress = progress(began, *now);
        if progress < 1.0 {
            sprite.color.set_alpha(1.0 - progress);
            redraw.write(RequestRedraw);
        } else {
            commands.entity(copy).despawn();
        }
    }
}
