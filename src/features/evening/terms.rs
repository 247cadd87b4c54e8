//! Who is here, and how they play: the controls above and under the table.

use bevy::prelude::*;
use icondata_lu::{LuBot, LuUserPlus};

use super::{state::Tonight, table::is_narrow};
use crate::{
    board::Layout,
    features::new_game::{PRESETS, games},
    game::{KnownPeople, Notices, Preferences},
    i18n::{say, variants},
    record::{NAME_LIMIT, TimeControl},
    rules::Color,
    storage::{Entrant, Evening, EveningFormat, MAX_PLAYERS, OddsChoice, parse_name},
    text::{isolated, shorten},
    theme::{FAINT, MUTED, font},
    ui::{
        AccessibleName, AddField, ButtonStyle, Repeats, TakesFocus, UiCommand, bind, button,
        children, children_from, choices, chosen_when, column, command_button, field_in, filling,
        label, name_picker, rebuilt, row, shown_when, strip,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewPlayer>().add_field::<NewPlayer>();
}

#[derive(Resource, Default)]
pub(super) struct NewPlayer(pub String);

pub(super) fn admit(
    In(entrant): In<Entrant>,
    mut tonight: ResMut<Tonight>,
    mut people: ResMut<KnownPeople>,
    mut notices: ResMut<Notices>,
) {
    let Some(evening) = tonight.evening_mut().filter(|_| !entrant.name.is_empty()) else { return };
    if entrant.level.is_none() {
        people.welcome(&entrant.name);
    }
    if !evening.admit(entrant, &people) {
        notices.add(say!("evening-full", limit = MAX_PLAYERS));
    }
}

pub(super) fn add_player() -> UiCommand {
    let add = |mut commands: Commands, mut typed: ResMut<NewPlayer>| {
        let name = parse_name(&std::mem::take(&mut typed.0)).unwrap_or_default();
        commands.run_system_cached_with(admit, Entrant::person(&name));
    };
    UiCommand::new("Add player", add)
        .icon(LuUserPlus)
        .caption(|| say!("add"))
        .enabled_when(|typed: Res<NewPlayer>| !typed.0.trim().is_empty())
}

pub(super) fn arrivals() -> impl Bundle {
    let name = field_in::<NewPlayer>(UiRect::axes(px(12), px(9)), "New player", NAME_LIMIT, |it| {
        &mut it.0
    });
    let placeholder = (
        Node { position_type: PositionType::Absolute, left: px(14), ..default() },
        (Text(say!("add-a-player")), font(15.0, 400), TextColor(FAINT), Pickable::IGNORE),
        shown_when(|typed: Res<NewPlayer>| typed.0.is_empty()),
    );
    let add_computer = |mut commands: Commands, preferences: Res<Preferences>| {
        commands
            .run_system_cached_with(admit, Entrant::computer(preferences.new_game.usable_level()));
    };
    let computer = UiCommand::new("Add the computer", add_computer).icon(LuBot).live_caption(
        |preferences: Res<Preferences>| {
            say!("computer-short-name", level = preferences.new_game.usable_level().number())
        },
    );
    let names = |typed: Res<NewPlayer>, tonight: Res<Tonight>| {
        let players = tonight.evening().into_iter().flat_map(|evening| &evening.players);
        (typed.0.clone(), players.map(|player| player.name.clone()).collect())
    };
    let known = name_picker("Add", 5, names, |name| {
        move |mut commands: Commands, mut typed: ResMut<NewPlayer>| {
            typed.0.clear();
            commands.run_system_cached_with(admit, Entrant::person(&name));
        }
    });
    let line = children![
        (
            filling(row(0.0)),
            children![(name, TakesFocus, AccessibleName(say!("add-a-player"))), placeholder]
        ),
        (row(0.0), children![command_button(add_player(), ButtonStyle::Plain)]),
        (row(0.0), children![command_button(computer, ButtonStyle::Quiet)]),
    ];
    (column(4.0), children![(row(6.0), line), known])
}

/// A choice that holds from the next game on.
fn term<T: PartialEq + Clone + Send + Sync + 'static>(
    name: String,
    caption: String,
    (read, write): (fn(&Evening) -> &T, fn(&mut Evening) -> &mut T),
    value: T,
) -> impl Bundle {
    let wanted = value.clone();
    let choose = move |mut tonight: ResMut<Tonight>| {
        if let Some(evening) = tonight.evening_mut() {
            *write(evening) = value.clone();
        }
    };
    let is_chosen =
        move |tonight: Res<Tonight>| tonight.evening().is_some_and(|it| *read(it) == wanted);
    (button(name, caption, ButtonStyle::Quiet, choose), chosen_when(is_chosen))
}

pub(super) fn formats() -> impl Bundle {
    let formats = [
        ("Everyone once", say!("format-once"), EveningFormat::RoundRobin),
        ("Everyone twice", say!("format-twice"), EveningFormat::DoubleRoundRobin),
        ("Winner stays on", say!("format-winner-stays"), EveningFormat::WinnerStaysOn),
    ];
    let formats = formats.map(|(name, caption, format)| {
        term(name.into(), caption, (|it| &it.format, |it| &mut it.format), format)
    });
    strip(children_from(formats))
}

/// Where there is room the caption goes beside its choices, so that four players' table and all
/// the terms show at once.
fn line(caption: String, buttons: impl Bundle) -> impl Bundle {
    let node = |layout: Res<Layout>| match is_narrow(&layout) {
        true => column(5.0),
        false => Node {
            display: Display::Grid,
            grid_template_columns: vec![GridTrack::px(64.0), GridTrack::flex(1.0)],
            ..row(0.0)
        },
    };
    let line = (bind(node), children![label(caption, 13.0, 400, MUTED), strip(buttons)]);
    (column(0.0), children![line])
}

pub(super) fn terms() -> impl Bundle {
    // A clock that was typed elsewhere is offered beside the usual ones.
    let clocks = |tonight: Res<Tonight>, preferences: Res<Preferences>| {
        let typed = preferences.new_game.sides[Color::White].clock.trim().to_owned();
        let typed = Some(typed).filter(|typed| typed.parse::<TimeControl>().is_ok());
        let mut clocks = Vec::from(PRESETS.map(String::from));
        for clock in typed.into_iter().chain(tonight.evening().map(|it| it.clock.clone())) {
            if !clocks.contains(&clock) {
                clocks.push(clock);
            }
        }
        clocks
    };
    let spawn_clocks = |parent: &mut ChildSpawner, clocks: &Vec<String>| {
        for clock in clocks {
            let caption = if clock.is_empty() { say!("no-clock") } else { shorten(clock, 10) };
            parent.spawn(term(
                format!("Clock {clock}"),
                caption,
                (|it| &it.clock, |it| &mut it.clock),
                clock.clone(),
            ));
        }
    };
    let games = games().map(|(name, variant, chess960)| {
        let choose = move |mut tonight: ResMut<Tonight>| {
            if let Some(evening) = tonight.evening_mut() {
                (evening.variant, evening.chess960) = (variant, chess960);
            }
        };
        let is_chosen = move |tonight: Res<Tonight>| {
            tonight.evening().is_some_and(|it| {
                it.variant == variant && (it.chess960 == chess960 || !variant.is_standard())
            })
        };
        let button = button(name, variants::title(variant, chess960), ButtonStyle::Quiet, choose);
        (Node { width: percent(25), ..row(0.0) }, children![(button, chosen_when(is_chosen))])
    });
    let odds = [
        ("Even games", say!("odds-choice", odds = "none"), false),
        ("Their odds", say!("their-odds"), true),
    ]
    .map(|(name, caption, has_odds)| {
        term(name.into(), caption, (|it| &it.odds, |it| &mut it.odds), has_odds)
    });
    let allows_odds = |tonight: Res<Tonight>| tonight.evening().is_some_and(Evening::allows_odds);
    let has_odds =
        |tonight: Res<Tonight>| tonight.evening().is_some_and(|it| it.odds && it.allows_odds());
    (
        column(10.0),
        children![
            line(say!("clock"), rebuilt(clocks, spawn_clocks)),
            line(
                say!("game"),
                children![(
                    Node { flex_wrap: FlexWrap::Wrap, ..filling(row(0.0)) },
                    children_from(games)
                )]
            ),
            (line(say!("odds"), children_from(odds)), shown_when(allows_odds)),
            (choices(say!("gives-to-others"), children![givers()]), shown_when(has_odds)),
        ],
    )
}

/// A click moves that person's odds one step up, and from the queen back to none.
fn givers() -> impl Bundle {
    let givers = |tonight: Res<Tonight>, people: Res<KnownPeople>| {
        let players = tonight.evening().into_iter().flat_map(|evening| &evening.players);
        let people = players.filter(|it| it.level.is_none()).filter_map(|it| people.get(&it.name));
        Vec::from_iter(people.map(|person| (person.name.clone(), person.odds)))
    };
    let spawn = |parent: &mut ChildSpawner, givers: &Vec<(String, OddsChoice)>| {
        for (name, odds) in givers.iter().cloned() {
            let caption = format!(
                "{}: {}",
                isolated(&shorten(&name, 10)),
                say!("odds-choice", odds = odds.key())
            );
            let label = format!("{name}'s odds");
            let raise = move |mut people: ResMut<KnownPeople>| {
                let next = OddsChoice::FIXED[(odds as usize + 1) % OddsChoice::FIXED.len()];
                people.get_mut(&name).into_iter().for_each(|person| person.odds = next);
            };
            parent.spawn((
                row(0.0),
                children![(button(label, caption, ButtonStyle::Plain, raise), Repeats(true))],
            ));
        }
    };
    (
        Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), ..filling(row(6.0)) },
        rebuilt(givers, spawn),
    )
}
