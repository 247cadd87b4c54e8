//! Narrowing a list of games by person, result, game, opening and date.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    i18n::{players, say, variants},
    rules::{ByColor, Color, Variant},
    storage::{People, Summary, days_ago},
    text::shorten,
};

/// No more values of a facet are offered, and they are the commonest.
const MAX_VALUES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Facet {
    Person,
    Result,
    Game,
    Opening,
    Date,
}

impl Facet {
    pub(super) const ALL: [Self; 5] =
        [Self::Person, Self::Result, Self::Game, Self::Opening, Self::Date];

    pub(super) fn title(self) -> String {
        say!("filter-by", facet = ["person", "result", "game", "opening", "date"][self as usize])
    }

    pub(super) fn caption(self, value: &str) -> String {
        match self {
            Self::Result => say!("game-result", result = value),
            Self::Game => Variant::ALL
                .into_iter()
                .find(|it| it.key() == value)
                .map(|it| variants::title(it, false))
                .unwrap_or_default(),
            Self::Date if PERIODS.iter().any(|&(key, _)| key == value) => {
                say!("period", period = value)
            }
            Self::Person | Self::Opening | Self::Date => shorten(value, 32),
        }
    }
}

/// Each with the number of days before today that it takes in. Any other value of a date is a year.
const PERIODS: [(&str, u64); 3] = [("today", 0), ("week", 6), ("month", 29)];

/// The value that is chosen for each facet.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Filters([Option<String>; Facet::ALL.len()]);

impl Filters {
    pub(super) fn get(&self, facet: Facet) -> Option<&str> {
        self.0[facet as usize].as_deref()
    }

    fn has_one_sided_result(&self) -> bool {
        !matches!(self.get(Facet::Result), None | Some("drawn" | "unfinished"))
    }

    /// A win or a loss is the chosen person's, or else a colour's, so it goes when the person does.
    pub(super) fn set(&mut self, facet: Facet, value: Option<String>) {
        if facet == Facet::Person && self.has_one_sided_result() {
            self.0[Facet::Result as usize] = None;
        }
        self.0[facet as usize] = value;
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// Applies filters to one game after another.
pub(super) struct Matcher<'a> {
    filters: &'a Filters,
    people: &'a People,
    /// Matching a name is slow, and few are different.
    spellings: HashMap<&'a str, &'a str>,
    /// What a player without a name is listed as.
    nameless: ByColor<String>,
    /// For each of the periods, its first day as a PGN date.
    first_days: [String; PERIODS.len()],
}

impl<'a> Matcher<'a> {
    pub(super) fn new(filters: &'a Filters, people: &'a People) -> Self {
        let first_days = PERIODS.map(|(_, days)| days_ago(days, "%Y.%m.%d"));
        Self {
            filters,
            people,
            spellings: HashMap::new(),
            nameless: ByColor::from_fn(players::color),
            first_days,
        }
    }

    pub(super) fn passes(&mut self, game: &'a Summary) -> bool {
        self.passes_but_for(None, game)
    }

    /// Those of `facet` that the other filters leave, with the number of games that have each.
    pub(super) fn choices(
        &mut self,
        facet: Facet,
        games: impl Iterator<Item = &'a Summary>,
    ) -> Vec<(String, usize)> {
        let mut counts = HashMap::<_, usize>::new();
        for game in games {
            if self.passes_but_for(Some(facet), game) {
                self.values(facet, game)
                    .into_iter()
                    .for_each(|it| *counts.entry(it).or_default() += 1);
            }
        }
        let mut choices = Vec::from_iter(counts);
        if facet == Facet::Date {
            let period = |value| PERIODS.iter().position(|&(key, _)| key == value);
            choices
                .sort_by_key(|&(value, _)| (period(value).unwrap_or(usize::MAX), Reverse(value)));
        } else {
            choices.sort_by_key(|&(value, count)| (Reverse(count), value));
        }
        choices.into_iter().take(MAX_VALUES).map(|(value, count)| (value.into(), count)).collect()
    }

    fn passes_but_for(&mut self, left_out: Option<Facet>, game: &'a Summary) -> bool {
        // A win or a loss is told from one side, and says nothing of who else might be chosen.
        let filters = self.filters;
        let ignores_result = left_out == Some(Facet::Person) && filters.has_one_sided_result();
        let counts =
            |&facet: &Facet| Some(facet) != left_out && !(facet == Facet::Result && ignores_result);
        Facet::ALL.into_iter().filter(counts).all(|facet| {
            filters.get(facet).is_none_or(|wanted| self.values(facet, game).contains(&wanted))
        })
    }

    /// The names of those who played `color`, as the list of people spells them.
    fn players(&mut self, game: &'a Summary, color: Color) -> Vec<&'a str> {
        let names = [game.name(color), game.partner(color)].into_iter();
        let named = names.filter(|&name| !name.is_empty() && name != self.nameless[color]);
        let spelling =
            |name| *self.spellings.entry(name).or_insert_with(|| self.people.spelling(name));
        named.map(spelling).collect()
    }

    fn values(&mut self, facet: Facet, game: &'a Summary) -> Vec<&'a str> {
        let mut values = match facet {
            _ if game.is_collection => Vec::new(),
            Facet::Person => Color::ALL.map(|color| self.players(game, color)).concat(),
            Facet::Result => vec![self.result(game)],
            Facet::Game => vec![game.variant.key()],
            Facet::Opening => vec![game.opening()],
            Facet::Date => {
                let periods = PERIODS.iter().zip(&self.first_days);
                let periods = periods.filter(|(_, first)| game.date() >= first.as_str());
                periods.map(|(&(key, _), _)| key).chain(game.date().get(..4)).collect()
            }
        };
        values.retain(|value| !value.is_empty());
        values.dedup();
        values
    }

    fn result(&mut self, game: &'a Summary) -> &'static str {
        let Some(score) = game.score() else { return "unfinished" };
        match (score.winner(), self.filters.get(Facet::Person)) {
            (None, _) => "drawn",
            (Some(winner), None) => winner.key(),
            (Some(winner), Some(person)) if self.players(game, winner).contains(&person) => "won",
            (Some(_), Some(_)) => "lost",
        }
    }
}
