//! The People dialog: everyone on the left, and the chosen person's page on the right.

use bevy::prelude::*;

use super::{
    editing::{PersonForm, save_name},
    page::{page, update_record},
    record::Record,
};
use crate::{
    features::new_game::BETWEEN_NAMES,
    game::{KnownPeople, SavedGames},
    i18n::say,
    theme::{MUTED, TEXT, ThemeText},
    ui::{
        AddField, AddShortcut, AddToSlot, Avatar, ButtonStyle, Chord, Screen, UiCommand, UiPhase,
        avatar, button_frame, children, chosen_when, column, command_button, elided, filling,
        label, notice_cards, open, rebuilt, row, scrolling, shown_when, steady_dialog,
    },
};

const PEOPLE: Screen = Screen::Dialog("people");

pub(super) fn plugin(app: &mut App) {
    let people = || UiCommand::new("People", open(PEOPLE)).caption(|| say!("people"));
    app.init_resource::<Record>().init_resource::<PersonForm>().add_field::<PersonForm>();
    app.add_global_shortcut(425, Chord::Ctrl('i'), people())
        .add_screen_shortcut(PEOPLE, Chord::ENTER, save_name())
        .add_to_slot(BETWEEN_NAMES, 10, move || {
            (command_button(people(), ButtonStyle::Link), shown_when(has_people))
        });
    app.add_systems(OnEnter(PEOPLE), spawn_dialog);
    app.add_systems(
        Update,
        (keep_someone_chosen, update_record)
            .chain()
            .run_if(in_state(PEOPLE))
            .in_set(UiPhase::Derive),
    );
}

fn has_people(people: Res<KnownPeople>) -> bool {
    people.listed().next().is_some()
}

fn keep_someone_chosen(people: Res<KnownPeople>, mut form: ResMut<PersonForm>) {
    if people.get(&form.chosen).is_none_or(|person| person.hidden)
        && let Some(first) = people.listed().next()
    {
        *form = PersonForm::of(&first.name);
    }
}

fn spawn_dialog(
    mut commands: Commands,
    mut saved_games: ResMut<SavedGames>,
    mut form: ResMut<PersonForm>,
) {
    saved_games.refresh();
    *form = PersonForm::default();
    let names = |people: Res<KnownPeople>| {
        let mut names = Vec::from_iter(people.listed().map(|person| person.name.clone()));
        names.sort_by_cached_key(|name| crate::text::search_key(name));
        names
    };
    let list = (
        Node { width: percent(20), overflow: Overflow::clip_x(), ..column(2.0) },
        rebuilt(names, |parent, names| names.iter().for_each(|name| _ = parent.spawn(entry(name)))),
    );
    let page = (filling(column(0.0)), children![page()]);
    let body = children![
        (label(say!("no-people"), 14.0, 400, MUTED), shown_when(not(has_people))),
        (
            Node { align_items: AlignItems::Start, ..row(20.0) },
            shown_when(has_people),
            children![list, page]
        ),
    ];
    let footer = children![notice_cards()];
    let size = Vec2::new(980.0, 730.0);
    commands.spawn(steady_dialog(PEOPLE, say!("people"), size, scrolling(0.0, body), footer));
}

fn entry(name: &str) -> impl Bundle + use<> {
    let (chosen, shown, who) = (name.to_owned(), name.to_owned(), Avatar::Named(name.into()));
    let caption = name.to_owned();
    let caption = (elided(14.0, 500, move || caption.clone()), ThemeText(TEXT));
    let choose = move |mut form: ResMut<PersonForm>| *form = PersonForm::of(&chosen);
    let frame = Node { min_height: px(38), padding: UiRect::horizontal(px(6)), ..row(8.0) };
    (
        button_frame(format!("Person {name}"), frame, ButtonStyle::Quiet, choose),
        chosen_when(move |form: Res<PersonForm>| form.chosen == shown),
        children![
            avatar(26.0, move || who.clone()),
            (filling(row(0.0)), Pickable::IGNORE, children![caption])
        ],
    )
}
