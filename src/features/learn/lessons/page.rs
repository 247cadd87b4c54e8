//! The tiles of the lessons, with the stars that the learner has earned.

use bevy::prelude::*;

use super::{
    catalogue::LESSONS,
    commands::{first_undone, start_lesson},
    status::star_signs,
};
use crate::{
    features::learn::learner::Learner,
    i18n::say,
    theme::{FAINT, STAR, TEXT, font},
    ui::{
        ButtonStyle, accessible_name, bind, button_frame, captioned, children, children_from,
        chosen_when, column, row, thumbnail,
    },
};

/// The lessons on how the pieces move come first.
const PIECE_LESSONS: usize = 6;

pub(in crate::features::learn) fn page() -> impl Bundle {
    let group = |caption, lessons: std::ops::Range<usize>| {
        let tiles = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..row(8.0) };
        captioned(column(5.0), caption, (tiles, children_from(lessons.map(tile))))
    };
    let pieces = PIECE_LESSONS.min(LESSONS.len());
    (
        column(12.0),
        children![
            group(say!("how-pieces-move"), 0..pieces),
            group(say!("how-game-is-won"), pieces..LESSONS.len())
        ],
    )
}

pub(in crate::features::learn) fn progress(learner: Learner) -> String {
    let done = LESSONS.iter().filter(|lesson| lesson.stars(learner.learning()) > 0).count();
    say!("done-of", done = done, all = LESSONS.len())
}

fn tile(index: usize) -> impl Bundle {
    let lesson = &LESSONS[index];
    let stars = move |learner: Learner| lesson.stars(learner.learning());
    let frame = Node {
        flex_basis: px(104),
        flex_grow: 1.0,
        padding: UiRect::axes(px(2), px(6)),
        border: UiRect::all(px(2)),
        align_items: AlignItems::Center,
        ..column(3.0)
    };
    let line = |size| (font(size, 600), TextLayout::no_wrap(), Pickable::IGNORE);
    (
        button_frame(
            format!("Lesson {}", lesson.key),
            frame,
            ButtonStyle::Plain,
            move |mut commands: Commands, learner: Learner| {
                start_lesson(&mut commands, index, &learner)
            },
        ),
        accessible_name(move |learner: Learner| {
            say!("lesson-stars", title = lesson.title(), stars = stars(learner))
        }),
        chosen_when(move |learner: Learner| first_undone(&learner) == Some(index)),
        children![
            thumbnail(&lesson.picture, 96.0),
            (Text(lesson.title()), TextColor(TEXT), line(13.0)),
            (
                Name::new(format!("Stars {}", lesson.key)),
                bind(move |learner: Learner| Text(star_signs(stars(learner)))),
                bind(move |learner: Learner| TextColor(if stars(learner) > 0 {
                    STAR
                } else {
                    FAINT
                })),
                line(15.0),
            ),
        ],
    )
}
