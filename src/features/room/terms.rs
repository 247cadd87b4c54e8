//! How an evening is played: its format, its clock, its game and its odds.

use bevy::prelude::*;

use super::{
    screens::{TERMS, TONIGHT},
    table::is_narrow,
};
use crate::{
    board::Layout,
    features::{
        evening::{Progress, Tonight, editing, format_title, swiss_rounds},
        guest::Invited,
        new_game::{PRESETS, games},
    },
    game::{KnownPeople, Preferences},
    i18n::{say, variants},
    platform::Phase,
    record::TimeControl,
    rules::Color,
    storage::{Evening, EveningFormat, OddsChoice},
    text::{isolated, shorten},
    theme::MUTED,
    ui::{
        AddField, AddShortcut, ButtonStyle, Chord, FIELD_LIMIT, Repeats, bind, button, button_with,
        children, children_from, choices, chosen_when, close_command, column, dialog, done_button,
        field, filling, footer_buttons, label, rebuilt, row, scrolling, shown_when, strip,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HostChoices>()
        .init_resource::<StartingPosition>()
        .add_field::<StartingPosition>();
    app.add_systems(OnEnter(TERMS), spawn_dialog).add_screen_shortcut(
        TERMS,
        Chord::ENTER,
        close_command(),
    );
    app.add_systems(Update, mirror_position.in_set(Phase::Selection));
}

/// What the host has chosen for a lobby that was opened here. The rest is proposed.
#[derive(Resource, Default)]
pub(super) struct HostChoices {
    pub evening: String,
    pub format: bool,
    pub clock: bool,
}

/// A simul's FEN, as it is typed.
#[derive(Resource, Default)]
struct StartingPosition(String);

fn mirror_position(
    mut typed: ResMut<StartingPosition>,
    mut tonight: ResMut<Tonight>,
    mut agreed: Local<String>,
) {
    if typed.0 != *agreed
        && let Some(evening) = tonight.evening_mut()
    {
        evening.fen.clone_from(&typed.0);
    } else if let Some(evening) = tonight.evening().filter(|evening| evening.fen != *agreed) {
        typed.0.clone_from(&evening.fen);
    }
    agreed.clone_from(&typed.0);
}

fn spawn_dialog(mut commands: Commands) {
    let footer = children![footer_buttons(120.0, children![done_button()])];
    commands.spawn(dialog(
        TERMS,
        say!("evening-terms"),
        700.0,
        scrolling(10.0, children![terms()]),
        footer,
    ));
}

/// A choice that holds from the next game on.
fn term(
    name: String,
    caption: String,
    is_chosen: impl Fn(&Evening) -> bool + Send + Sync + 'static,
    choose: impl Fn(&mut Evening) + Send + Sync + 'static,
) -> impl Bundle {
    (
        button(name, caption, ButtonStyle::Quiet, editing(choose)),
        chosen_when(move |it: Res<Progress>| is_chosen(&it.evening)),
    )
}

pub(super) const fn format_name(format: EveningFormat) -> &'static str {
    match format {
        EveningFormat::RoundRobin => "Everyone once",
        EveningFormat::DoubleRoundRobin => "Everyone twice",
        EveningFormat::WinnerStaysOn => "Winner stays on",
        EveningFormat::Swiss => "Swiss",
        EveningFormat::Arena => "Arena",
        EveningFormat::Simul => "Simul",
        EveningFormat::Bughouse => "Bughouse",
        EveningFormat::HandAndBrain => "Hand and Brain",
        EveningFormat::Vote => "The room votes",
    }
}

pub(super) fn choose_format(
    In(format): In<EveningFormat>,
    mut tonight: ResMut<Tonight>,
    mut choices: ResMut<HostChoices>,
) {
    choices.format = true;
    if let Some(evening) = tonight.evening_mut() {
        evening.set_format(format);
    }
}

pub(super) fn choosing(format: EveningFormat) -> impl FnMut(Commands) {
    move |mut commands| commands.run_system_cached_with(choose_format, format)
}

fn when(holds: impl Fn(&Evening) -> bool + Send + Sync + 'static) -> impl Bundle {
    shown_when(move |progress: Res<Progress>| holds(&progress.evening))
}

fn wrapping(buttons: impl Bundle) -> impl Bundle {
    (Node { flex_wrap: FlexWrap::Wrap, ..filling(row(0.0)) }, buttons)
}

pub(super) fn formats() -> impl Bundle {
    let choice = |format| {
        let caption = bind(move |it: Res<Progress>| {
            Text(format_title(&Evening { format, ..it.evening.clone() }))
        });
        let button =
            button_with(format_name(format), caption, ButtonStyle::Quiet, choosing(format));
        let is_chosen =
            chosen_when(move |progress: Res<Progress>| progress.evening.format == format);
        (Node { width: percent(33.3), ..row(0.0) }, children![(button, is_chosen)])
    };
    let formats =
        line(say!("format"), children![wrapping(children_from(EveningFormat::ALL.map(choice)))]);
    (formats, when(|it| !it.format.is_for_teams()))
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

fn clocks() -> impl Bundle {
    // A clock that was typed elsewhere is offered beside the usual ones.
    let clocks = |progress: Res<Progress>, preferences: Res<Preferences>| {
        let typed = preferences.new_game.sides[Color::White].clock.trim().to_owned();
        let typed = Some(typed).filter(|typed| typed.parse::<TimeControl>().is_ok());
        let mut clocks = Vec::from(PRESETS.map(String::from));
        for clock in typed.into_iter().chain([progress.evening.clock.clone()]) {
            if !clocks.contains(&clock) {
                clocks.push(clock);
            }
        }
        clocks
    };
    let spawn = |parent: &mut ChildSpawner, clocks: &Vec<String>| {
        for clock in clocks.clone() {
            let caption = if clock.is_empty() { say!("no-clock") } else { shorten(&clock, 10) };
            let (name, wanted) = (format!("Clock {clock}"), clock.clone());
            let choose = move |mut tonight: ResMut<Tonight>, mut choices: ResMut<HostChoices>| {
                choices.clock = true;
                if let Some(evening) = tonight.evening_mut() {
                    evening.clock.clone_from(&clock);
                }
            };
            let is_chosen =
                chosen_when(move |progress: Res<Progress>| progress.evening.clock == wanted);
            parent.spawn((button(name, caption, ButtonStyle::Quiet, choose), is_chosen));
        }
    };
    line(say!("clock"), rebuilt(clocks, spawn))
}

pub(super) fn terms() -> impl Bundle {
    let games = games().map(|(name, variant, chess960)| {
        let is_chosen = move |it: &Evening| {
            it.variant == variant && (it.chess960 == chess960 || !variant.is_standard())
        };
        let choose = move |it: &mut Evening| (it.variant, it.chess960) = (variant, chess960);
        let button = term(name.into(), variants::title(variant, chess960), is_chosen, choose);
        (
            Node { width: percent(25), ..row(0.0) },
            when(move |it| it.format.allows(variant)),
            children![button],
        )
    });
    let odds = [
        ("Even games", say!("odds-choice", odds = "none"), false),
        ("Their odds", say!("their-odds"), true),
    ];
    let odds = odds.map(|(name, caption, odds)| {
        term(name.into(), caption, move |it| it.odds == odds, move |it| it.odds = odds)
    });
    let rounds = (3..=9).map(|rounds| {
        let is_chosen = move |it: &Evening| swiss_rounds(it) == rounds;
        term(format!("{rounds} rounds"), rounds.to_string(), is_chosen, move |it| {
            it.swiss_rounds = rounds
        })
    });
    let boards = [
        ("On screens", say!("on-screens"), false),
        ("On wooden boards", say!("on-wooden-boards"), true),
    ];
    let boards = boards.map(|(name, caption, wooden)| {
        let is_chosen = move |it: &Evening| {
            it.players.iter().all(|it| it.wooden == wooden || it.level.is_some())
        };
        let choose = move |it: &mut Evening| {
            for person in it.players.iter_mut().filter(|it| it.level.is_none()) {
                person.wooden = wooden;
            }
        };
        term(name.into(), caption, is_chosen, choose)
    });
    let position = field::<StartingPosition>("Simul FEN", FIELD_LIMIT, |position| &mut position.0);
    let is_simul = |it: &Evening| it.format == EveningFormat::Simul;
    let lines = children![
        (line(say!("rounds"), children_from(rounds)), when(|it| it.format == EveningFormat::Swiss)),
        (
            choices(say!("simul-giver"), children![simul_givers()]),
            when(|it| it.format == EveningFormat::Simul && it.in_lobby)
        ),
        clocks(),
        (
            line(say!("game"), children![wrapping(children_from(games))]),
            when(|it| it.format != EveningFormat::Bughouse)
        ),
        (choices(say!("simul-position"), children![position]), when(is_simul)),
        (line(say!("odds"), children_from(odds)), when(Evening::allows_odds)),
        (
            choices(say!("gives-to-others"), children![odds_givers()]),
            when(|it| it.odds && it.allows_odds())
        ),
        (line(say!("boards"), children_from(boards)), when(|it| !it.format.is_for_teams())),
    ];
    (column(10.0), lines)
}

fn chip_row() -> Node {
    Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), ..filling(row(6.0)) }
}

/// The first of the players is the one who plays all the others.
fn simul_givers() -> impl Bundle {
    let names = |it: Res<Progress>| {
        Vec::from_iter(it.roster.iter().map(|player| shorten(&player.name(), 10)))
    };
    let spawn = |parent: &mut ChildSpawner, names: &Vec<String>| {
        for (index, name) in names.iter().enumerate() {
            let put_first = move |evening: &mut Evening| {
                let mut players = evening.players.clone();
                players.get_mut(..=index).unwrap_or_default().rotate_right(1);
                evening.set_players(players);
            };
            let button = term(
                format!("{name} gives the simul"),
                name.clone(),
                move |_| index == 0,
                put_first,
            );
            parent.spawn((row(0.0), children![button]));
        }
    };
    (chip_row(), rebuilt(names, spawn))
}

/// A click moves that person's odds one step up, and from the queen back to none.
fn odds_givers() -> impl Bundle {
    let givers = |progress: Res<Progress>, people: Res<KnownPeople>| {
        let players =
            progress.roster.iter().filter(|it| !it.is_computer() && progress.evening.odds);
        let people = players.filter_map(|it| people.get(&it.full_name));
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
                if let Some(person) = people.get_mut(&name) {
                    person.odds = OddsChoice::FIXED[(odds as usize + 1) % OddsChoice::FIXED.len()];
                }
            };
            parent.spawn((
                row(0.0),
                children![(button(label, caption, ButtonStyle::Plain, raise), Repeats(true))],
            ));
        }
    };
    (chip_row(), rebuilt(givers, spawn))
}

pub(super) fn earlier_evenings() -> impl Bundle {
    let earlier = |tonight: Res<Tonight>| {
        let unfinished = tonight.all.evenings.iter().skip(1).filter(|it| !it.ended);
        Vec::from_iter(unfinished.take(5).cloned())
    };
    let spawn = |parent: &mut ChildSpawner, evenings: &Vec<Evening>| {
        for (place, evening) in (1..).zip(evenings.iter().cloned()) {
            let names =
                Vec::from_iter(evening.players.iter().map(|it| it.name.as_str())).join(", ");
            let caption =
                say!("resume-evening", date = evening.date(), names = shorten(&names, 24));
            let resume = move |mut commands: Commands,
                               mut tonight: ResMut<Tonight>,
                               progress: Res<Progress>,
                               invited: Option<ResMut<Invited>>| {
                if let Some(mut invited) = invited.filter(|invited| invited.evening.is_some()) {
                    invited.evening = Some(evening.id.clone());
                }
                tonight.replace(evening.clone(), &progress);
                commands.set_state_if_neq(TONIGHT);
            };
            parent.spawn(button(
                format!("Earlier evening {place}"),
                caption,
                ButtonStyle::Entry,
                resume,
            ));
        }
    };
    (column(0.0), rebuilt(earlier, spawn))
}
