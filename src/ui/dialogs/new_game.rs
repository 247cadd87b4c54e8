//! The new-game dialog: names, clock, start and odds.

use bevy::prelude::*;

use super::{
    Dialog, DialogRequest, DialogSystems, confirmed,
    frame::{answers, captioned, card, choices, scrolling},
    just_opened,
};
use crate::{
    notation::sentences,
    play::{Action, GameRequest, Library, Notices, Preferences},
    rules::{Color, NAME_LIMIT, Setup},
    store::{NewGameChoices, OddsChoice, StartChoice},
    ui::{
        Facts,
        binding::{bind, shown_when},
        widgets::{
            AddButtonMessage, AddField, Look, TakesFocus, button, button_with, chosen_when, column,
            enabled_when, field, filling, label, live_text, row, type_style,
        },
    },
    view::theme::{DANGER_TEXT, MUTED},
};

/// Caption and control.
const PRESETS: [(&str, &str); 5] =
    [("None", ""), ("3+2", "3+2"), ("5+0", "5+0"), ("10+5", "10+5"), ("15+10", "15+10")];
const CLOCK_HELP: &str = "Minutes, then seconds: 3+2 adds 2 s a move, 5d3 waits 3 s, 5b3 gives up to 3 s back \
                          (Bronstein), and 40/90+30:30+30 has two stages.";
/// In characters, for a clock or a FEN.
const FIELD_LIMIT: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_field::<Draft>().add_button_message::<Edit>();
    app.add_systems(
        Update,
        (
            recall_choices.run_if(just_opened(Dialog::NewGame)),
            edit_draft,
            start_game.run_if(confirmed(Dialog::NewGame)),
        )
            .chain()
            .in_set(DialogSystems),
    );
}

#[derive(Resource, Default)]
pub struct Draft {
    choices: NewGameChoices,
    custom_clock: bool,
    unequal_clocks: bool,
}

impl Draft {
    fn setup(&self, library: &Library) -> Result<(Setup, Vec<String>), String> {
        if self.is_adaptive() && !library.is_loaded() {
            return Err("the saved games are still being read".into());
        }
        self.choices.setup(library.rivalry(&self.choices.names()).unwrap_or_default().ladder)
    }

    fn is_adaptive(&self) -> bool {
        (self.choices.start, self.choices.odds) == (StartChoice::Standard, OddsChoice::Adaptive)
    }
}

#[derive(Message, Clone, Copy)]
enum Edit {
    SwapSides,
    Preset(&'static str),
    CustomClock,
    UnequalClocks,
    Start(StartChoice),
    Odds(OddsChoice),
    Giver(Color),
}

impl Edit {
    fn is_chosen(self, draft: &Draft) -> bool {
        match self {
            Self::SwapSides => false,
            Self::Preset(control) => !draft.custom_clock && draft.choices.white_clock == control,
            Self::CustomClock => draft.custom_clock,
            Self::UnequalClocks => draft.unequal_clocks,
            Self::Start(start) => draft.choices.start == start,
            Self::Odds(odds) => draft.choices.odds == odds,
            Self::Giver(giver) => draft.choices.black_gives_odds == (giver == Color::Black),
        }
    }
}

fn recall_choices(
    preferences: Res<Preferences>,
    mut library: ResMut<Library>,
    mut draft: ResMut<Draft>,
) {
    let choices = preferences.new_game.clone();
    let unequal_clocks = choices.white_clock != choices.black_clock;
    let custom_clock =
        unequal_clocks || PRESETS.iter().all(|&(_, control)| control != choices.white_clock);
    *draft = Draft { choices, custom_clock, unequal_clocks };
    library.refresh();
}

fn edit_draft(mut edits: MessageReader<Edit>, draft: ResMut<Draft>) {
    let Draft { choices, custom_clock, unequal_clocks } = draft.into_inner();
    for &edit in edits.read() {
        match edit {
            Edit::SwapSides => choices.swap_sides(),
            Edit::Preset(control) => {
                (choices.white_clock, *custom_clock, *unequal_clocks) =
                    (control.into(), false, false)
            }
            Edit::CustomClock => *custom_clock = true,
            Edit::UnequalClocks => *unequal_clocks = !*unequal_clocks,
            Edit::Start(start) => choices.start = start,
            Edit::Odds(odds) => choices.odds = odds,
            Edit::Giver(giver) => choices.black_gives_odds = giver == Color::Black,
        }
    }
    if !*unequal_clocks {
        choices.black_clock.clone_from(&choices.white_clock);
    }
}

fn start_game(
    (draft, library): (Res<Draft>, Res<Library>),
    mut preferences: ResMut<Preferences>,
    mut dialog: ResMut<Dialog>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<GameRequest>,
) {
    if let Ok((setup, _)) = draft.setup(&library) {
        preferences.new_game = draft.choices.clone();
        *dialog = Dialog::None;
        notices.clear();
        requests.write(Action::Start(Box::new(setup)).into());
    }
}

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
    let warnings = warnings.into_iter().map(|warning| format!("Note: {warning}."));
    standing.into_iter().chain(odds).chain(adapting).chain(warnings).collect::<Vec<_>>().join(" ")
}
