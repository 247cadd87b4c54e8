//! The new-game dialog: names, clock, start and odds.

use bevy::prelude::*;

use super::{
    DialogRequest,
    draft::{Draft, Edit, PRESETS},
    frame::{answers, captioned, card, choices, scrolling},
};
use crate::{
    notation::sentences,
    rules::{Color, NAME_LIMIT},
    store::{OddsChoice, StartChoice},
    ui::{
        Facts,
        binding::{bind, shown_when},
        widgets::{
            Look, TakesFocus, button, button_with, chosen_when, column, enabled_when, field,
            filling, label, live_text, row, type_style,
        },
    },
    view::theme::{DANGER_TEXT, MUTED},
};

const CLOCK_HELP: &str = "Minutes, then seconds: 3+2 adds 2 s a move, 5d3 waits 3 s, 5b3 gives up to 3 s back \
                          (Bronstein), and 40/90+30:30+30 has two stages.";
/// In characters, for a clock or a FEN.
const FIELD_LIMIT: usize = 200;

pub(super) fn spawn(backdrop: &mut EntityCommands) {
    let is_valid = |facts: &Facts| facts.draft.setup(&facts.library).is_ok();
    let footer = children![
        (
            Name::new("Summary"),
            live_text(summary),
            type_style(14.0, 400),
            bind(move |facts| TextColor(if is_valid(facts) { MUTED } else { DANGER_TEXT })),
        ),
        answers(
            238.0,
            children![
                button("Cancel", Look::Plain, DialogRequest::Close),
                (button("Play", Look::Primary, DialogRequest::Confirm), enabled_when(is_valid)),
            ],
        ),
    ];
    backdrop.with_child(card(
        "New game",
        540.0,
        scrolling(18.0, children![names(), clock(), start(), odds()]),
        footer,
    ));
}

fn option(name: impl Into<Name>, caption: &str, edit: Edit) -> impl Bundle {
    let button = button_with(name, Text::new(caption), Look::Plain, edit);
    (filling(row(0.0)), children![(button, chosen_when(move |facts| edit.is_chosen(&facts.draft)))])
}

fn names() -> impl Bundle {
    let white = field::<Draft>("White's name", NAME_LIMIT, |draft| &mut draft.choices.white);
    let black = field::<Draft>("Black's name", NAME_LIMIT, |draft| &mut draft.choices.black);
    (
        Node { align_items: AlignItems::End, ..row(7.0) },
        children![
            captioned(filling(column(5.0)), "White", (white, TakesFocus)),
            (
                Node { width: px(38), height: px(40), ..row(0.0) },
                children![option("Swap sides", "↔", Edit::SwapSides)]
            ),
            captioned(filling(column(5.0)), "Black", black),
        ],
    )
}

fn clock() -> impl Bundle {
    let presets = PRESETS.map(|(caption, control)| {
        option(format!("Clock {caption}"), caption, Edit::Preset(control))
    });
    let custom = option("Clock Custom", "Custom", Edit::CustomClock);
    let is_unequal = |facts: &Facts| facts.draft.unequal_clocks;
    let white =
        field::<Draft>("White's clock", FIELD_LIMIT, |draft| &mut draft.choices.white_clock);
    let black =
        field::<Draft>("Black's clock", FIELD_LIMIT, |draft| &mut draft.choices.black_clock);
    let whose = bind(move |facts| Text::new(if is_unequal(facts) { "White" } else { "Both" }));
    (
        column(8.0),
        children![
            choices("Clock", Children::spawn((SpawnIter(presets.into_iter()), Spawn(custom)))),
            (
                column(6.0),
                shown_when(|facts| facts.draft.custom_clock),
                children![
                    (
                        row(7.0),
                        children![
                            (filling(row(7.0)), children![(whose, side_caption(""),), white]),
                            (
                                filling(row(7.0)),
                                shown_when(is_unequal),
                                children![side_caption("Black"), black]
                            ),
                            (
                                Node { width: px(84), ..row(0.0) },
                                children![option("Unequal", "Unequal", Edit::UnequalClocks)]
                            ),
                        ],
                    ),
                    label(CLOCK_HELP, 12.0, 400, MUTED),
                ],
            ),
        ],
    )
}

fn side_caption(text: &str) -> impl Bundle + use<> {
    (label(text, 13.0, 400, MUTED), Node { flex_shrink: 0.0, ..default() })
}

fn start() -> impl Bundle {
    let start = |caption, start| option(caption, caption, Edit::Start(start));
    let when = |start| shown_when(move |facts| facts.draft.choices.start == start);
    let number = field::<Draft>("Chess960 number", 8, |draft| &mut draft.choices.chess960_number);
    (
        column(8.0),
        children![
            choices(
                "Start",
                children![
                    start("Standard", StartChoice::Standard),
                    start("Chess960", StartChoice::Chess960),
                    start("From FEN", StartChoice::Fen)
                ],
            ),
            (
                row(7.0),
                when(StartChoice::Chess960),
                children![side_caption("Number from 0 to 959, or empty for a random one"), number]
            ),
            (
                row(7.0),
                when(StartChoice::Fen),
                children![
                    side_caption("FEN"),
                    field::<Draft>("FEN", FIELD_LIMIT, |draft| &mut draft.choices.fen)
                ]
            ),
        ],
    )
}

fn odds() -> impl Bundle {
    let all = [
        ("None", OddsChoice::None),
        ("Pawn", OddsChoice::Pawn),
        ("Knight", OddsChoice::Knight),
        ("Rook", OddsChoice::Rook),
        ("Queen", OddsChoice::Queen),
        ("Adaptive", OddsChoice::Adaptive),
    ];
    let all =
        all.map(|(caption, odds)| option(format!("Odds {caption}"), caption, Edit::Odds(odds)));
    let giver = |caption, giver| option(caption, caption, Edit::Giver(giver));
    (
        column(8.0),
        shown_when(|facts| facts.draft.choices.start == StartChoice::Standard),
        children![
            choices("Odds", Children::spawn(SpawnIter(all.into_iter()))),
            (
                row(7.0),
                shown_when(|facts| facts.draft.choices.odds.handicap().is_some()),
                children![giver("White gives", Color::White), giver("Black gives", Color::Black)],
            ),
        ],
    )
}

/// What is wrong with the choices, or else the score so far and who gives what.
fn summary(facts: &Facts) -> String {
    let (setup, warnings) = match facts.draft.setup(&facts.library) {
        Ok(valid) => valid,
        Err(cause) => return format!("Not yet: {cause}."),
    };
    let rivalry = facts.library.rivalry(&setup.names);

    let standing = rivalry.map(|rivalry| sentences::standing(&setup, rivalry.half_points));
    let odds = (setup.odds.given.is_some() || setup.odds.adaptive).then(|| sentences::odds(&setup));
    let adapting =
        setup.odds.adaptive.then(|| "Each win moves the odds a step toward the loser.".to_owned());
    let warnings = warnings.iter().map(|warning| sentences::note(warning));
    standing.into_iter().chain(odds).chain(adapting).chain(warnings).collect::<Vec<_>>().join(" ")
}
