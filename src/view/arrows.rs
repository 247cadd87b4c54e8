//! Arrows, circles and crosses: the players' ideas, a refusal's cause and a stalemate's guards.

use bevy::{color::Color as Paint, prelude::*};

use super::{
    Art, Layer, OnBoard, ViewPhase,
    art::{Shape, document, rasterise},
    theme::{DANGER, Palette},
};
use crate::{
    play::{Drawings, Explanation, Game, Hand, Layout, Preferences, Review},
    rules::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_strokes.in_set(ViewPhase::Spawn));
}

#[derive(Component, Clone, Copy, PartialEq)]
struct Stroke {
    figure: Figure,
    paint: Paint,
}

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Arrow(Position, Position),
    /// Thinner, and stopping short of the cross at its end.
    Guard(Position, Position),
    Circle(Position),
    Cross(Position),
}

impl Figure {
    fn between(from: Position, to: Position) -> Self {
        if from == to { Self::Circle(from) } else { Self::Arrow(from, to) }
    }

    fn name(self) -> Name {
        Name::new(match self {
            Self::Arrow(from, to) => format!("Arrow {from}{to}"),
            Self::Guard(from, to) => format!("Guard {from}{to}"),
            Self::Circle(square) => format!("Circle {square}"),
            Self::Cross(square) => format!("Cross {square}"),
        })
    }
}

fn draw_strokes(
    mut commands: Commands,
    (game, review, explanation): (Res<Game>, Res<Review>, Res<Explanation>),
    (drawings, hand, preferences): (Res<Drawings>, Res<Hand>, Res<Preferences>),
    (layout, art, mut images): (Res<Layout>, Res<Art>, ResMut<Assets<Image>>),
    drawn: Query<(Entity, &Stroke)>,
) {
    let board = review.board(&game);
    let causes = explanation.0.into_iter().flat_map(|refusal| refusal.causes());
    let causes = causes.map(|(by, target)| Figure::between(by.square, target.unwrap_or(by.square)));
    let is_stalemate = !board.can_move() && !board.in_check();
    let guards = is_stalemate.then(|| board.guards_round_king()).into_iter().flatten();
    let guards =
        guards.flat_map(|(by, square)| [Figure::Guard(by.square, square), Figure::Cross(square)]);
    let ideas = drawings.all(hand.over).map(|(from, to)| Stroke {
        figure: Figure::between(from, to),
        paint: Palette::of(preferences.theme).selection,
    });
    let mut wanted: Vec<_> =
        causes.chain(guards).map(|figure| Stroke { figure, paint: DANGER }).chain(ideas).collect();

    for (entity, stroke) in &drawn {
        match wanted.iter().position(|other| other == stroke).filter(|_| !layout.is_changed()) {
            Some(kept) => _ = wanted.swap_remove(kept),
            None => commands.entity(entity).despawn(),
        }
    }
    for stroke in wanted {
        let mut add_arrow = |from, to, width, short_by| {
            let (image, place) = arrow(from, to, width, short_by, &layout);
            (images.add(image), place)
        };
        let on = |square: Position| OnBoard::square(square.coordinates(), Layer::Arrows);
        let (image, place) = match stroke.figure {
            Figure::Arrow(from, to) => add_arrow(from, to, 0.14, 0.2),
            Figure::Guard(from, to) => add_arrow(from, to, 0.06, 0.24),
            Figure::Circle(square) => (art.shape(Shape::Ring), on(square)),
            Figure::Cross(square) => (art.shape(Shape::Cross), on(square)),
        };
        let sprite = Sprite { image, color: stroke.paint.with_alpha(0.9), ..default() };
        commands.spawn((stroke, stroke.figure.name(), sprite, place));
    }
}

/// An image of its own, because a rotated sprite would have jagged edges. Lengths are in squares.
fn arrow(
    from: Position,
    to: Position,
    width: f32,
    short_by: f32,
    layout: &Layout,
) -> (Image, OnBoard) {
    let side = f32::from(from.distance(to)) + 1.0;
    let span = (layout.centre(to) - layout.centre(from)) / layout.square();
    let (tail, tip) = (0.28 - span.length() / 2.0, span.length() / 2.0 - short_by);
    let (neck, barb, middle) = (tip - 2.3 * width, 1.6 * width, side / 2.0);
    let body = format!(
        r#"<g transform="translate({middle} {middle}) rotate({angle})" fill="white">
           <path d="M{tail} 0H{neck}" stroke="white" stroke-width="{width}" stroke-linecap="round"/>
           <path d="M{neck} -{barb}L{tip} 0L{neck} {barb}z"/></g>"#,
        angle = -span.to_angle().to_degrees(),
    );
    let centre = from.coordinates().midpoint(to.coordinates());
    let image = rasterise(&document(side, &body), layout.physical(side * layout.square()));
    (image, OnBoard { centre, side, layer: Layer::Arrows })
}
