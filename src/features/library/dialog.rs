//! The Games dialog: saved games or a file's games, and the ways in and out.

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*};

use super::{
    browser::{Browse, Browser, GAMES, Row},
    commands::{open_file, paste},
    filter_bar::filter_bar,
    opener::Opener,
};
use crate::{
    game::SavedGames,
    i18n::{endings, players, say, variants},
    record::{EveningGame, NAME_LIMIT},
    rules::Color,
    storage::Summary,
    text::{shorten, versus},
    theme::{DANGER_TEXT, MUTED, TEXT, ThemeText, font},
    ui::{
        AddField, AddShortcut, AddToSlot, ButtonStyle, Chord, DIALOG_PADDING, IgnoresPaste, MENU,
        ReopensAfterFileDialog, TakesFocus, UiCommand, bind, button, button_frame, children,
        chosen_when, close_command, column, command_button, dialog, elided, field, filling,
        following, label, live_text, notice_cards, open, row, scroll_view, shown_when, tool,
        type_style, virtual_list,
    },
};

const ROW_HEIGHT: f32 = 52.0;

/// The rows that Page Up and Page Down pass.
const PAGE: isize = 8;

pub(super) fn plugin(app: &mut App) {
    let games = || {
        UiCommand::new("Games", open(GAMES)).caption(|| say!("games")).help(|| say!("help-games"))
    };
    app.add_global_shortcut(420, Chord::Ctrl('g'), games());
    app.add_to_slot(MENU, 20, move || tool(games().icon(icondata_lu::LuLibrary)));
    app.add_field::<Browser>().add_systems(OnEnter(GAMES), spawn_dialog);

    for (key, rows) in
        [(Key::ArrowUp, -1), (Key::ArrowDown, 1), (Key::PageUp, -PAGE), (Key::PageDown, PAGE)]
    {
        let command = UiCommand::new("Move the highlight", Browse::MoveBy(rows).handler());
        app.add_screen_shortcut(GAMES, Chord::Bare(key), command);
    }
    let open_highlighted = |browser: Res<Browser>, mut messages: MessageWriter<Browse>| {
        messages.write(Browse::Open(browser.highlighted));
    };
    app.add_screen_shortcut(GAMES, Chord::ENTER, UiCommand::new("Open the game", open_highlighted));
    // What is pasted here is a game, although the filter has the focus.
    app.add_screen_shortcut(GAMES, Chord::Ctrl('v'), paste());
}

#[derive(SystemParam)]
struct GameList<'w> {
    browser: Res<'w, Browser>,
    saved_games: Res<'w, SavedGames>,
}

impl GameList<'_> {
    fn row(&self, index: usize) -> Option<&Summary> {
        self.browser.row(&self.saved_games, index)
    }
}

fn spawn_dialog(mut commands: Commands) {
    let tab = |name, caption, file| {
        (
            button(name, caption, ButtonStyle::Plain, Browse::ShowFile(file).handler()),
            chosen_when(move |browser: Res<Browser>| browser.shows_file == file),
        )
    };
    let search = (
        Node { padding: DIALOG_PADDING, ..row(8.0) },
        children![
            (label(say!("name"), 13.0, 400, MUTED), Node { flex_shrink: 0.0, ..default() }),
            (
                field::<Browser>("Filter", NAME_LIMIT, |browser| &mut browser.filter),
                TakesFocus,
                IgnoresPaste
            ),
            (
                Node { width: px(190), ..row(6.0) },
                shown_when(|browser: Res<Browser>| !browser.file.is_empty()),
                children![
                    tab("Saved", say!("saved-games"), false),
                    tab("Opened file", say!("opened-file"), true)
                ],
            ),
        ],
    );
    let count = (
        Node { padding: DIALOG_PADDING, ..row(0.0) },
        children![(Name::new("Count"), live_text(count), type_style(13.0, 400), ThemeText(MUTED))],
    );
    let list = scroll_view(
        filling(default()),
        Node { padding: UiRect::horizontal(px(22)), ..column(0.0) },
        (
            Name::new("Game list"),
            following(|browser: Res<Browser>| browser.highlighted),
            virtual_list(ROW_HEIGHT, |browser: Res<Browser>| browser.rows.len(), fill_row),
        ),
    );
    let body = (
        Node { height: px(520), flex_shrink: 1.0, min_height: px(0), ..column(8.0) },
        children![search, filter_bar(), count, list],
    );
    let plain = |command| command_button(command, ButtonStyle::Plain);
    let footer = children![
        notice_cards(),
        (
            row(7.0),
            children![
                plain(open_file()),
                plain(paste()),
                command_button(close_command(), ButtonStyle::Primary),
            ],
        ),
    ];
    commands.spawn((dialog(GAMES, say!("games"), 700.0, body, footer), ReopensAfterFileDialog));
}

fn count(list: GameList, opener: Res<Opener>) -> String {
    match (list.browser.matches, list.browser.total) {
        _ if !list.browser.shows_file && !list.saved_games.is_loaded() => say!("reading"),
        (_, all) if list.browser.shows_file && opener.is_reading() => {
            say!("games-so-far", games = all)
        }
        (_, 0) => say!("no-games"),
        (shown, all) if shown == all => say!("game-count", games = all),
        (shown, all) => say!("some-games", shown = shown, games = all),
    }
}

fn fill_row(entity: &mut EntityCommands, index: usize) {
    // An evening's row is told by its id, the number of its games, and whether they are listed.
    let text = move |of_game: fn(&Summary) -> String,
                     of_evening: fn(&str, usize, bool) -> String| {
        move |list: GameList| match list.browser.rows.get(index) {
            Some(Row::Evening { id, games }) => {
                of_evening(id, *games, list.browser.unfolded.as_ref() == Some(id))
            }
            _ => list.row(index).map(of_game).unwrap_or_default(),
        }
    };
    let is_to_delete = move |list: &GameList| {
        let path = list.row(index).and_then(|game| game.source.path());
        path.is_some() && path == list.browser.to_delete.as_deref()
    };
    let paint = move |list: GameList| {
        let is_bad = list.row(index).is_some_and(|game| game.problem.is_some());
        ThemeText(if is_bad || is_to_delete(&list) { DANGER_TEXT } else { MUTED })
    };
    let details = move |list: GameList| {
        if is_to_delete(&list) {
            say!("delete-for-good")
        } else {
            text(details, evening_details)(list)
        }
    };
    let name = |part: &str| format!("{part} {}", index + 1);
    let frame = Node {
        height: px(ROW_HEIGHT - 4.0),
        padding: UiRect::horizontal(px(10)),
        ..filling(row(10.0))
    };

    entity.insert(children![
        (
            button_frame(name("Game"), frame, ButtonStyle::Entry, Browse::Open(index).handler()),
            chosen_when(move |browser: Res<Browser>| browser.highlighted == index),
            children![
                (
                    filling(column(2.0)),
                    Pickable::IGNORE,
                    children![
                        (
                            Name::new(name("Players")),
                            elided(15.0, 500, text(pairing, |_, _, _| say!("with-evening"))),
                            ThemeText(TEXT)
                        ),
                        (Name::new(name("Details")), elided(13.0, 400, details), bind(paint)),
                    ],
                ),
                (
                    live_text(text(verb, |_, _, is_open| if is_open {
                        say!("close")
                    } else {
                        say!("open")
                    })),
                    font(14.0, 500),
                    ThemeText(TEXT),
                    TextLayout::no_wrap(),
                    Pickable::IGNORE
                ),
            ],
        ),
        (
            Node { width: px(64), ..row(0.0) },
            shown_when(move |list: GameList| {
                let is_one_game = list.row(index).is_some_and(|game| !game.is_collection);
                is_one_game && !list.browser.shows_file && !is_to_delete(&list)
            }),
            children![button(
                name("Delete"),
                say!("delete"),
                ButtonStyle::Quiet,
                Browse::AskToDelete(index).handler()
            )],
        ),
        (
            // Keep takes the place of the button just pressed, so that a double click deletes nothing.
            Node { width: px(150), ..row(6.0) },
            shown_when(move |list: GameList| is_to_delete(&list)),
            children![
                button("Delete", say!("delete"), ButtonStyle::Plain, Browse::Delete.handler()),
                button("Keep", say!("keep"), ButtonStyle::Plain, Browse::Keep.handler())
            ],
        ),
    ]);
}

fn pairing(game: &Summary) -> String {
    if game.is_collection {
        return game.name(Color::White).into();
    }
    let [white, black] = Color::ALL.map(|color| shorten(game.side_name(color), 24));
    versus(&white, &black)
}

fn details(game: &Summary) -> String {
    if let Some(problem) = &game.problem {
        return problem.to_string();
    } else if game.is_collection {
        return say!("several-games");
    }
    let time = game
        .began
        .map(|began| jiff::tz::TimeZone::system().to_datetime(began).strftime("%H:%M").to_string());
    let when = format!("{} {}", game.date(), time.unwrap_or_default());
    let result = match game.outcome {
        Some(outcome) => {
            format!("{} {}", players::score(outcome.score), endings::label(outcome.ending))
        }
        None => say!("unfinished"),
    };
    let variant = Some(game.variant).filter(|it| !it.is_standard());
    let variant = variant.map(|it| variants::title(it, false)).unwrap_or_default();
    let parts =
        [when, variant, clocks(game), result, say!("move-count", moves = game.plies.div_ceil(2))];
    parts
        .iter()
        .map(|part| part.trim())
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("  ·  ")
}

fn evening_details(id: &str, games: usize, _: bool) -> String {
    format!("{}  ·  {}", EveningGame::date_of(id), say!("game-count", games = games))
}

fn clocks(game: &Summary) -> String {
    let Some(clocks) = &game.clocks else { return String::new() };
    let text = |color: Color| {
        clocks[color].as_ref().map_or_else(
            || say!("untimed"),
            |control| match control.to_string() {
                minutes if minutes.parse::<f32>().is_ok() => format!("{minutes}+0"),
                text => text,
            },
        )
    };
    match Color::ALL.map(text) {
        [white, black] if white == black => white,
        [white, black] => format!("{white} / {black}"),
    }
}

fn verb(game: &Summary) -> String {
    match game.problem {
        Some(_) => say!("unreadable"),
        None if game.is_collection => say!("open-file"),
        None if game.resumable => say!("resume"),
        None => say!("replay"),
    }
}
