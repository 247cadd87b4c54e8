//! A person's page: their figures, their commonest mistake, and their games, opponents and openings.

use bevy::prelude::*;
use icondata_lu::{LuCheck, LuPencil};

use super::{
    chart::chart,
    editing::{PersonForm, controls},
    record::{CommonMistake, Opponent, RecentGame, Record, Results},
};
use crate::{
    features::{learn::practise_habit, library::Opener},
    game::{KnownPeople, SavedGames},
    i18n::{players, say},
    rules::{Board, Color},
    storage::GameSource,
    text::shorten,
    theme::{BUTTON, CARD, CHOSEN, CHOSEN_EDGE, MUTED, TEXT, ThemeBackground, ThemeBorder},
    ui::{
        Avatar, ButtonStyle, CORNERS, Icon, Miniature, UiCommand, avatar, button_frame, captioned,
        children, children_from, column, command_button, filling, label, offered_button, rebuilt,
        row,
    },
};

/// Thousands of games are not gone through in every update.
pub(super) fn update_record(
    form: Res<PersonForm>,
    (saved_games, people): (Res<SavedGames>, Res<KnownPeople>),
    mut record: ResMut<Record>,
) {
    if record.name != form.chosen || saved_games.is_changed() || people.is_changed() {
        *record = Record::of(&form.chosen, saved_games.listings(), &people);
    }
}

pub(super) fn page() -> impl Bundle {
    let current = |record: Res<Record>| record.clone();
    // The controls stand between the two, so that a change to the record leaves what is being typed.
    let heading = rebuilt(current, |parent, record| _ = parent.spawn(heading(record)));
    (
        column(12.0),
        children![(column(0.0), heading), controls(), (column(12.0), rebuilt(current, spawn))],
    )
}

fn spawn(parent: &mut ChildSpawner, record: &Record) {
    let figures = figures(record);
    if !figures.is_empty() {
        parent.spawn((wrapping(), children_from(figures.into_iter().map(tile))));
    }
    if let Some(history) = record.rating.as_ref().filter(|it| it.ratings.len() > 1) {
        parent.spawn(chart(history));
    }
    if let Some(mistake) = &record.habit {
        parent.spawn(mistake_card(&record.name, mistake));
    }
    let section = |title, entries| captioned(column(5.0), title, (wrapping(), entries));
    if !record.recent.is_empty() {
        let games = record.recent.iter().zip(1..).map(|(game, place)| recent_game(game, place));
        parent.spawn(section(say!("recent-games"), children_from(games)));
    }
    if !record.opponents.is_empty() {
        parent
            .spawn(section(say!("against"), children_from(record.opponents.iter().map(opponent))));
    }
    if !record.openings.is_empty() {
        parent.spawn(section(say!("openings"), children_from(record.openings.iter().map(opening))));
    }
}

fn wrapping() -> Node {
    Node { flex_wrap: FlexWrap::Wrap, align_items: AlignItems::Stretch, row_gap: px(8), ..row(8.0) }
}

/// One of several that share a row for as long as each has that width.
fn share(width: f32, node: Node) -> Node {
    Node { flex_basis: px(width), flex_grow: 1.0, flex_shrink: 1.0, min_width: px(0), ..node }
}

fn two_lines(first: impl Bundle, second: impl Bundle) -> impl Bundle {
    (filling(column(1.0)), Pickable::IGNORE, children![first, second])
}

fn heading(record: &Record) -> impl Bundle + use<> {
    let toggle = |mut form: ResMut<PersonForm>| form.is_editing = !form.is_editing;
    let edit = UiCommand::new("Edit person", toggle)
        .live_icon(|form: Res<PersonForm>| {
            Icon::of(if form.is_editing { LuCheck } else { LuPencil })
        })
        .live_caption(
            |form: Res<PersonForm>| if form.is_editing { say!("done") } else { say!("edit") },
        );
    let games = match &record.games {
        Some((games, date)) if date.is_empty() => say!("game-count", games = (*games)),
        Some((games, date)) => say!("games-since", games = (*games), date = date.as_str()),
        None => say!("no-games-yet"),
    };
    let who = Avatar::Named(record.name.clone());
    (
        row(10.0),
        children![
            avatar(50.0, move || who.clone()),
            two_lines(
                label(shorten(&record.name, 30), 22.0, 600, TEXT),
                label(games, 13.0, 400, MUTED)
            ),
            (row(0.0), children![command_button(edit, ButtonStyle::Quiet)]),
        ],
    )
}

/// Each has a name for tests, a caption, the figure and a remark.
fn figures(record: &Record) -> Vec<(&'static str, String, String, String)> {
    let among_friends = record.rating.as_ref().and_then(|history| {
        let change = history
            .change_this_month
            .map(|it| say!("this-month", change = format!("{it:+}").replace('-', "−")));
        Some((
            "Among friends",
            say!("among-friends"),
            history.ratings.last()?.to_string(),
            change.unwrap_or_default(),
        ))
    });
    let puzzles = record.puzzle_rating.map(|(rating, solved)| {
        (
            "Puzzle figure",
            say!("puzzles"),
            rating.to_string(),
            say!("puzzles-solved", count = solved),
        )
    });
    let lessons = record.lessons.clone().map(|it| {
        let next = it.next.map(|title| say!("next-lesson", title = title)).unwrap_or_default();
        (
            "Lessons done",
            say!("lessons"),
            say!("place-among", place = it.done, count = it.all),
            next,
        )
    });
    let level = record.best_level_beaten.map(|(level, results)| {
        let won = say!("wins-in", won = results.won, games = results.games());
        ("Best level", say!("best-level-beaten"), say!("computer-short-name", level = level), won)
    });
    let accuracy = record
        .accuracy
        .map(|it| ("Accuracy", say!("mean-accuracy"), format!("{it}%"), String::new()));
    [among_friends, puzzles, lessons, level, accuracy].into_iter().flatten().collect()
}

fn tile((name, caption, figure, remark): (&'static str, String, String, String)) -> impl Bundle {
    (
        Node {
            padding: UiRect::axes(px(12), px(9)),
            border_radius: CORNERS,
            max_width: px(240),
            ..share(120.0, column(1.0))
        },
        ThemeBackground(CARD.tinted(BUTTON, 0.6)),
        children![
            label(caption, 13.0, 400, MUTED),
            (Name::new(name), label(figure, 22.0, 600, TEXT)),
            label(remark, 13.0, 400, MUTED),
        ],
    )
}

fn miniature(board: Board, below: Color, width: f32) -> Miniature {
    Miniature { board, is_flipped: below == Color::Black, width, ..default() }
}

fn mistake_card(name: &str, mistake: &CommonMistake) -> impl Bundle + use<> {
    let CommonMistake { lesson, reviewed_games, board } = *mistake;
    let title = label(say!("habit", habit = lesson.habit.key()), 15.0, 600, TEXT);
    let detail = say!("commonest-mistake", times = lesson.times, games = reviewed_games);
    let practise = offered_button(practise_habit(name.into(), lesson.habit), ButtonStyle::Primary);
    (
        Node {
            padding: UiRect::all(px(10)),
            border: UiRect::all(px(2)),
            border_radius: CORNERS,
            ..row(12.0)
        },
        (ThemeBackground(CHOSEN), ThemeBorder(CHOSEN_EDGE)),
        children![
            miniature(board, board.turn, 80.0),
            two_lines(
                (Name::new("Habit"), title),
                (Name::new("Habit detail"), label(detail, 13.0, 400, TEXT))
            ),
            (row(0.0), children![practise]),
        ],
    )
}

fn recent_game(game: &RecentGame, place: usize) -> impl Bundle + use<> {
    let path = game.path.clone();
    let open = move |opener: Option<ResMut<Opener>>| {
        if let Some(mut opener) = opener {
            opener.open_chosen(GameSource::File(path.clone()));
        }
    };
    let result = game.score.map_or("unfinished", |score| match score.winner() {
        Some(winner) if winner == game.color => "won",
        Some(_) => "lost",
        None => "drawn",
    });
    let frame = Node { padding: UiRect::all(px(8)), ..share(190.0, row(8.0)) };
    (
        button_frame(format!("Recent game {place}"), frame, ButtonStyle::Plain, open),
        children![
            (
                row(0.0),
                Pickable::IGNORE,
                children_from(game.board.map(|it| miniature(it, game.color, 64.0)))
            ),
            two_lines(
                label(say!("game-result", result = result), 15.0, 600, TEXT),
                label(format!("{}\n{}", game.opponent, game.date), 13.0, 400, TEXT),
            ),
        ],
    )
}

fn score(Results { won, drawn, lost }: Results) -> String {
    format!("{}–{}", players::points(2 * won + drawn), players::points(2 * lost + drawn))
}

fn opponent(Opponent { name, is_person, results, favourite }: &Opponent) -> impl Bundle + use<> {
    let who = if *is_person { Avatar::Named(name.clone()) } else { Avatar::Computer };
    let Results { won, drawn, lost } = *results;
    let detail = match favourite {
        Some(favourite) => say!("favourite", what = shorten(favourite, 40)),
        None => say!("won-drawn-lost", won = won, drawn = drawn, lost = lost),
    };
    let score = (Name::new(format!("Against {name}")), label(score(*results), 14.0, 600, TEXT));
    (
        share(280.0, row(8.0)),
        children![
            avatar(26.0, move || who.clone()),
            two_lines(
                (row(8.0), children![label(shorten(name, 20), 14.0, 400, TEXT), score]),
                (Name::new(format!("About {name}")), label(detail, 13.0, 400, MUTED)),
            ),
        ],
    )
}

fn opening((name, color, results): &(String, Color, Results)) -> impl Bundle + use<> {
    let Results { won, drawn, lost } = *results;
    let detail = format!(
        "{} · {}",
        players::color(*color),
        say!("won-drawn-lost", won = won, drawn = drawn, lost = lost)
    );
    (
        share(280.0, column(1.0)),
        children![
            label(shorten(name, 40), 14.0, 400, TEXT),
            (Name::new(format!("In {name}")), label(detail, 13.0, 400, MUTED)),
        ],
    )
}
