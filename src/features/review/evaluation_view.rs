//! The engine's best lines in the panel, and its bar beside the board.

use bevy::prelude::*;

use super::evaluation::Evaluation;
use crate::{
    board::{Layout, ViewedPosition},
    i18n::review,
    record::End,
    rules::Color,
    theme::{BLACK_CHIP, CARD, MUTED, TEXT, ThemeBackground, ThemeText, WHITE_CHIP, figures},
    ui::{
        AddToSlot, ButtonStyle, CORNERS, MESSAGES, OVERLAY, bind, button_frame, children,
        children_from, column, elided, filling, placed_at, row, shown_when,
    },
};

/// As many half-moves as the narrowest panel has room for, so that none is cut in two.
const SHOWN_PLIES: usize = 5;
/// Before scaling, a lower panel has room for the best line alone.
const MIN_FOR_ALL_LINES: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(MESSAGES, 30, best_lines).add_to_slot(OVERLAY, 10, bar);
}

fn best_lines() -> impl Bundle {
    (
        Node {
            padding: UiRect::all(px(6)),
            margin: UiRect::bottom(px(8)),
            border_radius: CORNERS,
            ..column(0.0)
        },
        ThemeBackground(CARD),
        // It keeps its room while the engine thinks, so that stepping through a game does not make it jump.
        shown_when(|evaluation: Res<Evaluation>, viewed: ViewedPosition| {
            evaluation.is_running() && viewed.board().outcome().is_none()
        }),
        children_from((0..Evaluation::LINES).map(line)),
    )
}

/// A click on a line makes its first move.
fn line(place: usize) -> impl Bundle {
    let play =
        move |mut commands: Commands, evaluation: Res<Evaluation>, viewed: ViewedPosition| {
            if let Some(&first) = evaluation.lines.get(place).and_then(|line| line.moves.first())
                && viewed.accepts_variations()
            {
                commands.write_message(viewed.cursor.request_for(first, &viewed.game));
            }
        };
    let value = move |evaluation: Res<Evaluation>, viewed: ViewedPosition| {
        let found = evaluation.lines.get(place).filter(|line| !line.moves.is_empty());
        Text(
            found
                .map(|line| review::value(line.value.for_white(viewed.board().turn)))
                .unwrap_or_default(),
        )
    };
    let moves = move |evaluation: Res<Evaluation>, viewed: ViewedPosition| {
        let moves = evaluation.lines.get(place).map_or(&[][..], |line| &line.moves);
        review::line(viewed.board(), &moves[..moves.len().min(SHOWN_PLIES)])
    };
    let node = Node { height: px(22), padding: UiRect::horizontal(px(4)), ..row(6.0) };
    let text = (
        Name::new(format!("Line {} moves", place + 1)),
        elided(13.0, 400, moves),
        ThemeText(MUTED),
    );
    (
        button_frame(format!("Line {}", place + 1), node, ButtonStyle::Entry, play),
        shown_when(move |layout: Res<Layout>| {
            place == 0 || layout.panel.height() / layout.ui_scale >= MIN_FOR_ALL_LINES
        }),
        children![
            (
                Node { min_width: px(44), flex_shrink: 0.0, ..default() },
                bind(value),
                figures(13.0, 600),
                ThemeText(TEXT),
                Pickable::IGNORE
            ),
            (filling(row(0.0)), Pickable::IGNORE, children![text]),
        ],
    )
}

/// White's share of it starts at White's end of the board.
fn bar() -> impl Bundle {
    let frame = |evaluation: Res<Evaluation>, layout: Res<Layout>| {
        let board = layout.board;
        let room = board.min.x.min(18.0 * layout.ui_scale);
        let place =
            Rect::new(board.min.x - 0.9 * room, board.min.y, board.min.x - 0.3 * room, board.max.y);
        let is_white_near = layout.color_at(End::Near) == Color::White;
        Node {
            display: if evaluation.is_running() { Display::Flex } else { Display::None },
            // White's share would not show against the light look.
            padding: UiRect::all(px(1)),
            flex_direction: if is_white_near {
                FlexDirection::ColumnReverse
            } else {
                FlexDirection::Column
            },
            ..placed_at(place, &layout)
        }
    };
    let white = |evaluation: Res<Evaluation>| Node {
        height: percent(evaluation.chances.unwrap_or(50.0)),
        ..default()
    };
    (
        Name::new("Evaluation bar"),
        bind(frame),
        BackgroundColor(BLACK_CHIP),
        children![(Name::new("White's chances"), bind(white), BackgroundColor(WHITE_CHIP))],
    )
}
