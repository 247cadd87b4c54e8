//! The lists of endings and of mistakes.

use bevy::prelude::*;

use super::catalogue::{DRILLS, setup_for};
use crate::{
    features::learn::{commands::start, learner::Learner},
    game::Preferences,
    i18n::{drills, say},
    record::Drill,
    rules::Color,
    theme::{MUTED, PRAISE, TEXT, ThemeText, font},
    ui::{
        ButtonStyle, Miniature, bind, button, button_frame, children, children_from, chosen_when,
        column, filling, label, rebuilt, row, segments,
    },
};

/// The newest are listed. The filled button deals from them all.
const MISTAKES_LISTED: usize = 20;

pub(in crate::features::learn) fn endings_page() -> impl Bundle {
    let defender = |name, caption, with_friend| {
        let choose =
            move |mut preferences: ResMut<Preferences>| preferences.drill_with_friend = with_friend;
        let is_chosen =
            move |preferences: Res<Preferences>| preferences.drill_with_friend == with_friend;
        (button(name, caption, ButtonStyle::Quiet, choose), chosen_when(is_chosen))
    };
    let defenders = children![
        defender("Against the computer", say!("computer"), false),
        defender("Against a friend", say!("a-friend"), true)
    ];
    let entries = (1..).zip(DRILLS.iter()).map(|(number, drill)| {
        entry(
            format!("Drill {}", drill.key),
            format!("{number}. {}", drills::title(drill)),
            drill,
            None,
        )
    });
    (
        column(12.0),
        children![segments(say!("other-side"), defenders), (list(), children_from(entries))],
    )
}

pub(in crate::features::learn) fn mistakes_page() -> impl Bundle {
    let newest =
        |learner: Learner| Vec::from_iter(learner.mistakes().take(MISTAKES_LISTED).cloned());
    let spawn = |parent: &mut ChildSpawner, mistakes: &Vec<Drill>| {
        if mistakes.is_empty() {
            parent.spawn(label(say!("no-mistakes"), 15.0, 400, MUTED));
        }
        for (number, drill) in (1..).zip(mistakes) {
            let position = Miniature {
                board: drill.start,
                is_flipped: drill.start.turn == Color::Black,
                width: 112.0,
                ..default()
            };
            let title = say!("mistake-at", number = drill.start.move_number);
            parent.spawn(entry(format!("Mistake {number}"), title, drill, Some(position)));
        }
    };
    (list(), rebuilt(newest, spawn))
}

pub(in crate::features::learn) fn endings_done(learner: Learner) -> String {
    let done = DRILLS.iter().filter(|drill| learner.bests().contains_key(&drill.key)).count();
    say!("done-of", done = done, all = DRILLS.len())
}

pub(in crate::features::learn) fn mistakes_found(learner: Learner) -> String {
    say!("your-mistakes", count = learner.mistakes().count())
}

fn list() -> Node {
    Node { flex_wrap: FlexWrap::Wrap, ..row(8.0) }
}

fn entry(
    name: String,
    title: String,
    drill: &Drill,
    position: Option<Miniature>,
) -> impl Bundle + use<> {
    let (key, chosen) = (drill.key.clone(), drill.clone());
    let best = move |learner: Learner| {
        Text(learner.bests().get(&key).map(|moves| format!("✓ {moves}")).unwrap_or_default())
    };
    let start_it = move |mut commands: Commands, learner: Learner| {
        start(&mut commands, setup_for(&chosen, &learner))
    };
    let frame = Node {
        flex_basis: px(290),
        flex_grow: 1.0,
        max_width: px(374),
        padding: UiRect::axes(px(8), px(4)),
        ..row(6.0)
    };
    let words =
        children![label(title, 14.0, 500, TEXT), label(drills::goal(drill), 12.0, 400, MUTED)];
    (
        button_frame(name, frame, ButtonStyle::Entry, start_it),
        children![
            (row(0.0), Pickable::IGNORE, children_from(position)),
            (filling(column(0.0)), Pickable::IGNORE, words),
            (
                Name::new(format!("Best {}", drill.key)),
                bind(best),
                font(14.0, 600),
                ThemeText(PRAISE),
                TextLayout::no_wrap(),
                Pickable::IGNORE
            ),
        ],
    )
}
