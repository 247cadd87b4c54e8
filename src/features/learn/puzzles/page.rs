//! The learner's rating, and a tile for each theme.

use bevy::prelude::*;

use super::commands::puzzles_on;
use crate::{
    analysis::puzzles::{PUZZLES, Theme},
    features::learn::learner::Learner,
    i18n::{puzzles, say},
    theme::{MUTED, TEXT, ThemeText, font},
    ui::{
        ButtonStyle, button_frame, captioned, children, children_from, column, label, live_text,
        row, thumbnail, type_style,
    },
};

pub(in crate::features::learn) fn page() -> impl Bundle {
    let rating = (
        Name::new("Puzzle rating"),
        live_text(|learner: Learner| puzzles::rating(learner.learning().rating, 0)),
        type_style(22.0, 600),
        ThemeText(TEXT),
    );
    let tiles = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..row(8.0) };
    let tiles = (tiles, children_from(Theme::ALL.into_iter().map(tile)));
    let about = (column(2.0), children![rating, label(say!("puzzles-about"), 13.0, 400, MUTED)]);
    (column(12.0), children![about, captioned(column(5.0), say!("pick-a-theme"), tiles)])
}

pub(in crate::features::learn) fn progress(learner: Learner) -> String {
    solved_of(None, &learner)
}

fn solved_of(theme: Option<Theme>, learner: &Learner) -> String {
    let (all, solved) = (
        PUZZLES.iter().filter(|it| theme.is_none_or(|theme| it.theme == theme)),
        &learner.learning().solved,
    );
    let done = all.clone().filter(|it| solved.contains(&it.id)).count();
    say!("done-of", done = done, all = all.count())
}

fn tile(theme: Theme) -> impl Bundle {
    let frame = Node {
        flex_basis: percent(18),
        flex_grow: 1.0,
        padding: UiRect::axes(px(2), px(6)),
        align_items: AlignItems::Center,
        ..column(3.0)
    };
    let line = |size, weight, paint| {
        (font(size, weight), ThemeText(paint), TextLayout::no_wrap(), Pickable::IGNORE)
    };
    (
        button_frame(
            format!("Theme {}", theme.key()),
            frame,
            ButtonStyle::Plain,
            puzzles_on(Some(theme)),
        ),
        children![
            thumbnail(picture(theme), 88.0),
            (Text(puzzles::theme(theme)), line(13.0, 600, TEXT)),
            (
                live_text(move |learner: Learner| solved_of(Some(theme), &learner)),
                line(12.0, 400, MUTED)
            ),
        ],
    )
}

const fn picture(theme: Theme) -> &'static str {
    match theme {
        Theme::MateInOne => "!.k./.ppp/..../R...",
        Theme::MateInTwo => ".r.k/..pp/...N/Q...",
        Theme::MateInThree => "..rk/...p/..N./Q.R.",
        Theme::Hanging => "...q/..../..../B...",
        Theme::Fork => "k.r./..../.N../....",
        Theme::Pin => "...k/..r./..../B...",
        Theme::Skewer => "q.../k.../..../R...",
        Theme::Discovery => ".q../..../.N../.R..",
        Theme::Material => "..../.r../..P./....",
    }
}
