//! The layout of the settings dialog.

use bevy::prelude::*;

use super::change::{Change, SETTINGS};
use crate::{
    game::Preferences,
    i18n::{Language, say},
    storage::{BoardTheme, Notation, Seating, Settings},
    theme::TEXT,
    ui::{
        AccessibleName, AddShortcut, AddToSlot, ButtonStyle, Chord, MENU, Slot, UiCommand, bind,
        button, button_with, children, children_from, chosen_when, close_command, column,
        command_button, dialog, done_button, filling, footer_buttons, label, open, row, scrolling,
        segments, show_keys, tool,
    },
};

/// After the dialog's own settings.
pub(crate) const MORE_SETTINGS: Slot = Slot("more settings");

pub(crate) fn plugin(app: &mut App) {
    let settings = || UiCommand::new("Settings", open(SETTINGS)).caption(|| say!("settings"));
    app.add_global_shortcut(440, Chord::Ctrl(','), settings())
        .add_to_slot(MENU, 40, move || tool(settings().icon(icondata_lu::LuSettings)))
        .add_screen_shortcut(SETTINGS, Chord::ENTER, close_command())
        .add_systems(OnEnter(SETTINGS), spawn_dialog);
}

fn spawn_dialog(mut commands: Commands) {
    let themes = [
        ("Wood", say!("theme-wood"), BoardTheme::Wood),
        ("Slate", say!("theme-slate"), BoardTheme::Slate),
        ("High contrast", say!("theme-high-contrast"), BoardTheme::HighContrast),
    ];
    let seatings = [
        ("White below", say!("seating-white-below"), Seating::WhiteBelow),
        ("Black below", say!("seating-black-below"), Seating::BlackBelow),
        ("Turn each move", say!("seating-turning"), Seating::Turning),
        ("Face to face", say!("seating-face-to-face"), Seating::FaceToFace),
    ];
    let volumes = [("Off", 0), ("25%", 25), ("50%", 50), ("75%", 75), ("100%", 100)]
        .map(|(name, volume)| (name, say!("volume", percent = volume), volume));
    let languages =
        Language::all().map(|language| (language.name(), language.name().into(), Some(language)));
    let languages = [("System", say!("language-of-system"), None)].into_iter().chain(languages);
    let notations = [
        ("Local letters", say!("notation-local"), Notation::Local),
        ("English letters", say!("notation-english"), Notation::English),
        ("Figurines", say!("notation-figurines"), Notation::Figurines),
    ];
    let sizes = [("Text 100%", 100), ("Text 115%", 115), ("Text 135%", 135), ("Text 160%", 160)]
        .map(|(name, size)| (name, say!("volume", percent = size), size));
    let body = children![
        segments(say!("board"), options(themes, Change::Theme)),
        segments(say!("seating"), options(seatings, Change::Seating)),
        segments(say!("sound"), options(volumes, Change::Volume)),
        (
            column(6.0),
            children![
                switch("Mark possible moves", say!("setting-move-marks"), |settings| &mut settings
                    .move_marks),
                switch("Coordinates", say!("setting-coordinates"), |settings| &mut settings
                    .coordinates),
                switch("Animation", say!("setting-animation"), |settings| &mut settings.animation),
                switch("Always promote to a queen", say!("setting-always-queen"), |settings| {
                    &mut settings.always_queen
                }),
                switch("Explain illegal moves", say!("setting-explanations"), |settings| {
                    &mut settings.explanations
                }),
            ],
        ),
        segments(say!("language"), options(languages, Change::Language)),
        segments(say!("notation"), options(notations, Change::Notation)),
        segments(say!("text-size"), options(sizes, Change::TextSize)),
        (column(12.0), MORE_SETTINGS),
    ];
    let footer = children![command_button(show_keys(), ButtonStyle::Plain), done_button()];
    commands.spawn(dialog(
        SETTINGS,
        say!("settings"),
        620.0,
        scrolling(12.0, body),
        children![footer_buttons(238.0, footer)],
    ));
}

fn options<T, I: IntoIterator<Item = (&'static str, String, T)>>(
    options: I,
    change: fn(T) -> Change,
) -> impl Bundle + use<T, I> {
    let buttons = options.into_iter().map(|(name, caption, value)| {
        let change = change(value);
        (
            button(name, caption, ButtonStyle::Quiet, change.handler()),
            chosen_when(move |preferences: Res<Preferences>| change.is_chosen(&preferences)),
        )
    });
    children_from(buttons)
}

fn switch(
    name: &'static str,
    caption: String,
    setting: fn(&mut Settings) -> &mut bool,
) -> impl Bundle {
    let change = Change::Toggle(setting);
    let state = bind(move |preferences: Res<Preferences>| {
        Text(if change.is_chosen(&preferences) { say!("on") } else { say!("off") })
    });
    let button = (
        button_with(name, state, ButtonStyle::Plain, change.handler()),
        AccessibleName(caption.clone()),
        chosen_when(move |preferences: Res<Preferences>| change.is_chosen(&preferences)),
    );
    (
        row(8.0),
        children![
            (filling(row(0.0)), children![label(caption, 15.0, 400, TEXT)]),
            (Node { width: px(72), ..row(0.0) }, children![button])
        ],
    )
}
