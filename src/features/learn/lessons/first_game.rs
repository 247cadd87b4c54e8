//! After the lessons: the offer of a real game, made easy for a beginner.

use bevy::prelude::*;

use crate::{
    features::learn::{commands::start, learner::Learner},
    i18n::say,
    record::{Aids, Handicap, Level, Odds, Setup},
    rules::{Color, Variant},
    theme::TEXT,
    ui::{
        ButtonStyle, Screen, button, children, choices, close_command, command_button, dialog,
        evenly, footer_buttons, label, scrolling,
    },
};

pub(super) const FIRST_GAME: Screen = Screen::Dialog("first game");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(FIRST_GAME), spawn_dialog);
}

/// The other side goes without its queen, and gives less each time that the beginner wins.
fn with_odds() -> Setup {
    let odds = Odds { given: Some((Color::Black, Handicap::Queen)), adaptive: true };
    Setup { odds, ..Setup::from_board(odds.start()) }
}

/// The learner has White, with hints and the coach.
pub(super) fn play_with_help(
    game: Setup,
    computer: Option<Level>,
) -> impl FnMut(Commands, Learner) {
    move |mut commands, learner| {
        let mut setup = game.clone();
        if let Some(level) = computer {
            setup.seat_computer(Color::Black, level);
        }
        let seat = &mut setup.seats[Color::White];
        (seat.name, seat.aids) =
            (learner.name().into(), Aids { hints: true, coach: game.start.variant.is_standard() });
        start(&mut commands, setup);
    }
}

fn spawn_dialog(mut commands: Commands) {
    let offer = |name, style, game: &Setup, computer: Option<Level>| {
        let play = play_with_help(game.clone(), computer);
        evenly(button(
            name,
            if computer.is_some() { say!("computer") } else { say!("a-friend") },
            style,
            play,
        ))
    };
    let (chess, race, easiest) =
        (with_odds(), Setup::from_board(Variant::PawnRace.start()), Level::all().next());
    let body = children![
        label(say!("first-game-detail"), 15.0, 400, TEXT),
        choices(
            say!("first-game-chess"),
            children![
                offer("First game with the computer", ButtonStyle::Primary, &chess, easiest),
                offer("First game with a friend", ButtonStyle::Plain, &chess, None),
            ]
        ),
        choices(
            say!("first-game-race"),
            children![
                offer("Race with the computer", ButtonStyle::Plain, &race, easiest),
                offer("Race with a friend", ButtonStyle::Plain, &race, None),
            ]
        ),
    ];
    let footer = children![footer_buttons(
        120.0,
        children![command_button(close_command(), ButtonStyle::Quiet)]
    )];
    commands.spawn(dialog(FIRST_GAME, say!("first-game"), 520.0, scrolling(14.0, body), footer));
}
