//! The evening to take away: its table as a picture, and its games as one file.

use bevy::prelude::*;
use icondata_lu::{LuDownload, LuImage};

use super::{progress::Progress, standings::scored, state::Tonight};
use crate::{
    features::share::{Contents, can_export, escaped, save_as},
    game::KnownPeople,
    i18n::{players, say},
    text::{initial, shorten},
    theme::{BUTTON, CARD, MUTED, PLAYER_PAINTS, TEXT, hex},
    ui::UiCommand,
};

const ROW: usize = 56;
const SQUARE: usize = 56;
const NAMES: usize = 400;
const TOP: usize = 170;

pub(super) fn save_games() -> UiCommand {
    let save = |mut commands: Commands, progress: Res<Progress>| {
        save_as(
            &mut commands,
            "evening.pgn",
            Contents::Games(progress.files.values().cloned().collect()),
        );
    };
    UiCommand::new("Save the games…", save)
        .icon(LuDownload)
        .caption(|| say!("save-as", format = "PGN"))
        .enabled_when(can_export)
        .enabled_when(|progress: Res<Progress>| !progress.files.is_empty())
        // A game in the fog that is unfinished would give its hidden men away, wherever it waits.
        .enabled_when(|tonight: Res<Tonight>, progress: Res<Progress>| {
            !tonight.evening().is_some_and(|evening| evening.variant.has_fog())
                || progress.games.iter().all(|game| game.score.is_some())
        })
}

pub(super) fn save_table() -> UiCommand {
    let save = |mut commands: Commands,
                tonight: Res<Tonight>,
                progress: Res<Progress>,
                people: Res<KnownPeople>| {
        let date = tonight.evening().map_or("", |evening| evening.date());
        save_as(&mut commands, "evening.png", Contents::Drawing(svg(date, &progress, &people)));
    };
    UiCommand::new("Save the table…", save)
        .icon(LuImage)
        .caption(|| say!("save-table"))
        .enabled_when(can_export)
}

fn text(x: usize, y: usize, style: &str, words: &str) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" {style}>{}</text>\n", escaped(words))
}

fn svg(date: &str, progress: &Progress, people: &KnownPeople) -> String {
    let Some(table) = &progress.table else { return String::new() };
    let count = table.lines.len();
    let (width, height) = ((NAMES + SQUARE * count + 130).max(800), TOP + ROW * count + 30);
    let (ink, muted) = (hex(TEXT), hex(MUTED));
    let small = format!("font-size=\"22\" text-anchor=\"middle\" fill=\"{muted}\"");
    let column = |index: usize| width - 130 - SQUARE * (count - index) + SQUARE / 2;
    let title = if progress.is_over { table.headline() } else { say!("tonight") };
    let mut parts = vec![
        format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n", hex(CARD)),
        text(36, 64, "font-size=\"34\"", &shorten(&title, width / 20)),
        text(36, 100, &format!("font-size=\"20\" fill=\"{muted}\""), date),
        text(width - 70, TOP - 16, &small, &say!("points")),
    ];
    for (index, (line, standing)) in table.lines.iter().zip(&progress.standings).enumerate() {
        let (top, name) = (TOP + ROW * index, line.name());
        let paint =
            hex(PLAYER_PAINTS[usize::from(people.color_of(&line.name)) % PLAYER_PAINTS.len()]);
        let initial = initial(&name);
        for (x, y) in [(96, top + ROW / 2), (column(index), TOP - 24)] {
            parts.push(format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"17\" fill=\"{paint}\"/>\n"));
            parts.push(text(x, y + 7, "font-size=\"19\" text-anchor=\"middle\"", &initial));
        }
        parts.push(format!("<path d=\"M36 {top}H{}\" stroke=\"{}\"/>\n", width - 36, hex(BUTTON)));
        parts.push(text(50, top + 36, &small, &line.place.to_string()));
        parts.push(text(126, top + 36, "font-size=\"24\"", &name));
        for (place, other) in progress.standings.iter().enumerate() {
            let result =
                scored(&progress.games, standing.player, other.player).map(players::points);
            parts.push(text(column(place), top + 36, &small, result.as_deref().unwrap_or("·")));
        }
        parts.push(text(
            width - 70,
            top + 38,
            "font-size=\"28\" text-anchor=\"middle\"",
            &players::points(line.half_points),
        ));
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" fill=\"{ink}\" \
         font-family=\"Inter, sans-serif\">\n{}</svg>\n",
        parts.concat()
    )
}
