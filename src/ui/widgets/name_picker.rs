//! A row of known people under a field for a name. Typing narrows it.

use bevy::prelude::*;

use super::{
    AccessibleName, Avatar, ButtonStyle, avatar, button, button_frame, child_list::children, label,
    rebuilt, row,
};
use crate::{
    game::KnownPeople,
    i18n::say,
    text::{search_key, shorten},
    theme::TEXT,
    ui::{
        callback::{Getter, Handler},
        screen::Screen,
    },
};

pub(super) fn plugin(app: &mut App) {
    let fold = |mut unfolded: ResMut<Unfolded>| unfolded.0 = None;
    app.init_resource::<Unfolded>().add_systems(OnExit(Screen::Game), fold);
}

/// The picker that shows everyone.
#[derive(Resource, Default)]
struct Unfolded(Option<&'static str>);

/// `names` gives what has been typed, and then the names that are not to be offered. Until it is
/// unfolded it shows `room` people. `id` starts the [`Name`] of each button.
pub(crate) fn name_picker<M, N, H: Handler<N>>(
    id: &'static str,
    room: usize,
    names: impl Getter<(String, Vec<String>), M>,
    pick: impl Fn(String) -> H + Send + Sync + 'static,
) -> impl Bundle {
    let offers = names.into_callback().with_world(move |world, (typed, taken)| {
        let mut offers = matching(world.resource(), &typed, &taken);
        let is_folded = world.resource::<Unfolded>().0 != Some(id);
        let more = if is_folded { offers.len().saturating_sub(room) } else { 0 };
        offers.truncate(offers.len() - more);
        (offers, more)
    });
    let spawn = move |parent: &mut ChildSpawner, (offers, more): &(Vec<String>, usize)| {
        for name in offers {
            let frame = Node { height: px(30), padding: UiRect::horizontal(px(4)), ..row(5.0) };
            let who = Avatar::Named(name.clone());
            parent.spawn((
                button_frame(format!("{id} {name}"), frame, ButtonStyle::Quiet, pick(name.clone())),
                AccessibleName(name.clone()),
                children![
                    avatar(20.0, move || who.clone()),
                    (
                        label(shorten(name, 10), 13.0, 400, TEXT),
                        Node { flex_shrink: 0.0, ..default() }
                    )
                ],
            ));
        }
        if *more > 0 {
            let unfold = move |mut unfolded: ResMut<Unfolded>| unfolded.0 = Some(id);
            let button =
                button(format!("{id} more"), format!("+{more}"), ButtonStyle::Link, unfold);
            parent.spawn((row(0.0), children![(button, AccessibleName(say!("everyone")))]));
        }
    };
    (Node { flex_wrap: FlexWrap::Wrap, min_width: px(0), ..row(2.0) }, rebuilt(offers, spawn))
}

/// A whole name in the field is a choice already made, so it narrows nothing.
fn matching(people: &KnownPeople, typed: &str, taken: &[String]) -> Vec<String> {
    let chosen = people.get(typed);
    let wanted = if chosen.is_some() { String::new() } else { search_key(typed) };
    let left_out = Vec::from_iter(taken.iter().filter_map(|name| people.get(name)).chain(chosen));
    let offered = people.listed().filter(|person| {
        left_out.iter().all(|it| it.name != person.name)
            && search_key(&person.name).contains(&wanted)
    });
    offered.map(|person| person.name.clone()).collect()
}
