//! The lobby: a large code, the names as they come, and a format and a clock that fit the time.

use bevy::prelude::*;
use icondata_lu::{
    LuBrain, LuChevronRight, LuCrown, LuListOrdered, LuPlay, LuRepeat, LuRepeat2, LuSwords,
    LuTimer, LuUsers, LuVote, LuX,
};

use super::{
    players::{add_or, arrivals, place_button, presence_button},
    screens::{LOBBY, TERMS},
    terms::{HostChoices, choosing, earlier_evenings, format_name},
};
use crate::{
    board::Layout,
    features::{
        evening::{
            Estimate, Player, Progress, StartGames, Tonight, editing, estimate, format_title,
            game_title, proposal, terms,
        },
        guest::{Invitation, Invited, claim_card, code, invite_to_evening, link_controls},
    },
    i18n::{Localize, say},
    platform::Phase,
    storage::{Evening, EveningFormat, Ladder, MIN_PLAYERS},
    text::shorten,
    theme::{
        BUTTON, CARD, CAUTION, DANGER_TEXT, MUTED, PRAISE, TEXT, ThemeBackground, ThemeText, font,
    },
    ui::{
        AddFullScreen, AddShortcut, ButtonStyle, CORNERS, ChildList, Chord, LiveRegion,
        ScrollsByKey, UiCommand, avatar, button, button_frame, children, children_from,
        chosen_when, close_dialog, column, command_button, filling, icon, label, live_text,
        notice_cards, offered_button, open, rebuilt, row, scroll_view, segments, shown_when,
        square_button, square_node, type_style,
    },
};

/// In minutes; 0 is no limit.
const LENGTHS: [u32; 5] = [30, 60, 90, 120, 0];
/// With more, the names are smaller.
const MAX_FOR_LARGE_CHIPS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_full_screen(LOBBY, contents).add_screen_shortcut(LOBBY, Chord::ENTER, add_or(start));
    let has_news = resource_changed::<Progress>.or_eager(resource_changed::<HostChoices>);
    app.add_systems(Update, propose.run_if(has_news).in_set(Phase::Follow));
}

fn propose(progress: Res<Progress>, choices: Res<HostChoices>, mut tonight: ResMut<Tonight>) {
    if choices.evening == progress.evening.id && progress.evening.in_lobby {
        let Evening { format, clock, .. } =
            proposal(&progress.evening, &progress.roster, choices.format, choices.clock);
        if tonight.evening().is_some_and(|it| (it.format, &it.clock) != (format, &clock))
            && let Some(evening) = tonight.evening_mut()
        {
            (evening.format, evening.clock) = (format, clock);
        }
    }
}

/// Why its games could not be set up.
fn problem(progress: Res<Progress>) -> String {
    terms(&progress.evening)
        .setup(|_| Ladder::default())
        .err()
        .map(|it| it.localized())
        .unwrap_or_default()
}

fn start() -> UiCommand {
    let start = |mut commands: Commands, mut tonight: ResMut<Tonight>| {
        if let Some(evening) = tonight.evening().cloned() {
            tonight.all.bring_up(Evening { in_lobby: false, ..evening });
            commands.write_message(StartGames);
        }
    };
    UiCommand::new("Start the evening", start)
        .icon(LuPlay)
        .caption(|| say!("start-evening"))
        .enabled_when(|progress: Res<Progress>| {
            progress.too_few_text().is_none() && problem(progress).is_empty()
        })
}

fn contents() -> ChildList {
    let side = |layout: Res<Layout>, invitation: Option<Res<Invitation>>| {
        let room = layout.room();
        invitation.map(|_| (0.34 * room.x).min(room.y - 370.0).clamp(170.0, 520.0).floor())
    };
    let invitation = rebuilt(side, |parent, side| {
        if let Some(side) = *side {
            parent.spawn(scroll_view(
                Node { width: px(side), ..default() },
                column(10.0),
                joining(side),
            ));
        }
    });
    let title = |progress: Res<Progress>| match progress.roster.len() {
        0 => say!("with-evening"),
        count => say!("evening-for", count = count),
    };
    let close = UiCommand::new("Close dialog", close_dialog).icon(LuX).help(|| say!("close"));
    let head = children![
        (
            filling(row(0.0)),
            children![(
                Name::new("Lobby title"),
                LiveRegion,
                live_text(title),
                type_style(22.0, 600),
                ThemeText(TEXT)
            )]
        ),
        square_button(close, ButtonStyle::Quiet),
    ];
    let is_empty = |progress: Res<Progress>| progress.roster.is_empty();
    let body = children![
        chips(),
        arrivals(),
        (earlier_evenings(), shown_when(is_empty)),
        segments(say!("how-long"), children_from(LENGTHS.map(length))),
        tiles(),
    ];
    let body = scroll_view(
        // The scroll bar stands in the screen's margin.
        Node { margin: UiRect::right(px(-12)), ..filling(default()) },
        Node { padding: UiRect { right: px(14), ..UiRect::all(px(2)) }, ..column(10.0) },
        (ScrollsByKey, body),
    );
    let right = children![(row(8.0), head), body, claim_card(), notice_cards(), footer()];
    children![(Node { flex_shrink: 0.0, ..default() }, invitation), (filling(column(6.0)), right)]
}

/// Nothing listens until the host asks for a code.
fn joining(side: f32) -> ChildList {
    let has_code = |invitation: Res<Invitation>, invited: Res<Invited>| {
        invitation.open().is_some() && invited.evening.is_some()
    };
    let blank = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        border_radius: CORNERS,
        ..square_node(side)
    };
    let show = (
        Node { width: px(side.min(240.0) - 20.0), ..row(0.0) },
        children![offered_button(invite_to_evening(), ButtonStyle::Primary)],
    );
    let wide = || (Node { width: px(side), ..default() }, shown_when(has_code));
    children![
        (blank, ThemeBackground(CARD), shown_when(not(has_code)), children![show]),
        (column(0.0), shown_when(has_code), children![code(side)]),
        (label(say!("scan-to-join"), if side < 300.0 { 15.0 } else { 22.0 }, 600, TEXT), wide()),
        (label(say!("scan-to-join-detail"), 14.0, 400, MUTED), wide()),
        link_controls(side),
    ]
}

fn chips() -> impl Bundle {
    let spawn = |parent: &mut ChildSpawner, players: &Vec<Player>| {
        let (height, size, letters) =
            if players.len() > MAX_FOR_LARGE_CHIPS { (24.0, 13.0, 7) } else { (32.0, 15.0, 12) };
        for (index, player) in players.iter().enumerate() {
            let (who, name) = (player.avatar(), shorten(&player.name(), letters));
            let name = (
                Text(name),
                font(size, 400),
                ThemeText(TEXT),
                TextLayout::no_wrap(),
                Node { margin: UiRect::left(px(5)), ..default() },
            );
            let frame = Node {
                height: px(height),
                padding: UiRect::horizontal(px(3)),
                border_radius: BorderRadius::MAX,
                ..row(0.0)
            };
            let parts = children![
                avatar(height - 6.0, move || who.clone()),
                name,
                place_button(index, player, height - 4.0),
                presence_button(index, player, false, height - 8.0),
            ];
            parent.spawn((frame, ThemeBackground(BUTTON), parts));
        }
    };
    let players = |progress: Res<Progress>| progress.roster.0.clone();
    (Node { flex_wrap: FlexWrap::Wrap, row_gap: px(5), ..row(5.0) }, rebuilt(players, spawn))
}

fn length(minutes: u32) -> impl Bundle {
    let caption = say!("evening-length", minutes = minutes);
    (
        button(
            format!("{minutes} minutes"),
            caption,
            ButtonStyle::Quiet,
            editing(move |it| it.minutes = minutes),
        ),
        chosen_when(move |progress: Res<Progress>| progress.evening.minutes == minutes),
    )
}

fn tiles() -> impl Bundle {
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::minmax(
            3,
            MinTrackSizingFunction::Px(0.0),
            MaxTrackSizingFunction::Fraction(1.0),
        ),
        row_gap: px(7),
        column_gap: px(7),
        flex_shrink: 0.0,
        ..default()
    };
    (
        column(5.0),
        children![
            label(say!("what-to-play"), 13.0, 400, MUTED),
            (
                grid,
                children_from(
                    EveningFormat::ALL.into_iter().chain(EveningFormat::FOR_TEAMS).map(tile)
                )
            )
        ],
    )
}

fn tile(format: EveningFormat) -> impl Bundle {
    let picture = match format {
        EveningFormat::Arena => LuTimer,
        EveningFormat::Swiss => LuListOrdered,
        EveningFormat::RoundRobin => LuRepeat,
        EveningFormat::DoubleRoundRobin => LuRepeat2,
        EveningFormat::WinnerStaysOn => LuCrown,
        EveningFormat::Simul => LuSwords,
        EveningFormat::Bughouse => LuUsers,
        EveningFormat::HandAndBrain => LuBrain,
        EveningFormat::Vote => LuVote,
    };
    // What choosing it would come to.
    let plan = move |progress: Res<Progress>, choices: Res<HostChoices>| {
        let keeps_clock = choices.clock || choices.evening != progress.evening.id;
        let evening = proposal(
            &Evening { format, ..progress.evening.clone() },
            &progress.roster,
            true,
            keeps_clock,
        );
        let length = Some(estimate(&evening, &progress.roster))
            .filter(|_| progress.roster.len() >= MIN_PLAYERS);
        let is_too_long = matches!(length, Some(Estimate::Minutes(it)) if evening.minutes > 0 && it > evening.minutes);
        (format_title(&evening), length.unwrap_or(Estimate::Open), is_too_long)
    };
    let spawn = move |parent: &mut ChildSpawner,
                      (title, length, is_too_long): &(String, Estimate, bool)| {
        let title =
            (filling(row(0.0)), Pickable::IGNORE, children![label(title.clone(), 15.0, 600, TEXT)]);
        parent.spawn((row(7.0), Pickable::IGNORE, children![icon(picture, 20.0, TEXT), title]));
        // There is no room for more, so the foot of the lobby explains these.
        if format.is_for_teams() {
            return;
        }
        parent.spawn((
            label(say!("format-detail", format = format.key()), 13.0, 400, MUTED),
            Node { flex_grow: 1.0, ..default() },
        ));
        parent.spawn(label(length.text(), 13.0, 400, if *is_too_long { CAUTION } else { PRAISE }));
    };
    let frame = Node { padding: UiRect::all(px(8)), border: UiRect::all(px(2)), ..column(3.0) };
    (
        button_frame(format_name(format), frame, ButtonStyle::Plain, choosing(format)),
        chosen_when(move |progress: Res<Progress>| progress.evening.format == format),
        rebuilt(plan, spawn),
    )
}

fn footer() -> impl Bundle {
    let terms = UiCommand::new("Terms", open(TERMS))
        .icon(LuChevronRight)
        .live_caption(|progress: Res<Progress>| game_title(&progress.evening));
    let outlook = |progress: Res<Progress>| match progress.too_few_text() {
        Some(too_few) => too_few,
        None if progress.evening.format.is_for_teams() => {
            say!("format-detail", format = progress.evening.format.key())
        }
        None => progress.ends_about(),
    };
    let line = children![
        (row(0.0), children![command_button(terms, ButtonStyle::Quiet)]),
        (
            Node { justify_content: JustifyContent::End, ..filling(row(0.0)) },
            children![(
                Name::new("Outlook"),
                live_text(outlook),
                type_style(13.0, 400),
                ThemeText(MUTED)
            )]
        ),
        (
            Node { width: px(140), ..row(0.0) },
            children![command_button(start(), ButtonStyle::Primary)]
        ),
    ];
    (
        column(4.0),
        children![
            (
                Name::new("Problem"),
                live_text(problem),
                type_style(14.0, 400),
                ThemeText(DANGER_TEXT)
            ),
            (row(10.0), line)
        ],
    )
}
