//! The room's screen: every game at once, the standings, and a code for whoever comes late.

use std::time::Instant;

use bevy::{input::keyboard::Key, prelude::*};
use icondata_lu::{LuTable, LuX};

use super::{
    cards::{Card, MIN_FOR_WORDS, name_height},
    commands::{end_evening, go_on, pause_all, save_sheet, show_evening},
    screens::{MOMENT, ROOM},
};
use crate::{
    board::Layout,
    features::{
        evening::{Player, Progress, Standing, rule},
        guest::{Invited, Phones, claim_card, code, has_claim},
    },
    game::Notices,
    i18n::{players, say},
    platform::{Now, WakeTimer},
    storage::EveningFormat,
    theme::{CARD, FAINT, MUTED, TEXT, ThemeBackground, ThemeText, figures},
    ui::{
        AddFullScreen, AddShortcut, Backdrop, ButtonStyle, CORNERS, ChildList, Chord,
        FULL_SCREEN_MARGIN, LiveRegion, ScrollsByKey, Slot, UiCommand, UiPhase, avatar, bind,
        children, close_dialog, column, elided, filling, label, live_text, notice_cards,
        offered_button, rebuilt, row, scroll_view, shown_when, tool, type_style,
    },
};

/// One line under the boards of an evening for teams.
pub(crate) const TEAM_NEWS: Slot = Slot("team news");

// These sizes are before scaling.

const SIDEBAR: f32 = 224.0;
const HEADER: f32 = 50.0;
const NEWS: f32 = 30.0;
const CODE: f32 = 104.0;
const GAP: f32 = 18.0;
/// A lower window has no room for the code.
const MIN_FOR_CODE: f32 = 620.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Places>().init_resource::<Grid>().add_full_screen(ROOM, contents);
    app.add_screen_shortcut(ROOM, Chord::ENTER, go_on()).add_screen_shortcut(
        ROOM,
        Chord::Bare(Key::Space),
        pause_all(),
    );
    let is_shown = |backdrop: Res<Backdrop>| **backdrop == ROOM;
    app.add_systems(
        Update,
        (place_games, fit_grid).chain().run_if(is_shown).in_set(UiPhase::Remarks),
    );
}

/// The games on show. Each keeps its place, so that nobody loses the board that they are following.
#[derive(Resource, Default)]
struct Places(Vec<Place>);

struct Place {
    round: u32,
    /// When its game was first seen to be over.
    ended: Option<Instant>,
}

/// A new game takes the place of one that is over. It waits out that one's moment, unless it has begun.
fn place_games(
    progress: Res<Progress>,
    now: Res<Now>,
    mut places: ResMut<Places>,
    mut timer: ResMut<WakeTimer>,
) {
    let places = &mut places.0;
    let is_open = |round| progress.open().any(|game| game.round == round);
    let open = Vec::from_iter(progress.open());
    let is_gone = |place: &Place| {
        progress.game(place.round).is_none_or(|game| game.score.is_none() && !is_open(game.round))
    };
    for place in places.iter_mut() {
        let is_over = progress.game(place.round).is_some_and(|game| game.score.is_some());
        place.ended = is_over.then(|| place.ended.unwrap_or(now.0));
    }
    for game in open {
        if places.iter().any(|place| place.round == game.round) {
            continue;
        }
        let (new, has_room) =
            (Place { round: game.round, ended: None }, places.len() < progress.roster.len() / 2);
        let free = places
            .iter_mut()
            .filter(|it| it.ended.is_some() || is_gone(it))
            .min_by_key(|it| it.ended);
        match free {
            Some(place) if place.ended.is_none_or(|ended| now.0 >= ended + MOMENT) => *place = new,
            Some(place) if !has_room && progress.table(game.round).is_some() => *place = new,
            Some(&mut Place { ended: Some(ended), .. }) if !has_room => {
                timer.wake_by(ended + MOMENT)
            }
            _ => places.push(new),
        }
    }
    places.retain(|place| !is_gone(place));
}

/// How the room is shared between the boards and the standings.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct Grid {
    count: usize,
    columns: usize,
    side: f32,
    has_standings: bool,
}

/// The standings give way to boards that would be too small, and to a lone Bughouse match. They come
/// back with a warning or a question, which would otherwise lie over a clock.
fn fit_grid(
    mut grid: ResMut<Grid>,
    places: Res<Places>,
    progress: Res<Progress>,
    layout: Res<Layout>,
    notices: Res<Notices>,
    phones: Phones,
) {
    let (count, format) = (places.0.len(), progress.evening.format);
    let news = if format.is_for_teams() { NEWS } else { 0.0 };
    let fit = |has_standings| {
        let sidebar = if has_standings { SIDEBAR + FULL_SCREEN_MARGIN } else { 0.0 };
        let room = layout.room() - 2.0 * FULL_SCREEN_MARGIN - Vec2::new(sidebar, HEADER + news);
        let (columns, side) = largest(count, room, &layout);
        Grid { count, columns, side, has_standings }
    };
    let usual = fit(true);
    let is_one_match =
        format == EveningFormat::Bughouse && count == 2 && progress.live().next().is_some();
    let has_message = has_claim(&phones) || !notices.text().is_empty();
    let gives_way = (usual.side < MIN_FOR_WORDS || is_one_match) && !has_message;
    grid.set_if_neq(if gives_way { fit(false) } else { usual });
}

/// The number of columns with which `count` boards are largest in `room`, and their side then.
fn largest(count: usize, room: Vec2, layout: &Layout) -> (usize, f32) {
    let side = |columns: usize| {
        let cell =
            (room + GAP) / Vec2::new(columns as f32, count.div_ceil(columns).max(1) as f32) - GAP;
        let side = cell.x.min(cell.y - 2.0 * name_height(cell.min_element()));
        // Squares that are whole pixels keep their edges sharp.
        let pixel = 8.0 / (layout.ui_scale * layout.scale_factor);
        ((side / pixel).floor() * pixel).max(48.0)
    };
    (1..=count.max(1))
        .map(|columns| (columns, side(columns)))
        .max_by(|one, other| one.1.total_cmp(&other.1).then(other.0.cmp(&one.0)))
        .unwrap_or_default()
}

fn boards() -> impl Bundle {
    let spawn = |parent: &mut ChildSpawner, &Grid { count, columns, side, .. }: &Grid| {
        for first in (0..count).step_by(columns.max(1)) {
            parent.spawn(row(GAP)).with_children(|line| {
                for index in first..count.min(first + columns) {
                    let card = move |places: Res<Places>, progress: Res<Progress>| {
                        Some(Card::of(progress.game(places.0.get(index)?.round)?, &progress))
                    };
                    let spawn = move |parent: &mut ChildSpawner, card: &Option<Card>| {
                        if let Some(card) = card {
                            card.spawn(parent, side);
                        }
                    };
                    line.spawn((column(0.0), rebuilt(card, spawn)));
                }
            });
        }
    };
    let frame = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..filling(column(GAP))
    };
    (frame, rebuilt(|grid: Res<Grid>| *grid, spawn))
}

/// The standings leave room for the code, so both must agree on when it is shown.
fn has_code(invited: Option<&Invited>, layout: &Layout) -> bool {
    invited.is_some_and(|invited| invited.evening.is_some()) && layout.room().y >= MIN_FOR_CODE
}

fn standings() -> impl Bundle {
    let lines =
        |progress: Res<Progress>, layout: Res<Layout>, invited: Option<Res<Invited>>| {
            let has_code = has_code(invited.as_deref(), &layout);
            let room = layout.room().y
                - 2.0 * FULL_SCREEN_MARGIN
                - HEADER
                - 30.0
                - if has_code { CODE + 24.0 } else { 0.0 };
            let height = (room / progress.standings.len().max(1) as f32).clamp(16.0, 36.0).floor();
            (
                Vec::from_iter(progress.standings.iter().map(|&it| {
                    (it, Player { is_ready: false, ..progress.roster[it.player].clone() })
                })),
                height,
            )
        };
    let spawn = |parent: &mut ChildSpawner, (lines, height): &(Vec<(Standing, Player)>, f32)| {
        let size = if *height < 22.0 {
            13.0
        } else if *height < 32.0 {
            15.0
        } else {
            17.0
        };
        for (standing, player) in lines {
            let (who, name) = (player.avatar(), player.name());
            let name = (
                elided(size, 400, move || name.clone()),
                ThemeText(if player.is_away { FAINT } else { TEXT }),
            );
            let points = Text(players::points(standing.half_points));
            let mut line = parent.spawn(Node { height: px(*height), ..row(7.0) });
            line.with_child((
                Node { width: px(24), ..row(0.0) },
                children![label(standing.place_text(), 13.0, 400, MUTED)],
            ));
            if *height >= 26.0 {
                line.with_child(avatar(22.0, move || who.clone()));
            }
            line.with_child((filling(row(0.0)), children![name]));
            line.with_child((
                Name::new(format!("{}'s standing", player.full_name)),
                points,
                figures(size, 600),
                ThemeText(TEXT),
                TextLayout::no_wrap(),
            ));
        }
    };
    let notes = |progress: Res<Progress>| progress.tie_break_notes().join("\n");
    let notes = (
        live_text(notes),
        type_style(12.0, 400),
        ThemeText(MUTED),
        Node { width: px(SIDEBAR - 24.0), ..default() },
    );
    let list = scroll_view(
        filling(default()),
        Node { padding: UiRect::axes(px(12), px(6)), ..column(6.0) },
        (ScrollsByKey, children![(column(0.0), rebuilt(lines, spawn)), notes]),
    );
    (
        Node { border_radius: CORNERS, ..filling(column(0.0)) },
        ThemeBackground(CARD),
        children![list],
    )
}

fn late_code() -> impl Bundle {
    let is_shown =
        |invited: Option<Res<Invited>>, layout: Res<Layout>| has_code(invited.as_deref(), &layout);
    let spawn = |parent: &mut ChildSpawner, &has_code: &bool| {
        if has_code {
            let wide = || Node { width: px(SIDEBAR - CODE - 24.0), ..default() };
            let words = children![
                (label(say!("late"), 14.0, 600, TEXT), wide()),
                (label(say!("late-detail"), 13.0, 400, MUTED), wide())
            ];
            let frame = Node { padding: UiRect::all(px(8)), border_radius: CORNERS, ..row(8.0) };
            parent.spawn((
                frame,
                ThemeBackground(CARD),
                children![code(CODE), (column(2.0), words)],
            ));
        }
    };
    (column(0.0), rebuilt(is_shown, spawn))
}

fn contents() -> ChildList {
    let headline = elided(22.0, 600, |progress: Res<Progress>| progress.headline());
    let outlook = elided(14.0, 400, |progress: Res<Progress>| {
        if progress.evening.format.is_for_teams() {
            return rule(&progress.evening);
        }
        let playing = Some(progress.live().count())
            .filter(|&it| it > 0 && !progress.evening.paused)
            .map(|it| say!("games-going-on", games = it));
        Vec::from_iter(
            playing.into_iter().chain(Some(progress.ends_about()).filter(|it| !it.is_empty())),
        )
        .join(" · ")
    });
    let offered = |command, style| (row(0.0), children![offered_button(command, style)]);
    let is_stuck =
        |progress: Res<Progress>| progress.open().next().is_none() && progress.has_results();
    let header = children![
        (
            filling(column(0.0)),
            children![
                (Name::new("Room headline"), LiveRegion, headline, ThemeText(TEXT)),
                (outlook, ThemeText(MUTED))
            ]
        ),
        offered(save_sheet(), ButtonStyle::Quiet),
        offered(end_evening().enabled_when(is_stuck), ButtonStyle::Plain),
        offered(go_on(), ButtonStyle::Primary),
    ];
    let table = show_evening().icon(LuTable).caption(|| say!("the-table"));
    let leave = UiCommand::new("Close dialog", close_dialog).icon(LuX).caption(|| say!("close"));
    let tools = (
        Node { width: px(SIDEBAR), height: px(HEADER), ..row(0.0) },
        children![tool(pause_all()), tool(table), tool(leave)],
    );
    let header = (Node { align_items: AlignItems::Start, ..filling(row(8.0)) }, header);
    let news = (
        Node { height: px(NEWS), justify_content: JustifyContent::Center, ..row(0.0) },
        shown_when(|progress: Res<Progress>| progress.evening.format.is_for_teams()),
        TEAM_NEWS,
    );
    let has_standings = |grid: Res<Grid>| grid.has_standings;
    // Without the standings it holds only a confirmation, which covers the headline for a moment.
    let sidebar = |grid: Res<Grid>| {
        let node = Node { width: px(SIDEBAR), ..column(6.0) };
        match grid.has_standings {
            true => node,
            false => Node { position_type: PositionType::Absolute, top: px(-HEADER), ..node },
        }
    };
    let sidebar = (
        bind(sidebar),
        Pickable::IGNORE,
        children![
            (standings(), shown_when(has_standings)),
            notice_cards(),
            claim_card(),
            (late_code(), shown_when(has_standings)),
        ],
    );
    let line = || Node { align_items: AlignItems::Stretch, ..row(FULL_SCREEN_MARGIN) };
    children![(
        filling(column(0.0)),
        children![
            (Node { height: px(HEADER), ..line() }, children![header, tools]),
            (
                filling(line()),
                children![(filling(column(0.0)), children![boards(), news]), sidebar]
            ),
        ]
    )]
}
