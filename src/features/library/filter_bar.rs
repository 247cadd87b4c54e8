//! The row of filters over the list of games. One at a time unfolds its values.

use bevy::prelude::*;

use super::{browser::Browser, filters::Facet};
use crate::{
    i18n::say,
    text::shorten,
    ui::{
        ButtonStyle, DIALOG_PADDING, bind, button, button_with, children, children_from,
        chosen_when, column, evenly, rebuilt, row, scroll_view, shown_when, strip,
    },
};

pub(super) fn filter_bar() -> impl Bundle {
    let choices =
        |browser: Res<Browser>| browser.open_facet.map(|it| (it, browser.choices.clone()));
    let spawn = |parent: &mut ChildSpawner, open: &Option<(Facet, Vec<(String, usize)>)>| {
        let Some((facet, choices)) = open else { return };
        parent.spawn(choice(*facet, None, say!("filter-any")));
        for (value, games) in choices {
            parent.spawn(choice(
                *facet,
                Some(value.clone()),
                format!("{} ({games})", facet.caption(value)),
            ));
        }
    };
    let values = scroll_view(
        Node { max_height: px(124), flex_shrink: 1.0, min_height: px(38), ..default() },
        Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), padding: DIALOG_PADDING, ..row(4.0) },
        rebuilt(choices, spawn),
    );
    let is_open = |browser: Res<Browser>| browser.open_facet.is_some();
    (
        column(6.0),
        children![
            (
                Node { padding: DIALOG_PADDING, ..column(0.0) },
                children![strip(children_from(Facet::ALL.map(opener)))]
            ),
            (column(0.0), shown_when(is_open), children![values]),
        ],
    )
}

/// It says what has been chosen, if anything has.
fn opener(facet: Facet) -> impl Bundle {
    let caption = move |browser: Res<Browser>| {
        let chosen = browser.filters.get(facet).map(|value| facet.caption(value));
        Text(chosen.map_or_else(|| facet.title(), |it| shorten(&it, 18)))
    };
    let toggle = move |mut browser: ResMut<Browser>| {
        browser.open_facet = Some(facet).filter(|_| browser.open_facet != Some(facet));
    };
    let is_lit = move |browser: Res<Browser>| {
        browser.open_facet == Some(facet) || browser.filters.get(facet).is_some()
    };
    evenly((
        button_with(format!("By {facet:?}"), bind(caption), ButtonStyle::Quiet, toggle),
        chosen_when(is_lit),
    ))
}

fn choice(facet: Facet, value: Option<String>, caption: String) -> impl Bundle {
    let name = format!("Only {}", value.as_deref().unwrap_or("all"));
    let choose = move |mut browser: ResMut<Browser>| {
        browser.filters.set(facet, value.clone());
        browser.open_facet = None;
    };
    (row(0.0), children![button(name, caption, ButtonStyle::Plain, choose)])
}
