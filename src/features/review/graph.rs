//! The game as a graph of White's winning chances. A click or a drag on it goes to that move.

use bevy::{color::Color as Paint, ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::summary::ReviewSummary;
use crate::{
    board::{ViewCursor, ViewedPosition, image_of},
    game::View,
    theme::{ACCENT, BLACK_CHIP, FAINT, TRAY, mark_paint, tint},
    ui::{CORNERS, UiPhase, bind, children},
};

/// The picture's pixels: twice the graph's usual size.
const SIZE: UVec2 = UVec2::new(624, 88);
const DOT_RADIUS: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, redraw.run_if(resource_changed::<ReviewSummary>).in_set(UiPhase::Bind));

    app.add_observer(|press: On<Pointer<Press>>, pointer: GraphPointer| {
        pointer.go(press.entity, press.pointer_location.position.x)
    });
    app.add_observer(|drag: On<Pointer<Drag>>, pointer: GraphPointer| {
        pointer.go(drag.entity, drag.pointer_location.position.x)
    });
}

#[derive(Component)]
struct Graph;

pub(super) fn graph() -> impl Bundle {
    let cursor = |ViewedPosition { game, cursor }: ViewedPosition, summary: Res<ReviewSummary>| {
        let on_game = cursor.way_back(&game).unwrap_or(cursor.node());
        let share =
            game.sheet.tree.at(on_game).plies() as f32 / summary.chances.len().max(1) as f32;
        Node {
            position_type: PositionType::Absolute,
            left: percent(99.4 * share),
            width: px(2),
            height: percent(100),
            ..default()
        }
    };
    (
        Name::new("Graph"),
        Graph,
        Node { height: px(SIZE.y / 2), flex_shrink: 0.0, border_radius: CORNERS, ..default() },
        ImageNode::default().with_mode(NodeImageMode::Stretch),
        children![(bind(cursor), BackgroundColor(ACCENT), Pickable::IGNORE)],
    )
}

#[derive(SystemParam)]
struct GraphPointer<'w, 's> {
    graphs: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<Graph>>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    summary: Res<'w, ReviewSummary>,
    cursor: ResMut<'w, ViewCursor>,
}

impl GraphPointer<'_, '_> {
    fn go(mut self, pointed_at: Entity, x: f32) {
        let Ok((area, place)) = self.graphs.get(pointed_at) else { return };
        let x = x * self.window.scale_factor();
        let share = ((x - place.translation.x) / area.size.x + 0.5).clamp(0.0, 1.0);
        let ply = (share * self.summary.chances.len() as f32).round() as usize;
        if let Some(node) = self.cursor.after_ply(ply) {
            self.cursor.jump_to(node);
        }
    }
}

fn redraw(
    summary: Res<ReviewSummary>,
    game: Res<View>,
    mut graph: Single<&mut ImageNode, With<Graph>>,
    mut images: ResMut<Assets<Image>>,
) {
    if summary.chances.is_empty() {
        return;
    }
    let (size, moves) = (SIZE.as_vec2(), summary.chances.len());
    // The start has no value of its own, so the first move's stands for it.
    let height_at = |ply: usize| {
        let chances = summary.chances[ply.clamp(1, moves) - 1]?;
        Some(size.y * (0.95 - 0.9 * chances / 100.0))
    };
    let mut pixels = vec![tint(BLACK_CHIP, FAINT.dark, 0.3); SIZE.element_product() as usize];
    for x in 0..SIZE.x as usize {
        let at = (x as f32 + 0.5) / size.x * moves as f32;
        let (Some(left), Some(right)) = (height_at(at as usize), height_at(at as usize + 1)) else {
            continue;
        };
        for y in 0..SIZE.y as usize {
            let paint = tint(
                BLACK_CHIP,
                TRAY,
                (y as f32 + 1.0 - left.lerp(right, at.fract())).clamp(0.0, 1.0),
            );
            let is_level = y / 2 == SIZE.y as usize / 4;
            pixels[y * SIZE.x as usize + x] =
                if is_level { tint(paint, FAINT.dark, 0.6) } else { paint };
        }
    }
    for &(node, mark) in &summary.marks {
        let ply = game.sheet.tree.at(node).plies();
        if let Some((y, paint)) = height_at(ply).zip(mark_paint(mark.glyph())) {
            draw_dot(&mut pixels, Vec2::new(ply as f32 / moves as f32 * size.x, y), paint.dark);
        }
    }
    let pixels = pixels.into_iter().flat_map(|paint| paint.to_srgba().to_u8_array());
    graph.image = images.add(image_of(SIZE, pixels.collect()));
}

/// With a dark rim, so that it shows on either side's ground.
fn draw_dot(pixels: &mut [Paint], centre: Vec2, paint: Paint) {
    let (least, most) =
        ((centre - DOT_RADIUS).as_uvec2(), (centre + DOT_RADIUS + 1.0).as_uvec2().min(SIZE));
    for y in least.y..most.y {
        for x in least.x..most.x {
            let inside = DOT_RADIUS - centre.distance(UVec2::new(x, y).as_vec2() + 0.5);
            let pixel = &mut pixels[(y * SIZE.x + x) as usize];
            *pixel = tint(
                tint(*pixel, BLACK_CHIP, inside.clamp(0.0, 1.0)),
                paint,
                (inside - 1.5).clamp(0.0, 1.0),
            );
        }
    }
}
