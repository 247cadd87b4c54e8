//! The crosstable: a row for each player, the leader first.

use bevy::prelude::*;
use icondata_lu::{LuCoffee, LuSmartphone, LuUndo2, LuX};

use super::{
    commands::Organiser, progress::Progress, standings::scored, state::Tonight,
    summary::StandingsLine,
};
use crate::{
    board::Layout,
    features::guest::Phones,
    i18n::{players, say},
    platform::Phase,
    storage::PersonId,
    text::shorten,
    theme::{BUTTON, FAINT, MUTED, PRAISE, TEXT},
    ui::{
        AccessibleName, Avatar, ButtonStyle, Repeats, avatar, button_frame, children, chosen_when,
        column, elided, filling, icon, label, rebuilt, row, square_node,
    },
};

/// The dialog's width, and that of the column beside the table.
pub(super) const WIDTH: f32 = 860.0;
pub(super) const ASIDE: f32 = 220.0;
const POINTS_WIDTH: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut square: ResMut<ChosenSquare>| square.0 = None;
    app.init_resource::<ChosenSquare>();
    app.add_systems(Update, forget.run_if(resource_changed::<Tonight>).in_set(Phase::Selection));
}

/// Two players, and how often their square has been clicked since. Each click shows another game.
#[derive(Resource, Default)]
pub(super) struct ChosenSquare(pub Option<([usize; 2], usize)>);

#[derive(PartialEq)]
struct Row {
    player: usize,
    line: StandingsLine,
    /// In half points, against each row.
    results: Vec<Option<u32>>,
    has_phone: bool,
    is_away: bool,
    has_played: bool,
}

/// In a narrow window the invitation goes under the table.
pub(super) fn is_narrow(layout: &Layout) -> bool {
    layout.room().x < WIDTH
}

fn table_width(layout: &Layout) -> f32 {
    let beside = if is_narrow(layout) { 0.0 } else { ASIDE + 24.0 };
    (layout.room().x - 24.0).min(WIDTH) - 64.0 - beside
}

pub(super) fn portrait(line: &StandingsLine) -> Avatar {
    if line.level.is_some() { Avatar::Computer } else { Avatar::Named(line.name.clone()) }
}

pub(super) fn table() -> impl Bundle {
    let contents = |(tonight, progress): (Res<Tonight>, Res<Progress>),
                    (phones, layout): (Phones, Res<Layout>)| {
        let row = |player: usize| {
            let (line, games) = (progress.line_of(player)?.clone(), &progress.games);
            Some(Row {
                player,
                results: progress
                    .standings
                    .iter()
                    .map(|other| scored(games, player, other.player))
                    .collect(),
                has_phone: line.level.is_none()
                    && phones.of_person(&PersonId::of_name(&line.name)).is_some(),
                is_away: tonight.evening()?.players.get(player)?.away,
                has_played: games.iter().any(|it| {
                    it.color_of(player).is_some()
                        && (it.score.is_some() || !progress.unplayed.contains(&it.round))
                }),
                line,
            })
        };
        let rows = Vec::from_iter(progress.standings.iter().filter_map(|it| row(it.player)));
        let room = table_width(&layout) - POINTS_WIDTH - 170.0;
        let square = (room / rows.len().max(1) as f32).clamp(20.0, 52.0).floor();
        (rows, square)
    };
    (column(0.0), rebuilt(contents, |parent, (rows, square)| spawn(parent, rows, *square)))
}

fn centred(width: f32) -> Node {
    Node { width: px(width), height: px(32), justify_content: JustifyContent::Center, ..row(0.0) }
}

fn spawn(parent: &mut ChildSpawner, rows: &[Row], square: f32) {
    if rows.is_empty() {
        return;
    }
    parent.spawn(row(0.0)).with_children(|header| {
        header.spawn(filling(row(0.0)));
        for Row { line, .. } in rows {
            let who = portrait(line);
            header.spawn((centred(square), children![avatar(20.0, move || who.clone())]));
        }
        header.spawn((centred(POINTS_WIDTH), children![label(say!("points"), 13.0, 400, MUTED)]));
        header.spawn(square_node(30.0));
    });
    for own in rows {
        let height = if rows.len() > 8 { 33 } else { 46 };
        let line = Node { height: px(height), border: UiRect::top(px(1)), ..row(0.0) };
        parent.spawn((line, BorderColor::all(BUTTON))).with_children(|cells| {
            cells.spawn(name(own)).with_children(|name| {
                if own.has_phone {
                    name.spawn((
                        Name::new(format!("{}'s phone", own.line.name)),
                        icon(LuSmartphone, 16.0, PRAISE),
                    ));
                }
            });
            for (other, &result) in rows.iter().zip(&own.results) {
                match other.player == own.player {
                    true => cells
                        .spawn((centred(square), children![label("·".into(), 15.0, 400, FAINT)])),
                    false => cells.spawn(result_square(own, other, result, square)),
                };
            }
            let points = label(players::points(own.line.half_points), 17.0, 600, TEXT);
            cells.spawn((
                centred(POINTS_WIDTH),
                children![(Name::new(format!("{}'s points", own.line.name)), points)],
            ));
            cells.spawn(presence_button(own));
        });
    }
}

fn name(own: &Row) -> impl Bundle + use<> {
    let (who, text) = (portrait(&own.line), own.line.name());
    let text = (
        elided(15.0, 600, move || text.clone()),
        TextColor(if own.is_away { FAINT } else { TEXT }),
    );
    (
        filling(row(7.0)),
        children![avatar(26.0, move || who.clone()), (filling(row(0.0)), children![text])],
    )
}

fn result_square(own: &Row, other: &Row, result: Option<u32>, width: f32) -> impl Bundle + use<> {
    let pair = [own.player, other.player];
    let choose = move |mut square: ResMut<ChosenSquare>| {
        let clicks = square.0.filter(|&(chosen, _)| chosen == pair).map(|(_, clicks)| clicks + 1);
        square.0 = Some((pair, clicks.unwrap_or(0)));
    };
    let points = result.map(players::points).unwrap_or_default();
    let [one, two] = [own, other].map(|it| shorten(&it.line.name(), 20));
    (
        button_frame(
            format!("{} against {}", own.line.name, other.line.name),
            centred(width),
            ButtonStyle::Quiet,
            choose,
        ),
        chosen_when(move |square: Res<ChosenSquare>| {
            square.0.is_some_and(|(chosen, _)| chosen == pair)
        }),
        AccessibleName(format!("{one} – {two} {points}")),
        Repeats(true),
        children![(label(points, 14.0, 400, MUTED), Node { flex_shrink: 0.0, ..default() })],
    )
}

/// Someone who has not played yet leaves the list. Anyone else sits out, or comes back.
fn presence_button(
    &Row { player, ref line, is_away, has_played, .. }: &Row,
) -> impl Bundle + use<> {
    let toggle = move |mut organiser: Organiser| {
        let theirs = organiser
            .progress
            .games
            .iter()
            .filter(|it| it.color_of(player).is_some() && it.score.is_none());
        let unbegun = Vec::from_iter(
            theirs.filter(|it| organiser.progress.unplayed.contains(&it.round)).copied(),
        );
        unbegun.into_iter().for_each(|game| organiser.withdraw(game));
        match organiser.tonight.evening_mut().filter(|evening| player < evening.players.len()) {
            Some(evening) if has_played || is_away => evening.players[player].away = !is_away,
            Some(evening) => evening.remove(player),
            None => {}
        }
    };
    let (name, picture, spoken) = match (is_away, has_played) {
        (true, _) => ("is back", LuUndo2, say!("player-back", name = line.name())),
        (false, true) => ("sits out", LuCoffee, say!("player-sits-out", name = line.name())),
        (false, false) => ("leaves", LuX, say!("player-leaves", name = line.name())),
    };
    (
        button_frame(format!("{} {name}", line.name), centred(30.0), ButtonStyle::Quiet, toggle),
        AccessibleName(spoken),
        children![icon(picture, 16.0, MUTED)],
    )
}
