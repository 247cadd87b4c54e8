//! One seat in the middle of a game: a click on its player's name opens it.

use bevy::prelude::*;

use crate::{
    board::Layout,
    game::{Action, KnownPeople, Mode, Notices, RequestExt, SavedGames, View},
    i18n::say,
    record::{End, NAME_LIMIT},
    rules::Color,
    storage::{PlayerKey, parse_name},
    ui::{
        AddField, AddShortcut, ButtonStyle, Chord, PlayerName, Screen, Slot, TakesFocus, UiCommand,
        button_frame, cancel_button, children, command_button, dialog, enabled_when, field,
        footer_buttons, name_picker, row, scrolling,
    },
};

pub(crate) const SEAT_DIALOG: Screen = Screen::Dialog("seat");
/// Under the name.
pub(crate) const SEAT_BUTTONS: Slot = Slot("seat buttons");

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SeatForm { color: Color::White, name: String::new() })
        .add_field::<SeatForm>();
    app.add_observer(make_name_a_button).add_screen_shortcut(SEAT_DIALOG, Chord::ENTER, rename());
    app.add_systems(OnEnter(SEAT_DIALOG), spawn_dialog);
}

#[derive(Resource)]
pub(crate) struct SeatForm {
    pub color: Color,
    name: String,
}

fn make_name_a_button(add: On<Add, PlayerName>, mut commands: Commands, names: Query<&PlayerName>) {
    let Ok(&PlayerName(end)) = names.get(add.entity) else { return };
    let open_dialog = move |mut commands: Commands, game: Res<View>, layout: Res<Layout>| {
        let color = layout.color_at(end);
        commands.insert_resource(SeatForm { color, name: game.setup().seats[color].name.clone() });
        commands.set_state(SEAT_DIALOG);
    };
    let is_person = move |game: Res<View>, layout: Res<Layout>| {
        game.mode == Mode::Playing && game.setup().seats[layout.color_at(end)].is_person()
    };
    let name = if end == End::Near { "Rename near player" } else { "Rename far player" };
    let button = button_frame(name, default(), ButtonStyle::Entry, open_dialog);
    commands.entity(add.entity).insert((button, enabled_when(is_person)));
}

/// Gives the seat the name that was typed, and closes the dialog.
pub(crate) fn save_name(
    mut commands: Commands,
    form: Res<SeatForm>,
    game: Res<View>,
    saved_games: Res<SavedGames>,
    mut notices: ResMut<Notices>,
    mut people: ResMut<KnownPeople>,
) {
    if let Ok(name) = parse_name(&form.name) {
        // An evening's game must stay its player's. Anyone with a past may be making way for a stand-in.
        let former = &game.setup().seats[form.color].name;
        let player = PlayerKey::Person(people.id(former));
        let mut finished = saved_games.listings().iter().filter(|it| it.summary.score().is_some());
        let is_newcomer = people.get(former).is_some_and(|it| it.learning.is_untouched())
            && !finished.any(|listing| listing.color_of(&player).is_some());
        if game.setup().evening.is_some() && is_newcomer && people.get(&name).is_none() {
            people.rename(former, &name);
            notices.add(say!("name-corrected", former = former.as_str(), name = name.as_str()));
        }
        people.welcome(&name);
        commands.set_state(Screen::Game);
        commands.request(Action::Rename(form.color, name));
    }
}

fn rename() -> UiCommand {
    UiCommand::new("Rename", save_name).caption(|| say!("rename"))
}

fn spawn_dialog(mut commands: Commands) {
    let name = field::<SeatForm>("New name", NAME_LIMIT, |form| &mut form.name);
    let names = |form: Res<SeatForm>, game: Res<View>| {
        (form.name.clone(), vec![game.setup().seats[!form.color].name.clone()])
    };
    let people = name_picker("Pick", 6, names, |name| {
        move |mut form: ResMut<SeatForm>| form.name.clone_from(&name)
    });
    let body = scrolling(12.0, children![(name, TakesFocus), people, (row(7.0), SEAT_BUTTONS)]);
    let buttons = children![cancel_button(), command_button(rename(), ButtonStyle::Primary)];
    let footer = children![footer_buttons(238.0, buttons)];
    commands.spawn(dialog(SEAT_DIALOG, say!("rename-title"), 460.0, body, footer));
}
