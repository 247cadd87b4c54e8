//! Seats, offers and events, with no board or window.

use std::time::{Duration, Instant};

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{permission::Denial, *};
use crate::{
    record::{Level, Occupant, Opponent, Setup},
    rules::{ByColor, Color},
    runtime::{self, Slept},
};

const BLACK: Asker = Asker::Seat(Color::Black);

struct Door(App);

impl Door {
    /// White is here, and Black is a seat that answers only when a test makes it.
    fn new(clock: &str) -> Self {
        let mut setup = Setup { clocks: ByColor::from_fn(|_| clock.parse().ok()), ..default() };
        setup.seats[Color::Black].occupant =
            Occupant::Computer(Opponent::BuiltIn { level: Level::FULL, adapts: false });
        let mut app = App::new();
        app.insert_resource(Launch { first_game: FirstGame::New(Box::new(setup)), ..default() });
        app.add_plugins((MinimalPlugins, runtime::plugin, plugin));
        app.insert_resource(TimeUpdateStrategy::ManualInstant(Instant::now()));
        app.update();
        Self(app)
    }

    fn game(&self) -> &Game {
        self.0.world().resource()
    }

    fn ask(&mut self, asker: Asker, action: Action) -> Vec<GameEvent> {
        self.0.world_mut().resource_mut::<Messages<GameEvent>>().clear();
        self.0.world_mut().write_message(action.by(asker));
        self.0.update();
        self.0.world_mut().resource_mut::<Messages<GameEvent>>().drain().collect()
    }

    fn denial(&mut self, asker: Asker, action: Action) -> Option<Denial> {
        match self.ask(asker, action)[..] {
            [GameEvent::Denied(denied, denial)] if denied == asker => Some(denial),
            _ => None,
        }
    }

    fn move_of(&self, san: &str) -> Action {
        Action::Play(self.game().board().parse_move(san).unwrap())
    }

    fn play(&mut self, moves: &str) {
        for san in moves.split(' ') {
            self.ask(Asker::Program, self.move_of(san));
        }
    }
}

#[test]
fn a_seat_acts_only_for_itself_and_a_refusal_is_answered() {
    let mut door = Door::new("");
    assert_eq!(door.denial(BLACK, door.move_of("e4")), Some(Denial::NotYourTurn));
    assert!(matches!(door.ask(Asker::Table, door.move_of("e4"))[..], [GameEvent::Moved(_)]));
    assert_eq!(door.denial(Asker::Table, door.move_of("e5")), Some(Denial::NotYourTurn));
    for (asker, action) in [
        (Asker::Table, Action::Resign(Color::Black)),
        (Asker::Table, Action::Undo),
        (Asker::Table, Action::DropFlag),
        (BLACK, Action::Resign(Color::White)),
        (BLACK, Action::Redo),
        (BLACK, Action::Start(default())),
    ] {
        assert_eq!(door.denial(asker, action), Some(Denial::NotYours));
    }
    assert_eq!((door.game().revision(), door.game().is_live()), (1, true));
}

#[test]
fn no_seat_moves_while_a_dialog_holds_the_clocks_but_an_embedder_may() {
    let mut door = Door::new("5");
    door.ask(Asker::Table, Action::Hold(Hold::Dialog));
    assert_eq!(door.denial(Asker::Table, door.move_of("e4")), Some(Denial::Waiting));
    door.play("e4");
    assert_eq!(door.denial(BLACK, door.move_of("e5")), Some(Denial::Waiting));
}

#[test]
fn an_offer_is_its_makers_whoever_is_to_move_and_only_the_other_seat_accepts_it() {
    let mut door = Door::new("");
    door.play("e4");
    door.ask(Asker::Table, Action::Offer(OfferKind::Draw));
    assert_eq!(door.game().offer, Some(Offer { kind: OfferKind::Draw, by: Some(Color::White) }));
    assert_eq!(door.denial(Asker::Table, Action::AcceptOffer), Some(Denial::NotYours));
    door.play("e5");
    assert_eq!(door.game().offer, None, "a move declines it");

    door.ask(Asker::Table, Action::Offer(OfferKind::Takeback));
    assert!(matches!(door.ask(BLACK, Action::AcceptOffer)[..], [GameEvent::Undone]));
    assert_eq!(door.game().moves().count(), 0);

    door.ask(BLACK, Action::Offer(OfferKind::Draw));
    let events = door.ask(Asker::Table, Action::AcceptOffer);
    assert!(matches!(events[..], [GameEvent::Declared, GameEvent::Ended]));

    door.ask(BLACK, Action::Offer(OfferKind::Rematch));
    door.ask(Asker::Table, Action::AcceptOffer);
    assert_eq!(door.game().setup().lone_person(), Some(Color::Black));
}

#[test]
fn a_sleep_pauses_the_game_at_no_cost_in_time() {
    let mut door = Door::new("1");
    door.play("e4 e5");
    let since = door.0.world().resource::<runtime::Now>().0;
    let woke = since + Duration::from_secs(3600);
    door.0.insert_resource(TimeUpdateStrategy::ManualInstant(woke));
    door.0.world_mut().write_message(Slept { since });
    door.0.update();
    assert!(door.game().paused);
    assert_eq!(door.game().time_left(Color::White, woke), Some(Duration::from_secs(60)));
}
