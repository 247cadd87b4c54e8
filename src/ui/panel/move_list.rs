//! The moves, a pair to a row. Each is a link to its position.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*};

use crate::{
    play::Review,
    rules::Color,
    ui::{
        Facts,
        binding::{bind, shown_when},
        intent::Intent,
        widgets::{
            Look, button_with, chosen_when, column, filling, following, row, scroll_view,
            virtual_list,
        },
    },
    view::theme::{MUTED, figures},
};

const ROW_HEIGHT: f32 = 30.0;

pub(super) fn move_list() -> impl Bundle {
    let rows = |facts: &Facts| match facts.game.sheet.history().plies() {
        0 => 0,
        plies => row_of(facts, plies) + 1,
    };
    let shown_row = |facts: &Facts| match *facts.review {
        Review::Earlier(ply) => row_of(facts, ply),
        _ => row_of(facts, facts.game.sheet.history().plies()),
    };
    scroll_view(
        Node { margin: UiRect::vertical(px(8)), ..filling(default()) },
        Node { padding: UiRect::horizontal(px(12)), ..column(0.0) },
        (Name::new("Move list"), virtual_list(ROW_HEIGHT, rows, fill_row), following(shown_row)),
    )
}

fn row_of(facts: &Facts, ply: usize) -> usize {
    (ply + facts.game.sheet.history().empty_cells()).saturating_sub(1) / 2
}

fn fill_row(entity: &mut EntityCommands, index: usize) {
    let number = move |facts: &Facts| {
        Text((u64::from(facts.game.sheet.setup.start.move_number) + index as u64).to_string())
    };
    entity.with_children(|parent| {
        parent.spawn((
            Node {
                min_width: px(36),
                padding: UiRect::right(px(6)),
                justify_content: JustifyContent::End,
                ..row(0.0)
            },
            children![(bind(number), figures(14.0, 400), TextColor(MUTED), TextLayout::no_wrap())],
        ));
        for color in Color::ALL {
            parent.spawn(filling(row(0.0))).with_children(|slot| {
                // The arrow keys step through the moves, so Tab need not.
                slot.spawn(move_cell(index, color)).remove::<TabIndex>();
            });
        }
    });
}

fn move_cell(row: usize, color: Color) -> impl Bundle {
    let cell = 2 * row + color as usize + 1;
    let ply = move |facts: &Facts| cell - facts.game.sheet.history().empty_cells();
    let san = move |facts: &Facts| {
        facts.game.sheet.history().move_to(ply(facts)).map(|(board, made)| board.san(made))
    };
    let is_shown = move |facts: &Facts| *facts.review == Review::of_game(&facts.game, ply(facts));
    (
        button_with(
            format!("Move {} {}", row + 1, color.name()),
            bind(move |facts| Text(san(facts).unwrap_or_default())),
            Look::Entry,
            Intent::ShowCell(cell),
        ),
        shown_when(move |facts| facts.game.sheet.history().move_to(ply(facts)).is_some()),
        chosen_when(is_shown),
    )
}
