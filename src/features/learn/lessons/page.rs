//! The tiles of the lessons, with the stars that the learner has earned.

use bevy::prelude::*;

use super::{
    catalogue::{Course, LESSONS},
    commands::{first_undone, start_lesson},
    status::star_signs,
};
use crate::{
    features::learn::learner::Learner,
    i18n::say,
    theme::{FAINT, STAR, TEXT, ThemeText, font},
    ui::{
        ButtonStyle, accessible_name, bind, button_frame, captioned, children, children_from,
        chosen_when, column, row, thumbnail,
    },
};

pub(in crate::features::learn) fn page(course: Course) -> impl Bundle {
    let group = |caption, lessons: std::ops::Range<usize>| {
        let tiles = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..row(8.0) };
        captioned(column(5.0), caption, (tiles, children_from(lessons.map(tile))))
    };
    let (all, (first, second)) = (
        course.lessons(),
        match course {
            Course::FirstSteps => (say!("how-pieces-move"), say!("how-game-is-won")),
            Course::NextSteps => (say!("winning-pieces"), say!("winning-games")),
        },
    );
    let middle = all.start.midpoint(all.end);
    (column(12.0), children![group(first, all.start..middle), group(second, middle..all.end)])
}

pub(in crate::features::learn) fn progress(course: Course, learner: &Learner) -> String {
    let done =
        LESSONS[course.lessons()].iter().filter(|lesson| lesson.stars(learner.learning()) > 0);
    say!("done-of", done = done.count(), all = course.lessons().len())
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
        chosen_when(move |learner: Learner| {
            first_undone(Course::of(index), &learner) == Some(index)
        }),
        children![
            thumbnail(&lesson.picture, 96.0),
            (Text(lesson.title()), ThemeText(TEXT), line(13.0)),
            (
                Name::new(format!("Stars {}", lesson.key)),
                bind(move |learner: Learner| Text(star_signs(stars(learner)))),
                bind(move |learner: Learner| ThemeText(if stars(learner) > 0 {
                    STAR
                } else {
                    FAINT
                })),
                line(15.0),
            ),
        ],
    )
}
