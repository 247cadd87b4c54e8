//! The commands that start a drill.

use bevy::prelude::*;
use icondata_lu::{LuArrowRight, LuPlay, LuTarget};

use super::{
    catalogue::{DRILLS, setup_for},
    judge::DrillVerdict,
    progress::DrillProgress,
};
use crate::{
    analysis::Habit,
    features::learn::{commands::start, dialog::LEARN, learner::Learner},
    game::{Notices, Preferences, View},
    i18n::say,
    record::Drill,
    text::shorten,
    ui::{ACTIONS, AddToSlot, ButtonStyle, UiCommand, chosen_when, offered_button},
};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut practised: ResMut<PractisedHabit>| practised.0 = None;
    app.init_resource::<PractisedHabit>().add_systems(OnEnter(LEARN), forget);
    app.add_to_slot(ACTIONS, 70, || {
        let is_reached =
            |progress: Res<DrillProgress>| matches!(progress.0, Some((_, DrillVerdict::Reached)));
        (offered_button(next_drill(), ButtonStyle::Tool), chosen_when(is_reached))
    });
}

/// While there is one, only mistakes of that kind are dealt.
#[derive(Resource, Default)]
struct PractisedHabit(Option<Habit>);

/// Makes that person the learner, and deals their own mistakes of one kind.
pub(crate) fn practise_habit(name: String, habit: Habit) -> UiCommand {
    let choose = move |mut preferences: ResMut<Preferences>,
                       mut practised: ResMut<PractisedHabit>,
                       mut notices: ResMut<Notices>| {
        if preferences.learner != name {
            notices.confirm(say!("now-practising", name = shorten(&name, 20)));
        }
        (preferences.learner, practised.0) = (name.clone(), Some(habit));
    };
    let deal = move |mut commands: Commands, learner: Learner| {
        if let Some(drill) = learner.mistakes_of(Some(habit)).next() {
            start(&mut commands, setup_for(drill, &learner));
        }
    };
    UiCommand::new("Practise these", deal)
        .preceded_by(choose)
        .icon(LuTarget)
        .caption(|| say!("practise-these"))
        .enabled_when(resource_exists::<PractisedHabit>)
}

fn next_drill() -> UiCommand {
    let go_on = |mut commands: Commands,
                 game: Res<View>,
                 learner: Learner,
                 practised: Res<PractisedHabit>| {
        match game.setup().drill().and_then(|current| drill_after(current, &learner, practised.0)) {
            Some(drill) => start(&mut commands, setup_for(drill, &learner)),
            None => commands.set_state(LEARN),
        }
    };
    UiCommand::new("Next drill", go_on)
        .icon(LuArrowRight)
        .caption(|| say!("next"))
        .enabled_when(|game: Res<View>| game.setup().drill().is_some())
}

pub(in crate::features::learn) fn first_undone() -> UiCommand {
    let start_it = |mut commands: Commands, learner: Learner| {
        let undone = DRILLS.iter().find(|drill| !learner.bests().contains_key(&drill.key));
        if let Some(drill) = undone.or(DRILLS.first()) {
            start(&mut commands, setup_for(drill, &learner));
        }
    };
    UiCommand::new("Next ending", start_it).icon(LuPlay).caption(|| say!("next-ending"))
}

pub(in crate::features::learn) fn any_mistake() -> UiCommand {
    let start_any = |mut commands: Commands, learner: Learner| {
        if let Some(drill) = fastrand::choice(Vec::from_iter(learner.mistakes())) {
            start(&mut commands, setup_for(drill, &learner));
        }
    };
    UiCommand::new("Your mistakes", start_any)
        .icon(LuPlay)
        .caption(|| say!("any-mistake"))
        .enabled_when(|learner: Learner| learner.mistakes().next().is_some())
}

/// The drills come to an end, while the mistakes go round.
fn drill_after<'a>(
    current: &Drill,
    learner: &'a Learner,
    habit: Option<Habit>,
) -> Option<&'a Drill> {
    let is_other = |drill: &&Drill| *drill != current;
    if current.key.is_empty() {
        learner
            .mistakes_of(habit)
            .skip_while(is_other)
            .chain(learner.mistakes_of(habit))
            .find(is_other)
    } else {
        DRILLS.iter().skip_while(is_other).nth(1)
    }
}
