//! The end of an evening: the first three, and a few awards.

use bevy::prelude::*;
use icondata_lu::{LuTable, LuX};

use super::{
    commands::{another_evening, save_games, save_picture, show_evening},
    screens::PODIUM,
};
use crate::{
    board::Layout,
    features::evening::{Award, Player, Progress, Standing},
    i18n::{players, say},
    text::shorten,
    theme::{
        BUTTON, CARD, MEDALS, MUTED, STAR, TEXT, ThemeBackground, ThemeBorder, ThemeText,
        ThemeTint, font,
    },
    ui::{
        AddFullScreen, ButtonStyle, CORNERS, ChildList, LiveRegion, UiCommand, avatar, children,
        close_dialog, column, elided, filling, label, live_text, notice_cards, offered_button,
        rebuilt, row, square_button, square_node,
    },
};

const WIDTH: f32 = 860.0;

pub(super) fn plugin(app: &mut App) {
    app.add_full_screen(PODIUM, contents);
}

fn contents() -> ChildList {
    let centred = |size, weight| {
        (
            font(size, weight),
            TextLayout { justify: Justify::Center, linebreak: LineBreak::WordOrCharacter },
        )
    };
    let headline = live_text(|progress: Res<Progress>| progress.headline());
    let margin = live_text(|progress: Res<Progress>| progress.winning_margin());
    let offered = |command, style| (row(0.0), children![offered_button(command, style)]);
    let close = UiCommand::new("Close dialog", close_dialog).icon(LuX).help(|| say!("close"));
    let buttons = children![
        offered(show_evening().icon(LuTable).caption(|| say!("the-table")), ButtonStyle::Plain),
        offered(save_picture(), ButtonStyle::Plain),
        offered(save_games(), ButtonStyle::Plain),
        filling(row(0.0)),
        offered(another_evening(), ButtonStyle::Primary),
    ];
    let page = children![
        (
            Name::new("Winner"),
            LiveRegion,
            headline,
            centred(34.0, 600),
            ThemeText(TEXT),
            Node { margin: UiRect::horizontal(px(40)), ..default() }
        ),
        (Name::new("Margin"), margin, centred(15.0, 400), ThemeText(MUTED)),
        steps(),
        awards(),
        notice_cards(),
        (row(8.0), buttons),
    ];
    let corner =
        Node { position_type: PositionType::Absolute, top: px(14), right: px(14), ..default() };
    let frame = Node {
        width: px(WIDTH),
        margin: UiRect::horizontal(auto()),
        flex_shrink: 1.0,
        min_width: px(0),
        ..column(12.0)
    };
    children![(frame, page), (corner, children![square_button(close, ButtonStyle::Quiet)])]
}

fn steps() -> impl Bundle {
    let first_three = |progress: Res<Progress>, layout: Res<Layout>| {
        let steps = [1, 0, 2].into_iter().filter_map(|index| progress.standings.get(index));
        let height = (layout.room().y - 450.0).clamp(90.0, 230.0).floor();
        (Vec::from_iter(steps.map(|&it| (it, progress.roster[it.player].clone()))), height)
    };
    let spawn = |parent: &mut ChildSpawner, (steps, height): &(Vec<(Standing, Player)>, f32)| {
        for (standing, player) in steps {
            let (rank, who) = (standing.place.min(MEDALS.len()) - 1, player.avatar());
            let block = Node {
                width: percent(100),
                height: px(height * (1.0 - 0.24 * rank as f32)),
                border: UiRect::top(px(5)),
                padding: UiRect::top(px(0.04 * height)),
                justify_content: JustifyContent::Center,
                ..default()
            };
            let number = label(standing.place.to_string(), 34.0, 600, MEDALS[rank]);
            let parts = children![
                avatar(72.0, move || who.clone()),
                (
                    Name::new(format!("{} on the podium", player.full_name)),
                    label(shorten(&player.name(), 12), 22.0, 600, TEXT)
                ),
                label(players::points_in_words(standing.half_points), 15.0, 400, MUTED),
                (block, ThemeBackground(CARD), ThemeBorder(MEDALS[rank]), children![number]),
            ];
            parent.spawn((
                Node { width: px(200), align_items: AlignItems::Center, ..column(6.0) },
                parts,
            ));
        }
    };
    let floor = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        border: UiRect::bottom(px(1)),
        ..filling(row(14.0))
    };
    (floor, ThemeBorder(BUTTON), rebuilt(first_three, spawn))
}

fn awards() -> impl Bundle {
    let spawn = |parent: &mut ChildSpawner, awards: &Vec<Award>| {
        for Award { icon, title, detail } in awards.iter().cloned() {
            let words = children![
                (elided(15.0, 600, move || title.clone()), ThemeText(TEXT)),
                (Name::new("Award"), label(detail, 13.0, 400, MUTED)),
            ];
            let frame = Node {
                padding: UiRect::axes(px(12), px(8)),
                border_radius: CORNERS,
                ..filling(row(10.0))
            };
            let picture = (icon, square_node(22.0), ThemeTint(STAR));
            parent.spawn((
                frame,
                ThemeBackground(CARD),
                children![picture, (filling(column(2.0)), words)],
            ));
        }
    };
    (
        Node { align_items: AlignItems::Stretch, ..row(8.0) },
        rebuilt(|progress: Res<Progress>| progress.awards(), spawn),
    )
}
