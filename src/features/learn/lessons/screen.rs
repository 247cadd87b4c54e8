//! What a lesson has in place of a game's menu and moves: its title, its progress and its stars.

use bevy::prelude::*;
use icondata_lu::LuArrowLeft;

use super::{
    catalogue::{Course, LESSONS, lesson_of},
    status::star_signs,
};
use crate::{
    board::Layout,
    features::learn::{dialog::LEARN, learner::Learner},
    game::View,
    i18n::say,
    record::Exercise,
    theme::{BUTTON, MUTED, PRAISE, STAR, TEXT, ThemeBackground, ThemeText, font},
    ui::{
        AccessibleName, AddToSlot, ButtonStyle, OVERLAY, PANEL_TOP, STATUS_BODY, UiCommand, bind,
        children, children_from, column, command_button, elided, filling, label, live_text, open,
        placed_at, rebuilt, row, shown_when,
    },
};

/// Before scaling, a lower panel has no room for the stars.
const MIN_FOR_STARS: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(OVERLAY, 5, header).add_to_slot(PANEL_TOP, 5, heading).add_to_slot(
        STATUS_BODY,
        5,
        stars,
    );
}

/// The lesson's index, and that of its board.
fn place(game: &View) -> Option<(usize, usize)> {
    if let Some(Exercise::Lesson(lesson, board)) = game.setup().exercise {
        Some((lesson, board))
    } else {
        None
    }
}

fn header() -> impl Bundle {
    let spawn = |parent: &mut ChildSpawner, &is_lesson: &bool| {
        if is_lesson {
            let back =
                UiCommand::new("Learn", open(LEARN)).icon(LuArrowLeft).caption(|| say!("learn"));
            let name = elided(15.0, 600, |learner: Learner| learner.name().to_owned());
            parent.spawn((row(0.0), children![command_button(back, ButtonStyle::Quiet)]));
            parent.spawn((
                Node { justify_content: JustifyContent::End, ..filling(row(0.0)) },
                children![(Name::new("Learner's name"), name, ThemeText(TEXT))],
            ));
        }
    };
    let frame = |layout: Res<Layout>| Node {
        align_items: AlignItems::Center,
        ..placed_at(layout.menu, &layout)
    };
    (bind(frame), Pickable::IGNORE, rebuilt(|game: Res<View>| place(&game).is_some(), spawn))
}

fn heading() -> impl Bundle {
    let contents = |game: Res<View>, learner: Learner| {
        let ((index, current), (lesson, _)) = place(&game).zip(lesson_of(game.setup()))?;
        let done = (0..lesson.boards.len())
            .map(|board| learner.learning().stars.contains_key(&lesson.key_of(board)));
        Some((index, current, Vec::from_iter(done), Course::of(index).title()))
    };
    let spawn = |parent: &mut ChildSpawner,
                 contents: &Option<(usize, usize, Vec<bool>, String)>| {
        let Some((index, current, done, course)) = contents else { return };
        let title = LESSONS[*index].title();
        let bar = |(board, &is_done): (usize, &bool)| {
            let paint = if board == *current {
                PRAISE
            } else if is_done {
                STAR
            } else {
                BUTTON
            };
            (
                Node { height: px(7), border_radius: BorderRadius::MAX, ..filling(row(0.0)) },
                ThemeBackground(paint),
            )
        };
        let spoken =
            say!("lesson-board", title = title.as_str(), number = (current + 1), all = done.len());
        parent.spawn((
            (Name::new("Lesson heading"), AccessibleName(spoken)),
            Node {
                padding: UiRect::new(px(4), px(4), px(0), px(4)),
                min_width: px(160),
                ..column(4.0)
            },
            children![
                label(course.clone(), 13.0, 400, MUTED),
                (Name::new("Lesson title"), label(title, 22.0, 600, TEXT)),
                (row(5.0), children_from(done.iter().enumerate().map(bar))),
            ],
        ));
    };
    (column(0.0), rebuilt(contents, spawn))
}

fn stars() -> impl Bundle {
    let earned = |game: &View, learner: &Learner| {
        lesson_of(game.setup()).map_or(0, |(lesson, _)| lesson.stars_so_far(learner.learning()))
    };
    let has_room = move |game: Res<View>, learner: Learner, layout: Res<Layout>| {
        earned(&game, &learner) > 0 && layout.panel.height() / layout.ui_scale >= MIN_FOR_STARS
    };
    let signs =
        live_text(move |game: Res<View>, learner: Learner| star_signs(earned(&game, &learner)));
    (
        Node { align_items: AlignItems::Center, ..column(0.0) },
        shown_when(has_room),
        children![
            (Name::new("Lesson stars"), signs, font(52.0, 400), ThemeText(STAR)),
            label(say!("lesson-so-far"), 13.0, 400, MUTED)
        ],
    )
}
