//! What a known person brings to a new game, and what they take from it.

use bevy::prelude::*;

use super::form::{NEW_GAME, NewGameForm, load_choices};
use crate::{
    features::guest::Phones,
    game::KnownPeople,
    platform::Phase,
    record::Aids,
    rules::{ByColor, Color},
    storage::{LevelNumber, NewGameChoices, OddsChoice, SeatChoice, StrengthChoice, parse_name},
};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut names: ResMut<AppliedNames>| names.0 = ByColor::default();
    app.init_resource::<AppliedNames>().add_systems(OnEnter(NEW_GAME), forget.after(load_choices));
    app.add_systems(Update, apply_people.run_if(in_state(NEW_GAME)).in_set(Phase::Selection));
}

/// The names whose people's choices are in the form already.
#[derive(Resource, Default)]
struct AppliedNames(ByColor<String>);

fn apply_people(
    mut form: ResMut<NewGameForm>,
    mut applied: ResMut<AppliedNames>,
    people: Res<KnownPeople>,
    phones: Phones,
) {
    let names = ByColor::from_fn(|color| match form.choices.is_computer(color) {
        true => String::new(),
        false => form.choices.sides[color].name.clone(),
    });
    let before = std::mem::replace(&mut applied.0, names.clone());
    if before == names || before.clone().swapped() == names {
        return;
    }
    let choices = &mut form.choices;
    for color in Color::ALL.into_iter().filter(|&color| before[color] != names[color]) {
        let side = &mut choices.sides[color];
        if people.get(&before[color]).is_some() {
            side.aids = Aids::default();
        }
        if phones.of_person(&people.id(&names[color])).is_some() {
            side.seat = SeatChoice::Guest;
        }
        let Some(person) = people.get(&names[color]) else { continue };
        side.aids.hints = person.hints.unwrap_or(side.aids.hints);
        side.aids.coach = person.coach.unwrap_or(side.aids.coach);

        choices.level = person.level.map_or(choices.level, LevelNumber);
    }
    let odds = |names: &ByColor<String>| people.odds_between(ByColor::from_fn(|it| &*names[it]));
    if odds(&before) != odds(&names) {
        (choices.odds_giver, choices.odds) =
            odds(&names).unwrap_or((Color::White, OddsChoice::None));
        form.is_unfolded |= odds(&names).is_some();
    }
}

pub(super) fn remember(choices: &NewGameChoices, people: &mut KnownPeople) {
    for color in Color::ALL.into_iter().filter(|&color| !choices.is_computer(color)) {
        let side = &choices.sides[color];
        if let Some(person) = people.welcome(&parse_name(&side.name).unwrap_or_default()) {
            (person.hints, person.coach) = (Some(side.aids.hints), Some(side.aids.coach));
            if choices.is_computer(!color) && choices.strength == StrengthChoice::Level {
                person.level = Some(choices.usable_level().number());
            }
        }
    }
}
