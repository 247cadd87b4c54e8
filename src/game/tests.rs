//! Seats, offers and events, with no board or window.

use std::time::{Duration, Instant};

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{permission::Denial, *};
use crate::{
    platform::{self, SystemSlept},
    record::{Level, Occupant, Opponent, Setup},
    rules::{ByColor, Color},
};

const BLACK: Source = Source::Seat(Color::Black);

struct GameApp(App);

impl GameApp {
    /// White is here, and Black is a seat that answers only when a test makes it.
    fn new(clock: &str) -> Self {
        let mut setup = Setup { clocks: ByColor::from_fn(|_| clock.parse().ok()), ..default() };
        setup.seats[Color::Black].occupant =
            Occupant::Computer(Opponent::BuiltIn { level: Level::FULL, adapts: false });
        let mut app = App::new();
        app.insert_resource(Launch { first_game: FirstGame::New(Box::new(setup)), ..default() });
        app.add_plugins((MinimalPlugins, platform::plugin, plugin));
        app.insert_resource(TimeUpdateStrategy::ManualInstant(Instant::now()));
        app.update();
        Self(app)
    }

    fn game(&self) -> &View {
        self.0.world().resource()
    }

    fn ask(&mut self, source: Source, action: Action) -> Vec<GameEvent> {
        self.0.world_mut().resource_mut::<Messages<GameEvent>>().clear();
        self.0.world_mut().write_message(action.by(source));
        self.0.update();
        self.0.world_mut().resource_mut::<Messages<GameEvent>>().drain().collect()
    }

    fn denial(&mut self, source: Source, action: Action) -> Option<Denial> {
        match self.ask(source, action)[..] {
            [GameEvent::Denied(denied, denial)] if denied == source => Some(denial),
            _ => None,
        }
    }

    fn move_of(&self, san: &str) -> Action {
        Action::Play(self.game().board().parse_move(san).unwrap())
    }

    fn play(&mut self, moves: &str) {
        for san in moves.split(' ') {
            self.ask(Source::Program, self.move_of(san));
        }
    }
}

#[test]
fn a_seat_acts_only_for_itself_and_a_refusal_is_answered() {
    let mut app = GameApp::new("");
    assert_eq!(app.denial(BLACK, app.move_of("e4")), Some(Denial::NotYourTurn));
    assert!(matches!(app.ask(Source::Local, app.move_of("e4"))[..], [GameEvent::Moved(_)]));
    assert_eq!(app.denial(Source::Local, app.move_of("e5")), Some(Denial::NotYourTurn));
    for (source, action) in [
        (Source::Local, Action::Resign(Color::Black)),
        (Source::Local, Action::Undo),
        (Source::Local, Action::DropFlag),
        (BLACK, Action::Resign(Color::White)),
        (BLACK, Action::Redo),
        (BLACK, Action::Start(default())),
    ] {
        assert_eq!(app.denial(source, action), Some(Denial::NotYours));
    }
    assert_eq!((app.game().revision(), app.game().is_live()), (1, true));
}

#[test]
fn no_seat_moves_while_a_dialog_holds_the_clocks_but_an_embedder_may() {
    let mut app = GameApp::new("5");
    app.ask(Source::Local, Action::Hold(ClockHold::Dialog));
    assert_eq!(app.denial(Source::Local, app.move_of("e4")), Some(Denial::Waiting));
    app.play("e4");
    assert_eq!(app.denial(BLACK, app.move_of("e5")), Some(Denial::Waiting));
}

#[test]
fn an_offer_is_its_makers_whoever_is_to_move_and_only_the_other_seat_accepts_it() {
    let mut app = GameApp::new("");
    app.play("e4");
    app.ask(Source::Local, Action::Offer(OfferKind::Draw));
    assert_eq!(app.game().offer, Some(Offer { kind: OfferKind::Draw, by: Some(Color::White) }));
    assert_eq!(app.denial(Source::Local, Action::AcceptOffer), Some(Denial::NotYours));
    app.play("e5");
    assert_eq!(app.game().offer, None, "a move declines it");

    app.ask(Source::Local, Action::Offer(OfferKind::Takeback));
    assert!(matches!(app.ask(BLACK, Action::AcceptOffer)[..], [GameEvent::Undone]));
    assert_eq!(app.game().sheet.history().plies(), 0);

    app.ask(BLACK, Action::Offer(OfferKind::Draw));
    let events = app.ask(Source::Local, Action::AcceptOffer);
    assert!(matches!(events[..], [GameEvent::Declared, GameEvent::Ended]));

    app.ask(BLACK, Action::Offer(OfferKind::Rematch));
    app.ask(Source::Local, Action::AcceptOffer);
    assert_eq!(app.game().setup().lone_person(), Some(Color::Black));
}

#[test]
fn a_sleep_pauses_the_game_at_no_cost_in_time() {
    let mut app = GameApp::new("1");
    app.play("e4 e5");
    let since = app.0.world().resource::<platform::Now>().0;
    let woke = since + Duration::from_secs(3600);
    app.0.insert_resource(TimeUpdateStrategy::ManualInstant(woke));
    app.0.world_mut().write_message(SystemSlept { since });
    app.0.update();
    assert!(app.game().paused);
    assert_eq!(app.game().time_left(Color::White, woke), Some(Duration::from_secs(60)));
}
