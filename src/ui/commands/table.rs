//! One row for each command.

use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use super::row::{
    Chord::{Bare, Command as Ctrl, ShiftCommand as CtrlShift},
    Command,
};
use crate::{
    board::{Explanation, Flipped, Shown},
    computer::{AskForHint, Failure, Trouble},
    game::{Action, Asker, Game, Mode, Notices, OfferKind},
    record::{End, Level, Occupant, Opponent, Setup},
    rules::{Color, NodeId},
    text::shorten,
    ui::{
        facts::Facts,
        state::{
            dialog::{Dialog, DialogRequest},
            prompt::{AsksWhoResigns, DismissQuestions},
            transfer::Transfer,
        },
    },
    words::{players, say},
};

/// The commands that have keys, in the order of the list under F1.
pub(crate) static KEYED: &[&Command] = &[
    &BACK,
    &FORWARD,
    &FIRST,
    &LAST,
    &UNDO,
    &REDO,
    &PAUSE,
    &DRAW,
    &RESIGN,
    &HINT,
    &FLIP,
    &NEW_GAME,
    &GAMES,
    &SETTINGS,
    &OPEN_FILE,
    &SAVE_COPY,
    &COPY_PGN,
    &COPY_FEN,
    &PASTE,
    &FULL_SCREEN,
    &KEYS,
    &QUIT,
];

fn request(commands: &mut Commands, action: Action) {
    commands.write_message(action.by(Asker::Table));
}

fn post(commands: &mut Commands, message: impl Message) {
    commands.write_message(message);
}

/// Moves the cursor, which ends any explanation of a move tried at the last place.
pub(crate) fn show(commands: &mut Commands, go: impl FnOnce(&mut Shown, &Game) + Send + 'static) {
    commands.queue(|world: &mut World| {
        world.resource_scope(|world, mut shown: Mut<Shown>| go(&mut shown, world.resource()));
        world.resource_mut::<Explanation>().set_if_neq(Explanation::None);
    });
}

fn step_to(commands: &mut Commands, node: Option<NodeId>) {
    if let Some(node) = node {
        show(commands, move |shown, _| shown.step_to(node));
    }
}

// Looking through the game.

pub(crate) static FIRST: Command = Command {
    name: "First",
    caption: |_| "«".into(),
    keys: &[Bare(Key::Home)],
    help: || say!("help-first"),
    send: |facts, commands| step_to(commands, Some(facts.shown.cursor.first(&facts.game))),
    ..BACK
};

pub(crate) static BACK: Command = Command {
    name: "Back",
    caption: |_| "‹".into(),
    keys: &[Bare(Key::ArrowLeft)],
    help: || say!("help-back"),
    is_possible: |facts| facts.shown.cursor.previous(&facts.game).is_some(),
    send: |facts, commands| step_to(commands, facts.shown.cursor.previous(&facts.game)),
    ..Command::PLAIN
};

pub(crate) static FORWARD: Command = Command {
    name: "Forward",
    caption: |_| "›".into(),
    keys: &[Bare(Key::ArrowRight)],
    help: || say!("help-forward"),
    is_possible: |facts| facts.shown.cursor.next(&facts.game).is_some(),
    send: |facts, commands| step_to(commands, facts.shown.cursor.next(&facts.game)),
    ..Command::PLAIN
};

pub(crate) static LAST: Command = Command {
    name: "Last",
    caption: |_| "»".into(),
    keys: &[Bare(Key::End)],
    help: || say!("help-last"),
    send: |facts, commands| step_to(commands, Some(facts.shown.cursor.last(&facts.game))),
    ..FORWARD
};

pub(crate) static SHOW_MATE: Command = Command {
    name: "Show a possible mate",
    caption: |_| say!("show-possible-mate"),
    is_possible: |facts| possible_mate(facts).is_some() && facts.shown.is_live(),
    send: |facts, commands| {
        if let (Some(first), now) = (possible_mate(facts), facts.now.0) {
            show(commands, move |shown, game| shown.take_detour(first, game, now));
        }
    },
    ..Command::PLAIN
};

fn possible_mate(facts: &Facts) -> Option<NodeId> {
    facts.game.sheet.standing()?.possible_mate
}

pub(crate) static FLIP: Command = Command {
    name: "Flip",
    caption: |_| say!("flip"),
    keys: &[Ctrl('f')],
    help: || say!("help-flip"),
    send: |facts, commands| {
        if facts.layout.is_face_to_face() {
            request(commands, Action::SwapEnds);
        } else {
            commands.queue(|world: &mut World| world.resource_mut::<Flipped>().0 ^= true);
        }
    },
    ..Command::PLAIN
};

// Playing.

pub(crate) static UNDO: Command = Command {
    name: "Undo",
    caption: |_| say!("undo"),
    keys: &[Ctrl('z')],
    help: || say!("undo"),
    is_possible: |facts| facts.game.can_take_back(facts.game.setup().lone_person()),
    send: |_, commands| request(commands, Action::Offer(OfferKind::Takeback)),
    ..Command::PLAIN
};

pub(crate) static REDO: Command = Command {
    name: "Redo",
    caption: |_| say!("redo"),
    keys: &[Ctrl('y'), CtrlShift('z')],
    help: || say!("redo"),
    is_possible: |facts| facts.game.can_redo(),
    send: |_, commands| request(commands, Action::Redo),
    ..Command::PLAIN
};

pub(crate) static PAUSE: Command = Command {
    name: "Pause",
    caption: |facts| if facts.game.paused { say!("resume") } else { say!("pause") },
    keys: &[Bare(Key::Space)],
    help: || say!("help-pause"),
    is_possible: |facts| facts.game.can_pause(),
    send: |facts, commands| request(commands, Action::Pause(!facts.game.paused)),
    ..Command::PLAIN
};

pub(crate) static DRAW: Command = Command {
    name: "Draw",
    caption: |facts| if can_claim(facts) { say!("claim") } else { say!("draw") },
    keys: &[Ctrl('d')],
    help: || say!("help-draw"),
    send: |facts, commands| {
        request(
            commands,
            if can_claim(facts) { Action::ClaimDraw } else { Action::Offer(OfferKind::Draw) },
        );
    },
    ..RESIGN
};

pub(crate) fn can_claim(facts: &Facts) -> bool {
    facts.game.sheet.history().claim().is_some()
}

pub(crate) static RESIGN: Command = Command {
    name: "Resign",
    caption: |_| say!("resign"),
    keys: &[Ctrl('r')],
    help: || say!("resign"),
    is_possible: |facts| {
        facts.game.is_live() && facts.game.color_in_hand().is_some() && !facts.is_asking()
    },
    send: |_, commands| commands.insert_resource(AsksWhoResigns(true)),
    ..Command::PLAIN
};

pub(crate) static HINT: Command = Command {
    name: "Hint",
    caption: |_| say!("hint"),
    keys: &[Ctrl('h')],
    help: || say!("help-hint"),
    is_possible: |facts| {
        facts.game.accepts_moves()
            && facts.game.seat_to_move().aids.hints
            && facts.shown.is_live()
            && !facts.is_asking()
    },
    send: |_, commands| post(commands, AskForHint),
    ..Command::PLAIN
};

pub(crate) static REMATCH: Command = Command {
    name: "Rematch",
    caption: |_| say!("rematch"),
    is_possible: |facts| facts.rematch_guard.has_passed(*facts.now),
    send: |_, commands| request(commands, Action::Offer(OfferKind::Rematch)),
    ..Command::PLAIN
};

pub(crate) static SAME_PAIR: Command = Command {
    name: "Same pair again",
    caption: |facts| match &facts.last_pair.0 {
        Some(setup) => say!(
            "same-pair",
            white = short_name(setup, Color::White),
            black = short_name(setup, Color::Black)
        ),
        None => String::new(),
    },
    is_possible: |facts| facts.last_pair.0.is_some() && !facts.is_asking(),
    send: |facts, commands| {
        if let Some(setup) = &facts.last_pair.0 {
            request(commands, Action::Start(Box::new(setup.clone())));
        }
    },
    ..Command::PLAIN
};

/// Short enough for a button.
fn short_name(setup: &Setup, color: Color) -> String {
    shorten(&players::name(setup, color), 10)
}

pub(crate) static PLAY_FROM_HERE: Command = Command {
    name: "Play from here",
    caption: |_| say!("play-from-here"),
    is_possible: |facts| {
        facts.game.mode == Mode::Replaying && facts.shown.board().outcome().is_none()
    },
    send: |facts, commands| {
        request(commands, Action::Start(Box::new(Setup::from_board(*facts.shown.board()))))
    },
    ..Command::PLAIN
};

// Answers to the panel's questions.

pub(crate) static ACCEPT: Command = Command {
    name: "Accept",
    caption: |_| say!("accept"),
    is_possible: |facts| facts.game.offer.is_some_and(|offer| offer.by.is_none()),
    send: |_, commands| request(commands, Action::AcceptOffer),
    ..Command::PLAIN
};

pub(crate) static DECLINE: Command = Command {
    name: "Decline",
    caption: |_| say!("decline"),
    send: |_, commands| request(commands, Action::DeclineOffer),
    ..ACCEPT
};

pub(crate) static WHITE_RESIGNS: Command = resigns::<true>("White resigns");
pub(crate) static BLACK_RESIGNS: Command = resigns::<false>("Black resigns");

const fn resigns<const WHITE: bool>(name: &'static str) -> Command {
    const fn loser(is_white: bool) -> Color {
        if is_white { Color::White } else { Color::Black }
    }
    Command {
        name,
        caption: |facts| {
            say!("player-resigns", name = short_name(facts.game.setup(), loser(WHITE)))
        },
        is_possible: |facts| {
            facts.asks_who_resigns.0 && facts.game.setup().seats[loser(WHITE)].is_here()
        },
        send: |_, commands| request(commands, Action::Resign(loser(WHITE))),
        ..Command::PLAIN
    }
}

pub(crate) static PLAY_ON: Command = Command {
    name: "Play on",
    caption: |_| say!("play-on"),
    is_possible: |facts| facts.asks_who_resigns.0,
    send: |_, commands| post(commands, DismissQuestions),
    ..Command::PLAIN
};

pub(crate) static THINK_AGAIN: Command = Command {
    name: "Think again",
    caption: |_| say!("think-again"),
    is_possible: |facts| facts.warning.0.is_some(),
    ..PLAY_ON
};

pub(crate) static PLAY_ANYWAY: Command = Command {
    name: "Play it anyway",
    caption: |_| say!("play-anyway"),
    send: |_, commands| request(commands, Action::ConfirmMove),
    ..THINK_AGAIN
};

pub(crate) static USE_BUILT_IN: Command = Command {
    name: "Use the built-in engine",
    caption: |_| say!("use-built-in"),
    is_possible: |facts| facts.trouble.0.is_some() && !facts.is_asking(),
    send: |facts, commands| {
        let level = facts.preferences.new_game.level().unwrap_or(Level::FIRST_CHOICE);
        let built_in = Occupant::Computer(Opponent::BuiltIn { level, adapts: false });
        request(commands, Action::Reseat(facts.game.board().turn, built_in));
    },
    ..Command::PLAIN
};

pub(crate) static TRY_AGAIN: Command = Command {
    name: "Try again",
    caption: |_| say!("try-again"),
    is_possible: |facts| matches!(facts.trouble.0, Some(Failure::Program(_))) && !facts.is_asking(),
    send: |_, commands| commands.insert_resource(Trouble(None)),
    ..Command::PLAIN
};

pub(crate) static DISMISS_NOTICES: Command = Command {
    name: "Dismiss",
    caption: |_| "×".into(),
    is_possible: |facts| facts.notices.can_be_cleared(),
    send: |_, commands| commands.queue(|world: &mut World| world.resource_mut::<Notices>().clear()),
    ..Command::PLAIN
};

// Dialogs and files.

/// These work over any dialog but the one that waits for the system's.
const ANYWHERE: Command = Command {
    works_in_dialogs: true,
    is_possible: |facts| *facts.dialog != Dialog::Waiting,
    ..Command::PLAIN
};

pub(crate) static NEW_GAME: Command = Command {
    name: "New game",
    caption: |_| say!("new-game"),
    keys: &[Ctrl('n')],
    help: || say!("new-game"),
    send: |_, commands| post(commands, DialogRequest::Open(Dialog::NewGame)),
    ..ANYWHERE
};

pub(crate) static GAMES: Command = Command {
    name: "Games",
    caption: |_| say!("games"),
    keys: &[Ctrl('g')],
    help: || say!("help-games"),
    send: |_, commands| post(commands, DialogRequest::Open(Dialog::Games)),
    ..ANYWHERE
};

pub(crate) static SETTINGS: Command = Command {
    name: "Settings",
    caption: |_| say!("settings"),
    keys: &[Ctrl(',')],
    help: || say!("settings"),
    send: |_, commands| post(commands, DialogRequest::Open(Dialog::Settings)),
    ..ANYWHERE
};

pub(crate) static KEYS: Command = Command {
    name: "Keys",
    caption: |_| say!("keys"),
    keys: &[Bare(Key::F1)],
    help: || say!("help-keys"),
    send: |_, commands| post(commands, DialogRequest::Open(Dialog::Keys)),
    ..ANYWHERE
};

pub(crate) static RENAME_NEAR: Command = rename::<true>("Rename near player");
pub(crate) static RENAME_FAR: Command = rename::<false>("Rename far player");

const fn rename<const NEAR: bool>(name: &'static str) -> Command {
    fn color(facts: &Facts, is_near: bool) -> Color {
        facts.layout.color_at(if is_near { End::Near } else { End::Far })
    }
    Command {
        name,
        is_possible: |facts| {
            facts.game.mode == Mode::Playing
                && facts.game.setup().seats[color(facts, NEAR)].is_here()
        },
        send: |facts, commands| {
            post(commands, DialogRequest::Open(Dialog::Rename(color(facts, NEAR))))
        },
        ..Command::PLAIN
    }
}

pub(crate) static OPEN_FILE: Command = Command {
    name: "Open…",
    caption: |_| say!("open-file"),
    keys: &[Ctrl('o')],
    help: || say!("help-open-file"),
    send: |_, commands| post(commands, Transfer::OpenFile),
    ..ANYWHERE
};

pub(crate) static SAVE_COPY: Command = Command {
    name: "Save a copy…",
    caption: |_| say!("save-copy"),
    keys: &[Ctrl('s')],
    help: || say!("help-save-copy"),
    send: |_, commands| post(commands, Transfer::SaveCopy),
    ..ANYWHERE
};

pub(crate) static COPY_PGN: Command = Command {
    name: "Copy PGN",
    caption: |_| say!("copy-pgn"),
    keys: &[Ctrl('c')],
    help: || say!("copy-pgn"),
    send: |_, commands| post(commands, Transfer::CopyPgn),
    ..ANYWHERE
};

pub(crate) static COPY_FEN: Command = Command {
    name: "Copy FEN",
    caption: |_| say!("copy-fen"),
    keys: &[CtrlShift('c')],
    help: || say!("copy-fen"),
    send: |_, commands| post(commands, Transfer::CopyFen),
    ..ANYWHERE
};

pub(crate) static PASTE: Command = Command {
    name: "Paste",
    caption: |_| say!("paste"),
    keys: &[Ctrl('v')],
    help: || say!("help-paste"),
    send: |_, commands| post(commands, Transfer::Paste),
    ..ANYWHERE
};

// The window.

pub(crate) static FULL_SCREEN: Command = Command {
    name: "Full screen",
    keys: &[Bare(Key::F11)],
    help: || say!("help-full-screen"),
    works_in_dialogs: true,
    send: |_, commands| commands.run_system_cached(toggle_full_screen),
    ..Command::PLAIN
};

fn toggle_full_screen(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

pub(crate) static QUIT: Command = Command {
    name: "Quit",
    keys: &[Ctrl('q')],
    help: || say!("help-quit"),
    works_in_dialogs: true,
    send: |_, commands| post(commands, AppExit::Success),
    ..Command::PLAIN
};
