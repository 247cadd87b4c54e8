//! The choices in the new-game dialog, and what its buttons do to them.

use bevy::prelude::*;

use crate::{
    game::{Action, KnownPeople, Notices, Preferences, RequestExt, SavedGames},
    notation::FenWarning,
    platform::Phase,
    record::{Level, Setup},
    rules::{Color, Variant},
    storage::{
        LevelNumber, NewGameChoices, OddsChoice, SeatChoice, SetupError, StartChoice,
        StrengthChoice,
    },
    ui::{AddField, Screen},
};

/// The clocks that have a button. The first is none at all.
pub(crate) const PRESETS: [&str; 5] = ["", "3+2", "5+0", "10+5", "15+10"];

pub(crate) const NEW_GAME: Screen = Screen::Dialog("new game");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewGameForm>()
        .add_field::<NewGameForm>()
        .add_systems(OnEnter(NEW_GAME), load_choices);
    app.add_systems(Update, equalise_clocks.run_if(in_state(NEW_GAME)).in_set(Phase::Selection));
}

#[derive(Resource, Default)]
pub(crate) struct NewGameForm {
    pub choices: NewGameChoices,
    pub custom_clock: bool,
    pub unequal_clocks: bool,
    pub is_unfolded: bool,
    pub shows_other_games: bool,
}

/// Why there is no game to start yet.
pub(super) enum NotYet {
    /// What adapts is worked out from the saved games.
    StillReading,
    Bad(SetupError),
}

impl NewGameForm {
    pub(super) fn setup(
        &self,
        saved_games: &SavedGames,
    ) -> Result<(Setup, Vec<FenWarning>), NotYet> {
        let choices = &self.choices;
        let adapts = choices.allows_odds() && choices.odds == OddsChoice::Adaptive
            || choices.has_computer() && choices.strength == StrengthChoice::Matched;
        if adapts && !saved_games.is_loaded() {
            return Err(NotYet::StillReading);
        }
        choices.setup(|seats| saved_games.ladder(seats)).map_err(NotYet::Bad)
    }
}

#[derive(Clone, Copy)]
pub(super) enum FormEdit {
    /// One person here, against a seat of this kind.
    Opponent(SeatChoice),
    SwapSides,
    Toss,
    Unfold,
    UnfoldGames,
    Seat(Color, SeatChoice),
    Hints(Color),
    Coach(Color),
    Level(Level),
    Strength(StrengthChoice),
    Preset(&'static str),
    CustomClock,
    UnequalClocks,
    Game(Variant, StartChoice),
    /// Switches to this start, or back to the usual one.
    Start(StartChoice),
    Odds(OddsChoice),
    Giver(Color),
}

/// The colour whose seat is the further from being a person here.
fn opponents_color(choices: &NewGameChoices) -> Color {
    let [white, black] = Color::ALL.map(|color| choices.sides[color].seat as u8);
    if white > black { Color::White } else { Color::Black }
}

impl FormEdit {
    /// A system that applies it.
    pub(super) fn handler(self) -> impl FnMut(ResMut<NewGameForm>) {
        move |mut form| self.apply(&mut form)
    }

    pub(super) fn is_chosen(self, form: &NewGameForm) -> bool {
        let choices = &form.choices;
        match self {
            Self::Opponent(seat) => choices.sides[opponents_color(choices)].seat == seat,
            Self::SwapSides | Self::Toss | Self::Unfold => false,
            Self::UnfoldGames => form.shows_other_games,
            Self::Seat(color, choice) => choices.sides[color].seat == choice,
            Self::Hints(color) => choices.aids(color).hints,
            Self::Coach(color) => choices.aids(color).coach,
            Self::Level(level) => {
                choices.strength == StrengthChoice::Level && choices.level.0 == level.number()
            }
            Self::Strength(strength) => choices.strength == strength,
            Self::Preset(control) => {
                !form.custom_clock && choices.sides[Color::White].clock == control
            }
            Self::CustomClock => form.custom_clock,
            Self::UnequalClocks => form.unequal_clocks,
            Self::Game(variant, start) => {
                choices.variant == variant && (choices.start == start || !variant.is_standard())
            }
            Self::Start(start) => choices.start == start,
            Self::Odds(odds) => choices.odds == odds,
            Self::Giver(giver) => choices.odds_giver == giver,
        }
    }

    fn apply(self, form: &mut NewGameForm) {
        let NewGameForm { choices, custom_clock, unequal_clocks, is_unfolded, shows_other_games } =
            form;
        match self {
            Self::Opponent(seat) => {
                let color = opponents_color(choices);
                (choices.sides[color].seat, choices.sides[!color].seat) = (seat, SeatChoice::Here);
            }
            Self::Toss if fastrand::bool() => choices.swap_sides(),
            Self::Toss => {}
            Self::Unfold => *is_unfolded ^= true,
            // The chosen game is never out of sight.
            Self::UnfoldGames => {
                *shows_other_games = !*shows_other_games || !choices.variant.is_standard()
            }
            Self::SwapSides => choices.swap_sides(),
            Self::Seat(color, choice) => choices.sides[color].seat = choice,
            Self::Hints(color) => choices.sides[color].aids.hints ^= true,
            Self::Coach(color) => choices.sides[color].aids.coach ^= true,
            Self::Level(level) => {
                (choices.strength, choices.level) =
                    (StrengthChoice::Level, LevelNumber(level.number()))
            }
            Self::Strength(strength) => choices.strength = strength,
            Self::Preset(control) => {
                choices.sides[Color::White].clock = control.into();
                (*custom_clock, *unequal_clocks) = (false, false);
            }
            Self::CustomClock if *custom_clock => Self::Preset(PRESETS[0]).apply(form),
            Self::CustomClock => *custom_clock = true,
            Self::UnequalClocks => *unequal_clocks ^= true,
            Self::Game(variant, start) => (choices.variant, choices.start) = (variant, start),
            Self::Start(start) if choices.start == start => choices.start = StartChoice::Standard,
            Self::Start(start) => choices.start = start,
            Self::Odds(odds) => choices.odds = odds,
            Self::Giver(giver) => choices.odds_giver = giver,
        }
    }
}

pub(super) fn load_choices(
    preferences: Res<Preferences>,
    mut saved_games: ResMut<SavedGames>,
    mut form: ResMut<NewGameForm>,
) {
    let choices = preferences.new_game.clone();
    let [white, black] = Color::ALL.map(|color| choices.sides[color].clock.as_str());
    let (unequal_clocks, is_preset) = (white != black, PRESETS.contains(&white));
    // Nothing that would change the game is left out of sight.
    let is_unfolded = match choices.start {
        StartChoice::Standard => choices.allows_odds() && choices.odds != OddsChoice::None,
        StartChoice::Chess960 => {
            !choices.chess960_number.is_empty() || !choices.variant.is_standard()
        }
        StartChoice::Fen => true,
    };
    *form = NewGameForm {
        shows_other_games: !choices.variant.is_standard(),
        choices,
        custom_clock: unequal_clocks || !is_preset,
        unequal_clocks,
        is_unfolded,
    };
    saved_games.refresh();
}

fn equalise_clocks(mut form: ResMut<NewGameForm>) {
    if !form.unequal_clocks {
        form.choices.sides[Color::Black].clock = form.choices.sides[Color::White].clock.clone();
    }
}

pub(super) fn start_game(
    mut commands: Commands,
    form: Res<NewGameForm>,
    saved_games: Res<SavedGames>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    mut people: ResMut<KnownPeople>,
) {
    if let Ok((setup, _)) = form.setup(&saved_games) {
        preferences.new_game = form.choices.clone();
        preferences.note_opponents(&setup);
        super::known_people::remember(&form.choices, &mut people);
        notices.clear();
        commands.set_state(Screen::Game);
        commands.request(Action::Start(Box::new(setup)));
    }
}
