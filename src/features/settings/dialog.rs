//! The layout of the settings dialog. It stands beside the board, which shows each change at once.

use bevy::prelude::*;

use super::{
    change::{Change, SETTINGS},
    tiles::{boards, piece_sets},
};
use crate::{
    board::Art,
    game::Preferences,
    i18n::{Language, say},
    storage::{LookChoice, Notation, Seating, Settings},
    theme::{ThemeBackground, WINDOW},
    ui::{
        AddShortcut, AddToSlot, ButtonStyle, CORNERS, ChildList, Chord, MENU, SIDE_PADDING,
        ScrollsByKey, Slot, UiCommand, button, captioned, children, children_from, chosen_when,
        close_command, column, command_button, done_button, filling, open, row, scroll_view,
        segments, show_keys, shown_when, side_dialog, strip, switch, tool,
    },
};

/// At the end of the settings for play.
pub(crate) const MORE_SETTINGS: Slot = Slot("more settings");

pub(crate) fn plugin(app: &mut App) {
    let settings = || UiCommand::new("Settings", open(SETTINGS)).caption(|| say!("settings"));
    app.init_resource::<Tab>()
        .add_global_shortcut(440, Chord::Ctrl(','), settings())
        .add_to_slot(MENU, 40, move || tool(settings().icon(icondata_lu::LuSettings)))
        .add_screen_shortcut(SETTINGS, Chord::ENTER, close_command())
        .add_systems(OnEnter(SETTINGS), spawn_dialog);
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Look,
    Play,
    Language,
}

fn spawn_dialog(mut commands: Commands, art: Res<Art>, mut images: ResMut<Assets<Image>>) {
    let is_open = |tab| move |open: Res<Tab>| *open == tab;
    let tab = |name, caption, tab| {
        (
            button(name, caption, ButtonStyle::Quiet, move |mut open: ResMut<Tab>| *open = tab),
            chosen_when(is_open(tab)),
        )
    };
    let tabs = strip(children![
        tab("Look tab", say!("settings-look"), Tab::Look),
        tab("Play tab", say!("settings-play"), Tab::Play),
        tab("Language tab", say!("language"), Tab::Language),
    ]);
    let inner =
        || Node { padding: UiRect { top: px(2), bottom: px(2), ..SIDE_PADDING }, ..column(0.0) };
    // Each tab scrolls by itself, so that another opens at its top.
    let page = |tab, settings: ChildList| {
        let contents = (ScrollsByKey, children![(column(10.0), settings)]);
        (scroll_view(filling(default()), inner(), contents), shown_when(is_open(tab)))
    };
    let body = children![
        (Node { padding: SIDE_PADDING, ..column(0.0) }, children![tabs]),
        page(Tab::Look, look_settings(&art, &mut images)),
        page(Tab::Play, play_settings()),
        page(Tab::Language, language_settings()),
    ];
    let footer =
        (row(8.0), children![command_button(show_keys(), ButtonStyle::Plain), done_button()]);
    commands.spawn(side_dialog(
        SETTINGS,
        say!("settings"),
        (filling(column(8.0)), body),
        children![footer],
    ));
}

fn look_settings(art: &Art, images: &mut Assets<Image>) -> ChildList {
    let looks = [
        ("As the system", say!("language-of-system"), LookChoice::System),
        ("Dark", say!("look-dark"), LookChoice::Dark),
        ("Light", say!("look-light"), LookChoice::Light),
    ];
    children![
        captioned(column(5.0), say!("board"), boards(art)),
        piece_sets(images),
        segments(say!("look-around"), options(looks, Change::Look)),
        toggle("Coordinates", say!("setting-coordinates"), |it| &mut it.coordinates),
        toggle("Animation", say!("setting-animation"), |it| &mut it.animation),
    ]
}

fn play_settings() -> ChildList {
    let seatings = [
        ("White below", say!("seating-white-below"), Seating::WhiteBelow),
        ("Black below", say!("seating-black-below"), Seating::BlackBelow),
        ("Turn each move", say!("seating-turning"), Seating::Turning),
        ("Face to face", say!("seating-face-to-face"), Seating::FaceToFace),
    ];
    let volumes = [("Off", 0), ("25%", 25), ("50%", 50), ("75%", 75), ("100%", 100)]
        .map(|(name, volume)| (name, say!("volume", percent = volume), volume));
    children![
        in_two_columns(say!("seating"), options(seatings, Change::Seating)),
        segments(say!("sound"), options(volumes, Change::Volume)),
        toggle("Mark possible moves", say!("setting-move-marks"), |it| &mut it.move_marks),
        toggle("Always promote to a queen", say!("setting-always-queen"), |it| &mut it
            .always_queen),
        toggle("Explain illegal moves", say!("setting-explanations"), |it| &mut it.explanations),
        (column(12.0), MORE_SETTINGS),
    ]
}

fn language_settings() -> ChildList {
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
    children![
        in_two_columns(say!("language"), options(languages, Change::Language)),
        in_two_columns(say!("notation"), options(notations, Change::Notation)),
        segments(say!("text-size"), options(sizes, Change::TextSize)),
    ]
}

/// For choices that are too many or too long for one strip.
fn in_two_columns(caption: String, buttons: impl Bundle) -> impl Bundle {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        row_gap: px(2),
        padding: UiRect::all(px(2)),
        border_radius: CORNERS,
        ..row(2.0)
    };
    captioned(column(5.0), caption, (grid, ThemeBackground(WINDOW), buttons))
}

fn options<T, I: IntoIterator<Item = (&'static str, String, T)>>(
    options: I,
    change: fn(T) -> Change,
) -> impl Bundle + use<T, I> {
    let buttons = options.into_iter().map(|(name, caption, value)| {
        let change = change(value);
        (button(name, caption, ButtonStyle::Quiet, change.handler()), change.chosen())
    });
    children_from(buttons)
}

fn toggle(
    name: &'static str,
    caption: String,
    setting: fn(&mut Settings) -> &mut bool,
) -> impl Bundle {
    let change = Change::Toggle(setting);
    let is_on = move |preferences: Res<Preferences>| change.is_chosen(&preferences);
    switch(name, caption, is_on, change.handler())
}
