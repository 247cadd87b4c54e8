//! What the host can do with one of the evening's games.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    pairing::{Pairing, next_pairing},
    progress::Progress,
    standings::Played,
    state::Tonight,
};
use crate::{
    features::guest::Phones,
    game::{Action, GameRequest, HomeTable, KnownPeople, RequestExt, Source, Storage},
    record::{EveningGame, Level, Setup},
    rules::{ByColor, Color, Score},
    storage::{
        Evening, GameLocation, Ladder, NewGameChoices, People, SaveJob, SeatChoice, Skip,
        StartChoice,
    },
    ui::Screen,
};

/// A pairing, with its game if that has begun.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fixture {
    pub pairing: Pairing,
    pub game: Option<Played>,
}

impl Progress {
    pub(super) fn next_fixture(&self) -> Option<Fixture> {
        let (pairing, round) = self.next.filter(|_| self.is_loaded)?;
        Some(Fixture {
            pairing,
            game: self.games.iter().find(|it| Some(it.round) == round).copied(),
        })
    }
}

pub(crate) fn first_game(evening: &Evening, people: &People) -> Option<Setup> {
    setup(evening, next_pairing(evening, &[])?, 1, people, |_| false)
}

fn setup(
    evening: &Evening,
    pairing: Pairing,
    round: u32,
    people: &People,
    has_phone: impl Fn(&str) -> bool,
) -> Option<Setup> {
    let entrants = ByColor::new(
        evening.players.get(pairing[Color::White])?,
        evening.players.get(pairing[Color::Black])?,
    );
    let names = ByColor::from_fn(|it| {
        if entrants[it].level.is_some() { "" } else { people.spelling(&entrants[it].name) }
    });
    let mut choices = NewGameChoices { variant: evening.variant, ..default() };
    for color in Color::ALL {
        let side = &mut choices.sides[color];
        side.name = names[color].into();
        side.seat = SeatChoice::of(false, has_phone(names[color]));
        side.aids = people.get(names[color]).map(|person| person.aids()).unwrap_or_default();
        side.clock.clone_from(&evening.clock);
    }
    if evening.chess960 {
        choices.start = StartChoice::Chess960;
    } else if let Some(odds) = people.odds_between(names).filter(|_| evening.odds) {
        (choices.odds_giver, choices.odds) = odds;
    }
    let (mut setup, _) = choices.setup(|_| Ladder::default()).ok()?;
    for color in Color::ALL {
        if let Some(level) = entrants[color].level.and_then(Level::new) {
            // In an evening nobody has hints just because it is the computer that they face.
            let aids = setup.seats[!color].aids;
            setup.seat_computer(color, level);
            setup.seats[!color].aids = aids;
        }
    }
    Some(Setup { evening: Some(EveningGame { evening: evening.id.clone(), round }), ..setup })
}

#[derive(SystemParam)]
pub(super) struct Organiser<'w, 's> {
    commands: Commands<'w, 's>,
    pub tonight: ResMut<'w, Tonight>,
    pub progress: Res<'w, Progress>,
    home: HomeTable<'w, 's>,
    people: Res<'w, KnownPeople>,
    phones: Phones<'w, 's>,
    storage: Option<Res<'w, Storage>>,
}

impl Organiser<'_, '_> {
    fn is_on_board(&self, game: Played) -> bool {
        self.tonight.round_of(&self.home.1) == Some(game.round)
    }

    fn start(&mut self, pairing: Pairing) -> Option<()> {
        let evening = self.tonight.evening()?;
        let has_phone = |name: &str| self.phones.of_person(&self.people.id(name)).is_some();
        let setup =
            setup(evening, pairing, self.progress.new_round(evening), &self.people, has_phone)?;
        self.commands.request(Action::Start(Box::new(setup)));
        Some(())
    }

    /// Its file stays as an ordinary game, unless it holds nothing but a result.
    fn annul(&mut self, game: Played) {
        let is_empty = self.progress.unplayed.contains(&game.round);
        let file = self.progress.files.get(&game.round);
        if let (Some(storage), Some(path), true) = (&self.storage, file, is_empty) {
            storage.send(SaveJob::Delete(path.clone()));
        }
        let leaves_a_trace = file.is_some() || !is_empty || game.score.is_some();
        if leaves_a_trace && let Some(evening) = self.tonight.evening_mut() {
            evening.annulled.push(game.round);
        }
    }

    /// Starts it, goes on with it, or plays it again.
    pub(super) fn play(&mut self, Fixture { pairing, game }: Fixture) {
        self.commands.set_state_if_neq(Screen::Game);
        match (game, &self.storage, game.and_then(|it| self.progress.files.get(&it.round))) {
            (Some(game), ..) if game.score.is_none() && self.is_on_board(game) => {
                self.commands.request(Action::GoHome);
            }
            (Some(Played { score: None, .. }), Some(storage), Some(path)) => {
                storage.send(SaveJob::Resume { path: path.clone(), place: GameLocation::Window });
            }
            _ => {
                game.into_iter().for_each(|game| self.annul(game));
                self.start(pairing);
            }
        }
    }

    pub(super) fn record(&mut self, Fixture { pairing, game }: Fixture, score: Score) {
        if !game.is_some_and(|game| self.is_on_board(game)) {
            game.into_iter().for_each(|game| self.annul(game));
            let Some(()) = self.start(pairing) else { return };
        }
        self.commands.write_message(Action::Record(score).by(Source::Local).at(self.home.0));
    }

    pub(super) fn skip(&mut self, Fixture { pairing, game }: Fixture) {
        game.into_iter().for_each(|game| self.withdraw(game));
        let finished = self.progress.games.iter().filter(|game| game.score.is_some());
        let after_round = finished.map(|game| game.round).max().unwrap_or(0);
        let skip = Skip { players: Color::ALL.map(|color| pairing[color]), after_round };
        if let Some(evening) = self.tonight.evening_mut() {
            evening.skips.push(skip.clone());
        }
    }

    /// Takes an unfinished game out of the evening, and off the board.
    pub(super) fn withdraw(&mut self, game: Played) {
        if self.is_on_board(game) {
            self.commands.request(Action::Start(Box::default()));
        }
        self.annul(game);
    }

    /// The game on the board goes on from where it ended. Any other is due again.
    pub(super) fn undo_result(&mut self, game: Played) {
        if self.is_on_board(game) {
            self.commands.write_message(GameRequest::undo().at(self.home.0));
            return;
        }
        // The evening may be forgotten one day, so the game's own file must say that it does not count.
        if let (Some(storage), Some(path)) = (&self.storage, self.progress.files.get(&game.round)) {
            storage.send(SaveJob::Annul(path.clone()));
        }
        self.annul(game);
    }
}
