//! A team beside the board: the partners' game in step with this one, and what there is to say.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::teamwork::{SignalButton, Teamwork};
use crate::{
    board::{Layout, ViewedPosition},
    features::room::TEAM_NEWS,
    game::{Action, RoomView, Source, View, Watched},
    i18n::say,
    notation::whole_clock_face,
    platform::Now,
    record::End,
    rules::Color,
    theme::{MUTED, PRAISE, TEXT, ThemeText, figures},
    ui::{
        AccessibleName, AddStatus, AddToSlot, ButtonStyle, Chosen, MESSAGES, Miniature, Repeats,
        Topic, bind, button_frame, children, column, elided, filling, label, live_text,
        piece_image, rebuilt, row, square_node,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(MESSAGES, 5, other_board).add_to_slot(MESSAGES, 6, signals);
    app.add_to_slot(TEAM_NEWS, 0, news);
    app.add_remark(
        Topic::Team,
        |teamwork: Teamwork, view: Res<View>, watched: Query<Entity, With<Watched>>| {
            teamwork.note(watched.single().ok()?, view.local_color())
        },
    );
}

fn news() -> impl Bundle {
    let text = |teamwork: Teamwork, tables: Query<(Entity, &RoomView)>| {
        let live = tables.iter().filter(|(_, table)| table.is_live());
        teamwork.news(&Vec::from_iter(live.map(|(entity, _)| entity)))
    };
    (Name::new("Team news"), elided(17.0, 600, text), ThemeText(PRAISE))
}

#[derive(SystemParam)]
struct OtherBoard<'w, 's> {
    viewed: ViewedPosition<'w>,
    layout: Res<'w, Layout>,
    tables: Query<'w, 's, (Entity, &'static RoomView)>,
    now: Res<'w, Now>,
}

impl OtherBoard<'_, '_> {
    fn table(&self) -> Option<(Entity, &RoomView)> {
        self.tables.iter().find(|(_, table)| table.is_partner_of(&self.viewed.game))
    }

    /// Partners sit at the same end.
    fn color_at(&self, end: End) -> Color {
        !self.layout.color_at(end)
    }

    fn miniature(&self, width: f32) -> Miniature {
        let (moves, boards) = self.viewed.game.sheet.match_until(self.viewed.cursor.node());
        let last =
            moves.iter().rfind(|it| !it.is_own).map(|it| vec![it.made.from, it.made.destination()]);
        Miniature {
            board: *boards.board(false),
            last: last.unwrap_or_default(),
            is_flipped: self.color_at(End::Near) == Color::Black,
            width,
            ..default()
        }
    }

    /// As on this board, they are the live ones until the game is over.
    fn clock(&self, end: End) -> (Option<Duration>, bool) {
        let (color, viewed) = (self.color_at(end), &self.viewed);
        if let Some((_, table)) = self.table().filter(|_| viewed.game.is_live() || viewed.is_live())
        {
            return (table.time_left(color, self.now.0), table.running_clock() == Some(color));
        }
        let (moves, _) = viewed.game.sheet.match_until(viewed.cursor.node());
        (
            moves.iter().rfind(|it| !it.is_own && it.before.turn == color).and_then(|it| it.clock),
            false,
        )
    }
}

fn other_board() -> impl Bundle {
    let width = |view: Res<View>, layout: Res<Layout>| {
        let room = layout.panel.size() / layout.ui_scale;
        let width = (0.62 * room.x).min(if layout.is_tall { 0.5 } else { 0.42 } * room.y);
        (view.sheet.partner.is_some() && !view.paused).then(|| 9.0 * (width / 9.0).floor())
    };
    let spawn = |parent: &mut ChildSpawner, &width: &Option<f32>| {
        let Some(width) = width else { return };
        let turn_to_it = |mut commands: Commands, other: OtherBoard| {
            if let Some((table, _)) = other.table() {
                commands.write_message(Action::Watch.by(Source::Program).at(table));
            }
        };
        let board = (
            button_frame("Other board", row(0.0), ButtonStyle::Bare, turn_to_it),
            AccessibleName(say!("other-board")),
            children![bind(move |other: OtherBoard| other.miniature(width))],
        );
        let players =
            Node { justify_content: JustifyContent::SpaceBetween, ..filling(column(0.0)) };
        let frame =
            Node { align_items: AlignItems::Stretch, margin: UiRect::bottom(px(6)), ..row(8.0) };
        parent.spawn((
            frame,
            children![board, (players, children![player(End::Far), player(End::Near)])],
        ));
    };
    (column(0.0), rebuilt(width, spawn))
}

fn player(end: End) -> impl Bundle {
    let name = move |other: OtherBoard| {
        let partner = other.viewed.game.sheet.partner.as_ref();
        partner.map(|it| it.names[other.color_at(end)].clone()).unwrap_or_default()
    };
    let face =
        move |other: OtherBoard| other.clock(end).0.map(whole_clock_face).unwrap_or_default();
    let paint = move |other: OtherBoard| ThemeText(if other.clock(end).1 { PRAISE } else { MUTED });
    let parts = children![
        (
            row(0.0),
            children![(
                Name::new(format!("{end:?} partner")),
                elided(14.0, 600, name),
                ThemeText(TEXT)
            )]
        ),
        (live_text(face), bind(paint), figures(20.0, 600)),
    ];
    (column(0.0), parts)
}

type Signals = Option<(Entity, Color, Vec<SignalButton>)>;

/// The screen speaks for a brain who has no phone.
fn signals() -> impl Bundle {
    let buttons =
        |teamwork: Teamwork, view: Res<View>, watched: Query<Entity, With<Watched>>| -> Signals {
            let table = watched.single().ok().filter(|_| view.setup().is_between_teams())?;
            let is_brain = teamwork.lacks_brain(table, view.board().turn);
            let color = if is_brain { view.board().turn } else { view.local_color()? };
            Some((table, color, teamwork.buttons(table, color, is_brain)))
        };
    let spawn = |parent: &mut ChildSpawner, signals: &Signals| {
        let Some((table, color, buttons)) = signals.clone() else { return };
        for SignalButton { signal, kind, caption, is_enabled, is_chosen } in buttons {
            let frame = Node {
                height: px(38),
                margin: UiRect::bottom(px(6)),
                border: UiRect::all(px(2)),
                justify_content: JustifyContent::Center,
                flex_grow: if kind.is_some() { 1.0 } else { 1.8 },
                ..filling(row(0.0))
            };
            let name = format!("Signal {}", kind.map_or("wait", |kind| kind.key()));
            let send = move |mut commands: Commands| signal.send(&mut commands, table, color);
            let mut button = parent.spawn((
                button_frame(name, frame, ButtonStyle::Plain, send),
                (AccessibleName(caption.clone()), Chosen(is_chosen), Repeats(true)),
            ));
            if !is_enabled && !is_chosen {
                button.insert(Visibility::Hidden);
            }
            match kind {
                Some(kind) => button.with_child((square_node(32.0), piece_image(kind.of(color)))),
                None => button.with_child(label(caption, 13.0, 500, TEXT)),
            };
        }
    };
    (row(3.0), rebuilt(buttons, spawn))
}
