//! The Learn dialog: its tabs, and who is learning.

use bevy::prelude::*;

use super::{drills, learner::LearnerName, lessons, puzzles};
use crate::{
    game::{KnownPeople, SavedGames},
    i18n::say,
    text::shorten,
    theme::MUTED,
    ui::{
        AddShortcut, AddToSlot, ButtonStyle, Chord, DIALOG_PADDING, MENU, Screen, UiCommand,
        button, children, chosen_when, column, command_button, filling, label, live_text,
        name_picker, open, rebuilt, row, scrolling, shown_when, steady_dialog, strip, tool,
        type_style,
    },
};

pub(super) const LEARN: Screen = Screen::Dialog("learn");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>().add_systems(OnEnter(LEARN), spawn_dialog);
    app.add_to_slot(MENU, 15, || {
        tool(
            UiCommand::new("Learn", open(LEARN))
                .icon(icondata_lu::LuGraduationCap)
                .caption(|| say!("learn")),
        )
    });
    let go_on = |mut commands: Commands, tab: Res<Tab>| commands.queue(tab.next_step());
    app.add_screen_shortcut(LEARN, Chord::ENTER, UiCommand::new("Go on", go_on));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    FirstSteps,
    Puzzles,
    Endings,
    Mistakes,
}

impl Tab {
    /// What the filled button does.
    fn next_step(self) -> UiCommand {
        match self {
            Self::FirstSteps => lessons::next_lesson(),
            Self::Puzzles => puzzles::any_puzzle(),
            Self::Endings => drills::first_undone(),
            Self::Mistakes => drills::any_mistake(),
        }
    }

    fn spawn_page(self, parent: &mut ChildSpawner) {
        match self {
            Self::FirstSteps => parent.spawn(lessons::page()),
            Self::Puzzles => parent.spawn(puzzles::page()),
            Self::Endings => parent.spawn(drills::endings_page()),
            Self::Mistakes => parent.spawn(drills::mistakes_page()),
        };
    }

    fn spawn_footer(self, parent: &mut ChildSpawner) {
        let mut progress =
            parent.spawn((Name::new("Progress"), type_style(14.0, 400), TextColor(MUTED)));
        match self {
            Self::FirstSteps => progress.insert(live_text(lessons::progress)),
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
        tab("First steps", say!("first-steps"), Tab::FirstSteps),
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

/// Shown only once there are people to choose from.
fn learner() -> impl Bundle {
    let choose = |name: String| move |mut learner: ResMut<LearnerName>| learner.0.clone_from(&name);
    let others =
        name_picker("Learner", 4, |name: Res<LearnerName>| (name.0.clone(), Vec::new()), choose);
    let current = UiCommand::new("No learner", choose(String::new()))
        .icon(icondata_lu::LuX)
        .live_caption(|name: Res<LearnerName>| shorten(&name.0, 20));
    let current = (
        row(0.0),
        shown_when(|name: Res<LearnerName>| !name.0.is_empty()),
        children![(command_button(current, ButtonStyle::Plain), chosen_when(|| true))],
    );
    (
        Node { min_height: px(38), ..row(8.0) },
        shown_when(|people: Res<KnownPeople>| people.listed().next().is_some()),
        children![
            (label(say!("who-practises"), 13.0, 400, MUTED), row(0.0)),
            current,
            (filling(column(0.0)), children![others])
        ],
    )
}
