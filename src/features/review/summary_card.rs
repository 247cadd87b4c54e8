//! The card over the moves: each player's accuracy and faults, and the graph.

use bevy::prelude::*;

use super::{
    commands::review_again,
    graph::graph,
    job::ReviewJob,
    retry::Retry,
    summary::ReviewSummary,
    tour::{OnlyMistakesOf, Tour, go_to},
};
use crate::{
    analysis::{ACCURACY_TAGS, Mark},
    board::CardsHidden,
    features::ending::EndingHidden,
    game::{Table, View},
    i18n::{players, say},
    notation::pgn::sign_of,
    rules::Color,
    text::shorten,
    theme::{CARD, MUTED, TEXT, ThemeBackground, ThemeText, figures, font, mark_paint},
    ui::{
        AddToSlot, Avatar, ButtonStyle, CORNERS, PANEL_TOP, UiPhase, accessible_name, avatar, bind,
        button_frame, children, children_from, chosen_when, column, elided, enabled_when, filling,
        row, shown_when, square_button,
    },
};

const FAULTS: [Mark; 3] = [Mark::Inaccuracy, Mark::Mistake, Mark::Blunder];

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(PANEL_TOP, 10, card)
        .add_systems(Update, take_the_room.in_set(UiPhase::Remarks));
}

fn is_under_review(game: Res<View>, job: Res<ReviewJob>) -> bool {
    game.is_reviewed() || job.progress().is_some()
}

fn take_the_room(
    (game, job): (Res<View>, Res<ReviewJob>),
    mut cards: ResMut<CardsHidden>,
    ending: Option<ResMut<EndingHidden>>,
    mut redraw: MessageWriter<bevy::window::RequestRedraw>,
) {
    let is_needed = is_under_review(game, job);
    if std::mem::replace(&mut cards.0, is_needed) != is_needed {
        redraw.write(bevy::window::RequestRedraw);
    }
    if let Some(mut ending) = ending {
        ending.0 = is_needed;
    }
}

fn card() -> impl Bundle {
    let is_shown = |game: Res<View>, job: Res<ReviewJob>, summary: Res<ReviewSummary>| {
        summary.has_values() || is_under_review(game, job)
    };
    let players = (
        Node { flex_wrap: FlexWrap::Wrap, ..row(2.0) },
        shown_when(is_under_review),
        children![player(Color::White), player(Color::Black)],
    );
    let again = (
        row(0.0),
        shown_when(is_under_review),
        children![square_button(review_again(), ButtonStyle::Quiet)],
    );
    let graph = (
        Node { padding: UiRect::all(px(4)), ..row(4.0) },
        children![(filling(column(0.0)), children![graph()]), again],
    );
    (
        Node {
            padding: UiRect::all(px(6)),
            margin: UiRect::bottom(px(8)),
            border_radius: CORNERS,
            ..column(0.0)
        },
        ThemeBackground(CARD),
        shown_when(is_shown),
        children![players, graph],
    )
}

fn count(tour: &Tour, color: Color, wanted: Mark) -> usize {
    tour.summary
        .marks_of(&tour.viewed.game, Some(color))
        .into_iter()
        .filter(|&(_, mark)| mark == wanted)
        .count()
}

fn accuracy(game: &Table, color: Color) -> Option<String> {
    game.sheet.tags.get(ACCURACY_TAGS[color]).map(|accuracy| shorten(accuracy, 6))
}

/// A click on it keeps the tour to this player's mistakes, and another lets it go.
fn player(color: Color) -> impl Bundle {
    let choose = move |mut commands: Commands, tour: Tour| {
        let only = (tour.only.0 != Some(color)).then_some(color);
        commands.insert_resource(OnlyMistakesOf(only));
        go_to(
            &mut commands,
            only.and_then(|_| tour.stops_of(only).first().copied()),
            Retry::default(),
        );
    };
    let faults = FAULTS.map(|mark| {
        let text = move |tour: Tour| {
            Text(format!(
                "{} {}",
                count(&tour, color, mark),
                sign_of(mark.glyph()).unwrap_or_default()
            ))
        };
        (
            bind(text),
            font(12.0, 500),
            ThemeText(mark_paint(mark.glyph()).unwrap_or(TEXT)),
            TextLayout::no_wrap(),
            Pickable::IGNORE,
        )
    });
    let share = move |game: Res<View>| {
        Text(accuracy(&game, color).map_or("…".into(), |it| format!("{it}%")))
    };
    let name = elided(13.0, 400, move |game: Res<View>| players::name(game.setup(), color));
    let first_line = children![
        (
            Name::new(format!("{color:?} accuracy")),
            bind(share),
            figures(19.0, 600),
            ThemeText(TEXT),
            row(0.0),
            Pickable::IGNORE
        ),
        (filling(row(0.0)), Pickable::IGNORE, children![(name, ThemeText(MUTED))]),
    ];
    let lines = children![
        (row(6.0), Pickable::IGNORE, first_line),
        (row(8.0), Pickable::IGNORE, children_from(faults)),
    ];
    let frame = Node {
        flex_basis: px(136),
        flex_grow: 1.0,
        padding: UiRect::axes(px(4), px(2)),
        border: UiRect::all(px(1)),
        ..row(7.0)
    };
    let who = move |game: Res<View>| Avatar::of(&game.setup().seats[color], color);
    (
        button_frame(format!("{color:?}'s mistakes"), frame, ButtonStyle::Quiet, choose),
        chosen_when(move |only: Res<OnlyMistakesOf>| only.0 == Some(color)),
        enabled_when(move |tour: Tour| !tour.stops_of(Some(color)).is_empty()),
        accessible_name(move |tour: Tour| in_words(&tour, color)),
        children![avatar(30.0, who), (filling(column(0.0)), Pickable::IGNORE, lines)],
    )
}

fn in_words(tour: &Tour, color: Color) -> String {
    let game = &tour.viewed.game;
    let head = say!(
        "accuracy",
        name = players::name(game.setup(), color),
        accuracy = accuracy(game, color).unwrap_or_default()
    );
    let faults =
        FAULTS.map(|mark| say!("fault-count", mark = mark.key(), count = count(tour, color, mark)));
    format!("{head}, {}", faults.join(", "))
}
