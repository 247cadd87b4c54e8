//! The moves, a pair to a row. Each is a link to its position.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*};

use crate::{
    record::Tags,
    rules::{Color, NodeId},
    ui::{
        binding::{bind, shown_when},
        commands::show,
        facts::Facts,
        phase::UiPhase,
        widgets::{
            AddButtonMessage, Look, button_with, chosen_when, column, filling, following, row,
            scroll_view, virtual_list,
        },
    },
    view::theme::{MUTED, figures},
};

const ROW_HEIGHT: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_button_message::<Cell>().add_systems(Update, show_cell.in_set(UiPhase::Command));
}

/// One side's place in a row of the list.
#[derive(Message, Clone, Copy)]
struct Cell(usize, Color);

impl Cell {
    /// The position after its move, if that has been played.
    fn node(self, facts: &Facts) -> Option<NodeId> {
        let ply = (2 * self.0 + self.1 as usize + 1) - empty_cells(facts);
        facts.shown.cursor.after_ply(ply).filter(|_| ply > 0)
    }
}

/// A game that Black opens leaves its first cell empty.
fn empty_cells(facts: &Facts) -> usize {
    usize::from(facts.game.setup().start.turn == Color::Black)
}

fn row_of(facts: &Facts, ply: usize) -> usize {
    (ply + empty_cells(facts)).saturating_sub(1) / 2
}

fn show_cell(mut cells: MessageReader<Cell>, facts: Facts, mut commands: Commands) {
    for node in cells.read().filter_map(|cell| cell.node(&facts)) {
        show(&mut commands, move |shown, _| shown.jump_to(node));
    }
}

pub(super) fn move_list() -> impl Bundle {
    let rows = |facts: &Facts| match facts.game.sheet.history().plies() {
        0 => 0,
        plies => row_of(facts, plies) + 1,
    };
    let shown_row = |facts: &Facts| {
        row_of(facts, facts.shown.history().plies().min(facts.game.sheet.history().plies()))
    };
    scroll_view(
        Node { margin: UiRect::vertical(px(6)), ..filling(default()) },
        Node { padding: UiRect::horizontal(px(12)), ..column(0.0) },
        (Name::new("Move list"), virtual_list(ROW_HEIGHT, rows, fill_row), following(shown_row)),
    )
}

fn fill_row(entity: &mut EntityCommands, index: usize) {
    let number = move |facts: &Facts| {
        Text((u64::from(facts.game.setup().start.move_number) + index as u64).to_string())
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
                slot.spawn(move_cell(Cell(index, color))).remove::<TabIndex>();
            });
        }
    });
}

fn move_cell(cell: Cell) -> impl Bundle {
    let san = move |facts: &Facts| {
        let (board, made) = facts.game.sheet.tree.at(cell.node(facts)?).last_move()?;
        Some(board.san(made))
    };
    (
        button_with(
            format!("Move {} {}", cell.0 + 1, Tags::PLAYERS[cell.1]),
            bind(move |facts| Text(san(facts).unwrap_or_default())),
            Look::Entry,
            cell,
        ),
        shown_when(move |facts| cell.node(facts).is_some()),
        chosen_when(move |facts| cell.node(facts) == Some(facts.shown.cursor.node())),
    )
}
