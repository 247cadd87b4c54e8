//! A rating over time, as a line.

use bevy::prelude::*;
use resvg::tiny_skia::{self, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::record::RatingHistory;
use crate::{
    board::image_of,
    theme::{MUTED, PRAISE, ThemeBackground, ThemeTint, WINDOW},
    ui::{AccessibleName, CORNERS, UiPhase, children, children_from, column, filling, label, row},
};

/// The picture's pixels: twice the chart's usual size.
const SIZE: UVec2 = UVec2::new(1200, 160);
/// More games are thinned out, as they would only make the line ragged.
const MAX_POINTS: usize = 80;
/// The scale starts and ends at a multiple of this.
const STEP: u16 = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_lines.in_set(UiPhase::Style));
}

/// Heights from 0 to 1, from left to right.
#[derive(Component)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
struct Line(Vec<f32>);

pub(super) fn chart(RatingHistory { ratings, dates, .. }: &RatingHistory) -> impl Bundle + use<> {
    let shown =
        Vec::from_iter(ratings.iter().rev().step_by(ratings.len().div_ceil(MAX_POINTS)).rev());
    let least = shown.iter().min().map_or(0, |&&it| it / STEP * STEP);
    let most = shown.iter().max().map_or(0, |&&it| it / STEP * STEP) + STEP;
    let line =
        Line(shown.iter().map(|&&it| f32::from(it - least) / f32::from(most - least)).collect());
    let spoken = Vec::from_iter(shown.iter().map(ToString::to_string)).join(", ");

    let ends = |node, texts: [String; 2]| {
        let texts = texts.map(|text| label(text, 12.0, 400, MUTED));
        (Node { justify_content: JustifyContent::SpaceBetween, ..node }, children_from(texts))
    };
    let height = px(SIZE.y / 2);
    (
        (Name::new("Rating chart"), AccessibleName(spoken), ThemeBackground(WINDOW)),
        Node {
            padding: UiRect::axes(px(12), px(8)),
            border_radius: CORNERS,
            align_items: AlignItems::Start,
            ..row(8.0)
        },
        children![
            ends(
                Node { height, width: px(34), ..column(0.0) },
                [most, least].map(|it| it.to_string())
            ),
            (
                filling(column(2.0)),
                children![
                    (line, ThemeTint(PRAISE), Node { height, width: percent(100), ..default() }),
                    ends(row(8.0), dates.clone())
                ]
            ),
        ],
    )
}

fn draw_lines(
    lines: Query<(&Line, &mut ImageNode), Added<Line>>,
    mut images: ResMut<Assets<Image>>,
) {
    for (line, mut node) in lines {
        if let Some(canvas) = paint(line) {
            node.image = images.add(image_of(SIZE, canvas.take_demultiplied()));
        }
    }
}

fn paint(Line(heights): &Line) -> Option<Pixmap> {
    const WIDTH: f32 = 5.0;
    let (room, mut path) = (SIZE.as_vec2() - 2.0 * WIDTH, PathBuilder::new());
    for (index, height) in heights.iter().enumerate() {
        let across = index as f32 / (heights.len() - 1) as f32;
        let point = WIDTH + room * Vec2::new(across, 1.0 - height);
        if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
    }
    let mut brush = tiny_skia::Paint::default();
    brush.set_color(tiny_skia::Color::WHITE);
    let stroke =
        Stroke { width: WIDTH, line_cap: LineCap::Round, line_join: LineJoin::Round, ..default() };
    let mut canvas = Pixmap::new(SIZE.x, SIZE.y)?;
    canvas.stroke_path(&path.finish()?, &brush, &stroke, Transform::identity(), None);
    Some(canvas)
}
