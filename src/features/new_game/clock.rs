//! The clock in the new-game dialog.

use bevy::prelude::*;

use super::{
    form::{FormEdit, NewGameForm, PRESETS},
    options::{segment, side_caption},
};
use crate::{
    i18n::{players, say},
    rules::Color,
    ui::{
        FIELD_LIMIT, bind, children, children_from, field_in, filling, row, segments, shown_when,
    },
};

const PADDING: UiRect = UiRect::all(Val::Px(7.0));

pub(super) fn clock() -> impl Bundle {
    let presets = PRESETS.map(|control| match control {
        "" => segment("Clock None".to_owned(), say!("no-clock"), FormEdit::Preset(control)),
        _ => segment(format!("Clock {control}"), control.into(), FormEdit::Preset(control)),
    });
    let custom = (
        Node { width: px(110), ..row(0.0) },
        children![segment("Clock Custom", say!("custom-clock"), FormEdit::CustomClock)],
    );
    let is_unequal = |form: Res<NewGameForm>| form.unequal_clocks;
    let white = field_in::<NewGameForm>(PADDING, "White's clock", FIELD_LIMIT, |form| {
        &mut form.choices.sides[Color::White].clock
    });
    let black = field_in::<NewGameForm>(PADDING, "Black's clock", FIELD_LIMIT, |form| {
        &mut form.choices.sides[Color::Black].clock
    });
    let whose = bind(move |form: Res<NewGameForm>| {
        Text(if is_unequal(form) { players::color(Color::White) } else { say!("both") })
    });
    let fields = children![
        (filling(row(7.0)), children![(whose, side_caption(String::new())), white]),
        (
            filling(row(7.0)),
            shown_when(is_unequal),
            children![side_caption(players::color(Color::Black)), black]
        ),
        (
            Node { width: px(96), ..row(0.0) },
            children![segment("Unequal", say!("unequal"), FormEdit::UnequalClocks)]
        ),
    ];
    let when_custom =
        |is_custom| shown_when(move |form: Res<NewGameForm>| form.custom_clock == is_custom);
    // The fields take the presets' place, so that nothing under them moves.
    let strip = children![
        (filling(row(2.0)), when_custom(false), children_from(presets)),
        (
            Node { padding: UiRect::horizontal(px(8)), ..filling(row(7.0)) },
            when_custom(true),
            fields
        ),
        custom,
    ];
    segments(say!("clock"), strip)
}
