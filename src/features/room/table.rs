//! The table: a row for each player, the leader first, with a square for each opponent or each game.

use bevy::prelude::*;

use super::players::{place_button, presence_button};
use crate::{
    board::Layout,
    features::evening::{Played, Player, Progress, Standing, scored},
    i18n::{players, say},
    storage::EveningFormat,
    text::versus,
    theme::{BUTTON, FAINT, MUTED, TEXT, ThemeBorder, ThemeText},
    ui::{
        AccessibleName, ButtonStyle, Chosen, Repeats, avatar, button_frame, children, column,
        elided, filling, label, rebuilt, row, square_node,
    },
};

/// The dialog's width, and that of the column beside the table.
pub(super) const WIDTH: f32 = 860.0;
pub(super) const ASIDE: f32 = 220.0;
const POINTS_WIDTH: f32 = 52.0;
/// What a row needs beside its squares.
const NAME_WIDTH: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenGame>();
}

/// The square that was clicked last, and how often since. Each click shows another game of that pair's.
#[derive(Resource, Default)]
pub(super) struct ChosenGame(pub Option<(Square, usize)>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Square {
    Pair([usize; 2]),
    Game(u32),
}

#[derive(PartialEq)]
struct Row {
    standing: Standing,
    player: Player,
    has_played: bool,
    /// `None` for the square of a player against themself.
    cells: Vec<Option<Cell>>,
}

#[derive(PartialEq)]
struct Cell {
    square: Square,
    opponent: Player,
    text: String,
    is_chosen: bool,
}

/// In a narrow window the invitation goes under the table.
pub(super) fn is_narrow(layout: &Layout) -> bool {
    layout.room().x < WIDTH
}

fn table_width(layout: &Layout) -> f32 {
    let beside = if is_narrow(layout) { 0.0 } else { ASIDE + 24.0 };
    (layout.room().x - 24.0).min(WIDTH) - 64.0 - beside
}

fn row_of(standing: Standing, progress: &Progress, chosen: &ChosenGame) -> Row {
    let player = standing.player;
    let theirs = Vec::from_iter(
        progress.games.iter().filter_map(|it| Some((it, it.players[!it.color_of(player)?]))),
    );
    let cell = |square, opponent: usize, half_points: Option<u32>, is_open: bool| Cell {
        square,
        opponent: progress.roster[opponent].clone(),
        text: half_points.map_or_else(|| if is_open { "…" } else { "" }.into(), players::points),
        is_chosen: chosen.0.is_some_and(|(chosen, _)| chosen == square),
    };
    let against = |other: &Standing| {
        let is_open = theirs.iter().any(|&(game, it)| it == other.player && game.score.is_none());
        let result = scored(&progress.games, player, other.player);
        (other.player != player)
            .then(|| cell(Square::Pair([player, other.player]), other.player, result, is_open))
    };
    let in_game = |&(game, opponent): &(&Played, usize)| {
        Some(cell(Square::Game(game.round), opponent, game.half_points(player), true))
    };
    let has_begun = |game: &Played| {
        game.score.is_some() || progress.records.get(&game.round).is_some_and(|it| it.plies > 0)
    };
    Row {
        standing,
        player: progress.roster[player].clone(),
        has_played: theirs.iter().any(|&(&game, _)| progress.boards_of(game).iter().any(has_begun))
            || progress.evening.players[player].bye > 0
            || player == 0 && progress.evening.format == EveningFormat::Simul,
        cells: match progress.has_crosstable() {
            true => progress.standings.iter().map(against).collect(),
            false => theirs.iter().map(in_game).collect(),
        },
    }
}

pub(super) fn table() -> impl Bundle {
    let contents = |progress: Res<Progress>, chosen: Res<ChosenGame>, layout: Res<Layout>| {
        let rows =
            Vec::from_iter(progress.standings.iter().map(|&it| row_of(it, &progress, &chosen)));
        let most = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(1);
        let room = table_width(&layout) - POINTS_WIDTH - NAME_WIDTH;
        let square = (room / most as f32)
            .clamp(20.0, if progress.has_crosstable() { 52.0 } else { 32.0 })
            .floor();
        // The heading needs the width of two squares.
        let width = (square * most.max(2) as f32).min(room.max(240.0));
        (rows, square, width, progress.has_crosstable())
    };
    let spawn =
        |parent: &mut ChildSpawner,
         &(ref rows, square, width, has_header): &(Vec<Row>, f32, f32, bool)| {
            parent.spawn(row(0.0)).with_children(|header| {
                header.spawn(filling(row(0.0)));
                for Row { player, .. } in rows.iter().filter(|_| has_header) {
                    let who = player.avatar();
                    header.spawn((centred(square), children![avatar(20.0, move || who.clone())]));
                }
                if !has_header && rows.iter().any(|row| !row.cells.is_empty()) {
                    let heading = Node { min_width: px(width), ..row(0.0) };
                    header.spawn((heading, children![label(say!("games"), 13.0, 400, MUTED)]));
                }
                header.spawn((
                    centred(POINTS_WIDTH),
                    children![label(say!("points"), 13.0, 400, MUTED)],
                ));
                header.spawn(square_node(30.0));
            });
            for own in rows {
                spawn_row(parent, own, (square, width), if rows.len() > 8 { 33.0 } else { 46.0 });
            }
        };
    (column(0.0), rebuilt(contents, spawn))
}

fn centred(width: f32) -> Node {
    Node { width: px(width), height: px(32), justify_content: JustifyContent::Center, ..row(0.0) }
}

fn spawn_row(parent: &mut ChildSpawner, own: &Row, (square, width): (f32, f32), height: f32) {
    let (Row { standing, player, .. }, who, name) = (own, own.player.avatar(), own.player.name());
    let name = (
        elided(15.0, 600, move || name.clone()),
        ThemeText(if player.is_away { FAINT } else { TEXT }),
    );
    let line = Node { min_height: px(height), border: UiRect::top(px(1)), ..row(0.0) };
    parent.spawn((line, ThemeBorder(BUTTON))).with_children(|line| {
        line.spawn((
            Node { width: px(26), ..row(0.0) },
            children![label(standing.place_text(), 13.0, 400, MUTED)],
        ));
        line.spawn((
            filling(row(7.0)),
            children![avatar(26.0, move || who.clone()), (filling(row(0.0)), children![name])],
        ));
        line.spawn(place_button(standing.player, player, 28.0));
        line.spawn(Node { width: px(width), flex_wrap: FlexWrap::Wrap, ..row(0.0) }).with_children(
            |cells| {
                for cell in &own.cells {
                    match cell {
                        Some(cell) => cells.spawn(result_square(player, cell, square)),
                        None => cells.spawn((
                            centred(square),
                            children![label("·".into(), 15.0, 400, FAINT)],
                        )),
                    };
                }
            },
        );
        let points = label(players::points(standing.half_points), 17.0, 600, TEXT);
        line.spawn((
            centred(POINTS_WIDTH),
            children![(Name::new(format!("{}'s points", player.full_name)), points)],
        ));
        line.spawn(presence_button(standing.player, player, own.has_played, 30.0));
    });
}

fn result_square(own: &Player, cell: &Cell, width: f32) -> impl Bundle + use<> {
    let square = cell.square;
    let choose = move |mut chosen: ResMut<ChosenGame>| {
        let clicks =
            chosen.0.filter(|&(last, _)| last == square).map_or(0, |(_, clicks)| clicks + 1);
        chosen.0 = Some((square, clicks));
    };
    (
        button_frame(
            format!("{} against {}", own.full_name, cell.opponent.full_name),
            centred(width),
            ButtonStyle::Quiet,
            choose,
        ),
        Chosen(cell.is_chosen),
        AccessibleName(format!("{} {}", versus(&own.name(), &cell.opponent.name()), cell.text)),
        Repeats(true),
        children![(
            label(cell.text.clone(), 14.0, 400, MUTED),
            Node { flex_shrink: 0.0, ..default() }
        )],
    )
}
