//! The evening beside the board: the table after each game, the next step, and the way to the room.

use bevy::prelude::*;
use icondata_lu::{LuLayoutGrid, LuTrophy};

use super::{
    commands::{DueGames, go_on, show_evening},
    screens::ROOM,
};
use crate::{
    board::Layout,
    features::evening::{Player, Progress},
    game::View,
    i18n::{players, say},
    theme::{MUTED, TEXT, ThemeText},
    ui::{
        AddToSlot, ButtonStyle, EnterPressed, MESSAGES, Priority, STATUS_BODY, STATUS_BUTTONS,
        StatusLine, UiCommand, avatar, button_frame, children, children_from, column, elided,
        filling, icon, label, offered_button, open, rebuilt, result_has_stood, row, shown_when,
    },
};

/// Before scaling, a lower panel has no room for the table. Nor has one with a partner's board.
const ROOM_FOR_TABLE: f32 = 400.0;
/// The leaders that it has room for.
const MAX_LINES: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(MESSAGES, 30, reminder).add_to_slot(STATUS_BODY, 20, short_table);
    app.add_to_slot(STATUS_BUTTONS, 300, || offered_button(next_step(), ButtonStyle::Primary));
    app.add_observer(|_: On<EnterPressed>, mut commands: Commands| commands.queue(next_step()));
}

/// It is not offered to someone who is in the middle of their game, unless there is a pause to end.
fn next_step() -> UiCommand {
    let is_free =
        |game: Res<View>, progress: Res<Progress>, status: Res<StatusLine>, due: DueGames| {
            let is_playing = progress.evening.round_of(&game).is_some()
                && game.is_live()
                && !game.setup().is_played_elsewhere();
            let can_resume = game.is_adjourned || !due.paused_tables().is_empty();
            progress.is_attended(&game) && (!is_playing || can_resume) && !status.is_asking()
        };
    go_on()
        .enabled_when(is_free)
        .enabled_when(result_has_stood.or_else(|game: Res<View>| game.is_live()))
}

/// One line on how it stands, which opens the dialog.
fn reminder() -> impl Bundle {
    let frame = Node { height: px(30), padding: UiRect::horizontal(px(8)), ..filling(row(8.0)) };
    let headline = |game: Res<View>, progress: Res<Progress>| {
        if is_reminded(&game, &progress) { progress.headline() } else { String::new() }
    };
    let words = (
        filling(row(0.0)),
        Pickable::IGNORE,
        children![(Name::new("Upcoming"), elided(13.0, 500, headline), ThemeText(TEXT))],
    );
    let line = (
        button_frame("Tonight", frame, ButtonStyle::Quiet, show_evening()),
        children![icon(LuTrophy, 16.0, MUTED), words],
    );
    let to_room = UiCommand::new("All boards", open(ROOM))
        .icon(LuLayoutGrid)
        .caption(|| say!("all-boards"))
        .enabled_when(|progress: Res<Progress>| {
            progress.is_running()
                && (!progress.roster.has_one_board() || progress.live().nth(1).is_some())
        });
    (
        Node { margin: UiRect::bottom(px(6)), ..row(4.0) },
        shown_when(|game: Res<View>, progress: Res<Progress>| is_reminded(&game, &progress)),
        children![line, (row(0.0), children![offered_button(to_room, ButtonStyle::Link)])],
    )
}

/// Friends who are playing or waiting on their phones must not be forgotten either.
fn is_reminded(game: &View, progress: &Progress) -> bool {
    let has_phones = progress.roster.iter().any(|player| player.phone.is_some());
    progress.is_loaded
        && (progress.is_attended(game)
            || has_phones && !progress.is_over && game.setup().exercise.is_none())
}

fn short_table() -> impl Bundle {
    let lines =
        |game: Res<View>, progress: Res<Progress>, status: Res<StatusLine>, layout: Res<Layout>| {
            let is_shown = progress.evening.round_of(&game).is_some()
                && status.shows(Priority::Ending)
                && game.sheet.partner.is_none()
                && layout.panel.height() / layout.ui_scale >= ROOM_FOR_TABLE;
            let leaders = progress.standings.iter().take(if is_shown { MAX_LINES } else { 0 });
            Vec::from_iter(leaders.map(|it| (progress.roster[it.player].clone(), it.half_points)))
        };
    let spawn = |parent: &mut ChildSpawner, lines: &Vec<(Player, u32)>| {
        let columns = lines.len().div_ceil(4).max(1);
        for part in lines.chunks(lines.len().div_ceil(columns).max(1)) {
            parent.spawn((filling(column(2.0)), children_from(part.iter().map(short_line))));
        }
    };
    let frame = Node { align_items: AlignItems::Start, width: percent(100), ..row(10.0) };
    let has_lines =
        move |game: Res<View>,
              progress: Res<Progress>,
              status: Res<StatusLine>,
              layout: Res<Layout>| !lines(game, progress, status, layout).is_empty();
    (Name::new("Short table"), frame, shown_when(has_lines), rebuilt(lines, spawn))
}

fn short_line((player, half_points): &(Player, u32)) -> impl Bundle + use<> {
    let (who, name) = (player.avatar(), player.name());
    let name =
        (filling(row(0.0)), children![(elided(14.0, 400, move || name.clone()), ThemeText(TEXT))]);
    let points = (
        label(players::points(*half_points), 14.0, 600, TEXT),
        Node { flex_shrink: 0.0, ..default() },
    );
    (row(5.0), children![avatar(20.0, move || who.clone()), name, points])
}
