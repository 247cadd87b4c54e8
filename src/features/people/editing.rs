//! The controls that change a person: their name, their colour and their choices.

use bevy::prelude::*;
use icondata_lu::{LuUserMinus, LuX};

use crate::{
    game::{KnownPeople, Notices},
    i18n::say,
    record::NAME_LIMIT,
    storage::{OddsChoice, PERSON_COLORS, Person, parse_name},
    text::shorten,
    theme::{MUTED, ThemeText},
    ui::{
        AccessibleName, Avatar, ButtonStyle, Repeats, UiCommand, avatar, button, button_frame,
        children, children_from, chosen_when, column, command_button, field, filling, label,
        live_text, offered_button, rebuilt, row, segments, shown_when, type_style,
    },
};

#[derive(Resource, Default)]
pub(super) struct PersonForm {
    pub chosen: String,
    typed: String,
    pub is_editing: bool,
}

impl PersonForm {
    pub(super) fn of(name: &str) -> Self {
        Self { chosen: name.into(), typed: name.into(), is_editing: false }
    }

    fn new_name(&self) -> Option<String> {
        parse_name(&self.typed).ok().filter(|name| !name.is_empty() && *name != self.chosen)
    }

    /// Whoever else has the name that is typed.
    fn namesake<'a>(&self, people: &'a KnownPeople) -> Option<&'a Person> {
        people.get(&self.typed).filter(|person| person.name != self.chosen)
    }
}

pub(super) fn save_name() -> UiCommand {
    let save = |mut form: ResMut<PersonForm>, mut people: ResMut<KnownPeople>| {
        if let Some(name) = form.new_name() {
            people.rename(&form.chosen, &name);
            *form = PersonForm { is_editing: true, ..PersonForm::of(people.spelling(&name)) };
        }
    };
    UiCommand::new("Save name", save)
        .live_caption(|form: Res<PersonForm>, people: Res<KnownPeople>| {
            match form.namesake(&people) {
                Some(other) => say!("merge-with", name = shorten(&other.name, 10)),
                None => say!("rename"),
            }
        })
        .enabled_when(|form: Res<PersonForm>| form.is_editing && form.new_name().is_some())
}

fn editing(
    change: impl Fn(&mut Person) + Send + Sync + 'static,
) -> impl FnMut(Res<PersonForm>, ResMut<KnownPeople>) {
    move |form, mut people| people.get_mut(&form.chosen).into_iter().for_each(&change)
}

fn chosen_if(is_so: impl Fn(&Person) -> bool + Send + Sync + 'static) -> impl Bundle {
    chosen_when(move |form: Res<PersonForm>, people: Res<KnownPeople>| {
        people.get(&form.chosen).is_some_and(&is_so)
    })
}

pub(super) fn controls() -> impl Bundle {
    (
        column(14.0),
        shown_when(|form: Res<PersonForm>| form.is_editing),
        children![naming(), choices()],
    )
}

fn naming() -> impl Bundle {
    let next_color = editing(|person| person.color = (person.color + 1) % PERSON_COLORS);
    let portrait = (
        button_frame("Next colour", row(0.0), ButtonStyle::Bare, next_color),
        Repeats(true),
        AccessibleName(say!("next-color")),
        children![avatar(42.0, |form: Res<PersonForm>| Avatar::Named(form.chosen.clone()))],
    );
    let name = field::<PersonForm>("Person's name", NAME_LIMIT, |form| &mut form.typed);
    let other_names = |form: Res<PersonForm>, people: Res<KnownPeople>| {
        people.get(&form.chosen).map(|person| person.other_names.clone()).unwrap_or_default()
    };
    let spawn_other_names = |parent: &mut ChildSpawner, names: &Vec<String>| {
        if !names.is_empty() {
            parent.spawn(label(say!("also-called"), 13.0, 400, MUTED));
        }
        names.iter().for_each(|name| _ = parent.spawn((row(0.0), children![other_name(name)])));
    };
    let top = children![
        portrait,
        (filling(row(0.0)), children![(name, AccessibleName(say!("name")))]),
        (row(0.0), children![offered_button(save_name(), ButtonStyle::Plain)]),
    ];
    let others = Node { flex_wrap: FlexWrap::Wrap, ..row(6.0) };
    (column(4.0), children![(row(10.0), top), (others, rebuilt(other_names, spawn_other_names))])
}

/// A click undoes the merge or the correction that made it this person's.
fn other_name(name: &str) -> impl Bundle + use<> {
    let (owned, caption) = (name.to_owned(), shorten(name, 20));
    let split = move |mut people: ResMut<KnownPeople>| people.split_off(&owned);
    let command =
        UiCommand::new("Split off", split).icon(LuX).live_caption(move || caption.clone());
    command_button(command, ButtonStyle::Link)
}

fn choices() -> impl Bundle {
    let odds = OddsChoice::FIXED.map(|odds| {
        let (name, caption) = (format!("Gives {odds:?}"), say!("odds-choice", odds = odds.key()));
        let choose = editing(move |person| person.odds = odds);
        (button(name, caption, ButtonStyle::Quiet, choose), chosen_if(move |it| it.odds == odds))
    });
    let hints = editing(|person| person.hints = Some(!person.aids().hints));
    let coach = editing(|person| person.coach = Some(!person.aids().coach));
    let remove =
        |form: Res<PersonForm>, mut people: ResMut<KnownPeople>, mut notices: ResMut<Notices>| {
            if let Some(person) = people.get_mut(&form.chosen) {
                person.hidden = true;
                notices.confirm(say!("person-removed", name = shorten(&person.name, 20)));
            }
        };
    let remove = UiCommand::new("Take off the list", remove)
        .icon(LuUserMinus)
        .caption(|| say!("take-off-list"));
    let switches = children![
        (
            button("Their hints", say!("hints"), ButtonStyle::Plain, hints),
            chosen_if(|it| it.aids().hints)
        ),
        (
            button("Their coach", say!("coach"), ButtonStyle::Plain, coach),
            chosen_if(|it| it.aids().coach)
        ),
        command_button(remove, ButtonStyle::Quiet),
    ];
    let drills = |form: Res<PersonForm>, people: Res<KnownPeople>| match people
        .get(&form.chosen)
        .map_or(0, |person| person.drill_bests.len())
    {
        0 => String::new(),
        count => say!("drills-done", count = count),
    };
    (
        column(10.0),
        children![
            (live_text(drills), type_style(13.0, 400), ThemeText(MUTED)),
            segments(say!("gives-to-others"), children_from(odds)),
            (Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), ..row(6.0) }, switches),
        ],
    )
}
