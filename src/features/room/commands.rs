//! What the host can do with the evening as a whole.

use bevy::{ecs::system::SystemParam, prelude::*};
use icondata_lu::{LuDownload, LuImage, LuPause, LuPlay, LuPrinter, LuRotateCcw};

use super::{
    screens::{LOBBY, PODIUM, TONIGHT},
    terms::{HostChoices, choose_format, format_name},
};
use crate::{
    features::{
        evening::{
            Organiser, Progress, StartGames, Tonight, Venue, editing, results_picture,
            sheet_picture, waiting_tables,
        },
        guest::{Invited, Phones},
        share::{Contents, can_export, save_as},
    },
    game::{Action, KnownPeople, RoomView, SavedGames, Source},
    i18n::say,
    rules::Color,
    storage::{Entrant, Evening, EveningFormat},
    text::{shorten, versus},
    ui::{Icon, Screen, UiCommand},
};

/// The table of an evening that has begun, or else a lobby.
pub(super) fn show_evening() -> UiCommand {
    let show = |mut commands: Commands, progress: Res<Progress>| {
        if progress.exists() && !progress.evening.in_lobby && !progress.roster.is_empty() {
            commands.set_state_if_neq(TONIGHT);
        } else {
            commands.run_system_cached(open_lobby);
        }
    };
    UiCommand::new("Tonight", show).caption(|| say!("tonight"))
}

/// Tonight's evening if it is going on, and otherwise a new one.
pub(super) fn hold_an_evening() -> UiCommand {
    let hold = |mut commands: Commands, progress: Res<Progress>| {
        if progress.is_running() && progress.evening.is_recent() {
            commands.queue(show_evening());
        } else {
            commands.run_system_cached(open_lobby);
        }
    };
    UiCommand::new("Tonight", hold)
}

/// A lobby for that format, unless tonight's evening is still being played.
pub(super) fn play_in_teams(format: EveningFormat) -> UiCommand {
    let hold = move |mut commands: Commands, progress: Res<Progress>| {
        if progress.is_running() && progress.evening.is_recent() && progress.live().next().is_some()
        {
            commands.queue(show_evening());
        } else {
            commands.run_system_cached(open_lobby);
            commands.run_system_cached_with(choose_format, format);
        }
    };
    UiCommand::new(format_name(format), hold)
}

fn open_lobby(
    mut commands: Commands,
    progress: Res<Progress>,
    mut tonight: ResMut<Tonight>,
    mut choices: ResMut<HostChoices>,
    mut saved_games: ResMut<SavedGames>,
) {
    if !progress.evening.in_lobby {
        let evening = Evening { in_lobby: true, ..Evening::begun_today() };
        *choices = HostChoices { evening: evening.id.clone(), ..default() };
        tonight.replace(evening, &progress);
    }
    saved_games.refresh();
    commands.set_state_if_neq(LOBBY);
}

/// The same people start again from nothing, on the same terms, and keep their phones.
pub(super) fn another_evening() -> UiCommand {
    let begin = |mut commands: Commands,
                 mut tonight: ResMut<Tonight>,
                 progress: Res<Progress>,
                 invited: Option<ResMut<Invited>>| {
        let Evening { format, clock, variant, chess960, odds, fen, minutes, players, .. } =
            progress.evening.clone();
        let here = players.into_iter().filter(|player| !player.away);
        let players = here.map(|player| Entrant { bye: 0, ..player }).collect();
        let next = Evening {
            format,
            clock,
            variant,
            chess960,
            odds,
            fen,
            minutes,
            players,
            in_lobby: true,
            ..Evening::begun_today()
        };
        if let Some(mut invited) = invited.filter(|invited| invited.evening.is_some()) {
            invited.evening = Some(next.id.clone());
        }
        tonight.replace(next, &progress);
        commands.set_state(LOBBY);
    };
    UiCommand::new("New evening", begin)
        .icon(LuRotateCcw)
        .caption(|| say!("new-evening"))
        .enabled_when(has_results)
        .enabled_when(|progress: Res<Progress>| {
            progress.is_over || progress.live().next().is_none()
        })
}

fn has_results(progress: Res<Progress>) -> bool {
    progress.has_results()
}

/// Unfinished games stay under Games. An evening without a game leaves nothing behind.
pub(super) fn end_evening() -> UiCommand {
    let end = |mut organiser: Organiser| {
        organiser.withdraw_unbegun(None);
        let has_moves = organiser.progress.records.values().any(|record| record.file.is_some());
        let has_results = organiser.progress.has_results();
        if !has_results && !has_moves {
            // An earlier evening must not take its place.
            organiser.tonight.all.evenings[0] = Evening::default();
        } else if let Some(evening) = organiser.tonight.evening_mut() {
            evening.ended = true;
        }
        organiser.commands.set_state(if has_results { PODIUM } else { Screen::Game });
    };
    UiCommand::new("End the evening", end)
        .caption(|| say!("end-evening"))
        .enabled_when(|progress: Res<Progress>| progress.is_running() && progress.is_loaded)
}

pub(super) fn reopen_evening() -> UiCommand {
    UiCommand::new("Go on", editing(|evening| evening.ended = false))
        .caption(|| say!("play-on"))
        .enabled_when(|progress: Res<Progress>| progress.evening.ended)
}

pub(super) fn pause_all() -> UiCommand {
    let is_paused = |progress: &Progress| progress.evening.paused;
    UiCommand::new("Pause all", editing(|evening| evening.paused ^= true))
        .live_caption(
            move |it: Res<Progress>| {
                if is_paused(&it) { say!("resume-all") } else { say!("pause-all") }
            },
        )
        .live_icon(move |it: Res<Progress>| Icon::of(if is_paused(&it) { LuPlay } else { LuPause }))
        .enabled_when(|progress: Res<Progress>| progress.is_running())
}

#[derive(SystemParam)]
pub(super) struct DueGames<'w, 's> {
    progress: Res<'w, Progress>,
    tables: Query<'w, 's, &'static RoomView>,
    phones: Phones<'w, 's>,
}

impl DueGames<'_, '_> {
    pub(super) fn paused_tables(&self) -> Vec<Entity> {
        waiting_tables(&self.progress, &self.tables, &self.phones)
    }

    fn has_games_elsewhere(&self) -> bool {
        let progress = &self.progress;
        progress
            .due()
            .any(|game| progress.venue(game) == Venue::Elsewhere && progress.can_begin(game))
    }
}

/// The one next step: it ends a pause, starts what is due, or after the last game shows the podium.
pub(super) fn go_on() -> UiCommand {
    let go_on = |mut commands: Commands, due: DueGames| {
        if due.progress.is_over {
            return commands.set_state(PODIUM);
        } else if due.progress.evening.paused {
            return commands.queue(pause_all());
        }
        for table in due.paused_tables() {
            commands.write_message(Action::Pause(false).by(Source::Program).at(table));
        }
        commands.write_message(StartGames);
    };
    let caption = |due: DueGames| match due.progress.on_screen() {
        _ if due.progress.is_over => say!("final-table"),
        _ if due.progress.evening.paused || !due.paused_tables().is_empty() => say!("resume-all"),
        Some(game) if !due.has_games_elsewhere() => {
            let [white, black] =
                Color::ALL.map(|it| shorten(&due.progress.roster[game.players[it]].name(), 7));
            versus(&white, &black)
        }
        _ => say!("start-games"),
    };
    let has_a_step = |due: DueGames| {
        let progress = &due.progress;
        progress.is_loaded
            && (progress.is_over
                || progress.evening.paused
                || progress.on_screen().is_some()
                || due.has_games_elsewhere()
                || !due.paused_tables().is_empty())
    };
    UiCommand::new("Next game", go_on).icon(LuPlay).live_caption(caption).enabled_when(has_a_step)
}

pub(super) fn save_games() -> UiCommand {
    let files = |progress: &Progress| {
        Vec::from_iter(progress.records.values().filter_map(|it| it.file.clone()))
    };
    let save = move |mut commands: Commands, progress: Res<Progress>| {
        save_as(&mut commands, "evening.pgn", Contents::Games(files(&progress)));
    };
    UiCommand::new("Save the games…", save)
        .icon(LuDownload)
        .caption(|| say!("save-as", format = "PGN"))
        .enabled_when(can_export)
        .enabled_when(|progress: Res<Progress>| {
            // The games are read from their files, so the last result must have reached its own.
            let mut finished = progress.records.values().filter(|it| it.score.is_some()).peekable();
            finished.peek().is_some() && finished.all(|it| it.is_saved)
        })
        // A game in the fog that is unfinished would give its hidden men away, wherever it waits.
        .enabled_when(|progress: Res<Progress>| {
            !progress.evening.variant.has_fog()
                || progress.records.values().all(|it| it.score.is_some())
        })
}

pub(super) fn save_picture() -> UiCommand {
    let save = |mut commands: Commands, progress: Res<Progress>, people: Res<KnownPeople>| {
        save_as(
            &mut commands,
            "evening.png",
            Contents::Drawing(results_picture(&progress, &people)),
        );
    };
    UiCommand::new("Save the table…", save)
        .icon(LuImage)
        .caption(|| say!("save-table"))
        .enabled_when(can_export)
        .enabled_when(has_results)
}

pub(super) fn save_sheet() -> UiCommand {
    let save = |mut commands: Commands, progress: Res<Progress>| {
        save_as(&mut commands, "pairings.png", Contents::Drawing(sheet_picture(&progress)));
    };
    UiCommand::new("Save the sheet…", save)
        .icon(LuPrinter)
        .caption(|| say!("save-sheet"))
        .enabled_when(can_export)
        .enabled_when(|progress: Res<Progress>| {
            progress.roster.iter().any(|player| player.is_wooden)
        })
}
