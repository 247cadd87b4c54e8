//! A player's initial, colour, name, score, captured pieces and clock.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::tray::tray;
use crate::{
    board::{Layout, ViewedPosition},
    game::{Mode, SavedGames, Table, View},
    i18n::{players, variants},
    notation::clock_face,
    platform::Now,
    record::End,
    rules::{Color, NodeId},
    theme::{
        ACCENT, BLACK_CHIP, CARD, DANGER, DANGER_TEXT, MUTED, TEXT, ThemeBackground, ThemeBorder,
        ThemeColor, ThemeText, WHITE_CHIP, WINDOW, figures, font,
    },
    ui::{
        binding::{bind, shown_when},
        widgets::{
            Avatar, CORNERS, avatar, children, column, elided, filling, live_text, placed_at, row,
            square_node, turned,
        },
    },
};

/// A player's name on their card. A plugin that has something to do with a click makes it a button.
#[derive(Component)]
pub(crate) struct PlayerName(pub End);

fn part(end: End, part: &str) -> Name {
    Name::new(format!("{end:?} {part}"))
}

pub(super) fn player_card(end: End) -> impl Bundle {
    let is_nobody = move |layout: &Layout, game: &Table| {
        game.setup().is_scripted() && !game.setup().seats[layout.color_at(end)].is_here()
    };
    let frame = move |layout: Res<Layout>, game: Res<View>| Node {
        display: if layout.has_cards && !is_nobody(&layout, &game) {
            Display::Flex
        } else {
            Display::None
        },
        padding: UiRect::new(px(3), px(9), px(3), px(3)),
        align_items: AlignItems::Center,
        column_gap: px(4),
        border_radius: CORNERS,
        ..placed_at(layout.card(end), &layout)
    };
    let turning = move |layout: Res<Layout>| turned(layout.faces_away(layout.color_at(end)));
    let person = || Node {
        height: percent(100),
        padding: UiRect::left(px(8)),
        border_radius: CORNERS,
        ..filling(row(10.0))
    };
    let lines = (filling(column(1.0)), Pickable::IGNORE, children![name(end), second_line(end)]);
    (
        part(end, "card"),
        bind(frame),
        bind(turning),
        ThemeBackground(CARD),
        children![(PlayerName(end), bind(person), children![portrait(end), lines]), clock(end)],
    )
}

/// The initial, with the colour of the player's pieces on its corner.
fn portrait(end: End) -> impl Bundle {
    let who = move |game: Res<View>, layout: Res<Layout>| {
        let color = layout.color_at(end);
        Avatar::of(&game.setup().seats[color], color)
    };
    let chip = (
        part(end, "chip"),
        Node {
            position_type: PositionType::Absolute,
            right: px(-3),
            bottom: px(-2),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(4)),
            ..square_node(13.0)
        },
        ThemeBorder(MUTED),
        bind(move |layout: Res<Layout>| {
            BackgroundColor(if layout.color_at(end) == Color::White {
                WHITE_CHIP
            } else {
                BLACK_CHIP
            })
        }),
        Pickable::IGNORE,
    );
    (row(0.0), Pickable::IGNORE, children![avatar(34.0, who), chip])
}

fn name(end: End) -> impl Bundle {
    let text = move |game: Res<View>, layout: Res<Layout>| {
        let (setup, color) = (game.setup(), layout.color_at(end));
        // Beside a clock, the computer's full name would be cut off before its level.
        if setup.clocks[color].is_some() && setup.seats[color].opponent().is_some() {
            players::name(setup, color)
        } else {
            players::full_name(&setup.seats[color], color)
        }
    };
    let checks = move |viewed: ViewedPosition, layout: Res<Layout>| {
        variants::checks_given(viewed.board(), layout.color_at(end))
    };
    let whole = (Node { flex_shrink: 0.0, ..default() }, TextLayout::no_wrap(), Pickable::IGNORE);
    (
        row(6.0),
        Pickable::IGNORE,
        children![
            (part(end, "name"), elided(15.0, 600, text), ThemeText(TEXT)),
            (
                part(end, "checks"),
                live_text(checks),
                font(13.0, 600),
                ThemeText(DANGER_TEXT),
                whole
            )
        ],
    )
}

/// The pieces that the player has taken, or until there are any, their score.
fn second_line(end: End) -> impl Bundle {
    let score = move |saved_games: Res<SavedGames>, viewed: ViewedPosition, layout: Res<Layout>| {
        let color = layout.color_at(end);
        let score = saved_games.score().filter(|_| viewed.history().captures(color).is_empty());
        score.map_or(String::new(), |it| {
            let setup = viewed.game.setup();
            players::card_score(setup, it.half_points_tonight[color], it.half_points[color])
        })
    };
    let lead = move |viewed: ViewedPosition, layout: Res<Layout>| match viewed
        .board()
        .shown_lead(layout.color_at(end))
    {
        0 => String::new(),
        lead => format!("+{lead}"),
    };
    let aside = || {
        let whole = Node { flex_shrink: 0.0, ..default() };
        (font(12.0, 400), ThemeText(MUTED), TextLayout::no_wrap(), whole, Pickable::IGNORE)
    };
    (
        Node { overflow: Overflow::clip_x(), ..row(6.0) },
        Pickable::IGNORE,
        children![
            tray(end),
            (part(end, "lead"), live_text(lead), aside()),
            (part(end, "score"), live_text(score), aside())
        ],
    )
}

/// While a game goes on its clocks are the live ones. Afterwards they are those of the move on show.
fn time_left(viewed: &ViewedPosition, color: Color, now: Now) -> Option<Duration> {
    let game = &viewed.game;
    if game.is_live() || viewed.is_live() || viewed.cursor.is_in_playback() {
        return game.time_left(color, now.0);
    }
    // Someone else's file gives no time for the start, so the first reading stands for it.
    let first = || {
        game.sheet
            .tree
            .line_after(NodeId::START)
            .take(2)
            .find_map(|node| game.sheet.clock_at(node, color))
    };
    game.sheet
        .clock_at(viewed.cursor.node(), color)
        .or_else(|| if viewed.history().plies() < 2 { first() } else { None })
}

#[derive(SystemParam)]
struct Clocks<'w> {
    viewed: ViewedPosition<'w>,
    layout: Res<'w, Layout>,
    now: Res<'w, Now>,
}

fn clock(end: End) -> impl Bundle {
    let time_left =
        move |clocks: Clocks| time_left(&clocks.viewed, clocks.layout.color_at(end), *clocks.now);
    let paints = move |Clocks { viewed, layout, now }: Clocks| {
        let (game, color) = (&viewed.game, layout.color_at(end));
        let is_low = game.mode == Mode::Playing
            && game.is_low_on_time(color, now.0)
            && (game.is_live() || viewed.is_live());
        match (game.running_clock() == Some(color), is_low) {
            (true, true) => (DANGER.into(), ThemeColor::WHITE),
            (true, false) => (ACCENT.into(), ThemeColor::WHITE),
            (false, true) => (WINDOW, DANGER_TEXT),
            (false, false) => (WINDOW, MUTED),
        }
    };
    (
        part(end, "clock case"),
        Node {
            min_width: px(82),
            height: px(38),
            padding: UiRect::horizontal(px(8)),
            justify_content: JustifyContent::Center,
            border_radius: CORNERS,
            ..row(0.0)
        },
        shown_when(move |clocks: Clocks| time_left(clocks).is_some()),
        bind(move |clocks: Clocks| ThemeBackground(paints(clocks).0)),
        children![(
            part(end, "clock"),
            bind(move |clocks: Clocks| Text(time_left(clocks).map(clock_face).unwrap_or_default())),
            bind(move |clocks: Clocks| ThemeText(paints(clocks).1)),
            figures(26.0, 600),
            TextLayout::no_wrap(),
        )],
    )
}
