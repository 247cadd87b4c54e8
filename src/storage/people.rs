//! The people who play here, and what is theirs. Scores are not: those come from the games.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::{document::DocumentEntry, learning::Learning, merge, new_game_choices::OddsChoice};
use crate::{
    record::{Aids, Level, NAME_LIMIT},
    rules::{ByColor, Color},
    text::{is_legible, name_key, one_line, stable_hash},
};

/// On the list. Those who were taken off it do not count.
pub(crate) const MAX_PEOPLE: usize = 100;
pub(crate) const PERSON_COLORS: u8 = 12;

/// Whoever played last comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct People {
    pub people: Vec<Person>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Person {
    pub name: String,
    /// What they are called in older games. The games' files are never changed.
    pub other_names: Vec<String>,
    pub color: u8,
    /// Taken off the list.
    pub hidden: bool,
    /// These three are `None` until they have been chosen.
    pub hints: Option<bool>,
    pub coach: Option<bool>,
    pub level: Option<u8>,
    /// What they give to someone who gives nothing.
    pub odds: OddsChoice,
    pub drill_bests: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "Learning::is_untouched")]
    pub learning: Learning,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    merges: Vec<Merge>,
}

/// Who a name stands for. All of one person's names have the same id, which no file holds. It
/// follows their present name, so whoever keeps one asks again when the people change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PersonId(Box<str>);

impl PersonId {
    /// For a name that has not been looked up among the people.
    pub(crate) fn of_name(name: &str) -> Self {
        Self(name_key(name).into())
    }

    /// Whether it is that of a seat without a name.
    pub(crate) fn is_nobody(&self) -> bool {
        self.0.is_empty()
    }
}

/// Two people as they were before they became one, so that they can be parted again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Merge {
    kept: Person,
    gone: Person,
}

impl Person {
    pub(crate) fn aids(&self) -> Aids {
        Aids { hints: self.hints == Some(true), coach: self.coach == Some(true) }
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.other_names)
    }

    fn is_called(&self, key: &str) -> bool {
        self.names().any(|name| name_key(name) == key)
    }

    fn absorb(&mut self, gone: Self) {
        for name in gone.names() {
            if !self.is_called(&name_key(name)) {
                self.other_names.push(name.clone());
            }
        }
        self.hints = self.hints.or(gone.hints);
        self.coach = self.coach.or(gone.coach);
        self.level = self.level.or(gone.level);
        for (drill, moves) in gone.drill_bests {
            let best = self.drill_bests.entry(drill).or_insert(moves);
            *best = moves.min(*best);
        }
        self.learning.absorb(gone.learning);
    }

    /// Takes out whoever was merged into this person under that name. What was won since stays here.
    fn part_with(&mut self, key: &str) -> Option<Self> {
        let own_key = name_key(&self.name);
        let has_both = |merge: &Merge| {
            merge.gone.is_called(key) || merge.kept.is_called(key) && merge.gone.is_called(&own_key)
        };
        let Merge { kept, gone } = self.merges.remove(self.merges.iter().position(has_both)?);
        let mut merged = kept.clone();
        merged.absorb(gone.clone());
        let (mut stays, leaves) = if gone.is_called(key) { (kept, gone) } else { (gone, kept) };
        stays.take_changes(&merged, self);
        stays.other_names.retain(|name| !leaves.is_called(&name_key(name)));
        *self = stays;
        Some(leaves)
    }
}

impl People {
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| !person.hidden)
    }

    fn position(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        self.people.iter().position(|person| person.is_called(&key))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Person> {
        self.people.get(self.position(name)?)
    }

    pub(crate) fn get_mut(&mut self, name: &str) -> Option<&mut Person> {
        self.position(name).map(|index| &mut self.people[index])
    }

    /// What whoever was once called `name` is called now.
    pub(crate) fn spelling<'a>(&'a self, name: &'a str) -> &'a str {
        self.get(name).map_or(name, |person| &person.name)
    }

    pub(crate) fn id(&self, name: &str) -> PersonId {
        PersonId::of_name(self.spelling(name))
    }

    /// Whether the two are names of one person. Someone without a name is nobody.
    pub(crate) fn are_same(&self, one: &str, other: &str) -> bool {
        !one.is_empty() && self.id(one) == self.id(other)
    }

    /// For each known name's own id, that of its person.
    pub(crate) fn ids(&self) -> HashMap<PersonId, PersonId> {
        let mut ids = HashMap::new();
        for person in &self.people {
            let id = PersonId::of_name(&person.name);
            ids.extend(person.names().map(|name| (PersonId::of_name(name), id.clone())));
        }
        ids
    }

    pub(crate) fn color_of(&self, name: &str) -> u8 {
        let by_name = || (stable_hash(&name_key(name)) % u32::from(PERSON_COLORS)) as u8;
        self.get(name).map_or_else(by_name, |person| person.color)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.listed().count() >= MAX_PEOPLE
    }

    /// Adds a new name at the end, in the colour that is rarest. Returns whether there was room.
    pub(crate) fn add(&mut self, name: &str) -> bool {
        let has_room = !self.is_full() && is_name(name) && is_legible(name);
        if has_room && self.position(name).is_none() {
            let first = self.color_of(name);
            let colors = (0..PERSON_COLORS).map(|step| (first + step) % PERSON_COLORS);
            let color = colors.min_by_key(|&it| self.listed().filter(|p| p.color == it).count());
            self.people.push(Person {
                name: name.into(),
                color: color.unwrap_or(first),
                ..Person::default()
            });
        }
        has_room
    }

    /// Someone is about to play, so they go to the top of the list. `None` if it is full.
    pub(crate) fn welcome(&mut self, name: &str) -> Option<&mut Person> {
        let is_listed = self.get(name).is_some_and(|person| !person.hidden);
        if !is_listed && !self.add(name) {
            return None;
        }
        let index = self.position(name)?;
        self.people[..=index].rotate_right(1);
        self.people[0].hidden = false;
        self.people.first_mut()
    }

    /// If `to` is someone else's name, the two become that person.
    pub(crate) fn rename(&mut self, from: &str, to: &str) {
        let Some(index) = self.position(from).filter(|_| is_name(to)) else { return };
        match self.position(to).filter(|&other| other != index) {
            Some(other) => {
                let (gone, person) = (self.people[index].clone(), &mut self.people[other]);
                person.hidden = false;
                let kept = Person { merges: Vec::new(), ..person.clone() };
                person.absorb(gone.clone());
                person.merges.push(Merge { kept, gone });
                self.people.remove(index);
            }
            None => {
                let person = &mut self.people[index];
                person.other_names.push(std::mem::replace(&mut person.name, to.into()));
                person.other_names.retain(|other| name_key(other) != name_key(to));
            }
        }
    }

    /// Makes a name that was merged or corrected a person of its own again.
    pub(crate) fn split_off(&mut self, name: &str) {
        let key = name_key(name);
        let Some(person) = self.get_mut(name) else { return };
        if let Some(gone) = person.part_with(&key) {
            self.people.push(gone);
        } else {
            person.other_names.retain(|other| name_key(other) != key);
            self.add(name);
        }
    }

    /// Entries with one name are one person. An earlier release, a second window or a hand may have
    /// written them.
    pub(crate) fn join_namesakes(&mut self) {
        let mut places = HashMap::new();
        for mut person in std::mem::take(&mut self.people) {
            let place = places.get(&name_key(&person.name)).copied().unwrap_or(self.people.len());
            for name in person.names() {
                places.entry(name_key(name)).or_insert(place);
            }
            let Some(first) = self.people.get_mut(place) else {
                self.people.push(person);
                continue;
            };
            if first.odds == OddsChoice::default() {
                first.odds = person.odds;
            }
            first.merges.append(&mut person.merges);
            first.absorb(person);
        }
    }

    /// For a name that was only a slip of the finger.
    pub(crate) fn forget(&mut self, name: &str) {
        self.people.retain(|person| person.name != name || !person.learning.is_untouched());
    }

    /// The one who gives more gives the difference, counted in steps from a pawn to a queen.
    pub(crate) fn odds_between(&self, names: ByColor<&str>) -> Option<(Color, OddsChoice)> {
        let step = |color: Color| self.get(names[color]).map_or(0, |person| person.odds as usize);
        let (white, black) = (step(Color::White), step(Color::Black));
        let giver = if white > black { Color::White } else { Color::Black };
        let odds = *OddsChoice::FIXED.get(white.abs_diff(black))?;
        (white != black).then_some((giver, odds))
    }
}

/// Whether a file may hold it.
pub(super) fn is_name(name: &str) -> bool {
    !["", "?"].contains(&name) && one_line(name) == name && name.chars().count() <= NAME_LIMIT
}

impl DocumentEntry for Person {
    const LIST: &str = "people";

    fn id(&self) -> &str {
        &self.name
    }

    fn is_renamed(&self, other: &Self) -> bool {
        self.names().any(|name| other.names().any(|it| it == name))
    }

    fn is_valid(&self) -> bool {
        self.names().all(|name| is_name(name))
            && self.color < PERSON_COLORS
            && self.level.is_none_or(|level| Level::new(level).is_some())
            && OddsChoice::FIXED.contains(&self.odds)
            && self.merges.iter().all(|merge| merge.kept.is_valid() && merge.gone.is_valid())
    }

    /// Two windows may each have added people up to the limit.
    fn are_too_many(people: &[Self]) -> bool {
        people.iter().filter(|person| !person.hidden).count() > 2 * MAX_PEOPLE
    }

    fn take_changes(&mut self, before: &Self, after: &Self) {
        merge::value(&mut self.name, &before.name, &after.name);
        merge::set(&mut self.other_names, &before.other_names, &after.other_names);
        merge::value(&mut self.color, &before.color, &after.color);
        merge::value(&mut self.hidden, &before.hidden, &after.hidden);
        merge::value(&mut self.hints, &before.hints, &after.hints);
        merge::value(&mut self.coach, &before.coach, &after.coach);
        merge::value(&mut self.level, &before.level, &after.level);
        merge::value(&mut self.odds, &before.odds, &after.odds);
        merge::map(&mut self.drill_bests, &before.drill_bests, &after.drill_bests, u32::min);
        self.learning.take_changes(&before.learning, &after.learning);
        merge::set(&mut self.merges, &before.merges, &after.merges);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::parse_name;

    fn learner(name: &str, lesson: &str, rating: u16, tried: u32) -> Person {
        let learning =
            Learning { stars: [(lesson.into(), 3)].into(), rating, tried, ..Learning::default() };
        Person { name: name.into(), learning, ..Person::default() }
    }

    #[test]
    fn a_name_is_the_same_in_each_of_its_spellings() {
        for (one, other) in
            [("Renée", "RENE\u{301}E"), ("Weiß", "WEISS"), ("Ai", "Ａｉ\u{200b}"), ("ΟΔΟΣ", "οδος")]
        {
            assert!(People::default().are_same(one, other), "{one}");
        }
        assert!(!People::default().are_same("Renée", "Renee"));
        for unseen in ["\u{200b}", "\u{3164} \u{2800}", "\u{fe0f}\u{ad}"] {
            assert!(parse_name(unseen).is_err(), "{unseen:?}");
        }
    }

    #[test]
    fn two_stored_spellings_of_a_name_become_one_person_with_all_that_both_had() {
        let mut people = People {
            people: vec![learner("Renée", "rook", 700, 1), learner("Rene\u{301}e", "king", 900, 9)],
        };
        people.join_namesakes();
        let [person] = &people.people[..] else { panic!() };
        assert_eq!((person.learning.stars.len(), person.learning.rating), (2, 900));
    }

    #[test]
    fn parting_gives_each_their_own_back_and_what_was_won_since_stays() {
        let mut ai = learner("Ai", "rook", 700, 1);
        let bo =
            Person { hints: Some(true), level: Some(4), color: 5, ..learner("Bo", "king", 900, 9) };
        let mut people = People { people: vec![ai.clone(), bo.clone()] };
        people.rename("Bo", "Ai");
        people.get_mut("Bo").unwrap().learning.record_stars("pawn".into(), 2);
        people.split_off("Bo");
        ai.learning.record_stars("pawn".into(), 2);
        assert_eq!(people.people, [ai.clone(), bo.clone()]);

        people.rename("Bo", "Ai");
        people.rename("Ai", "Bo");
        people.split_off("Ai");
        assert_eq!(people.people, [bo, ai]);
    }
}
