//! The card that says how things stand, with the buttons that answer it.

use bevy::prelude::*;

use super::{
    repetition::repetition_links,
    slots::{STATUS_BODY, STATUS_BUTTONS},
};
use crate::{
    board::{Explanation, Layout, ViewCursor},
    game::View,
    theme::{
        CARD, CHOSEN, DANGER_CARD, MUTED, TEXT, ThemeBackground, ThemeBorder, ThemeColor,
        ThemeFont, ThemeText, font,
    },
    ui::{
        binding::{HiddenWhileEmpty, HiddenWithChildren},
        phase::UiPhase,
        status::{Mood, StatusLine},
        widgets::{
            CORNERS, LiveRegion, ScrollsByKey, children, column, row, scroll_view, turned,
            type_style,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (style_card, write_status).in_set(UiPhase::Bind));
    let has_news = resource_changed::<ViewCursor>.or_eager(resource_changed::<Explanation>);
    app.add_systems(Update, rewind.run_if(has_news).in_set(UiPhase::Build));
}

#[derive(Component)]
#[require(ThemeBackground, ThemeBorder)]
struct StatusCard;

/// They scroll when a long comment outgrows the panel, and the buttons stay.
#[derive(Component)]
struct Words;

#[derive(Component, Clone, Copy, PartialEq)]
#[require(ThemeFont = font(14.0, 400), ThemeText)]
enum StatusText {
    Aside,
    Headline,
    Detail,
}

pub(super) fn status_card() -> impl Bundle {
    let buttons = || {
        let node = Node {
            margin: UiRect::top(px(8)),
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::End,
            row_gap: px(6),
            ..row(6.0)
        };
        (node, HiddenWithChildren)
    };
    let text = |name, part| {
        let whole = Node { flex_shrink: 0.0, ..default() };
        (
            Name::new(name),
            part,
            LiveRegion,
            Text::default(),
            whole,
            HiddenWhileEmpty,
            type_style(14.0, 400),
        )
    };
    let texts = children![
        text("Aside", StatusText::Aside),
        text("Headline", StatusText::Headline),
        text("Detail", StatusText::Detail),
    ];
    let words = scroll_view(
        Node { flex_shrink: 1.0, min_height: px(0), ..default() },
        column(3.0),
        (Words, ScrollsByKey, texts),
    );
    (
        Name::new("Status"),
        StatusCard,
        Node::default(),
        children![
            words,
            (column(0.0), STATUS_BODY),
            (buttons(), repetition_links()),
            (buttons(), STATUS_BUTTONS)
        ],
    )
}

fn rewind(mut position: Single<&mut ScrollPosition, With<Words>>) {
    position.y = 0.0;
}

fn style_card(
    game: Res<View>,
    line: Res<StatusLine>,
    layout: Res<Layout>,
    card: Single<
        (&mut Node, &mut ThemeBackground, &mut ThemeBorder, &mut UiTransform),
        With<StatusCard>,
    >,
) {
    let (status, (mut node, mut paint, mut stripe, mut transform)) =
        (line.current(), card.into_inner());
    let (face, edge) = match status.mood {
        Mood::Quiet if !layout.is_tall => (ThemeColor::NONE, None),
        Mood::Plain | Mood::Quiet | Mood::Task | Mood::Ending => (CARD, None),
        Mood::Warning => (DANGER_CARD, None),
        Mood::Result => (CHOSEN, None),
        Mood::Marked(paint) => (CARD, Some(paint)),
    };
    let (sides, ends) = match (face == ThemeColor::NONE, edge) {
        (true, _) => ([4, 4], 2),
        (false, Some(_)) => ([8, 12], 12),
        (false, None) => ([12, 12], 12),
    };
    node.set_if_neq(Node {
        flex_shrink: 1.0,
        flex_grow: f32::from(layout.is_tall || game.setup().is_lesson()),
        min_height: px(0),
        justify_content: JustifyContent::SpaceBetween,
        padding: UiRect::new(px(sides[0]), px(sides[1]), px(ends), px(ends)),
        border: UiRect::left(px(if edge.is_some() { 4 } else { 0 })),
        border_radius: CORNERS,
        ..column(0.0)
    });
    paint.set_if_neq(ThemeBackground(face));
    stripe.set_if_neq(ThemeBorder(edge.unwrap_or(face)));
    transform.set_if_neq(turned(status.reader.is_some_and(|color| layout.faces_away(color))));
}

fn write_status(
    game: Res<View>,
    line: Res<StatusLine>,
    layout: Res<Layout>,
    texts: Query<(&StatusText, &mut Text, &mut ThemeFont, &mut ThemeText, &mut TextLayout)>,
) {
    let status = line.current();
    let is_ending = status.mood == Mood::Ending;
    // Across a table the reader is further off, and may be a child.
    let size = if layout.is_face_to_face() || game.setup().is_lesson() { 17.0 } else { 15.0 };
    for (part, mut text, mut style, mut ink, lines) in texts {
        let (words, wanted, paint) = match part {
            StatusText::Aside => (&status.aside, font(13.0, 400), MUTED),
            StatusText::Headline if is_ending => (&status.headline, font(22.0, 600), TEXT),
            StatusText::Headline if status.mood == Mood::Task => {
                (&status.headline, font(22.0, 600), TEXT)
            }
            StatusText::Headline => (&status.headline, font(size, 600), TEXT),
            StatusText::Detail if is_ending => (&status.detail, font(14.0, 400), MUTED),
            StatusText::Detail => {
                (&status.detail, font(if size > 15.0 { size } else { 14.0 }, 400), TEXT)
            }
        };
        text.set_if_neq(Text(words.clone()));
        style.set_if_neq(wanted);
        ink.set_if_neq(ThemeText(paint));
        let justify = if is_ending { Justify::Center } else { Justify::Left };
        lines.map_unchanged(|lines| &mut lines.justify).set_if_neq(justify);
    }
}
