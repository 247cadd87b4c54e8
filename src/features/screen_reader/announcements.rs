//! What a screen reader says unasked: moves, the piece in hand, low time, and what the panel tells.

use bevy::{a11y::AccessibilityRequested, prelude::*};

use crate::{
    board::{AvailableMove, Promotion, Selected, Stars, ViewedPosition},
    game::{Cue, GameEvent},
    i18n::{players, say},
    rules::{Color, PieceKind, Position},
    ui::LiveRegion,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Announcement>();
    app.add_systems(
        PostUpdate,
        announce.run_if(|has_reader: Res<AccessibilityRequested>| has_reader.get()),
    );
}

#[derive(Resource, Default)]
pub(super) struct Announcement {
    pub text: String,
    /// How many there have been. The same words twice are still two.
    pub count: u32,
}

fn announce(
    (mut events, mut cues): (MessageReader<GameEvent>, MessageReader<Cue>),
    (viewed, promotion, stars): (ViewedPosition, Res<Promotion>, Res<Stars>),
    (picked_up, markers): (
        Query<(Option<&Position>, &Color, &PieceKind), Added<Selected>>,
        Query<&Position, With<AvailableMove>>,
    ),
    texts: Query<(&LiveRegion, Ref<Text>, &ChildOf)>,
    families: Query<&Children>,
    mut announcement: ResMut<Announcement>,
) {
    let (game, mut sentences) = (&viewed.game, Vec::new());
    for event in events.read() {
        if let GameEvent::Moved(node) | GameEvent::Tried(node) = *event
            && [game.sheet.last, viewed.cursor.node()].contains(&node)
        {
            sentences.push(players::last_move(game.setup(), viewed.tree().at(node)));
        }
    }
    if cues.read().filter(|&&cue| cue == Cue::LowTime).count() > 0 {
        sentences
            .push(say!("spoken-low-time", name = players::name(game.setup(), game.board().turn)));
    }
    for (square, &color, &kind) in &picked_up {
        let square = match square {
            Some(&square) => players::square(square, viewed.board().piece(square)),
            None => players::in_pocket(kind.of(color), viewed.board().pockets[color].count(kind)),
        };
        let mut targets = Vec::from_iter(markers.iter().map(ToString::to_string));
        targets.sort();
        sentences.push(match targets.is_empty() {
            true if viewed.is_draft() => format!("{square}, {}", say!("square-selected")),
            true => say!("spoken-stuck", square = square),
            false => say!("spoken-selected", square = square, squares = targets.join(", ")),
        });
    }
    if promotion.is_changed() && promotion.0.is_some() {
        let choices = promotion
            .choices()
            .map(|(square, kind)| format!("{} {square}", say!("piece", kind = kind.key())));
        sentences
            .push(say!("spoken-promotion-choice", choices = Vec::from_iter(choices).join(", ")));
    }
    // A headline and its detail are read together, in their order, if either has changed.
    let mut parents = Vec::from_iter(
        texts.iter().filter(|(_, text, _)| text.is_changed()).map(|(.., parent)| parent.0),
    );
    parents.sort();
    parents.dedup();
    let lines = texts.iter_many(families.iter_many(parents).flatten());
    sentences.extend(lines.map(|(_, text, _)| text.0.clone()).filter(|text| !text.is_empty()));
    if stars.is_changed() && stars.0.any() {
        let squares = Vec::from_iter(stars.0.into_iter().map(|square| square.to_string()));
        sentences.push(say!("spoken-stars", squares = squares.join(", ")));
    }
    if !sentences.is_empty() {
        *announcement = Announcement { text: sentences.join("\n"), count: announcement.count + 1 };
    }
}
