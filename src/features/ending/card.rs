//! The score between the two players, and what to do next.

use bevy::prelude::*;

use super::status::{IsExplained, why};
use crate::{
    board::Layout,
    game::{SavedGames, View},
    i18n::{players, say},
    record::End,
    rules::{ByColor, Score},
    theme::{MUTED, TEXT, ThemeText, figures},
    ui::{
        AddToSlot, Avatar, ButtonStyle, Priority, STATUS_BODY, STATUS_BUTTONS, StatusLine, avatar,
        bind, children, chosen_when, column, command_button, live_text, offered_button, rematch,
        row, shown_when, square_button, type_style, undo,
    },
};

/// Before scaling, a lower panel has no room for the score.
const ROOM_FOR_SCORE: f32 = 230.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(STATUS_BODY, 10, body);
    app.add_to_slot(STATUS_BUTTONS, 200, || {
        (square_button(undo(), ButtonStyle::Plain), shown_when(is_shown))
    });
    app.add_to_slot(STATUS_BUTTONS, 290, || {
        let is_offered =
            |status: Res<StatusLine>, game: Res<View>| is_shown(status) && game.can_rematch();
        (command_button(rematch(), ButtonStyle::Primary), shown_when(is_offered))
    });
}

fn is_shown(status: Res<StatusLine>) -> bool {
    status.shows(Priority::Ending)
}

fn body() -> impl Bundle {
    let who = |end| {
        move |game: Res<View>, layout: Res<Layout>| {
            let color = layout.color_at(end);
            Avatar::of(&game.setup().seats[color], color)
        }
    };
    let score = (
        Name::new("Score"),
        bind(tonight),
        figures(34.0, 600),
        ThemeText(TEXT),
        TextLayout::no_wrap(),
    );
    let scores = (
        Node { align_items: AlignItems::Center, ..column(4.0) },
        shown_when(|layout: Res<Layout>, game: Res<View>| {
            // An evening shows its table instead.
            layout.panel.height() / layout.ui_scale >= ROOM_FOR_SCORE
                && game.setup().evening.is_none()
        }),
        children![
            (
                row(14.0),
                children![avatar(46.0, who(End::Near)), score, avatar(46.0, who(End::Far))]
            ),
            (Name::new("All time"), live_text(all_time), type_style(13.0, 400), ThemeText(MUTED)),
        ],
    );
    let why = (
        Node { min_width: px(72), ..default() },
        children![(
            offered_button(why(), ButtonStyle::Link),
            chosen_when(|explained: Res<IsExplained>| explained.0)
        )],
    );
    (
        Node { align_items: AlignItems::Center, ..column(2.0) },
        shown_when(is_shown),
        children![why, scores],
    )
}

/// The near player's first.
fn pair(half_points: ByColor<u32>, layout: &Layout) -> String {
    [End::Near, End::Far].map(|end| players::points(half_points[layout.color_at(end)])).join(" – ")
}

/// Two people without names have no score but this game's.
fn tonight(game: Res<View>, saved_games: Res<SavedGames>, layout: Res<Layout>) -> Text {
    let of_game = ByColor::from_fn(|color| match game.sheet.score() {
        Some(Score::Win(winner)) if winner == color => 2,
        Some(Score::Draw) => 1,
        _ => 0,
    });
    Text(pair(saved_games.score().map_or(of_game, |it| it.half_points_tonight), &layout))
}

fn all_time(saved_games: Res<SavedGames>, layout: Res<Layout>) -> String {
    saved_games
        .score()
        .map_or(String::new(), |it| say!("score-in-all", score = pair(it.half_points, &layout)))
}
