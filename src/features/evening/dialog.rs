//! The evening's dialog: its table and its terms, the invitation, and the next game.

use std::iter::once;

use bevy::prelude::*;

use super::{
    fixture::{fixture_card, play},
    progress::Progress,
    sharing::{save_games, save_table},
    state::Tonight,
    table::{ASIDE, ChosenSquare, WIDTH, is_narrow, table},
    terms::{NewPlayer, add_player, arrivals, formats, terms},
};
use crate::{
    board::Layout,
    features::{
        guest::{
            Invitation, Invited, claim_card, code, invite_to_evening, link_controls, phone_list,
        },
        new_game::{COMPANY, company_tile},
    },
    game::SavedGames,
    i18n::say,
    storage::Evening,
    text::shorten,
    theme::TEXT,
    ui::{
        AddShortcut, AddToSlot, ButtonStyle, Chord, LiveRegion, ReopensAfterFileDialog, Screen,
        UiCommand, bind, button, child, child_list, children, column, filling, label, live_text,
        notice_cards, offered_button, open, rebuilt, row, scrolling, shown_when, steady_dialog,
        type_style,
    },
};

pub(super) const TONIGHT: Screen = Screen::Dialog("tonight");

pub(super) fn plugin(app: &mut App) {
    // Enter adds the name that is typed, or else starts the game.
    let confirm = |mut commands: Commands, typed: Res<NewPlayer>| {
        commands.queue(if typed.0.trim().is_empty() { play() } else { add_player() });
    };
    app.add_global_shortcut(405, Chord::Ctrl('u'), show_evening())
        .add_screen_shortcut(TONIGHT, Chord::ENTER, UiCommand::new("Confirm", confirm))
        .add_to_slot(COMPANY, 40, || {
            let (title, detail) = (say!("with-evening"), say!("with-evening-detail"));
            company_tile("An evening", show_evening(), icondata_lu::LuTrophy, title, detail)
        });
    app.add_systems(OnEnter(TONIGHT), (prepare, spawn_dialog));
}

pub(super) fn show_evening() -> UiCommand {
    UiCommand::new("Tonight", open(TONIGHT)).caption(|| say!("tonight"))
}

fn prepare(
    mut commands: Commands,
    mut tonight: ResMut<Tonight>,
    mut saved_games: ResMut<SavedGames>,
) {
    // One that never had a player would give its old date to tonight's games.
    if tonight.evening().is_none_or(|evening| evening.players.is_empty()) {
        let terms = tonight.evening().cloned().unwrap_or_default();
        tonight.all.bring_up(Evening { id: Evening::begun_today().id, ..terms });
    }
    commands.insert_resource(ChosenSquare::default());
    commands.insert_resource(NewPlayer::default());
    saved_games.refresh();
}

fn has_results(progress: Res<Progress>) -> bool {
    progress.games.iter().any(|game| game.score.is_some())
}

fn set_ended(name: &'static str, is_ended: bool) -> UiCommand {
    let set = move |mut tonight: ResMut<Tonight>| {
        tonight.evening_mut().into_iter().for_each(|it| it.ended = is_ended)
    };
    UiCommand::new(name, set).enabled_when(move |tonight: Res<Tonight>| {
        tonight.evening().is_some_and(|it| it.ended != is_ended)
    })
}

/// The same people start again from nothing, on the same terms.
fn new_evening() -> UiCommand {
    let begin = |mut tonight: ResMut<Tonight>,
                 progress: Res<Progress>,
                 invited: Option<ResMut<Invited>>| {
        let Some(last) = tonight.evening_mut() else { return };
        last.ended |= progress.is_over;
        let Evening { format, clock, variant, chess960, odds, mut players, .. } = last.clone();
        players.retain(|player| !player.away);
        let next =
            Evening { format, clock, variant, chess960, odds, players, ..Evening::begun_today() };
        if let Some(mut invited) = invited.filter(|invited| invited.evening.is_some()) {
            invited.evening = Some(next.id.clone());
        }
        tonight.all.bring_up(next);
    };
    UiCommand::new("New evening", begin).caption(|| say!("new-evening")).enabled_when(has_results)
}

fn earlier_evenings() -> impl Bundle {
    let earlier = |tonight: Res<Tonight>| {
        Vec::from_iter(tonight.all.evenings.iter().skip(1).take(5).cloned())
    };
    let spawn = |parent: &mut ChildSpawner, evenings: &Vec<Evening>| {
        for (place, evening) in evenings.iter().cloned().enumerate() {
            let names =
                Vec::from_iter(evening.players.iter().map(|it| it.name.as_str())).join(", ");
            let caption =
                say!("resume-evening", date = evening.date(), names = shorten(&names, 24));
            let resume = move |mut tonight: ResMut<Tonight>| tonight.all.bring_up(evening.clone());
            parent.spawn(button(
                format!("Earlier evening {}", place + 1),
                caption,
                ButtonStyle::Entry,
                resume,
            ));
        }
    };
    (column(0.0), rebuilt(earlier, spawn))
}

fn joining() -> impl Bundle {
    let once_invited =
        |parts| (column(2.0), shown_when(|invited: Res<Invited>| invited.evening.is_some()), parts);
    let parts = children![
        once_invited(children![code(ASIDE)]),
        (label(say!("join-from-phone"), 14.0, 600, TEXT), Node { width: px(ASIDE), ..default() }),
        (
            label(say!("join-from-phone-detail"), 13.0, 400, TEXT),
            Node { width: px(ASIDE), ..default() }
        ),
        (row(0.0), children![offered_button(invite_to_evening(), ButtonStyle::Plain)]),
        link_controls(ASIDE),
        once_invited(children![phone_list()]),
    ];
    (Node { width: px(ASIDE), ..column(4.0) }, parts)
}

fn spawn_dialog(mut commands: Commands, invitation: Option<Res<Invitation>>) {
    let headline = |progress: Res<Progress>| match &progress.table {
        _ if !progress.is_loaded => say!("reading"),
        Some(table) if progress.next.is_none() && progress.current.is_none() => table.headline(),
        _ => String::new(),
    };
    let headline = (
        Name::new("Evening headline"),
        LiveRegion,
        live_text(headline),
        type_style(17.0, 600),
        TextColor(TEXT),
    );
    let quiet = |command| (row(0.0), children![offered_button(command, ButtonStyle::Quiet)]);
    let is_under_way = |progress: Res<Progress>| !progress.is_over;
    let actions = children![
        quiet(save_table().enabled_when(has_results)),
        quiet(save_games().enabled_when(has_results)),
        quiet(
            set_ended("End the evening", true)
                .caption(|| say!("end-evening"))
                .enabled_when(has_results)
                .enabled_when(is_under_way)
        ),
        quiet(set_ended("Go on", false).caption(|| say!("play-on"))),
        quiet(new_evening()),
    ];
    let main = children![
        formats(),
        table(),
        arrivals(),
        terms(),
        (Node { flex_wrap: FlexWrap::Wrap, ..row(2.0) }, actions),
        earlier_evenings(),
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
