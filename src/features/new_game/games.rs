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
    theme::{MUTED, TEXT, ThemeText, font},
    ui::{
        ButtonStyle, LiveRegion, Slot, UiCommand, button_frame, captioned, child, child_list,
        children, children_from, column, filling, live_text, row, shown_when, thumbnail,
        type_style,
    },
};

/// The games for more than two, which another plugin runs.
pub(crate) const TEAM_GAMES: Slot = Slot("team games");

/// Each with the name of its button, and whether it is Chess960.
pub(crate) fn games() -> impl Iterator<Item = (&'static str, Variant, bool)> {
    let others = Variant::ALL
        .into_iter()
        .skip(1)
        .filter(|&it| it != Variant::Bughouse)
        .map(|it| (it.rules().names().tag, it, false));
    [("Chess", Variant::Standard, false), ("Chess960", Variant::Standard, true)]
        .into_iter()
        .chain(others)
}

pub(super) fn game_tiles() -> impl Bundle {
    let rule = |form: Res<NewGameForm>| {
        variants::rule(form.choices.variant, form.choices.start == StartChoice::Chess960)
    };
    let unfold = button_frame(
        "Other games",
        tile_frame(),
        ButtonStyle::Plain,
        FormEdit::UnfoldGames.handler(),
    );
    let unfold =
        (unfold, chosen(FormEdit::UnfoldGames), face("n!!./..P./?k../??.Q", say!("other-games")));
    let usual = games().take(2).map(tile).map(child).chain([child(unfold)]);
    let line = || Node {
        align_items: AlignItems::Stretch,
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(4),
        ..row(4.0)
    };
    let others = children![
        captioned(column(5.0), say!("games-for-teams"), (line(), TEAM_GAMES)),
        captioned(
            column(5.0),
            say!("games-for-two"),
            (line(), children_from(games().skip(2).map(tile)))
        ),
    ];
    let others = (column(6.0), shown_when(|form: Res<NewGameForm>| form.shows_other_games), others);
    let tiles = (line(), child_list(usual.collect()));
    let rule =
        (Name::new("Rule"), LiveRegion, live_text(rule), type_style(13.0, 400), ThemeText(MUTED));
    captioned(column(5.0), say!("game"), (column(5.0), children![tiles, rule, others]))
}

fn tile((name, variant, chess960): (&'static str, Variant, bool)) -> impl Bundle {
    let edit = FormEdit::Game(
        variant,
        if chess960 { StartChoice::Chess960 } else { StartChoice::Standard },
    );
    let button = button_frame(name, tile_frame(), ButtonStyle::Plain, edit.handler());
    (button, chosen(edit), face(picture(variant, chess960), variants::title(variant, chess960)))
}

/// One that leads out of the dialog.
pub(crate) fn team_tile(
    name: &'static str,
    command: UiCommand,
    picture: &'static str,
    title: String,
) -> impl Bundle {
    (button_frame(name, tile_frame(), ButtonStyle::Plain, command), face(picture, title))
}

fn tile_frame() -> Node {
    Node {
        flex_basis: percent(30),
        padding: UiRect::axes(px(6), px(4)),
        border: UiRect::all(px(2)),
        min_height: px(38),
        ..filling(row(8.0))
    }
}

fn face(picture: &'static str, title: String) -> impl Bundle {
    let has_room = shown_when(|layout: Res<Layout>| !is_low(&layout));
    let title =
        (Text(title), font(14.0, 600), ThemeText(TEXT), TextLayout::no_wrap(), Pickable::IGNORE);
    children![(thumbnail(picture, 40.0), has_room), title]
}

fn picture(variant: Variant, chess960: bool) -> &'static str {
    match variant {
        Variant::Standard if chess960 => "..../..../PPPP/RKNB",
        Variant::KingOfTheHill => "..../.!!./.!!./...K",
        Variant::ThreeCheck => "...k/..!./.!../B...",
        Variant::Atomic => "n!!./!b!./!!!./...Q",
        Variant::Antichess => "..../.k../..P./....",
        Variant::FogOfWar => "????/???./?.P./N...",
        Variant::Crazyhouse => "..k./.!../..../N...",
        Variant::Horde => ".k../.PP./PPPP/PPPP",
        Variant::RacingKings => "!!!!/..../..../k..K",
        Variant::PawnRace => "p.pp/.p../..P./PP.P",
        _ => "..../..../PPPP/BQKB",
    }
}
