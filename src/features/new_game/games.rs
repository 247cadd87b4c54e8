//! The tiles that say which game is played, each with a corner of its board.

use bevy::prelude::*;

use super::{
    form::{FormEdit, NewGameForm},
    options::{chosen, is_low},
};
use crate::{
    board::Layout,
    i18n::{say, variants},
    rules::Variant,
    storage::StartChoice,
    theme::{MUTED, TEXT, font},
    ui::{
        ButtonStyle, LiveRegion, button_frame, captioned, children, children_from, column, filling,
        live_text, row, shown_when, thumbnail, type_style,
    },
};

/// Each with the name of its button, and whether it is Chess960.
pub(crate) fn games() -> impl Iterator<Item = (&'static str, Variant, bool)> {
    let others = Variant::ALL.into_iter().skip(1).map(|it| (it.rules().names().tag, it, false));
    [("Chess", Variant::Standard, false), ("Chess960", Variant::Standard, true)]
        .into_iter()
        .chain(others)
}

pub(super) fn game_tiles() -> impl Bundle {
    let rule = |form: Res<NewGameForm>| {
        variants::rule(form.choices.variant, form.choices.start == StartChoice::Chess960)
    };
    let tiles =
        (Node { align_items: AlignItems::Stretch, ..row(4.0) }, children_from(games().map(tile)));
    let rule =
        (Name::new("Rule"), LiveRegion, live_text(rule), type_style(13.0, 400), TextColor(MUTED));
    captioned(column(5.0), say!("game"), (column(5.0), children![tiles, rule]))
}

fn tile((name, variant, chess960): (&'static str, Variant, bool)) -> impl Bundle {
    let edit = FormEdit::Game(
        variant,
        if chess960 { StartChoice::Chess960 } else { StartChoice::Standard },
    );
    let frame = Node {
        flex_basis: auto(),
        padding: UiRect::axes(px(2), px(5)),
        border: UiRect::all(px(2)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        min_width: auto(),
        flex_shrink: 0.0,
        ..filling(column(4.0))
    };
    let has_room = shown_when(|layout: Res<Layout>| !is_low(&layout));
    let title = (
        Text(variants::title(variant, chess960)),
        font(12.0, 600),
        TextColor(TEXT),
        TextLayout::no_wrap(),
        Pickable::IGNORE,
    );
    (
        button_frame(name, frame, ButtonStyle::Plain, edit.handler()),
        chosen(edit),
        children![(thumbnail(picture(variant, chess960), 64.0), has_room), title],
    )
}

fn picture(variant: Variant, chess960: bool) -> &'static str {
    match variant {
        Variant::Standard if chess960 => "..../..../PPPP/RKNB",
        Variant::KingOfTheHill => "..../.!!./.!!./...K",
        Variant::ThreeCheck => "...k/..!./.!../B...",
        Variant::Atomic => "n!!./!b!./!!!./...Q",
        Variant::Antichess => "..../.k../..P./....",
        Variant::FogOfWar => "????/???./?.P./N...",
        Variant::PawnRace => "p.pp/.p../..P./PP.P",
        _ => "..../..../PPPP/BQKB",
    }
}
