//! The layout of the new-game dialog.

use bevy::{prelude::*, ui::UiSystems, ui_widgets::ScrollIntoView, window::RequestRedraw};
use icondata_lu::{LuChevronDown, LuChevronRight, LuPlay, LuPlus};

use super::{
    clock::clock,
    form::{FormEdit, NEW_GAME, NewGameForm, NotYet, start_game},
    games::game_tiles,
    levels::levels,
    opponents::opponents,
    players::players,
    set_up::{Fold, set_up},
};
use crate::{
    game::SavedGames,
    i18n::{Localize, players, say},
    notation::{FenError, FenFault},
    rules::{ByColor, Color},
    storage::SetupError,
    theme::{DANGER_TEXT, MUTED, ThemeText},
    ui::{
        AddShortcut, AddToSlot, ButtonStyle, Chord, Icon, LiveRegion, MENU, UiCommand, bind,
        children, command_button, live_text, open, row, scrolling, steady_dialog, tool, type_style,
    },
};

pub(super) fn plugin(app: &mut App) {
    let new_game =
        || UiCommand::new("New game", open(NEW_GAME)).icon(LuPlus).caption(|| say!("new-game"));
    app.add_global_shortcut(400, Chord::Ctrl('n'), new_game())
        .add_to_slot(MENU, 10, move || tool(new_game()))
        .add_screen_shortcut(NEW_GAME, Chord::ENTER, play())
        .add_systems(OnEnter(NEW_GAME), spawn_dialog)
        .add_systems(PostUpdate, show_fold.run_if(in_state(NEW_GAME)).after(UiSystems::Layout));
}

fn play() -> UiCommand {
    UiCommand::new("Play", start_game).icon(LuPlay).caption(|| say!("play")).enabled_when(
        |form: Res<NewGameForm>, saved_games: Res<SavedGames>| form.setup(&saved_games).is_ok(),
    )
}

fn spawn_dialog(mut commands: Commands) {
    let words = |form: Res<NewGameForm>, saved_games: Res<SavedGames>| {
        summary(&form, &saved_games).unwrap_or_else(|mistake| mistake)
    };
    let paint = |form: Res<NewGameForm>, saved_games: Res<SavedGames>| {
        ThemeText(if summary(&form, &saved_games).is_ok() { MUTED } else { DANGER_TEXT })
    };
    let unfold = UiCommand::new("Odds and set-up", FormEdit::Unfold.handler())
        .live_icon(|form: Res<NewGameForm>| {
            Icon::of(if form.is_unfolded { LuChevronDown } else { LuChevronRight })
        })
        .caption(|| say!("odds-and-set-up"));
    let buttons = children![
        (row(0.0), children![command_button(unfold, ButtonStyle::Quiet)]),
        (
            Node { width: px(170), ..row(0.0) },
            children![command_button(play(), ButtonStyle::Primary)]
        ),
    ];
    let footer = children![
        (Name::new("Summary"), LiveRegion, live_text(words), type_style(14.0, 400), bind(paint)),
        (Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) }, buttons),
    ];
    let body = scrolling(
        12.0,
        children![opponents(), players(), clock(), game_tiles(), levels(), set_up()],
    );
    commands.spawn(steady_dialog(
        NEW_GAME,
        say!("new-game"),
        Vec2::new(760.0, 690.0),
        body,
        footer,
    ));
}

/// What has just been unfolded may lie under the dialog's edge.
fn show_fold(
    mut commands: Commands,
    fold: Single<(Entity, Ref<Fold>, &ComputedNode)>,
    mut was_open: Local<bool>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (entity, ref marker, node) = *fold;
    let is_open = !node.is_empty();
    if !std::mem::replace(&mut *was_open, is_open) && is_open && !marker.is_added() {
        commands.trigger(ScrollIntoView { entity });
        redraw.write(RequestRedraw);
    }
}

/// The score so far and who gives what, or what is still to be typed. The error is a mistake.
fn summary(form: &NewGameForm, saved_games: &SavedGames) -> Result<String, String> {
    let (setup, warnings) = match form.setup(saved_games) {
        Ok(valid) => valid,
        Err(NotYet::StillReading) => return Ok(say!("reading")),
        Err(NotYet::Bad(SetupError::Fen(FenError(FenFault::Empty)))) => {
            return Ok(say!("fen-wanted"));
        }
        Err(NotYet::Bad(SetupError::NoEngine)) => return Ok(say!("engine-wanted")),
        Err(NotYet::Bad(cause @ SetupError::Clock(..))) => {
            return Err(format!(
                "{} {}",
                say!("not-yet", cause = cause.localized()),
                say!("clock-help")
            ));
        }
        Err(NotYet::Bad(cause)) => return Err(say!("not-yet", cause = cause.localized())),
    };
    let mut sentences = Vec::from_iter(form.custom_clock.then(|| say!("clock-help")));
    let has_names = Color::ALL.into_iter().all(|color| !setup.seats[color].name.is_empty());
    if let Some(head_to_head) = saved_games.head_to_head(&setup)
        && (has_names || head_to_head.half_points != ByColor::default())
    {
        sentences.push(players::standing(&setup, head_to_head.half_points));
    }
    if setup.odds.given.is_some() || setup.odds.adaptive {
        sentences.push(players::odds(&setup));
    }
    if setup.odds.adaptive {
        sentences.push(say!("odds-adapt"));
    }
    sentences.extend(warnings.iter().map(|warning| say!("note", warning = warning.localized())));
    Ok(sentences.join(" "))
}
