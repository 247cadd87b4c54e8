//! How the arrow entities look.

use bevy::prelude::*;

use super::{
    art::{Art, Shape, document, rasterise},
    placing::{Layer, OnBoard, ViewPhase},
};
use crate::{
    board::{
        arrows::{Arrow, Figure},
        layout::Layout,
    },
    game::Preferences,
    rules::Position,
    theme::{Palette, standing_out},
};

/// An arrow's width, and how far it stops short of its target's centre, in squares.
pub(crate) const ARROW: (f32, f32) = (0.14, 0.2);
const GUARD: (f32, f32) = (0.06, 0.24);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_arrows.in_set(ViewPhase::Spawn));
}

fn draw_arrows(
    mut commands: Commands,
    layout: Res<Layout>,
    art: Res<Art>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    arrows: Query<(Entity, Ref<Arrow>)>,
) {
    let are_all_stale = layout.is_changed() || preferences.is_changed();
    for (entity, it) in arrows.iter().filter(|(_, it)| are_all_stale || it.is_added()) {
        let mut add_arrow = |from, to, build| {
            let (image, place) = arrow(from, to, build, it.brush == 'R' && build == ARROW, &layout);
            (images.add(image), place)
        };
        let on = |square: Position| OnBoard::square(square.coordinates(), Layer::Arrows);
        let (name, (image, place)) = match it.figure {
            Figure::Arrow(from, to) => (format!("Arrow {from}{to}"), add_arrow(from, to, ARROW)),
            Figure::Guard(from, to) => (format!("Guard {from}{to}"), add_arrow(from, to, GUARD)),
            Figure::Circle(square) => {
                (format!("Circle {square}"), (art.shape(Shape::Ring), on(square)))
            }
            Figure::Cross(square) => {
                (format!("Cross {square}"), (art.shape(Shape::Cross), on(square)))
            }
        };
        let palette = Palette::of(preferences.theme);
        let color = match it.figure {
            Figure::Arrow(..) | Figure::Guard(..) => palette.stroke(it.brush).with_alpha(0.9),
            Figure::Circle(square) | Figure::Cross(square) => {
                standing_out(palette.stroke(it.brush), palette.square(square.shade()))
            }
        };
        commands.entity(entity).insert((
            Name::new(name),
            Sprite { image, color, ..default() },
            place,
        ));
    }
}

/// An image of its own, because a rotated sprite would have jagged edges.
fn arrow(
    from: Position,
    to: Position,
    build: (f32, f32),
    is_dashed: bool,
    layout: &Layout,
) -> (Image, OnBoard) {
    let side = f32::from(from.distance(to)) + 1.0;
    let span = (layout.rect_of(to).center() - layout.rect_of(from).center()) / layout.square();
    let (middle, shape) = (side / 2.0, arrow_shape(span, build, "white", is_dashed));
    let body = format!(r#"<g transform="translate({middle} {middle})">{shape}</g>"#);
    let centre = from.coordinates().midpoint(to.coordinates());
    let image = rasterise(&document(side, &body), layout.physical(side * layout.square()));
    (image, OnBoard { centre, side, layer: Layer::Arrows })
}

/// As SVG, about the origin. `span` is in squares, to the right and down. A dark rim sets it off
/// from any square, and a warning is dashed so that it differs from advice by more than its colour.
pub(crate) fn arrow_shape(
    span: Vec2,
    (width, short_by): (f32, f32),
    color: &str,
    is_dashed: bool,
) -> String {
    let (tail, tip) = (0.28 - span.length() / 2.0, span.length() / 2.0 - short_by);
    let (neck, barb, angle) = (tip - 2.3 * width, 1.6 * width, span.to_angle().to_degrees());
    let dashes = if is_dashed { ".16 .22" } else { "none" };
    let layer = |color: &str, rim: f32| {
        let shaft = width + rim;
        format!(
            r#"<g fill="{color}" stroke="{color}" stroke-linecap="round" stroke-linejoin="round">
               <path d="M{neck} 0H{tail}" stroke-width="{shaft}" stroke-dasharray="{dashes}"/>
               <path d="M{neck} -{barb}L{tip} 0L{neck} {barb}z" stroke-width="{rim}"/></g>"#
        )
    };
    format!(r#"<g transform="rotate({angle})">{}{}</g>"#, layer("black", 0.025), layer(color, 0.0))
}
