//! Asking who resigns, answering an offer, and making the clocks wait for questions and dialogs.

use bevy::{input_focus::InputFocus, prelude::*};

use super::slots::AddAnswer;
use crate::{
    board::board_pressed,
    game::{
        Action, ClockHold, GameEvent, Offer, OfferKind, RequestExt, View, position_changed,
        requesting,
    },
    i18n::{players, say},
    platform::Phase,
    rules::Color,
    ui::{
        command::UiCommand,
        keyboard::EscapePressed,
        phase::UiPhase,
        screen::Screen,
        status::{AddStatus, Priority, Status, StatusLine},
        widgets::ButtonStyle,
    },
};

const ACCEPT: &str = "Accept";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ResignPrompt>();
    app.add_status(Priority::Confirmation, resign_status).add_status(Priority::Offer, offer_status);
    let accept = answer(ACCEPT, Action::AcceptOffer).caption(|| say!("accept"));
    let decline = |is_from_here| {
        let is_that_offer = move |game: Res<View>| {
            game.offer.is_some_and(|offer| offer.by.is_none() == is_from_here)
        };
        answer("Decline", Action::DeclineOffer)
            .caption(|| say!("decline"))
            .enabled_when(is_that_offer)
    };
    app.add_answer(10, ButtonStyle::Primary, accept)
        .add_safe_answer(20, ButtonStyle::Plain, decline(true))
        .add_answer(20, ButtonStyle::Plain, decline(false))
        .add_answer(30, ButtonStyle::Plain, resigns("White resigns", Color::White))
        .add_answer(40, ButtonStyle::Plain, resigns("Black resigns", Color::Black))
        .add_safe_answer(50, ButtonStyle::Plain, play_on())
        .add_suggestion(100, withdraw());

    app.add_observer(|_: On<EscapePressed>, commands: Commands| dismiss(commands))
        .add_observer(answer_no);
    app.add_systems(OnExit(Screen::Game), dismiss);
    app.add_systems(
        Update,
        (
            // As over the board, touching a piece declines an offer.
            (dismiss.run_if(board_pressed), hold_clocks).in_set(Phase::Selection),
            close_resign_prompt.run_if(position_changed).in_set(Phase::Follow),
            unfocus_accept.in_set(Phase::Follow),
            // Questions also come and go with this update's requests.
            hold_clocks.in_set(UiPhase::Build),
        ),
    );
}

#[derive(Resource, Default)]
pub(super) struct ResignPrompt {
    pub is_open: bool,
}

/// Answers no to whatever the panel is asking.
#[derive(Event)]
pub(crate) struct DismissPrompts;

fn dismiss(mut commands: Commands) {
    commands.trigger(DismissPrompts);
}

fn answer_no(
    _: On<DismissPrompts>,
    mut commands: Commands,
    game: Res<View>,
    mut prompt: ResMut<ResignPrompt>,
) {
    prompt.is_open = false;
    if game.offer == Some(Offer { kind: OfferKind::Draw, by: None }) {
        commands.request(Action::DeclineOffer);
    }
}

fn close_resign_prompt(mut prompt: ResMut<ResignPrompt>) {
    prompt.is_open = false;
}

/// A key that was aimed at one offer must not accept another that has taken its place.
fn unfocus_accept(
    mut events: MessageReader<GameEvent>,
    names: Query<&Name>,
    mut focus: ResMut<InputFocus>,
) {
    let is_new = events.read().filter(|event| matches!(event, GameEvent::Offered)).count() > 0;
    if is_new && names.iter_many(focus.get()).any(|name| name.as_str() == ACCEPT) {
        focus.clear();
    }
}

fn hold_clocks(
    mut commands: Commands,
    game: Res<View>,
    screen: Res<State<Screen>>,
    status: Res<StatusLine>,
) {
    let hold = if game.setup().is_played_elsewhere() {
        ClockHold::None
    } else if *screen != Screen::Game {
        ClockHold::Dialog
    } else if status.has_any(&[Priority::Confirmation, Priority::Advice, Priority::Failure]) {
        ClockHold::Question
    } else {
        ClockHold::None
    };
    if hold != game.hold {
        commands.request(Action::Hold(hold));
    }
}

fn resign_status(prompt: Res<ResignPrompt>, game: Res<View>) -> Option<Status> {
    prompt.is_open.then(|| {
        let is_alone = game.setup().lone_person().is_some();
        Status::plain(
            if is_alone { say!("ask-resign") } else { say!("ask-who-resigns") },
            String::new(),
        )
    })
}

fn resigns(name: &'static str, loser: Color) -> UiCommand {
    UiCommand::new(name, requesting(Action::Resign(loser)))
        .live_caption(move |game: Res<View>| {
            say!("player-resigns", name = players::short_name(game.setup(), loser))
        })
        .enabled_when(move |prompt: Res<ResignPrompt>, game: Res<View>| {
            prompt.is_open && game.permits_locally(&Action::Resign(loser))
        })
}

fn play_on() -> UiCommand {
    UiCommand::new("Play on", dismiss)
        .caption(|| say!("play-on"))
        .enabled_when(|prompt: Res<ResignPrompt>| prompt.is_open)
}

fn offer_status(game: Res<View>) -> Option<Status> {
    let mut status = Status::of_offer(&game, game.offer?);
    if let Some(by) = game.offer?.by.filter(|_| !game.permits_locally(&Action::AcceptOffer)) {
        status.detail = say!("offer-waiting", name = players::name(game.setup(), !by));
    }
    Some(status)
}

fn answer(name: &'static str, action: Action) -> UiCommand {
    UiCommand::new(name, requesting(action)).enabled_when(|game: Res<View>| {
        game.offer.is_some() && game.permits_locally(&Action::AcceptOffer)
    })
}

/// The computer answers at once, so only an offer to a guest stands long enough.
fn withdraw() -> UiCommand {
    UiCommand::new("Withdraw", requesting(Action::DeclineOffer))
        .caption(|| say!("withdraw"))
        .enabled_when(|game: Res<View>| {
            let (seats, by) = (&game.setup().seats, game.offer.and_then(|offer| offer.by));
            by.is_some_and(|by| seats[by].is_here() && seats[!by].guest().is_some())
        })
}
