//! One game on the room's screen: its players, its clocks, and its board or what it waits for.

use bevy::{color::Color as Paint, prelude::*};

use super::fixture::RESULTS;
use crate::{
    features::{
        evening::{Organiser, Played, Player, Progress, Venue},
        guest::Phones,
    },
    game::RoomView,
    i18n::{endings, players, say},
    notation::whole_clock_face,
    platform::Now,
    rules::{ByColor, Color},
    text::versus,
    theme::{
        ACCENT, BLACK_CHIP, CARD, DANGER, MUTED, TEXT, ThemeBackground, ThemeBorder, ThemeColor,
        ThemeText, WINDOW, figures, font,
    },
    ui::{
        AccessibleName, Avatar, ButtonStyle, CORNERS, Hairline, Miniature, avatar, bind, button,
        button_frame, children, children_from, elided, filling, live_text, row, shown_when,
        square_node,
    },
};

/// A narrower card has no room for portraits.
const MIN_FOR_AVATARS: f32 = 170.0;
/// A narrower one has no room for a sentence.
pub(super) const MIN_FOR_WORDS: f32 = 110.0;

/// It is spawned afresh when any of this changes. The board and the clocks follow the table.
#[derive(PartialEq)]
pub(super) struct Card {
    game: Played,
    players: ByColor<Player>,
    /// With those who share the seat.
    names: ByColor<String>,
    avatars: ByColor<Avatar>,
    /// Partners sit side by side, so the second board of a match has Black below.
    below: Color,
    /// One that has a board to show.
    table: Option<Entity>,
    venue: Venue,
    /// For a game without a board.
    note: String,
    can_begin: bool,
}

impl Card {
    pub(super) fn of(game: Played, progress: &Progress) -> Self {
        let has_board =
            progress.records.get(&game.round).is_some_and(|it| it.score.is_none() || it.plies > 0);
        let table = progress.table(game.round).filter(|_| has_board);
        Self {
            game,
            players: ByColor::from_fn(|color| Player {
                is_ready: false,
                ..progress.roster[game.players[color]].clone()
            }),
            names: ByColor::from_fn(|color| progress.side_name(game, color)),
            avatars: ByColor::from_fn(|color| progress.side_avatar(game, color)),
            below: if progress.other_board(game).is_some_and(|it| it.round < game.round) {
                Color::Black
            } else {
                Color::White
            },
            table,
            venue: progress.venue(game),
            note: match game.score {
                _ if table.is_some() => String::new(),
                Some(score) => players::score(score).into(),
                None => progress.awaited(game),
            },
            can_begin: table.is_none() && progress.can_begin(game) && !progress.evening.paused,
        }
    }

    pub(super) fn spawn(&self, parent: &mut ChildSpawner, side: f32) {
        parent.spawn(self.name_row(!self.below, side));
        match self.table {
            Some(table) => parent.spawn(self.board(table, side)),
            None => parent.spawn(self.waiting(side)),
        };
        parent.spawn(self.name_row(self.below, side));
    }

    fn title(&self) -> String {
        format!("{}-{}", self.players[Color::White].full_name, self.players[Color::Black].full_name)
    }

    fn name_row(&self, color: Color, side: f32) -> impl Bundle + use<> {
        let height = name_height(side);
        let (who, name, size) = (
            self.avatars[color].clone(),
            self.names[color].clone(),
            if height < 30.0 {
                14.0
            } else if height < 40.0 {
                17.0
            } else {
                22.0
            },
        );
        let (table, points) =
            (self.table, self.game.half_points(self.game.players[color]).map(players::points));
        let face = move |tables: Query<&RoomView>, now: Res<Now>| {
            let left = tables.iter_many(table).next().and_then(|game| game.time_left(color, now.0));
            Text(points.clone().or(left.map(whole_clock_face)).unwrap_or_default())
        };
        let paints = move |tables: Query<&RoomView>, now: Res<Now>| match tables
            .iter_many(table)
            .find(|game| game.running_clock() == Some(color))
        {
            Some(game) if game.is_low_on_time(color, now.0) => (DANGER.into(), ThemeColor::WHITE),
            Some(_) => (ACCENT.into(), ThemeColor::WHITE),
            None => (WINDOW, TEXT),
        };
        let ground =
            move |tables: Query<&RoomView>, now: Res<Now>| ThemeBackground(paints(tables, now).0);
        let ink = move |tables: Query<&RoomView>, now: Res<Now>| ThemeText(paints(tables, now).1);
        let clock = (
            Node {
                padding: UiRect::horizontal(px(5)),
                border_radius: BorderRadius::all(px(5)),
                ..row(0.0)
            },
            bind(ground),
            children![(bind(face), figures(size, 600), bind(ink), TextLayout::no_wrap())],
        );
        let portrait = Node {
            display: if side < MIN_FOR_AVATARS { Display::None } else { Display::Flex },
            ..row(0.0)
        };
        // Without a board, nothing else tells whoever enters the result who has White.
        let chip = (
            Node {
                display: if table.is_some() { Display::None } else { Display::Flex },
                border_radius: BorderRadius::all(px(3)),
                ..square_node(12.0)
            },
            BackgroundColor(ByColor::new(Paint::WHITE, BLACK_CHIP)[color]),
            (Hairline, ThemeBorder(MUTED)),
        );
        let parts = children![
            chip,
            (portrait, children![avatar(height - 10.0, move || who.clone())]),
            (
                filling(row(0.0)),
                children![(elided(size, 600, move || name.clone()), ThemeText(TEXT))]
            ),
            clock,
        ];
        (Node { width: px(side), height: px(height), ..row(6.0) }, parts)
    }

    fn board(&self, table: Entity, side: f32) -> impl Bundle + use<> {
        let (game, [white, black]) =
            (self.game, Color::ALL.map(|color| self.players[color].name()));
        let news = move |tables: &Query<&RoomView>, phones: &Phones| {
            let game = tables.get(table).ok()?;
            let name = |color| players::name(game.setup(), color);
            if let Some(score) = game.sheet.score().filter(|_| side < MIN_FOR_WORDS) {
                Some(players::score(score).into())
            } else if let Some(outcome) = game.sheet.outcome() {
                let winner =
                    outcome.score.winner().map(|winner| say!("ending-winner", name = name(winner)));
                Some(format!(
                    "{}\n{}",
                    winner.unwrap_or_else(|| say!("ending-draw")),
                    endings::label(outcome.ending)
                ))
            } else if let Some((color, presence)) =
                phones.absent_guest(game).filter(|_| !game.is_adjourned)
            {
                Some(if side < MIN_FOR_WORDS {
                    say!("no-phone")
                } else {
                    presence.absence_text(name(color))
                })
            } else {
                game.paused.then(|| say!("paused"))
            }
        };
        let banner = Node {
            position_type: PositionType::Absolute,
            width: px(0.86 * side),
            padding: UiRect::all(px(0.03 * side)),
            justify_content: JustifyContent::Center,
            border_radius: CORNERS,
            ..default()
        };
        let text = (
            Name::new(format!("News of {}", self.title())),
            live_text(move |tables: Query<&RoomView>, phones: Phones| {
                news(&tables, &phones).unwrap_or_default()
            }),
            font(if side < MIN_FOR_AVATARS { 13.0 } else { 17.0 }, 600),
            TextLayout { justify: Justify::Center, linebreak: LineBreak::WordOrCharacter },
            ThemeText(if game.score.is_some() { ThemeColor::WHITE } else { TEXT }),
            Pickable::IGNORE,
        );
        let banner = (
            banner,
            ThemeBackground(if game.score.is_some() { ACCENT.into() } else { CARD }),
            Pickable::IGNORE,
            shown_when(move |tables: Query<&RoomView>, phones: Phones| {
                news(&tables, &phones).is_some()
            }),
            children![text],
        );
        let miniature = move |tables: Query<&RoomView>| {
            tables.get(table).map_or_else(|_| default(), |it| Miniature::of(it, side))
        };
        let frame = Node {
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..square_node(side)
        };
        (
            button_frame(
                format!("Board {}", self.title()),
                frame,
                ButtonStyle::Bare,
                move |mut organiser: Organiser| organiser.play(game),
            ),
            AccessibleName(versus(&white, &black)),
            children![bind(miniature), banner],
        )
    }

    fn waiting(&self, side: f32) -> impl Bundle + use<> {
        let (game, title, is_due) = (self.game, self.title(), self.game.score.is_none());
        let results = RESULTS.into_iter().filter(|_| is_due && self.venue == Venue::Wooden).map(
            |(name, score)| {
                let record = move |mut organiser: Organiser| organiser.record(game, score);
                let caption = if score.winner().is_some() { players::score(score) } else { "½" };
                let spoken = AccessibleName(say!("enter-result", score = players::score(score)));
                (
                    button(
                        format!("{name} for {title}"),
                        caption.into(),
                        ButtonStyle::Plain,
                        record,
                    ),
                    spoken,
                )
            },
        );
        let start = (is_due && self.can_begin && self.venue != Venue::Wooden).then(|| {
            button(
                format!("Start {title}"),
                say!("play"),
                ButtonStyle::Plain,
                move |mut organiser: Organiser| organiser.play(game),
            )
        });
        let frame = Node {
            padding: UiRect::all(px(5)),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            border_radius: CORNERS,
            flex_direction: FlexDirection::Column,
            row_gap: px(8),
            overflow: Overflow::clip(),
            ..square_node(side)
        };
        let has_buttons = self.venue == Venue::Wooden || start.is_some();
        let size = if !is_due {
            30.0
        } else if side < MIN_FOR_AVATARS {
            13.0
        } else {
            17.0
        };
        let note = (
            Text(self.note.clone()),
            font(size, 500),
            TextLayout { justify: Justify::Center, linebreak: LineBreak::WordOrCharacter },
            ThemeText(if is_due { MUTED } else { TEXT }),
            Node {
                display: if is_due && has_buttons && side < MIN_FOR_WORDS {
                    Display::None
                } else {
                    Display::Flex
                },
                width: px(side - 10.0),
                ..default()
            },
        );
        let buttons = || Node { width: px((side - 10.0).min(200.0)), ..row(3.0) };
        let buttons = if self.venue == Venue::Wooden {
            (buttons(), children_from(results))
        } else {
            (buttons(), children_from(start))
        };
        (frame, ThemeBackground(CARD), children![note, buttons])
    }
}

/// The height of each of the two rows with a player's name.
pub(super) const fn name_height(side: f32) -> f32 {
    if side < MIN_FOR_AVATARS {
        24.0
    } else if side < 340.0 {
        34.0
    } else {
        44.0
    }
}
