//! The copy of a table that guests are given. All that they can ask for is made from it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    invitation::Invited,
    phones::{Phones, Presence},
};
use crate::{
    analysis::{ACCURACY_TAGS, copy_review},
    game::{
        ClockHold, Closed, Cue, GameEvent, KnownPeople, Offer, Preferences, ReviewWanted,
        SavedGames, Table, TableEvent,
    },
    platform::Now,
    record::{Declaration, Scoresheet, Tags},
    rules::{ByColor, Color, NodeId, Viewer},
    storage::{BoardTheme, HeadToHead, LookChoice, PieceSet},
};

/// Only a table that the invitation covers has one.
#[derive(Component, Clone)]
pub(super) struct SharedTable {
    pub game: Arc<Table>,
    /// When `game` was copied, by the game's own clock.
    copied_at: Instant,
    /// How many offers have been made or turned down. Neither is a revision of the game.
    pub offers: u64,
    /// How often its notes have changed, as they do during a review.
    pub edits: u64,
    /// The offer that was turned down last, until the next change, with who did.
    pub declined: Option<(Offer, Color)>,
    pub cue: Option<Cue>,
    pub setting: Setting,
}

/// What can change on a page without an event.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Setting {
    /// If not, there is no game to show, and the table is blank.
    pub has_game: bool,
    pub hold: ClockHold,
    pub absent: Option<(Color, Presence)>,
    pub is_reviewing: bool,
    pub score: Option<HeadToHead>,
    /// Each named player's own colour.
    pub tints: ByColor<Option<u8>>,
    pub theme: BoardTheme,
    pub pieces: PieceSet,
    pub look: LookChoice,
    pub explains: bool,
}

/// What one page may know of a table. Every answer that tells of the board is made from one.
#[derive(Deref)]
pub(super) struct PageView(pub SharedTable);

impl SharedTable {
    pub(super) fn new(game: Table, setting: Setting) -> Self {
        let (game, copied_at) = (Arc::new(game), Instant::now());
        Self { game, copied_at, offers: 0, edits: 0, declined: None, cue: None, setting }
    }

    pub(super) fn move_elapsed(&self) -> Duration {
        self.game.move_elapsed(Instant::now().max(self.copied_at))
    }

    /// For the player of `side`, or else for a watcher. Once the fog has lifted, anyone may ask for
    /// the view that `replayed` had.
    pub(super) fn view(&self, side: Option<Color>, replayed: Option<Color>) -> PageView {
        let mut game = self.game.seen_by(side.map_or(Viewer::Watcher, Viewer::Side));
        if let Some(side) = replayed.filter(|_| game.board().variant.has_fog() && !game.is_in_fog())
        {
            game = Arc::new(game.with_sheet(game.sheet.seen_by(Viewer::Side(side))));
        }
        let heard =
            |cue| if cue == Cue::Capture { Cue::of_move(game.sheet.history()) } else { cue };
        PageView(Self { cue: self.cue.map(heard), game, ..self.clone() })
    }
}

pub(super) fn share_tables(
    mut commands: Commands,
    mut events: MessageReader<TableEvent>,
    tables: Query<(Entity, &Table, Option<&SharedTable>, Has<Closed>, Has<ReviewWanted>)>,
    phones: Phones,
    invited: Res<Invited>,
    people: Res<KnownPeople>,
    preferences: Res<Preferences>,
    saved_games: Res<SavedGames>,
    now: Res<Now>,
    mut scores_counted: Local<u64>,
) {
    let events = Vec::from_iter(events.read());
    let has_new_scores = *scores_counted != saved_games.revision();
    *scores_counted = saved_games.revision();
    for (entity, game, last, is_closed, is_reviewing) in &tables {
        if is_closed || !invited.covers(game) {
            if last.is_some() {
                commands.entity(entity).try_remove::<SharedTable>();
            }
            continue;
        }
        let events =
            Vec::from_iter(events.iter().filter(|it| it.table == entity).map(|it| &it.event));
        let mut setting = Setting {
            has_game: true,
            hold: game.hold,
            absent: phones.absent_guest(game),
            is_reviewing,
            theme: preferences.theme,
            pieces: preferences.pieces,
            look: preferences.look,
            explains: preferences.explanations,
            ..last.map(|it| it.setting).unwrap_or_default()
        };
        let has_new_names =
            events.iter().any(|it| matches!(it, GameEvent::Started | GameEvent::Renamed));
        if last.is_none() || has_new_names || has_new_scores || people.is_changed() {
            let seats = &game.setup().seats;
            setting.score = saved_games.head_to_head(game.setup());
            setting.tints = ByColor::from_fn(|it| {
                (!seats[it].name.is_empty()).then(|| people.color_of(&seats[it].name))
            });
        }
        let is_current =
            |last: &SharedTable| last.setting == setting && last.game.revision() == game.revision();
        if events.is_empty() && last.is_some_and(is_current) {
            continue;
        }
        let mut shared =
            SharedTable { copied_at: now.0, ..SharedTable::new(without_notes(game), setting) };
        (shared.offers, shared.edits) = last.map_or((0, 0), |last| (last.offers, last.edits));
        for event in events {
            shared.cue = Cue::after(shared.cue, event, game);
            shared.offers +=
                u64::from(matches!(event, GameEvent::Offered | GameEvent::Declined(..)));
            shared.edits += u64::from(matches!(event, GameEvent::Edited));
            if let GameEvent::Declined(offer, source) = *event {
                shared.declined = offer.decliner(source, game).map(|color| (offer, color));
            }
        }
        commands.entity(entity).try_insert(shared);
    }
}

/// The moves played, with their clocks and the review. The host's comments, drawings, variations and
/// tags are left out.
fn without_notes(game: &Table) -> Table {
    let own = &game.sheet;
    // A game that goes on after a takeback may still hold a review, which would help a player.
    let shows_review = game.is_analysable();
    let of_review = ["ECO", "Opening", ACCURACY_TAGS[Color::White], ACCURACY_TAGS[Color::Black]];
    let mut tags = Tags::default();
    for name in
        ["Event", "Date", "Round"].into_iter().chain(of_review.into_iter().filter(|_| shows_review))
    {
        if let Some(value) = own.tags.get(name) {
            tags.set(name, value);
        }
    }

    let mut sheet = Scoresheet::new(own.setup.clone(), tags);
    for (made, node) in own.history().moves().into_iter().zip(own.tree.line_after(NodeId::START)) {
        sheet.last = sheet.tree.add_main(sheet.last, made);
        sheet.tree.notes_mut(sheet.last).clock = own.tree.notes(node).clock;
    }
    if shows_review {
        copy_review(&own.tree, own.last, &mut sheet.tree);
    }
    sheet.partner.clone_from(&own.partner);
    sheet.deal_men();
    sheet.move_elapsed = own.move_elapsed;
    sheet.declaration =
        own.standing().map(|declared| Declaration { possible_mate: None, ..declared });
    game.with_sheet(sheet)
}
