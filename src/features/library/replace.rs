//! What becomes of anything that has been read. It replaces a game in progress only after asking.

use bevy::prelude::*;

use super::{
    browser::{Browser, GAMES},
    opener::Opened,
};
use crate::{
    game::{Action, HomeTable, Notices, RequestExt, Storage},
    i18n::say,
    platform::Phase,
    record::Setup,
    storage::Import,
    theme::{MUTED, ThemeText},
    ui::{
        AddShortcut, ButtonStyle, Chord, Screen, UiCommand, button, children, close_dialog,
        command_button, dialog, footer_buttons, live_text, scrolling, type_style,
    },
};

const ASK_TO_REPLACE: Screen = Screen::Dialog("replace");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replacement>().add_screen_shortcut(
        ASK_TO_REPLACE,
        Chord::ENTER,
        replace_game(),
    );
    app.add_systems(Update, show_opened.in_set(Phase::Selection));
    app.add_systems(OnEnter(ASK_TO_REPLACE), spawn_dialog);
}

/// What would take the place of the game in progress, while the players are being asked.
#[derive(Resource, Default)]
struct Replacement(Option<Action>);

fn show_opened(
    mut commands: Commands,
    mut opened: ResMut<Messages<Opened>>,
    home: HomeTable,
    mut browser: ResMut<Browser>,
    mut replacement: ResMut<Replacement>,
    mut notices: ResMut<Notices>,
) {
    for Opened { import, warnings, was_chosen, saved_in, is_first } in opened.drain() {
        if is_first {
            notices.clear();
        }
        for warning in warnings {
            notices.add(say!("note", warning = warning));
        }
        let action = match import {
            Import::Position(board) => Action::Start(Box::new(Setup::from_board(board))),
            Import::Game(sheet) => {
                let file = saved_in.filter(|_| sheet.is_ours_to_annotate());
                Action::Replay(sheet, file)
            }
            Import::Games(games) => {
                if is_first {
                    (browser.file, browser.shows_file) = (Vec::new(), true);
                    commands.set_state(GAMES);
                }
                browser.file.extend(games);
                continue;
            }
        };
        // A replay gets a table of its own.
        let (_, game) = &*home;
        if game.is_live() && game.is_kept() && !was_chosen && matches!(action, Action::Start(_)) {
            replacement.0 = Some(action);
            commands.set_state(ASK_TO_REPLACE);
        } else {
            commands.set_state_if_neq(Screen::Game);
            commands.request(action);
        }
    }
}

fn replace_game() -> UiCommand {
    let confirm = |mut commands: Commands, mut replacement: ResMut<Replacement>| {
        if let Some(action) = replacement.0.take() {
            commands.request(action);
        }
        commands.set_state(Screen::Game);
    };
    UiCommand::new("Replace", confirm).caption(|| say!("replace"))
}

fn spawn_dialog(mut commands: Commands) {
    let fate = |storage: Option<Res<Storage>>, notices: Res<Notices>| {
        let is_safe = storage.is_some() && notices.save_error.is_none();
        if is_safe { say!("replace-saved") } else { say!("replace-not-saved") }
    };
    let body =
        scrolling(0.0, children![(live_text(fate), type_style(15.0, 400), ThemeText(MUTED))]);
    let buttons = children![
        button("Keep playing", say!("keep-playing"), ButtonStyle::Plain, close_dialog),
        command_button(replace_game(), ButtonStyle::Primary)
    ];
    let footer = children![footer_buttons(238.0, buttons)];
    commands.spawn(dialog(ASK_TO_REPLACE, say!("replace-title"), 440.0, body, footer));
}
