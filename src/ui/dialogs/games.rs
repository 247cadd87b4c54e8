//! The Games dialog: saved games or a file's games, and the ways in and out.

use bevy::prelude::*;

use super::{
    Browser, DialogRequest,
    browser::Browse,
    frame::{SIDES, card},
};
use crate::{
    notation::{sentences, shorten},
    rules::{Color, NAME_LIMIT},
    store::Listing,
    ui::{
        Facts,
        binding::{bind, shown_when},
        panel::notice_card,
        transfer::Transfer,
        widgets::{
            Look, ScrollsByKey, TakesFocus, button, button_frame, button_with, chosen_when, column,
            elided, field, filling, label, live_text, row, scroll_view, type_style, virtual_list,
        },
    },
    view::theme::{DANGER_TEXT, MUTED, TEXT, font},
};

const ROW_HEIGHT: f32 = 52.0;

pub(super) fn spawn(backdrop: &mut EntityCommands) {
    let tab = |caption, file| {
        (
            button(caption, Look::Plain, Browse::ShowFile(file)),
            chosen_when(move |facts| facts.browser.shows_file == file),
        )
    };
    let search = (
        Node { padding: SIDES, ..row(8.0) },
        children![
            (label("Name", 13.0, 400, MUTED), Node { flex_shrink: 0.0, ..default() }),
            (field::<Browser>("Filter", NAME_LIMIT, |browser| &mut browser.filter), TakesFocus),
            (
                Node { width: px(190), ..row(6.0) },
                shown_when(|facts| facts.browser.has_file()),
                children![tab("Saved", false), tab("Opened file", true)],
            ),
        ],
    );
    let count = (
        Node { padding: SIDES, ..row(0.0) },
        children![(Name::new("Count"), live_text(count), type_style(13.0, 400), TextColor(MUTED))],
    );
    let list = scroll_view(
        filling(default()),
        Node { padding: UiRect::horizontal(px(22)), ..column(0.0) },
        (
            Name::new("Game list"),
            ScrollsByKey,
            virtual_list(ROW_HEIGHT, |facts| facts.browser.matches.len(), fill_row),
        ),
    );
    let body = (
        Node { height: px(470), flex_shrink: 1.0, min_height: px(0), ..column(8.0) },
        children![search, count, list],
    );
    let transfer = |caption, transfer| button(caption, Look::Plain, transfer);
    let footer = children![
        notice_card(),
        (
            row(7.0),
            children![
                transfer("Open…", Transfer::OpenFile),
                transfer("Paste", Transfer::Paste),
                transfer("Save a copy…", Transfer::SaveCopy),
                transfer("Copy PGN", Transfer::CopyPgn),
                transfer("Copy FEN", Transfer::CopyFen),
                button("Close", Look::Primary, DialogRequest::Close),
            ],
        ),
    ];
    backdrop.with_child(card("Games", 640.0, body, footer));
}

fn count(facts: &Facts) -> String {
    match (facts.browser.matches.len(), facts.browser.listings(&facts.library).len()) {
        _ if !facts.browser.shows_file && !facts.library.is_loaded() => "Reading…".into(),
        (_, 0) => "No games yet. Each is saved from its first move.".into(),
        (shown, all) if shown == all => sentences::count(all, "game"),
        (shown, all) => format!("{shown} of {}", sentences::count(all, "game")),
    }
}

fn fill_row(entity: &mut EntityCommands, index: usize) {
    let text = move |describe: fn(&Listing) -> String| {
        move |facts: &Facts| {
            facts.browser.row(&facts.library, index).map(describe).unwrap_or_default()
        }
    };
    let is_doomed = move |facts: &Facts| {
        facts
            .browser
            .row(&facts.library, index)
            .is_some_and(|listing| facts.browser.doomed.as_ref() == Some(&listing.source))
    };
    let paint = move |facts: &Facts| {
        let is_bad = facts
            .browser
            .row(&facts.library, index)
            .is_some_and(|listing| listing.problem.is_some());
        TextColor(if is_bad || is_doomed(facts) { DANGER_TEXT } else { MUTED })
    };
    let details = move |facts: &Facts| {
        if is_doomed(facts) { "Delete this game for good?".into() } else { text(details)(facts) }
    };
    let name = |part: &str| format!("{part} {}", index + 1);
    let frame = Node {
        height: px(ROW_HEIGHT - 4.0),
        padding: UiRect::horizontal(px(10)),
        ..filling(row(10.0))
    };

    entity.insert(children![
        (
            button_frame(name("Game"), frame, Look::Entry, Browse::Open(index)),
            children![
                (
                    filling(column(2.0)),
                    Pickable::IGNORE,
                    children![
                        (
                            Name::new(name("Players")),
                            elided(15.0, 500, 0.0, text(players)),
                            TextColor(TEXT)
                        ),
                        (Name::new(name("Details")), elided(13.0, 400, 0.0, details), bind(paint)),
                    ],
                ),
                (
                    live_text(text(verb)),
                    font(14.0, 500),
                    TextColor(TEXT),
                    TextLayout::no_wrap(),
                    Pickable::IGNORE
                ),
            ],
        ),
        (
            Node { width: px(64), ..row(0.0) },
            shown_when(move |facts| !facts.browser.shows_file && !is_doomed(facts)),
            children![button_with(
                name("Delete"),
                Text::new("Delete"),
                Look::Quiet,
                Browse::AskToDelete(index)
            )],
        ),
        (
            // Keep takes the place of the button just pressed, so that a double click deletes nothing.
            Node { width: px(150), ..row(6.0) },
            shown_when(is_doomed),
            children![
                button("Delete", Look::Plain, Browse::Delete),
                button("Keep", Look::Primary, Browse::Keep)
            ],
        ),
    ]);
}

fn players(listing: &Listing) -> String {
    let [white, black] = Color::ALL.map(|color| shorten(listing.names.player(color), 24));
    format!("{white} – {black}")
}

fn details(listing: &Listing) -> String {
    listing.problem.clone().unwrap_or_else(|| {
        let length = sentences::count(listing.plies.div_ceil(2), "move");
        let parts =
            [listing.date.as_str(), listing.score.map_or("unfinished", sentences::score), &length];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  ·  ")
    })
}

fn verb(listing: &Listing) -> String {
    match listing.problem {
        Some(_) => "Unreadable",
        None if listing.resumable => "Resume",
        None => "Replay",
    }
    .into()
}
