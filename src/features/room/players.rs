//! The controls for who is here: adding a player, what they play on, and their coming and going.

use bevy::prelude::*;
use icondata_lu::{LuBot, LuCoffee, LuGrid3x3, LuMonitor, LuSmartphone, LuUndo2, LuUserPlus, LuX};

use crate::{
    features::evening::{Organiser, Player, Progress, admit, editing},
    game::Preferences,
    i18n::say,
    record::{Level, NAME_LIMIT},
    storage::{Entrant, PlayerKey, parse_name},
    theme::{FAINT, MUTED, PRAISE, STAR, ThemeBorder, ThemeText, font},
    ui::{
        AccessibleName, AddField, ButtonStyle, Hairline, Repeats, TakesFocus, UiCommand,
        button_frame, children, column, command_button, field_in, filling, icon, name_picker, row,
        shown_when, square_node,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewPlayer>().add_field::<NewPlayer>();
}

#[derive(Resource, Default)]
pub(super) struct NewPlayer(String);

fn add_player() -> UiCommand {
    let add = |mut commands: Commands, mut typed: ResMut<NewPlayer>| {
        let name = parse_name(&std::mem::take(&mut typed.0)).unwrap_or_default();
        commands.run_system_cached_with(admit, Entrant::person(&name));
    };
    UiCommand::new("Add player", add)
        .icon(LuUserPlus)
        .caption(|| say!("add"))
        .enabled_when(|typed: Res<NewPlayer>| !typed.0.trim().is_empty())
}

/// For Enter: it adds the name that is typed, or else does `otherwise`.
pub(super) fn add_or(otherwise: fn() -> UiCommand) -> UiCommand {
    UiCommand::new("Confirm", move |mut commands: Commands, typed: Res<NewPlayer>| {
        commands.queue(if typed.0.trim().is_empty() { otherwise() } else { add_player() });
    })
}

pub(super) fn arrivals() -> impl Bundle {
    let name = field_in::<NewPlayer>(UiRect::axes(px(11), px(8)), "New player", NAME_LIMIT, |it| {
        &mut it.0
    });
    // A field has the colour of the lobby itself.
    let name = (name, Hairline, ThemeBorder(FAINT));
    let placeholder = (
        Node { position_type: PositionType::Absolute, left: px(14), ..default() },
        (Text(say!("add-a-player")), font(15.0, 400), ThemeText(MUTED), Pickable::IGNORE),
        shown_when(|typed: Res<NewPlayer>| typed.0.is_empty()),
    );
    // Each computer at an evening is known by its level, so a second one has the next that is free.
    let level = |preferences: &Preferences, progress: &Progress| {
        let usual = preferences.new_game.usable_level();
        let is_free =
            |&level: &Level| progress.roster.iter().all(|it| it.key != PlayerKey::Level(level));
        let free = (1..=Level::FULL.number()).filter_map(Level::new).filter(is_free);
        free.min_by_key(|level| level.number().abs_diff(usual.number())).unwrap_or(usual)
    };
    let add_computer = move |mut commands: Commands,
                             preferences: Res<Preferences>,
                             progress: Res<Progress>| {
        commands.run_system_cached_with(admit, Entrant::computer(level(&preferences, &progress)));
    };
    let computer = UiCommand::new("Add the computer", add_computer).icon(LuBot).live_caption(
        move |preferences: Res<Preferences>, progress: Res<Progress>| {
            say!("computer-short-name", level = level(&preferences, &progress).number())
        },
    );
    let names = |typed: Res<NewPlayer>, progress: Res<Progress>| {
        (typed.0.clone(), progress.roster.iter().map(|player| player.full_name.clone()).collect())
    };
    let known = name_picker("Add", 5, names, |name| {
        move |mut commands: Commands, mut typed: ResMut<NewPlayer>| {
            typed.0.clear();
            commands.run_system_cached_with(admit, Entrant::person(&name));
        }
    });
    let field = (name, TakesFocus, AccessibleName(say!("add-a-player")));
    let line = children![
        (filling(row(0.0)), children![field, placeholder]),
        (row(0.0), children![command_button(add_player(), ButtonStyle::Plain)]),
        (row(0.0), children![command_button(computer, ButtonStyle::Quiet)]),
    ];
    (column(4.0), children![(row(6.0), line), known])
}

fn small(side: f32) -> Node {
    Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..square_node(side)
    }
}

/// It shows what a person plays on. A click moves them to a wooden board, or back.
pub(super) fn place_button(index: usize, player: &Player, side: f32) -> impl Bundle + use<> {
    let (place, picture, paint) = match (player.is_wooden, player.phone) {
        (true, _) => ("wooden board", LuGrid3x3, STAR),
        (false, Some(_)) => ("phone", LuSmartphone, if player.is_missing { FAINT } else { PRAISE }),
        (false, None) => ("screen", LuMonitor, MUTED),
    };
    let toggle = editing(move |evening| {
        if let Some(entrant) = evening.players.get_mut(index) {
            entrant.wooden ^= true;
        }
    });
    let display = if player.is_computer() { Display::None } else { Display::Flex };
    (
        button_frame(
            format!("{}'s {place}", player.full_name),
            Node { display, ..small(side) },
            ButtonStyle::Quiet,
            toggle,
        ),
        AccessibleName(say!(
            "plays-on",
            name = player.name(),
            place = place.split(' ').next().unwrap_or_default()
        )),
        Repeats(true),
        children![icon(picture, 16.0, paint)],
    )
}

/// Someone who has not played yet leaves the list. Anyone else sits out, or comes back.
pub(super) fn presence_button(
    index: usize,
    player: &Player,
    has_played: bool,
    side: f32,
) -> impl Bundle + use<> {
    let is_away = player.is_away;
    let toggle = move |mut organiser: Organiser| {
        if has_played || is_away {
            return organiser.set_away(index, !is_away);
        }
        organiser.withdraw_unbegun(Some(index));
        if let Some(evening) = organiser.tonight.evening_mut().filter(|it| index < it.players.len())
        {
            evening.remove(index);
        }
    };
    let (name, picture, spoken) = match (is_away, has_played) {
        (true, _) => ("is back", LuUndo2, say!("player-back", name = player.name())),
        (false, true) => ("sits out", LuCoffee, say!("player-sits-out", name = player.name())),
        (false, false) => ("leaves", LuX, say!("player-leaves", name = player.name())),
    };
    (
        button_frame(
            format!("{} {name}", player.full_name),
            small(side),
            ButtonStyle::Quiet,
            toggle,
        ),
        AccessibleName(spoken),
        children![icon(picture, if side < 30.0 { 14.0 } else { 16.0 }, MUTED)],
    )
}
