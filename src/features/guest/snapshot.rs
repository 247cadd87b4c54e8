//! All that a page shows, so that it needs no rules and no earlier message.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    board_json::{BoardJson, name, names},
    ending::EndingJson,
    phones::Role,
    shared_table::PageView,
    status::{Button, PageStatus, buttons},
};
use crate::{
    game::Cue,
    i18n::{players, variants},
    rules::{Board, Color, History, PieceKind, Pocket, Position},
    storage::{LookChoice, PieceSet},
    theme::{FOG, GOAL, PLAYER_PAINTS, Palette, hex},
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Snapshot {
    side: Option<Color>,
    #[serde(flatten)]
    board: BoardJson,
    variant: &'static str,
    /// The squares to be reached, and those of the last move's explosion.
    goal: Vec<String>,
    blast: Vec<String>,
    moves: Vec<String>,
    white: Card,
    black: Card,
    status: PageStatus,
    buttons: Vec<Button>,
    paused: bool,
    ending: Option<EndingJson>,
    cue: Option<&'static str>,
    colors: BTreeMap<&'static str, String>,
    pieces: PieceSet,
    look: LookChoice,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Card {
    name: String,
    has_name: bool,
    /// The person's own colour, if they have a name.
    tint: Option<String>,
    score: String,
    #[serde(flatten)]
    tally: Tally,
    clock: Option<Clock>,
}

/// What a player's card says of one position.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Tally {
    lead: u32,
    /// In words; empty unless the game counts them.
    checks: String,
    /// Each kind of man, whether held or not; empty unless the game has pockets.
    pocket: Vec<PocketMen>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PocketMen {
    piece: String,
    count: u8,
    label: String,
}

impl PocketMen {
    pub(crate) fn of(board: &Board, color: Color) -> Vec<Self> {
        let men = |kind: PieceKind| {
            let (piece, count) = (kind.of(color), board.pockets[color].count(kind));
            Self { piece: piece.key(), count, label: players::in_pocket(piece, count) }
        };
        Pocket::KINDS.into_iter().filter(|_| board.variant.has_pockets()).map(men).collect()
    }
}

impl Tally {
    pub(super) fn of(board: &Board, color: Color) -> Self {
        Self {
            lead: board.shown_lead(color),
            checks: variants::checks_given(board, color),
            pocket: PocketMen::of(board, color),
        }
    }
}

/// In milliseconds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Clock {
    left: u128,
    /// What is still to pass before it counts.
    delay: u128,
    low: u128,
    running: bool,
}

impl Snapshot {
    /// `side` is the reader's, unless they only watch.
    pub(super) fn of(
        host: &PageView,
        side: Option<Color>,
        role: Option<Role>,
        more_buttons: &[Button],
    ) -> Self {
        let (sheet, is_paused) = (&host.game.sheet, host.game.paused);
        let (history, variant) = (sheet.history(), sheet.board().variant);
        let player = side.filter(|_| !sheet.is_over() && role != Some(Role::Brain));
        let mut board = BoardJson::of(history, &sheet.setup, sheet.tree.fog(history.node), player);
        board.restrict(host.game.accepts_moves_from_seats(), |piece| host.game.may_move(piece));
        let last = history.last_move().filter(|_| !is_paused);
        let palette = Palette::of(host.setting.theme);
        let colors = [
            ("light", palette.square(Color::White)),
            ("dark", palette.square(Color::Black)),
            ("mark-on-light", palette.mark(Color::White)),
            ("mark-on-dark", palette.mark(Color::Black)),
            ("ink-on-light", palette.coordinate(Color::White, false)),
            ("ink-on-dark", palette.coordinate(Color::Black, false)),
            ("selection", palette.selection),
            ("last", palette.last_move),
            ("fog", FOG),
            ("goal", GOAL),
        ];
        let own_buttons = side
            .filter(|_| role != Some(Role::Voter))
            .into_iter()
            .flat_map(|side| buttons(host, side));
        Self {
            side,
            // As in the window, a pause is no time to think.
            board: if is_paused { board.emptied() } else { board },
            variant: variant.key(),
            goal: names(variant.rules().goal()),
            blast: last
                .map_or(Vec::new(), |(before, made)| names(variant.rules().blast(before, made))),
            moves: move_list(host),
            white: card(host, Color::White),
            black: card(host, Color::Black),
            status: PageStatus::of(host, side, role),
            buttons: own_buttons.chain(more_buttons.iter().cloned()).collect(),
            paused: host.game.paused,
            ending: EndingJson::of(host),
            cue: host.cue.map(Cue::key),
            colors: colors.into_iter().map(|(part, paint)| (part, hex(paint))).collect(),
            pieces: host.setting.pieces,
            look: host.setting.look,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Partner"))]
pub(super) struct PartnerJson {
    /// By square.
    men: BTreeMap<String, String>,
    last: Vec<String>,
    white: Card,
    black: Card,
}

impl PartnerJson {
    pub(super) fn of(view: &PageView) -> Self {
        let (game, is_shown) = (&view.game, !view.game.paused);
        let man = |at| Some((name(at), game.board().piece(at).filter(|_| is_shown)?.key()));
        Self {
            men: Position::all().filter_map(man).collect(),
            last: game
                .sheet
                .history()
                .last_squares()
                .into_iter()
                .filter(|_| is_shown)
                .map(name)
                .collect(),
            white: card(view, Color::White),
            black: card(view, Color::Black),
        }
    }
}

/// The moves played, each of White's with its number.
fn move_list(host: &PageView) -> Vec<String> {
    let word = |position: History| {
        let (board, made) = position.last_move()?;
        let is_numbered = board.turn == Color::White || position.plies() == 1;
        if is_numbered { position.spelt_move() } else { Some(board.spell(made)) }
    };
    let mut words: Vec<_> = host.game.sheet.history().backward().filter_map(word).collect();
    words.reverse();
    words
}

fn card(host: &PageView, color: Color) -> Card {
    let (sheet, move_elapsed) = (&host.game.sheet, host.move_elapsed());
    let (seat, control) = (&sheet.setup.seats[color], sheet.setup.clocks[color].as_ref());
    let clock = control.zip(sheet.time_left(color, move_elapsed)).map(|(control, left)| Clock {
        left: left.as_millis(),
        delay: control.delay(sheet.moves_made()).saturating_sub(move_elapsed).as_millis(),
        low: control.low_time().as_millis(),
        running: host.game.running_clock() == Some(color),
    });
    let score = host.setting.score.map(|score| {
        players::card_score(
            &sheet.setup,
            score.half_points_tonight[color],
            score.half_points[color],
        )
    });
    Card {
        name: players::full_name(seat, color),
        has_name: !seat.name.is_empty(),
        tint: host.setting.tints[color]
            .and_then(|it| PLAYER_PAINTS.get(usize::from(it)))
            .map(|&it| hex(it)),
        score: score.unwrap_or_default(),
        tally: Tally::of(sheet.board(), color),
        clock,
    }
}
