//! The settings dialog. Each change takes effect, and is saved, at once.

use bevy::prelude::*;

use super::{
    Dialog, DialogRequest, DialogSystems,
    frame::{answers, card, choices, scrolling},
};
use crate::{
    play::{Flipped, Preferences},
    store::{BoardTheme, Seating, Settings},
    ui::{
        Facts,
        binding::bind,
        widgets::{
            AddButtonMessage, Look, button, button_with, chosen_when, column, filling, label, row,
        },
    },
    view::{Cue, theme::TEXT},
};

pub(super) fn plugin(app: &mut App) {
    app.add_button_message::<Change>();
    app.add_systems(Update, change_settings.in_set(DialogSystems));
}

#[derive(Message, Clone, Copy)]
enum Change {
    Theme(BoardTheme),
    Seating(Seating),
    Volume(u8),
    Toggle(fn(&mut Settings) -> &mut bool),
}

impl Change {
    fn is_chosen(self, facts: &Facts) -> bool {
        let settings = &facts.preferences.0;
        match self {
            Self::Theme(theme) => settings.theme == theme,
            Self::Seating(seating) => settings.seating == seating,
            // The file may hold a volume between two steps.
            Self::Volume(volume) => settings.volume.div_ceil(25) == volume / 25,
            Self::Toggle(switch) => *switch(&mut settings.clone()),
        }
    }
}

fn change_settings(
    mut changes: MessageReader<Change>,
    mut preferences: ResMut<Preferences>,
    mut flipped: ResMut<Flipped>,
    mut cues: MessageWriter<Cue>,
) {
    for &change in changes.read() {
        match change {
            Change::Theme(theme) => preferences.theme = theme,
            Change::Seating(seating) => (preferences.seating, flipped.0) = (seating, false),
            Change::Volume(volume) => {
                preferences.volume = volume;
                cues.write(Cue::Move);
            }
            Change::Toggle(switch) => *switch(&mut preferences) ^= true,
        }
    }
}

pub(super) fn spawn(backdrop: &mut EntityCommands) {
    let themes = [
        ("Wood", BoardTheme::Wood),
        ("Slate", BoardTheme::Slate),
        ("High contrast", BoardTheme::HighContrast),
    ];
    let seatings = [
        ("White below", Seating::WhiteBelow),
        ("Black below", Seating::BlackBelow),
        ("Turn each move", Seating::Turning),
        ("Face to face", Seating::FaceToFace),
    ];
    let volumes = [("Off", 0), ("25%", 25), ("50%", 50), ("75%", 75), ("100%", 100)];
    let body = children![
        choices("Board", options(themes, Change::Theme)),
        choices("Seating", options(seatings, Change::Seating)),
        choices("Sound", options(volumes, Change::Volume)),
        (
            column(6.0),
            children![
                switch("Mark possible moves", |settings| &mut settings.move_marks),
                switch("Coordinates", |settings| &mut settings.coordinates),
                switch("Animation", |settings| &mut settings.animation),
                switch("Always promote to a queen", |settings| &mut settings.always_queen),
                switch("Explain illegal moves", |settings| &mut settings.explanations),
            ],
        ),
    ];
    let footer = children![
        button("Keys", Look::Plain, DialogRequest::Open(Dialog::Keys)),
        button("Done", Look::Primary, DialogRequest::Close)
    ];
    backdrop.with_child(card(
        "Settings",
        540.0,
        scrolling(18.0, body),
        children![answers(238.0, footer)],
    ));
}

fn options<T, const N: usize>(
    options: [(&'static str, T); N],
    change: fn(T) -> Change,
) -> impl Bundle + use<T, N> {
    let buttons = options.map(|(caption, value)| {
        let change = change(value);
        (button(caption, Look::Plain, change), chosen_when(move |facts| change.is_chosen(facts)))
    });
    Children::spawn(SpawnIter(buttons.into_iter()))
}

fn switch(caption: &'static str, setting: fn(&mut Settings) -> &mut bool) -> impl Bundle {
    let change = Change::Toggle(setting);
    let state = bind(move |facts| Text::new(if change.is_chosen(facts) { "On" } else { "Off" }));
    let button = (
        button_with(caption, state, Look::Plain, change),
        chosen_when(move |facts| change.is_chosen(facts)),
    );
    (
        row(8.0),
        children![
            (filling(row(0.0)), children![label(caption, 15.0, 400, TEXT)]),
            (Node { width: px(72), ..row(0.0) }, children![button])
        ],
    )
}
