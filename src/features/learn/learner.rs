//! Who is learning, and what they have done so far.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    analysis::Habit,
    game::{KnownPeople, Preferences, SavedGames},
    record::{Drill, Exercise, Level, Setup},
    rules::{Board, Color},
    storage::{Learning, PlayerKey},
};

/// While nobody is named, the progress is the settings' and the mistakes are all that were made here.
#[derive(SystemParam)]
pub(super) struct Learner<'w> {
    people: Res<'w, KnownPeople>,
    pub preferences: Res<'w, Preferences>,
    saved_games: Res<'w, SavedGames>,
}

impl Learner<'_> {
    pub(super) fn name(&self) -> &str {
        self.people.spelling(&self.preferences.learner)
    }

    pub(super) fn bests(&self) -> &BTreeMap<String, u32> {
        self.people
            .get(&self.preferences.learner)
            .map_or(&self.preferences.drill_bests, |it| &it.drill_bests)
    }

    pub(super) fn learning(&self) -> &Learning {
        self.people
            .get(&self.preferences.learner)
            .map_or(&self.preferences.learning, |it| &it.learning)
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = &Drill> {
        self.mistakes_of(None)
    }

    /// Those of one kind, or else of any.
    pub(super) fn mistakes_of(&self, habit: Option<Habit>) -> impl Iterator<Item = &Drill> {
        let player = self
            .people
            .get(&self.preferences.learner)
            .map(|it| PlayerKey::Person(self.people.id(&it.name)));
        let all = self.saved_games.listings().iter();
        let all = all.flat_map(|game| game.mistakes.iter().map(move |mistake| (game, mistake)));
        all.filter(move |(game, mistake)| {
            player
                .as_ref()
                .map_or(mistake.is_here, |it| game.players[mistake.drill.start.turn] == *it)
                && (habit.is_none() || mistake.habit == habit)
        })
        .map(|(_, mistake)| &mistake.drill)
    }

    /// The learner has `side`, without hints. The other is the computer's, or else a friend's.
    pub(super) fn setup(
        &self,
        exercise: Exercise,
        start: Board,
        side: Color,
        has_computer: bool,
    ) -> Setup {
        let mut setup = Setup { exercise: Some(exercise), ..Setup::from_board(start) };
        if has_computer {
            setup.seat_computer(!side, Level::FULL);
        }
        (setup.seats[side].name, setup.seats[side].aids) = (self.name().into(), default());
        setup
    }
}

/// Writes to the progress that a [`Learner`] reads.
#[derive(SystemParam)]
pub(super) struct LearnerMut<'w> {
    people: ResMut<'w, KnownPeople>,
    preferences: ResMut<'w, Preferences>,
}

impl LearnerMut<'_> {
    pub(super) fn bests(&mut self) -> &mut BTreeMap<String, u32> {
        match self.people.get_mut(&self.preferences.learner) {
            Some(person) => &mut person.drill_bests,
            None => &mut self.preferences.drill_bests,
        }
    }

    pub(super) fn learning(&mut self) -> &mut Learning {
        match self.people.get_mut(&self.preferences.learner) {
            Some(person) => &mut person.learning,
            None => &mut self.preferences.learning,
        }
    }
}
