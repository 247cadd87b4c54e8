//! The evening's dialog: its table and its terms, the invitation, and one of its games.

use std::iter::once;

use bevy::prelude::*;

use super::{
    commands::{
        another_evening, end_evening, hold_an_evening, pause_all, play_in_teams, reopen_evening,
        save_games, save_picture, save_sheet, show_evening,
    },
    fixture::{fixture_card, play},
    players::{NewPlayer, add_or, arrivals},
    screens::TONIGHT,
    table::{ASIDE, ChosenGame, WIDTH, is_narrow, table},
    terms::{earlier_evenings, format_name, formats, terms},
};
use crate::{
    board::Layout,
    features::{
        evening::{Progress, format_title},
        guest::{
            Invitation, Invited, claim_card, code, invite_to_evening, link_controls, phone_list,
        },
        new_game::{COMPANY, TEAM_GAMES, company_tile, team_tile},
    },
    game::SavedGames,
    i18n::say,
    storage::{Evening, EveningFormat},
    theme::{MUTED, TEXT, ThemeText},
    ui::{
        AddShortcut, AddToSlot, ButtonStyle, Chord, LiveRegion, ReopensAfterFileDialog, bind,
        child, child_list, children, children_from, column, filling, label, live_text,
        notice_cards, offered_button, row, scrolling, shown_when, steady_dialog, type_style,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_global_shortcut(405, Chord::Ctrl('u'), show_evening())
        .add_screen_shortcut(TONIGHT, Chord::ENTER, add_or(play))
        .add_to_slot(COMPANY, 40, || {
            let (title, detail) = (say!("with-evening"), say!("with-evening-detail"));
            company_tile("An evening", hold_an_evening(), icondata_lu::LuTrophy, title, detail)
        });
    let pictures = ["k.../.Nn./..../...K", "..k./..../.N!./...K", ".k../!.!./.P../...K"];
    for ((format, picture), order) in EveningFormat::FOR_TEAMS.into_iter().zip(pictures).zip(1..) {
        app.add_to_slot(TEAM_GAMES, order, move || {
            team_tile(
                format_name(format),
                play_in_teams(format),
                picture,
                format_title(&Evening { format, ..default() }),
            )
        });
    }
    app.add_systems(OnEnter(TONIGHT), (prepare, spawn_dialog));
}

fn prepare(mut commands: Commands, mut saved_games: ResMut<SavedGames>) {
    commands.insert_resource(ChosenGame::default());
    commands.insert_resource(NewPlayer::default());
    saved_games.refresh();
}

/// Nothing listens until its button is pressed.
fn joining() -> impl Bundle {
    let once_invited =
        |part| (column(0.0), shown_when(|invited: Res<Invited>| invited.evening.is_some()), part);
    let wide = || Node { width: px(ASIDE), ..default() };
    let parts = children![
        once_invited(children![code(ASIDE)]),
        (label(say!("scan-to-join"), 14.0, 600, TEXT), wide()),
        (row(0.0), children![offered_button(invite_to_evening(), ButtonStyle::Plain)]),
        link_controls(ASIDE),
        once_invited(children![phone_list()]),
    ];
    (Node { width: px(ASIDE), ..column(6.0) }, parts)
}

fn spawn_dialog(mut commands: Commands, invitation: Option<Res<Invitation>>) {
    let headline = |progress: Res<Progress>| match progress.is_loaded {
        false => say!("reading"),
        true if progress.is_running()
            && progress.roster.has_one_board()
            && progress.on_screen().is_some() =>
        {
            String::new()
        }
        true => progress.headline(),
    };
    let headline = (
        Name::new("Evening headline"),
        LiveRegion,
        live_text(headline),
        type_style(17.0, 600),
        ThemeText(TEXT),
    );
    let notes = |progress: Res<Progress>| {
        Vec::from_iter(progress.tie_break_notes().into_iter().chain(progress.byes_note()))
            .join("\n")
    };
    let actions = [
        pause_all(),
        save_sheet(),
        save_picture(),
        save_games(),
        end_evening(),
        reopen_evening(),
        another_evening(),
    ];
    let actions =
        actions.map(|command| (row(0.0), children![offered_button(command, ButtonStyle::Quiet)]));
    let main = children![
        table(),
        (Name::new("Tie-breaks"), live_text(notes), type_style(13.0, 400), ThemeText(MUTED)),
        arrivals(),
        (Node { flex_wrap: FlexWrap::Wrap, ..row(2.0) }, children_from(actions)),
        earlier_evenings(),
        formats(),
        terms(),
    ];
    let columns = |layout: Res<Layout>| match is_narrow(&layout) {
        true => column(16.0),
        false => Node { align_items: AlignItems::Start, ..row(24.0) },
    };
    let main_column =
        |layout: Res<Layout>| if is_narrow(&layout) { column(10.0) } else { filling(column(10.0)) };
    let aside = invitation.map(|_| joining());
    let body = (
        bind(columns),
        child_list(once(child((bind(main_column), main))).chain(aside.map(child)).collect()),
    );
    let footer = children![claim_card(), notice_cards(), headline, fixture_card()];
    let dialog = steady_dialog(
        TONIGHT,
        say!("tonight"),
        Vec2::new(WIDTH, 720.0),
        scrolling(0.0, children![body]),
        footer,
    );
    commands.spawn((dialog, ReopensAfterFileDialog));
}
