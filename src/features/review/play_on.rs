//! Playing on from the position on show.

use bevy::prelude::*;
use icondata_lu::{LuBot, LuPlay, LuUsers};

use super::note_dialog::is_studied;
use crate::{
    board::ViewedPosition,
    game::{Action, Preferences, RequestExt},
    i18n::say,
    rules::Variant,
    theme::MUTED,
    ui::{
        ACTIONS, AddShortcut, AddToSlot, ButtonStyle, Chord, Screen, Slot, UiCommand, children,
        column, command_button, dialog, label, open, scrolling, shown_when, tool,
    },
};

const PLAY_ON: Screen = Screen::Dialog("play on");
/// Under the dialog's own two buttons.
pub(crate) const PLAY_ON_CHOICES: Slot = Slot("play on choices");

pub(super) fn plugin(app: &mut App) {
    app.add_to_slot(ACTIONS, 84, || {
        let command = UiCommand::new("Play from here", open(PLAY_ON))
            .icon(LuPlay)
            .caption(|| say!("play-on"))
            // One board of a match cannot be played alone.
            .enabled_when(|viewed: ViewedPosition| {
                viewed.accepts_variations() && viewed.board().variant != Variant::Bughouse
            });
        (tool(command), shown_when(is_studied))
    });
    app.add_screen_shortcut(PLAY_ON, Chord::ENTER, play_a_friend())
        .add_systems(OnEnter(PLAY_ON), spawn_dialog);
}

fn spawn_dialog(mut commands: Commands) {
    let body = scrolling(0.0, children![label(say!("play-on-detail"), 14.0, 400, MUTED)]);
    let buttons = children![
        command_button(play_a_friend(), ButtonStyle::Primary),
        command_button(play_the_computer(), ButtonStyle::Plain),
        (column(8.0), PLAY_ON_CHOICES),
    ];
    commands.spawn(dialog(
        PLAY_ON,
        say!("play-from-here"),
        420.0,
        body,
        children![(column(8.0), buttons)],
    ));
}

fn play_a_friend() -> UiCommand {
    play_on("Play a friend", false).icon(LuUsers).caption(|| say!("play-a-friend"))
}

fn play_the_computer() -> UiCommand {
    play_on("Play the computer", true).icon(LuBot).live_caption(|preferences: Res<Preferences>| {
        say!("play-the-computer", level = preferences.new_game.usable_level().number())
    })
}

/// The computer keeps the seat that it had, or else takes the side that is not to move.
fn play_on(name: &'static str, with_computer: bool) -> UiCommand {
    let start =
        move |mut commands: Commands, viewed: ViewedPosition, preferences: Res<Preferences>| {
            let (earlier, history) = (viewed.game.setup(), viewed.history());
            let mut setup = earlier.same_names(earlier.start);
            if with_computer {
                let person = earlier.lone_person().unwrap_or(history.board().turn);
                setup.seat_computer(!person, preferences.new_game.usable_level());
            }
            commands.set_state(Screen::Game);
            commands.request(Action::Continue(Box::new(setup), history.moves()));
        };
    UiCommand::new(name, start)
        .enabled_when(|viewed: ViewedPosition| viewed.history().outcome().is_none())
}
