//! The choices in the new-game dialog, and what its buttons do to them.

use bevy::prelude::*;

use super::{Dialog, DialogSystems, confirmed, just_opened};
use crate::{
    play::{Action, GameRequest, Library, Notices, Preferences},
    rules::{Color, Setup},
    store::{NewGameChoices, OddsChoice, StartChoice},
    ui::widgets::{AddButtonMessage, AddField},
};

/// Caption and control.
pub(super) const PRESETS: [(&str, &str); 5] =
    [("None", ""), ("3+2", "3+2"), ("5+0", "5+0"), ("10+5", "10+5"), ("15+10", "15+10")];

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
pub(crate) struct Draft {
    pub(super) choices: NewGameChoices,
    pub(super) custom_clock: bool,
    pub(super) unequal_clocks: bool,
}

impl Draft {
    pub(super) fn setup(&self, library: &Library) -> Result<(Setup, Vec<String>), String> {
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
pub(super) enum Edit {
    SwapSides,
    Preset(&'static str),
    CustomClock,
    UnequalClocks,
    Start(StartChoice),
    Odds(OddsChoice),
    Giver(Color),
}

impl Edit {
    pub(super) fn is_chosen(self, draft: &Draft) -> bool {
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
