//! What can be done with one of the evening's games: starting it, settling it and taking it back.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    counting::roster,
    progress::Progress,
    roster::{Roster, Venue},
    schedule::{add_fixture, scheduled},
    standings::{Pairing, Played},
    state::Tonight,
};
use crate::{
    game::{
        Action, GameRequest, Home, KnownPeople, Notices, RequestExt, SaveJobs, Source, Table,
        Watched,
    },
    i18n::Localize,
    record::{EveningGame, Setup, Team},
    rules::{ByColor, Color, Score},
    storage::{
        Evening, EveningFormat, GameLocation, Ladder, NewGameChoices, People, PlayerKey, SaveJob,
        SeatChoice, SetupError, Skip, StartChoice,
    },
    ui::Screen,
};

/// The game with which an evening that the flags have described begins at this screen.
pub(crate) fn first_game(evening: &Evening, people: &People) -> Option<Setup> {
    let paired = scheduled(&Progress::of(evening, roster(evening, people), default()));
    let progress = Progress::of(&paired, roster(evening, people), default());
    setup(evening, &progress.roster, progress.on_screen()?, people).ok()
}

/// The choices for any of its games, but for who plays.
pub(crate) fn terms(evening: &Evening) -> NewGameChoices {
    let mut choices = NewGameChoices { variant: evening.variant, ..default() };
    for color in Color::ALL {
        choices.sides[color].clock.clone_from(&evening.clock);
    }
    if evening.format == EveningFormat::Simul && !evening.fen.trim().is_empty() {
        (choices.start, choices.fen_is_chess960) = (StartChoice::Fen, evening.chess960);
        choices.fen.clone_from(&evening.fen);
    } else if evening.chess960 {
        choices.start = StartChoice::Chess960;
    }
    choices
}

fn setup(
    evening: &Evening,
    roster: &Roster,
    game: Played,
    people: &People,
) -> Result<Setup, SetupError> {
    let players = ByColor::from_fn(|color| &roster[game.players[color]]);
    let names =
        ByColor::from_fn(|it| if players[it].is_computer() { "" } else { &players[it].full_name });
    let mut choices = terms(evening);
    for color in Color::ALL {
        let side = &mut choices.sides[color];
        side.name = names[color].into();
        side.seat = SeatChoice::of(false, players[color].phone.is_some());
        side.aids = people.get(names[color]).map(|person| person.aids()).unwrap_or_default();
    }
    if let Some(odds) = people.odds_between(names).filter(|_| evening.odds && evening.allows_odds())
    {
        (choices.odds_giver, choices.odds) = odds;
    }
    let (mut setup, _) = choices.setup(|_| Ladder::default())?;
    for color in Color::ALL {
        if let PlayerKey::Level(level) = players[color].key {
            // In an evening nobody has hints just because it is the computer that they face.
            let aids = setup.seats[!color].aids;
            setup.seat_computer(color, level);
            setup.seats[!color].aids = aids;
        }
    }
    for color in Color::ALL {
        let mut mates =
            Vec::from_iter(game.mates(color).map(|mate| roster[mate].full_name.clone()));
        setup.seats[color].team = match evening.format {
            EveningFormat::Vote if !mates.is_empty() => Some(Team::Voters(mates)),
            _ => mates.pop().map(Team::Brain),
        };
    }
    Ok(Setup {
        evening: Some(EveningGame { evening: evening.id.clone(), round: game.round }),
        ..setup
    })
}

#[derive(SystemParam)]
pub(crate) struct Organiser<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub tonight: ResMut<'w, Tonight>,
    pub progress: Res<'w, Progress>,
    tables: Query<'w, 's, (Entity, &'static Table, Has<Home>, Has<Watched>)>,
    people: Res<'w, KnownPeople>,
    notices: ResMut<'w, Notices>,
    saving: SaveJobs<'w>,
}

impl Organiser<'_, '_> {
    fn table(&self, game: Played) -> Option<(Entity, &Table)> {
        let (entity, table, ..) = self.tables.get(self.progress.table(game.round)?).ok()?;
        Some((entity, table))
    }

    fn setup(&mut self, game: Played) -> Option<Setup> {
        let setup = setup(&self.progress.evening, &self.progress.roster, game, &self.people);
        setup.map_err(|error| self.notices.add(error.localized())).ok()
    }

    fn request(&mut self, action: Action, table: Entity) {
        self.commands.write_message(action.by(Source::Program).at(table));
    }

    /// A game between two who were not paired. Teams are always drawn.
    pub(crate) fn pair(&mut self, pairing: Pairing) -> Option<Played> {
        let evening = self.tonight.evening_mut().filter(|it| !it.format.is_for_teams())?;
        Some(add_fixture(evening, &self.progress, pairing))
    }

    /// Gives it a table, from its file if it has one. The window stays where it is.
    pub(crate) fn open(&mut self, game: Played) {
        match self.progress.records.get(&game.round) {
            Some(record) if record.table.is_some() => {}
            Some(record) => {
                if let Some(path) = record.file.clone() {
                    self.saving.send(SaveJob::Resume { path, place: GameLocation::Room });
                }
            }
            None => {
                if let Some(setup) = self.setup(game) {
                    self.commands.open_table(setup);
                }
            }
        }
    }

    /// Starts it, or goes on with it. One that needs this screen comes onto the board.
    pub(crate) fn play(&mut self, game: Played) {
        let is_for_screen = self.progress.venue(game) != Venue::Elsewhere;
        let file = self.progress.records.get(&game.round).and_then(|record| record.file.clone());
        if let Some((table, _)) = self.table(game) {
            self.request(Action::Watch, table);
        } else if !is_for_screen || self.progress.evening.format == EveningFormat::Simul {
            return self.open(game);
        } else if let Some(path) = file {
            self.saving.send(SaveJob::Resume { path, place: GameLocation::Window });
        } else if let Some(setup) = self.setup(game) {
            let unbegun = self
                .progress
                .on_screen()
                .filter(|&it| self.table(it).is_some_and(|it| !it.1.is_kept()));
            if let Some((table, id)) =
                unbegun.and_then(|it| self.table(it)).map(|(entity, it)| (entity, it.id))
            {
                self.request(Action::Discard(id), table);
            }
            self.commands.request(Action::Start(Box::new(setup)));
        }
        self.commands.set_state_if_neq(Screen::Game);
    }

    /// Enters, settles or corrects its result.
    pub(crate) fn record(&mut self, game: Played, score: Score) {
        if game.score.is_some_and(|former| former != score) {
            self.unpair_challenger(game);
        }
        for (board, score) in
            self.progress.boards_of(game).into_iter().zip([score, score.reversed()])
        {
            self.record_board(board, score);
        }
    }

    /// Where the winner stays on, the game that is next was paired by the result of this one.
    fn unpair_challenger(&mut self, game: Played) {
        let is_latest = self.progress.records.keys().all(|&round| round <= game.round);
        let evening = self.tonight.evening_mut();
        if let Some(evening) =
            evening.filter(|it| is_latest && it.format == EveningFormat::WinnerStaysOn)
        {
            evening.fixtures.retain(|fixture| fixture.round <= game.round);
        }
    }

    pub(super) fn record_board(&mut self, game: Played, score: Score) {
        match (self.table(game), self.progress.records.get(&game.round)) {
            (Some((table, _)), _) => self.request(Action::Record(score), table),
            (None, Some(record)) => {
                if let Some(path) = record.file.clone() {
                    self.saving.send(SaveJob::Record(path, score));
                }
            }
            (None, None) => {
                let Some(setup) = self.setup(game) else { return };
                self.commands.open_table_for(setup, Action::Record(score));
            }
        }
    }

    /// Takes it out of the evening. Its file stays as an ordinary game, unless it holds no move.
    pub(crate) fn withdraw(&mut self, game: Played) {
        for board in self.progress.boards_of(game) {
            self.withdraw_board(board);
        }
    }

    fn withdraw_board(&mut self, game: Played) {
        let record = self.progress.records.get(&game.round).cloned();
        // A Bughouse match keeps both its files if either has a move.
        let other = self.progress.other_board(game);
        let other_has_moves = other
            .and_then(|it| self.progress.records.get(&it.round))
            .is_some_and(|it| it.plies > 0);
        let table = self
            .table(game)
            .map(|(entity, table)| (entity, table.id, table.sheet.has_moves() || other_has_moves));
        match (table, &record) {
            (Some((table, id, false)), _) => {
                self.saving.send(SaveJob::Forget(id));
                self.request(Action::Discard(id), table);
            }
            (None, Some(record)) if record.plies == 0 && !other_has_moves => {
                if let Some(path) = record.file.clone() {
                    self.saving.send(SaveJob::Delete(path));
                }
            }
            _ => {}
        }
        let has_moves = table.is_some_and(|(.., has_moves)| has_moves);
        let leaves_a_trace =
            has_moves || record.is_some_and(|it| it.file.is_some() || it.score.is_some());
        if let Some(evening) = self.tonight.evening_mut() {
            evening.fixtures.retain(|fixture| fixture.round != game.round);
            evening.annulled.extend(leaves_a_trace.then_some(game.round));
        }
    }

    /// Withdraws the games that have a table and no move. With a `player`, only theirs.
    pub(crate) fn withdraw_unbegun(&mut self, player: Option<usize>) {
        let is_unbegun =
            |&game: &Played| self.table(game).is_some_and(|(_, table)| !table.sheet.has_moves());
        let is_theirs = |game: &Played| player.is_none_or(|player| game.color_of(player).is_some());
        let goes = |&game: &Played| {
            let boards = self.progress.boards_of(game);
            boards.iter().all(is_unbegun) && boards.iter().any(is_theirs)
        };
        for game in Vec::from_iter(self.progress.live().filter(goes)) {
            self.withdraw_board(game);
            // It is due again, and lapses as any other would.
            if let Some(evening) =
                self.tonight.evening_mut().filter(|it| !it.annulled.contains(&game.round))
            {
                evening.fixtures.push(game.fixture());
            }
        }
    }

    pub(crate) fn skip(&mut self, game: Played) {
        self.withdraw(game);
        let finished = self.progress.games.iter().filter(|game| game.score.is_some());
        let after_round = finished.map(|game| game.round).max().unwrap_or(0);
        if let Some(evening) = self.tonight.evening_mut() {
            evening
                .skips
                .push(Skip { players: Color::ALL.map(|color| game.players[color]), after_round });
        }
    }

    pub(crate) fn replay(&mut self, game: Played) {
        self.withdraw(game);
        if let Some(again) = self.pair(game.players) {
            self.play(again);
        }
    }

    /// The game on the board goes on from where it ended. Any other is due again.
    pub(crate) fn undo_result(&mut self, game: Played) {
        self.unpair_challenger(game);
        let mut tables = self.tables.iter_many(self.progress.table(game.round));
        if let Some((table, ..)) = tables.find(|(_, table, is_home, is_watched)| {
            (*is_home || *is_watched) && table.sheet.has_moves() && table.sheet.partner.is_none()
        }) {
            self.commands.write_message(GameRequest::undo().at(table));
            return;
        }
        // The evening may be forgotten one day, so the game's own file must say that it does not count.
        for board in self.progress.boards_of(game) {
            if let Some(path) =
                self.progress.records.get(&board.round).and_then(|it| it.file.clone())
            {
                self.saving.send(SaveJob::Annul(path));
            }
        }
        self.withdraw(game);
        if self.progress.evening.format == EveningFormat::Swiss {
            self.pair(game.players);
        }
    }

    /// A game that has begun goes on.
    pub(crate) fn set_away(&mut self, player: usize, is_away: bool) {
        if is_away {
            self.withdraw_unbegun(Some(player));
        }
        if let Some(entrant) = self.tonight.evening_mut().and_then(|it| it.players.get_mut(player))
        {
            entrant.away = is_away;
        }
    }
}
