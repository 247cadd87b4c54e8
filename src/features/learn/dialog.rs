//! The Learn dialog: its tabs, and who is learning.

use bevy::prelude::*;

use super::{
    drills,
    learner::Learner,
    lessons::{self, Course},
    puzzles,
};
use crate::{
    game::{KnownPeople, Preferences, SavedGames},
    i18n::say,
    record::NAME_LIMIT,
    storage::parse_name,
    text::shorten,
    theme::{MUTED, ThemeText},
    ui::{
        AccessibleName, AddField, AddShortcut, AddToSlot, ButtonStyle, Chord, DIALOG_PADDING, MENU,
        Screen, UiCommand, button, children, chosen_when, column, command_button, field, filling,
        label, live_text, name_picker, offered_button, open, rebuilt, row, scrolling, shown_when,
        steady_dialog, strip, tool, type_style,
    },
};

pub(super) const LEARN: Screen = Screen::Dialog("learn");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewLearner>().add_field::<NewLearner>();
    app.insert_resource(Tab::Lessons(Course::FirstSteps))
        .add_systems(OnEnter(LEARN), (move_on, spawn_dialog).chain());
    app.add_to_slot(MENU, 15, || {
        tool(
            UiCommand::new("Learn", open(LEARN))
                .icon(icondata_lu::LuGraduationCap)
                .caption(|| say!("learn")),
        )
    });
    let go_on = |mut commands: Commands, tab: Res<Tab>, typed: Res<NewLearner>| {
        commands.queue(if typed.0.trim().is_empty() { tab.next_step() } else { give_name() })
    };
    app.add_screen_shortcut(LEARN, Chord::ENTER, UiCommand::new("Go on", go_on));
}

/// A name as it is typed.
#[derive(Resource, Default)]
struct NewLearner(String);

#[derive(Resource, Clone, Copy, PartialEq)]
enum Tab {
    Lessons(Course),
    Puzzles,
    Endings,
    Mistakes,
}

impl Tab {
    /// What the filled button does.
    fn next_step(self) -> UiCommand {
        match self {
            Self::Lessons(course) => lessons::next_lesson(course),
            Self::Puzzles => puzzles::any_puzzle(),
            Self::Endings => drills::first_undone(),
            Self::Mistakes => drills::any_mistake(),
        }
    }

    fn spawn_page(self, parent: &mut ChildSpawner) {
        match self {
            Self::Lessons(course) => parent.spawn(lessons::page(course)),
            Self::Puzzles => parent.spawn(puzzles::page()),
            Self::Endings => parent.spawn(drills::endings_page()),
            Self::Mistakes => parent.spawn(drills::mistakes_page()),
        };
    }

    fn spawn_footer(self, parent: &mut ChildSpawner) {
        let mut progress =
            parent.spawn((Name::new("Progress"), type_style(14.0, 400), ThemeText(MUTED)));
        match self {
            Self::Lessons(course) => progress
                .insert(live_text(move |learner: Learner| lessons::progress(course, &learner))),
            Self::Puzzles => progress.insert(live_text(puzzles::progress)),
            Self::Endings => progress.insert(live_text(drills::endings_done)),
            Self::Mistakes => progress.insert(live_text(drills::mistakes_found)),
        };
        parent.spawn((
            Node { width: px(250), margin: UiRect::left(auto()), ..row(0.0) },
            children![command_button(self.next_step(), ButtonStyle::Primary)],
        ));
    }
}

/// Whoever has done the first steps is shown the next.
fn move_on(mut tab: ResMut<Tab>, learner: Learner) {
    if *tab == Tab::Lessons(Course::FirstSteps)
        && lessons::first_undone(Course::FirstSteps, &learner).is_none()
    {
        *tab = Tab::Lessons(Course::NextSteps);
    }
}

/// What was won without a name goes to someone who has won nothing under theirs.
fn give_name() -> UiCommand {
    let give = |mut typed: ResMut<NewLearner>,
                mut people: ResMut<KnownPeople>,
                mut preferences: ResMut<Preferences>| {
        let name = parse_name(&std::mem::take(&mut typed.0)).unwrap_or_default();
        let Some(person) = people.welcome(&name) else { return };
        if person.learning.is_untouched() && person.drill_bests.is_empty() {
            person.learning = std::mem::take(&mut preferences.learning);
            person.drill_bests = std::mem::take(&mut preferences.drill_bests);
        }
        preferences.learner = name;
    };
    UiCommand::new("That is me", give)
        .caption(|| say!("that-is-me"))
        .enabled_when(|typed: Res<NewLearner>| !typed.0.trim().is_empty())
}

fn spawn_dialog(mut commands: Commands, mut saved_games: ResMut<SavedGames>) {
    // The mistakes to practise are in them.
    saved_games.refresh();
    let chosen = |tab: Res<Tab>| *tab;
    let tab = |name, caption, tab| {
        (
            button(name, caption, ButtonStyle::Quiet, move |mut chosen: ResMut<Tab>| *chosen = tab),
            chosen_when(move |chosen: Res<Tab>| *chosen == tab),
        )
    };
    let tabs = strip(children![
        tab("First steps", Course::FirstSteps.title(), Tab::Lessons(Course::FirstSteps)),
        tab("Next steps", Course::NextSteps.title(), Tab::Lessons(Course::NextSteps)),
        tab("Puzzles", say!("puzzles"), Tab::Puzzles),
        tab("Endings", say!("endings"), Tab::Endings),
        tab("My mistakes", say!("my-mistakes"), Tab::Mistakes),
    ]);
    let page = (column(0.0), rebuilt(chosen, |parent, tab| tab.spawn_page(parent)));
    let body = (
        Node { flex_basis: auto(), ..filling(column(10.0)) },
        children![
            (Node { padding: DIALOG_PADDING, ..column(0.0) }, children![tabs]),
            scrolling(10.0, children![learner(), page])
        ],
    );
    let footer = children![(row(12.0), rebuilt(chosen, |parent, tab| tab.spawn_footer(parent)))];
    commands.spawn(steady_dialog(LEARN, say!("learn"), Vec2::new(820.0, 630.0), body, footer));
}

fn learner() -> impl Bundle {
    let choose = |name: String| {
        move |mut preferences: ResMut<Preferences>, mut typed: ResMut<NewLearner>| {
            (preferences.learner, typed.0) = (name.clone(), String::new())
        }
    };
    let others =
        name_picker("Learner", 4, |it: Res<Preferences>| (it.learner.clone(), Vec::new()), choose);
    let typed = (
        field::<NewLearner>("Own name", NAME_LIMIT, |it| &mut it.0),
        AccessibleName(say!("page-your-name")),
    );
    let current = UiCommand::new("No learner", choose(String::new()))
        .icon(icondata_lu::LuX)
        .live_caption(|it: Res<Preferences>| shorten(&it.learner, 20));
    let current = (
        row(0.0),
        shown_when(|it: Res<Preferences>| !it.learner.is_empty()),
        children![(command_button(current, ButtonStyle::Plain), chosen_when(|| true))],
    );
    (
        Node { min_height: px(38), ..row(8.0) },
        children![
            (label(say!("who-practises"), 13.0, 400, MUTED), row(0.0)),
            current,
            (
                Node { width: px(230), ..row(4.0) },
                shown_when(|it: Res<Preferences>| it.learner.is_empty()),
                children![
                    (filling(row(0.0)), children![typed]),
                    (row(0.0), children![offered_button(give_name(), ButtonStyle::Plain)])
                ]
            ),
            (filling(column(0.0)), children![others])
        ],
    )
}
