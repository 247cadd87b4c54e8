//! The editor's panel. It stands where the game's panel does, and leaves the board free.

use std::iter::once;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    commands::{
        analyse, clear_board, reset_board, start_with_computer, start_with_friend, undo_change,
    },
    palette::palette,
    state::{EDITOR, Editor, FenField},
};
use crate::{
    board::{Art, Layout, ViewCursor},
    i18n::{Localize, players, say},
    rules::{BoardDraft, CastlingSide, Color, Position},
    theme::{CARD, DANGER_TEXT, MUTED, ThemeBackground, ThemeText},
    ui::{
        AccessibleName, ButtonStyle, CORNERS, FIELD_LIMIT, LiveRegion, ScrollsByKey, bind,
        button_with, cancel_button, child, child_list, children, chosen_when, column,
        command_button, enabled_when, field, filling, flip, label, live_text, placed_at, row,
        scroll_view, shown_when, square_button, type_style,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(EDITOR), spawn_panel);
}

#[derive(Clone, Copy)]
enum Switch {
    Turn(Color),
    Castling(Color, CastlingSide),
    /// On that file.
    EnPassant(u8),
}

fn en_passant_on(draft: BoardDraft, file: u8) -> Option<Position> {
    draft.en_passant_candidates().find(|square| square.file() == file)
}

impl Switch {
    fn is_on(self, draft: BoardDraft) -> bool {
        let board = draft.board();
        match self {
            Self::Turn(color) => board.turn == color,
            Self::Castling(color, castling_side) => {
                board.castling_rook(color, castling_side).is_some()
            }
            Self::EnPassant(file) => {
                board.passed_square.is_some_and(|square| square.file() == file)
            }
        }
    }

    fn apply(self, draft: BoardDraft) -> BoardDraft {
        match self {
            Self::Turn(color) => draft.with_turn(color),
            Self::Castling(color, side) => draft.with_castling_toggled(color, side),
            Self::EnPassant(_) if self.is_on(draft) => draft.with_en_passant(None),
            Self::EnPassant(file) => draft.with_en_passant(en_passant_on(draft, file)),
        }
    }

    /// `caption` is a `Text`, or a binding for one.
    fn button(self, name: String, caption: impl Bundle) -> impl Bundle {
        let toggle = move |mut editor: Editor| editor.change(|draft| self.apply(draft));
        (
            button_with(name, caption, ButtonStyle::Plain, toggle),
            chosen_when(of_draft(move |draft| self.is_on(draft))),
        )
    }
}

/// A system that works something out from the draft.
fn of_draft<T>(read: impl Fn(BoardDraft) -> T) -> impl Fn(Res<ViewCursor>) -> T {
    move |cursor| read(cursor.draft().unwrap_or_default())
}

fn spawn_panel(mut commands: Commands, art: Res<Art>) {
    let plain = |command| command_button(command, ButtonStyle::Plain);
    let tools = children![
        plain(clear_board()),
        plain(reset_board()),
        square_button(flip(), ButtonStyle::Plain),
        plain(undo_change())
    ];
    let fen = field::<FenField>("FEN", FIELD_LIMIT, |fen| &mut fen.text);
    // Side by side where the panel is wide, and one under the other where it is not.
    let half = || Node {
        flex_basis: px(260),
        flex_grow: 1.0,
        flex_shrink: 1.0,
        min_width: px(0),
        ..column(8.0)
    };
    let halves = children![
        (half(), children![palette(&art), (row(6.0), tools)]),
        (half(), children![turn(), castling(), en_passant(), (fen, AccessibleName("FEN".into()))]),
    ];
    let body = scroll_view(
        filling(default()),
        Node { padding: UiRect::axes(px(12), px(2)), ..column(0.0) },
        (
            ScrollsByKey,
            children![(
                Node {
                    flex_wrap: FlexWrap::Wrap,
                    row_gap: px(8),
                    align_items: AlignItems::Start,
                    ..row(12.0)
                },
                halves
            )],
        ),
    );
    let ways_out = children![
        (
            row(6.0),
            children![
                command_button(start_with_friend(), ButtonStyle::Primary),
                command_button(start_with_computer(), ButtonStyle::Plain)
            ]
        ),
        (row(6.0), children![plain(analyse()), cancel_button()]),
    ];
    let paint = |cursor: Res<ViewCursor>, fen: Res<FenField>| {
        ThemeText(if remark(&cursor, &fen).is_ok() { MUTED } else { DANGER_TEXT })
    };
    let remark = (
        Name::new("Remark"),
        LiveRegion,
        live_text(|cursor: Res<ViewCursor>, fen: Res<FenField>| {
            remark(&cursor, &fen).unwrap_or_else(|fault| fault)
        }),
        type_style(14.0, 400),
        bind(paint),
    );
    let footer = (
        Node { padding: UiRect::horizontal(px(12)), ..column(8.0) },
        children![remark, (column(6.0), ways_out)],
    );
    let frame = |layout: Res<Layout>| Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(8),
        padding: UiRect::vertical(px(10)),
        border_radius: CORNERS,
        ..placed_at(layout.whole_panel(), &layout)
    };
    let panel = (Name::new("Editor"), bind(frame), ThemeBackground(CARD), children![body, footer]);
    let whole = Node { width: percent(100), height: percent(100), ..default() };
    commands.spawn((
        DespawnOnExit(EDITOR),
        whole,
        Pickable::IGNORE,
        TabGroup::new(0),
        children![panel],
    ));
}

/// The error is what makes the position illegal.
fn remark(cursor: &ViewCursor, fen: &FenField) -> Result<String, String> {
    match (&fen.error, cursor.draft().unwrap_or_default().finished()) {
        (Some(error), _) => Err(say!("not-yet", cause = error.localized())),
        (None, Err(error)) => Err(say!("not-yet", cause = error.localized())),
        (None, Ok(board)) if board.outcome().is_some() => Ok(say!("editor-game-over")),
        (None, Ok(_)) => Ok(say!("editor-help")),
    }
}

fn turn() -> impl Bundle {
    let side = |name: &str, color| {
        Switch::Turn(color).button(name.into(), Text(say!("to-move", name = players::color(color))))
    };
    (row(6.0), children![side("White to move", Color::White), side("Black to move", Color::Black)])
}

/// A side has its row only while its pieces allow castling.
fn castling() -> impl Bundle {
    let rights = |color: Color| {
        let is_allowed =
            move |draft: BoardDraft, side| draft.castling_candidate(color, side).is_some();
        let right = |side, sign: &str| {
            let button = Switch::Castling(color, side)
                .button(format!("Castling {} {sign}", color.key()), Text::new(sign));
            let is_enabled = enabled_when(of_draft(move |draft| is_allowed(draft, side)));
            (Node { width: px(64), ..row(0.0) }, children![(button, is_enabled)])
        };
        let caption = label(say!("may-castle", side = players::color(color)), 13.0, 400, MUTED);
        (
            row(6.0),
            shown_when(of_draft(move |draft| {
                CastlingSide::ALL.into_iter().any(|side| is_allowed(draft, side))
            })),
            children![
                (filling(row(0.0)), children![caption]),
                right(CastlingSide::King, "O-O"),
                right(CastlingSide::Queen, "O-O-O")
            ],
        )
    };
    (column(6.0), children![rights(Color::White), rights(Color::Black)])
}

fn en_passant() -> impl Bundle {
    let on_file = |file: u8| {
        let caption = move |draft| {
            Text(en_passant_on(draft, file).map(|it| it.to_string()).unwrap_or_default())
        };
        let name = format!("En passant {}", Position::at(file, 0).file_letter());
        (
            Switch::EnPassant(file).button(name, bind(of_draft(caption))),
            shown_when(of_draft(move |draft| en_passant_on(draft, file).is_some())),
        )
    };
    let caption = child(label(say!("en-passant"), 13.0, 400, MUTED));
    (
        row(6.0),
        shown_when(of_draft(|draft| draft.en_passant_candidates().next().is_some())),
        child_list(once(caption).chain((0..8).map(on_file).map(child)).collect()),
    )
}
