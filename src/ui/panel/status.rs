//! The card that says how things stand, with the buttons that answer it, and the notices.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::status_text::{Status, occurrence, shows_repetition};
use crate::{
    play::Review,
    rules::Color,
    ui::{
        Facts,
        binding::{bind, shown_when},
        intent::Intent,
        prompt::Prompt,
        widgets::{
            CORNERS, Look, button, button_with, column, filling, live_text, row, type_style,
        },
    },
    view::theme::{NOTICE_CARD, TEXT},
};

pub(super) fn status_card() -> impl Bundle {
    let answers = |condition: fn(&Facts) -> bool| {
        (
            Node {
                margin: UiRect::top(px(6)),
                flex_wrap: FlexWrap::Wrap,
                row_gap: px(6),
                ..row(6.0)
            },
            shown_when(condition),
        )
    };
    let resign = |caption, loser| button(caption, Look::Plain, Intent::Resign(loser));
    (
        Node {
            min_height: px(76),
            padding: UiRect::axes(px(14), px(10)),
            justify_content: JustifyContent::Center,
            border_radius: CORNERS,
            ..column(4.0)
        },
        bind(|facts| BackgroundColor(Status::of(facts).paint)),
        children![
            (
                Name::new("Headline"),
                live_text(|facts| Status::of(facts).headline),
                type_style(17.0, 600),
                TextColor(TEXT)
            ),
            (
                Name::new("Detail"),
                live_text(|facts| Status::of(facts).detail),
                type_style(13.0, 400),
                TextColor(TEXT)
            ),
            (
                answers(|facts| *facts.prompt == Prompt::DrawOffer),
                children![
                    button("Accept", Look::Primary, Intent::AcceptDraw),
                    button("Decline", Look::Plain, Intent::DismissPrompt)
                ],
            ),
            (
                answers(|facts| *facts.prompt == Prompt::Resignation),
                children![
                    resign("White resigns", Color::White),
                    resign("Black resigns", Color::Black),
                    button("Play on", Look::Plain, Intent::DismissPrompt),
                ],
            ),
            (answers(shows_repetition), Children::spawn(SpawnIter((0..5).map(occurrence_link)))),
            (
                answers(|facts| facts.game.mating_line.is_some() && *facts.review == Review::Live),
                children![button("Show a possible mate", Look::Plain, Intent::ShowMatingLine)],
            ),
        ],
    )
}

fn occurrence_link(index: usize) -> impl Bundle {
    let caption = bind(move |facts| Text(occurrence(facts, index).unwrap_or_default()));
    (
        button_with(
            format!("Occurrence {}", index + 1),
            caption,
            Look::Plain,
            Intent::ShowOccurrence(index),
        ),
        shown_when(move |facts| occurrence(facts, index).is_some()),
    )
}

pub(crate) fn notice_card() -> impl Bundle {
    (
        Node {
            padding: UiRect::new(px(14), px(6), px(6), px(6)),
            min_height: px(40),
            border_radius: CORNERS,
            ..row(6.0)
        },
        BackgroundColor(NOTICE_CARD),
        shown_when(|facts| !facts.notices.text().is_empty()),
        children![
            (
                filling(column(0.0)),
                children![(
                    Name::new("Notice"),
                    live_text(|facts| facts.notices.text()),
                    type_style(13.0, 400),
                    TextColor(TEXT)
                )],
            ),
            (
                Node { width: px(28), ..row(0.0) },
                shown_when(|facts| facts.notices.can_be_cleared()),
                children![button_with(
                    "Dismiss",
                    Text::new("×"),
                    Look::Quiet,
                    Intent::DismissNotices
                )],
            ),
        ],
    )
}
