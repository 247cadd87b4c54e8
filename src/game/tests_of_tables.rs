//! Many tables at once, with no board or window.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{roles::Home, *};
use crate::{
    platform,
    record::{Guest, Occupant, Setup},
    rules::{ByColor, Color, Score},
    storage::{DataFolder, scan},
};

struct Room {
    app: App,
    now: Instant,
}

impl Room {
    fn open(folder: Option<&Path>) -> Self {
        let mut app = App::new();
        app.insert_resource(Launch { folder: folder.map(|it| DataFolder(it.into())), ..default() });
        app.add_plugins((MinimalPlugins, platform::plugin, plugin));
        let mut room = Self { app, now: Instant::now() };
        room.wait(0);
        room
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.app.insert_resource(TimeUpdateStrategy::ManualInstant(self.now));
        self.app.update();
    }

    fn send(&mut self, request: GameRequest) {
        self.app.world_mut().write_message(request);
    }

    /// A game of one minute between two guests, in which White's name is `number`.
    fn add_table(&mut self, number: usize) -> Entity {
        let mut setup = Setup { clocks: ByColor::from_fn(|_| "1".parse().ok()), ..default() };
        for (color, guest) in Color::ALL.into_iter().zip(Guest::BOTH) {
            setup.seats[color].occupant = Occupant::Guest(guest);
        }
        setup.seats[Color::White].name = format!("{number:02}");
        let entity = self.app.world_mut().spawn((Table::new(default()), InRoom)).id();
        self.send(Action::Start(Box::new(setup)).by(Source::Program).at(entity));
        self.wait(0);
        entity
    }

    /// All but the window's own, by their numbers.
    fn tables(&mut self) -> Vec<Entity> {
        let world = self.app.world_mut();
        let mut query = world.query_filtered::<(Entity, &Table), Without<Home>>();
        let mut tables = Vec::from_iter(query.iter(world));
        tables.sort_by_key(|(_, table)| &table.setup().seats[Color::White].name);
        tables.into_iter().map(|(entity, _)| entity).collect()
    }

    fn table(&self, entity: Entity) -> &Table {
        self.app.world().get(entity).unwrap()
    }

    /// Each half-move is made at all the tables in one update, after two seconds.
    fn play(&mut self, tables: &[Entity], moves: &str) {
        for san in moves.split(' ') {
            for &entity in tables {
                let board = *self.table(entity).board();
                let action = Action::Play(board.parse_move(san).unwrap());
                self.send(action.by(Source::Seat(board.turn)).at(entity));
            }
            self.wait(2);
        }
    }
}

#[test]
fn sixteen_timed_games_are_played_at_once_and_finished_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut room = Room::open(Some(folder.path()));
    let tables = Vec::from_iter((0..16).map(|number| room.add_table(number)));
    room.play(&tables[..8], "e4 e5 Bc4 Nc6");
    room.play(&tables[8..], "f3 e6 a3 a6");
    drop(room);

    let mut room = Room::open(Some(folder.path()));
    let tables = room.tables();
    assert_eq!(tables.len(), 16);
    room.wait(600);
    for (number, &entity) in tables.iter().enumerate() {
        let seconds = if number < 8 { 50 } else { 58 };
        let left = room.table(entity).time_left(Color::White, room.now);
        assert_eq!(left, Some(Duration::from_secs(seconds)), "table {number}");
        room.send(Action::Pause(false).by(Source::Seat(Color::White)).at(entity));
    }
    room.play(&tables[..8], "Qh5 Nf6 Qxf7#");
    room.play(&tables[8..12], "g4 Qh4#");
    // At the last four Black's flag falls, and each has to be ruled on.
    for (&entity, san) in tables[12..].iter().zip(["b3", "c3", "d3", "e3"]) {
        room.play(&[entity], san);
    }
    room.wait(62);
    while tables.iter().any(|&entity| room.table(entity).sheet.score().is_none()) {
        room.wait(0);
    }
    drop(room);

    let mut saved = scan(&DataFolder(folder.path().into())).unwrap();
    saved.sort_by_key(|listing| listing.summary.name(Color::White).to_owned());
    let winners = saved.iter().map(|it| it.summary.score().and_then(Score::winner));
    let expected =
        (0..16).map(|it| Some(if (8..12).contains(&it) { Color::Black } else { Color::White }));
    assert_eq!(Vec::from_iter(winners), Vec::from_iter(expected));
    assert_eq!(Room::open(Some(folder.path())).tables(), []);
}

#[test]
fn the_window_hears_only_of_the_table_that_it_watches() {
    let mut room = Room::open(None);
    let other = room.add_table(1);
    room.app.world_mut().resource_mut::<Messages<GameEvent>>().clear();
    room.play(&[other], "e4");
    assert!(room.app.world().resource::<Messages<GameEvent>>().is_empty());
    assert_eq!(room.app.world().resource::<Game>().moves().count(), 0);

    let revision = room.table(other).revision();
    room.send(Action::Watch.by(Source::Local).at(other));
    let late = Action::Resign(Color::Black).by(Source::Program);
    room.send(late.for_position_at(revision));
    room.wait(0);
    let game = room.app.world().resource::<Game>();
    assert_eq!((game.moves().count(), game.result()), (1, "*"));
    assert!(room.table(other).is_live(), "a late answer for the last table has landed here");

    let revision = game.revision();
    room.send(Action::GoHome.by(Source::Local));
    room.play(&[other], "e5 Nf3");
    assert!(room.app.world().resource::<Game>().revision() > revision);
    assert_eq!(room.table(other).running_clock(), Some(Color::Black));
}
