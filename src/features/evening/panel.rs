//! The evening beside the board: the table after each game, and the button for the next pair.

use bevy::{input::keyboard::Key, prelude::*};
use icondata_lu::LuTrophy;

use super::{
    commands::Organiser, dialog::show_evening, progress::Progress, state::Tonight,
    summary::StandingsLine, table::portrait,
};
use crate::{
    board::Layout,
    game::{Mode, Table, View},
    i18n::{players, say},
    rules::Color,
    text::{shorten, versus},
    theme::{MUTED, TEXT},
    ui::{
        AddToSlot, ButtonStyle, MESSAGES, Priority, STATUS_BODY, STATUS_BUTTONS, Screen,
        StatusLine, UiCommand, UnhandledKey, avatar, button_frame, children, column,
        command_button, elided, filling, icon, label, rebuilt, result_has_stood, row, shown_when,
    },
};

/// Before scaling, a lower panel has no room for the table.
const ROOM_FOR_TABLE: f32 = 400.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(MESSAGES, 30, reminder).add_to_slot(STATUS_BODY, 20, short_table);
    app.add_to_slot(STATUS_BUTTONS, 300, || {
        (command_button(go_on(), ButtonStyle::Primary), shown_when(is_between_games))
    });
    app.add_observer(go_on_by_enter);
}

/// Whether the people here are at the evening. Two who only want a game never are.
fn is_at_evening(game: &Table, tonight: &Tonight, progress: &Progress) -> bool {
    let is_untouched =
        game.mode == Mode::Playing && *game.setup() == default() && !game.sheet.has_moves();
    tonight.round_of(game).is_some()
        || is_untouched && progress.is_latest && progress.next.is_some()
}

fn is_between_games(
    game: Res<View>,
    tonight: Res<Tonight>,
    progress: Res<Progress>,
    status: Res<StatusLine>,
) -> bool {
    is_at_evening(&game, &tonight, &progress) && progress.current.is_none() && !status.is_asking()
}

/// Starts the next game, or after the last one shows the table.
fn go_on() -> UiCommand {
    let go_on = |mut commands: Commands, mut organiser: Organiser| match organiser
        .progress
        .next_fixture()
    {
        Some(fixture) => organiser.play(fixture),
        None => commands.queue(show_evening()),
    };
    let caption = |progress: Res<Progress>| {
        let name =
            |player| progress.line_of(player).map(|it| shorten(&it.name(), 7)).unwrap_or_default();
        match progress.next {
            Some((pairing, _)) => {
                versus(&name(pairing[Color::White]), &name(pairing[Color::Black]))
            }
            None => say!("final-table"),
        }
    };
    UiCommand::new("Next game", go_on)
        .icon(icondata_lu::LuPlay)
        .live_caption(caption)
        .enabled_when(is_between_games)
        .enabled_when(|progress: Res<Progress>| progress.is_loaded)
        .enabled_when(result_has_stood.or_else(|game: Res<View>| game.is_live()))
}

fn go_on_by_enter(
    key: On<UnhandledKey>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    status: Res<StatusLine>,
) {
    if key.0 == Key::Enter && *screen == Screen::Game && !status.shows(Priority::Typing) {
        commands.queue(go_on());
    }
}

/// One line on who is next, which opens the dialog.
fn reminder() -> impl Bundle {
    let text = |progress: Res<Progress>| {
        progress.table.as_ref().map(|it| it.headline()).unwrap_or_default()
    };
    let frame = Node {
        height: px(30),
        padding: UiRect::horizontal(px(8)),
        margin: UiRect::bottom(px(6)),
        ..row(8.0)
    };
    (
        button_frame("Tonight", frame, ButtonStyle::Quiet, show_evening()),
        shown_when(|game: Res<View>, tonight: Res<Tonight>, progress: Res<Progress>| {
            progress.is_loaded && is_at_evening(&game, &tonight, &progress)
        }),
        children![
            icon(LuTrophy, 16.0, MUTED),
            (
                filling(row(0.0)),
                Pickable::IGNORE,
                children![(Name::new("Upcoming"), elided(13.0, 500, text), TextColor(TEXT))]
            )
        ],
    )
}

fn short_table() -> impl Bundle {
    let is_shown = |(game, tonight): (Res<View>, Res<Tonight>),
                    status: Res<StatusLine>,
                    layout: Res<Layout>| {
        tonight.round_of(&game).is_some()
            && status.shows(Priority::Ending)
            && layout.panel.height() / layout.ui_scale >= ROOM_FOR_TABLE
    };
    let lines = |progress: Res<Progress>| {
        progress.table.as_ref().map(|it| it.lines.clone()).unwrap_or_default()
    };
    let spawn = |parent: &mut ChildSpawner, lines: &Vec<StandingsLine>| {
        let columns = lines.len().div_ceil(4).max(1);
        for part in lines.chunks(lines.len().div_ceil(columns).max(1)) {
            parent.spawn(filling(column(2.0))).with_children(|column| {
                part.iter().for_each(|line| _ = column.spawn(short_line(line)));
            });
        }
    };
    let frame = Node { align_items: AlignItems::Start, width: percent(100), ..row(10.0) };
    (Name::new("Short table"), frame, shown_when(is_shown), rebuilt(lines, spawn))
}

fn short_line(line: &StandingsLine) -> impl Bundle + use<> {
    let (who, name) = (portrait(line), line.name());
    let name =
        (filling(row(0.0)), children![(elided(14.0, 400, move || name.clone()), TextColor(TEXT))]);
    let points = (
        label(players::points(line.half_points), 14.0, 600, TEXT),
        Node { flex_shrink: 0.0, ..default() },
    );
    (row(5.0), children![avatar(20.0, move || who.clone()), name, points])
}
