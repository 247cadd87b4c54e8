//! The moves, a pair to a row, with their comments and variations under them. Each is a link to its position.

use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabIndex, prelude::*};

use super::{
    comments::comment_at,
    move_rows::{CELLS, MoveRows},
};
use crate::{
    board::{ViewCursor, ViewedPosition, WithheldAnswers},
    game::Preferences,
    i18n::players,
    notation::pgn::sign_of,
    rules::{Color, NodeId, PieceKind, Special},
    storage::Notation,
    text::one_line,
    theme::{FAINT, MUTED, TEXT, ThemeBorder, ThemeColor, ThemeText, figures, font, mark_paint},
    ui::{
        binding::{bind, shown_when},
        widgets::{
            ButtonStyle, PieceIcon, accessible_name, button_frame, children, chosen_when, column,
            elided, filling, following, live_text, row, scroll_view, square_node, virtual_list,
        },
    },
};

pub(super) const ROW_HEIGHT: f32 = 27.0;
const FIGURINE: f32 = 20.0;
/// Deeper variations are indented no further, and say their depth instead.
const MAX_INDENTS: usize = 4;

/// A row of the list, and a place in it.
#[derive(Clone, Copy)]
struct Cell(usize, usize);

#[derive(SystemParam)]
struct MoveList<'w> {
    rows: Res<'w, MoveRows>,
    viewed: ViewedPosition<'w>,
    preferences: Res<'w, Preferences>,
}

impl MoveRows {
    /// The position after the cell's move, if it has one.
    fn node(&self, Cell(row, place): Cell) -> Option<NodeId> {
        self.rows.get(row)?.cells[place]
    }

    fn depth(&self, row: usize) -> usize {
        self.rows.get(row).map_or(0, |row| row.depth)
    }
}

pub(super) fn move_list() -> impl Bundle {
    // A playback has no row, so the row of the move that it follows stays in view.
    let shown_row = |list: MoveList| {
        list.viewed
            .history()
            .backward()
            .find_map(|position| list.rows.row_of(position.node))
            .unwrap_or(0)
    };
    // It is out of the flow, so that however long it is, it asks for no room.
    let whole = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let list = scroll_view(
        whole,
        Node { padding: UiRect::horizontal(px(12)), ..column(0.0) },
        (
            Name::new("Move list"),
            virtual_list(ROW_HEIGHT, |list: MoveList| list.rows.rows.len(), fill_row),
            following(shown_row),
        ),
    );
    (Node { margin: UiRect::vertical(px(4)), ..filling(default()) }, children![list])
}

fn fill_row(entity: &mut EntityCommands, index: usize) {
    entity.with_children(|parent| {
        parent.spawn(margin(index));
        for place in 0..CELLS {
            let cell = Cell(index, place);
            let slot = move |list: MoveList| match list.rows.depth(index) {
                0 if place < Color::ALL.len() => {
                    Node { margin: UiRect::left(px(6)), ..filling(row(0.0)) }
                }
                _ => row(0.0),
            };
            parent.spawn(bind(slot)).with_children(|slot| {
                // The arrow keys step through the moves, so Tab need not.
                slot.spawn(move_cell(cell)).remove::<TabIndex>();
            });
        }
        parent.spawn(comment(index)).remove::<TabIndex>();
    });
    entity.entry::<Node>().and_modify(|mut node| node.column_gap = px(0));
}

fn comment(index: usize) -> impl Bundle {
    let node = move |rows: &MoveRows| rows.rows.get(index)?.comment_on;
    let text = move |list: MoveList, withheld: Res<WithheldAnswers>| {
        node(&list.rows).map_or(String::new(), |it| {
            one_line(&comment_at(&list.viewed.game.sheet, it, false, &withheld))
        })
    };
    let go_to_move = move |rows: Res<MoveRows>, mut cursor: ResMut<ViewCursor>| {
        if let Some(node) = node(&rows) {
            cursor.jump_to(node);
        }
    };
    let frame = Node { height: percent(100), padding: UiRect::left(px(4)), ..filling(row(0.0)) };
    (
        button_frame(format!("Comment {}", index + 1), frame, ButtonStyle::Entry, go_to_move),
        shown_when(move |rows: Res<MoveRows>| node(&rows).is_some()),
        children![(elided(13.0, 400, text), ThemeText(MUTED))],
    )
}

/// The move number, or the rule beside a variation.
fn margin(index: usize) -> impl Bundle {
    let frame = move |list: MoveList| {
        let indents = list.rows.depth(index).min(MAX_INDENTS) as f32;
        let node = Node { height: percent(100), justify_content: JustifyContent::End, ..row(0.0) };
        match list.rows.depth(index) {
            0 => Node { min_width: px(24), padding: UiRect::right(px(0)), ..node },
            _ => Node {
                min_width: px(15.0 + 9.0 * indents),
                margin: UiRect::right(px(8)),
                border: UiRect::right(px(2)),
                ..node
            },
        }
    };
    let number = move |list: MoveList| {
        let first = (0..CELLS).find_map(|place| list.rows.node(Cell(index, place)));
        Text(
            match (
                list.rows.depth(index),
                first.and_then(|node| list.viewed.tree().at(node).last_move()),
            ) {
                (0, Some((board, _))) => board.move_number.to_string(),
                (0..=MAX_INDENTS, _) => String::new(),
                (depth, _) => format!("({depth})"),
            },
        )
    };
    (
        bind(frame),
        ThemeBorder(FAINT),
        children![(bind(number), figures(13.0, 400), ThemeText(MUTED), TextLayout::no_wrap())],
    )
}

fn move_cell(cell: Cell) -> impl Bundle {
    let frame = move |list: MoveList| Node {
        display: if list.rows.node(cell).is_some() { Display::Flex } else { Display::None },
        height: px(ROW_HEIGHT - 1.0),
        padding: UiRect::horizontal(px(if list.rows.depth(cell.0) == 0 { 10 } else { 4 })),
        flex_grow: 1.0,
        border_radius: BorderRadius::all(px(6)),
        ..row(0.0)
    };
    let text = move |part: Part| {
        (
            live_text(move |list: MoveList| caption(&list, cell, part).unwrap_or_default()),
            bind(move |list: MoveList| ThemeText(ink(&list, cell))),
            bind(move |list: MoveList| {
                font(if list.rows.depth(cell.0) == 0 { 15.0 } else { 13.0 }, 400)
            }),
            TextLayout::no_wrap(),
            Pickable::IGNORE,
        )
    };
    let figurine = (
        square_node(FIGURINE),
        bind(move |list: MoveList| {
            PieceIcon(figurine(&list, cell).map(|kind| kind.of(Color::White)))
        }),
        shown_when(move |list: MoveList| figurine(&list, cell).is_some()),
    );
    let go_to_move = move |rows: Res<MoveRows>, mut cursor: ResMut<ViewCursor>| {
        if let Some(node) = rows.node(cell) {
            cursor.jump_to(node);
        }
    };
    let name = format!("Move {} {}", cell.0 + 1, ["White", "Black", "third"][cell.1]);
    (
        button_frame(name, default(), ButtonStyle::Entry, go_to_move),
        bind(frame),
        chosen_when(move |list: MoveList| list.rows.node(cell) == Some(list.viewed.cursor.node())),
        accessible_name(move |list: MoveList| in_words(&list, cell).unwrap_or_default()),
        children![text(Part::BeforeFigurine), figurine, text(Part::AfterFigurine)],
    )
}

fn figurine(list: &MoveList, cell: Cell) -> Option<PieceKind> {
    if list.preferences.notation != Notation::Figurines {
        return None;
    }
    let made = list.viewed.tree().move_to(list.rows.node(cell)?)?;
    (made.kind != PieceKind::Pawn && matches!(made.special, Special::Plain)).then_some(made.kind)
}

fn in_words(list: &MoveList, cell: Cell) -> Option<String> {
    let history = list.viewed.tree().at(list.rows.node(cell)?);
    Some(format!(
        "{}. {}",
        history.last_move()?.0.move_number,
        players::last_move(list.viewed.game.setup(), history)
    ))
}

/// A caption that has no figurine is all in its first part.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    BeforeFigurine,
    AfterFigurine,
}

/// The move with its signs, and a dot if someone has written a comment on it.
fn caption(list: &MoveList, cell: Cell, part: Part) -> Option<String> {
    let is_split = figurine(list, cell).is_some();
    if !is_split && part == Part::AfterFigurine {
        return None;
    }
    let (tree, node) = (list.viewed.tree(), list.rows.node(cell)?);
    let ((board, made), notes) = (tree.at(node).last_move()?, tree.notes(node));
    let is_numbered = list.rows.depth(cell.0) > 0 && (cell.1 == 0 || board.turn == Color::White);
    let mut text = if is_numbered { tree.at(node).spelt_move()? } else { board.spell(made) };
    if list.viewed.game.is_analysable() {
        text.extend(notes.mark().and_then(sign_of));
        let standing =
            notes.glyphs.iter().filter(|&&glyph| glyph >= 10).find_map(|&glyph| sign_of(glyph));
        text.extend(standing.map(|sign| format!(" {sign}")));
        text.extend(list.rows.has_comment(node).then_some(" •"));
    }
    if !is_split {
        return Some(text);
    }
    let (number, rest) = text.split_at(text.find(char::is_alphabetic)?);
    let names_piece = |letter: char| letter.is_alphabetic() && !letter.is_ascii_lowercase();
    Some(match part {
        Part::BeforeFigurine => number.into(),
        Part::AfterFigurine => rest.trim_start_matches(names_piece).into(),
    })
}

fn ink(list: &MoveList, cell: Cell) -> ThemeColor {
    let mark = list.rows.node(cell).and_then(|node| list.viewed.tree().notes(node).mark());
    let is_shown = list.rows.node(cell) == Some(list.viewed.cursor.node());
    let plain = if list.rows.depth(cell.0) == 0 || is_shown { TEXT } else { MUTED };
    mark.filter(|_| list.viewed.game.is_analysable()).and_then(mark_paint).unwrap_or(plain)
}
