//! What a team is told and what it can say, in the window and on a page alike.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    votes::{Ballot, Voters},
    wishes::ask,
};
use crate::{
    features::guest::{PhoneSeat, Phones, Role},
    game::{Action, Closed, Source, Table, Wish, Wishes},
    i18n::{players, say},
    rules::{Color, PieceKind, Pocket},
    text::shorten,
};

/// The moves of a vote that are named.
const MAX_PROPOSALS: usize = 4;
/// With up to four wishes on the room's one line, longer names would push a piece off it.
const NAME_IN_NEWS: usize = 10;

/// Each can be sent twice without harm.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Signal {
    /// `None` takes a wish back.
    Wish(Option<Wish>),
    /// With the revision of the position that it is for.
    Piece(PieceKind, u64),
}

#[derive(Clone, PartialEq)]
pub(super) struct SignalButton {
    pub signal: Signal,
    /// The piece that it shows. Without one it shows its caption.
    pub kind: Option<PieceKind>,
    pub caption: String,
    pub is_enabled: bool,
    pub is_chosen: bool,
}

impl Signal {
    pub(super) fn send(self, commands: &mut Commands, table: Entity, color: Color) {
        match self {
            Self::Wish(wish) => commands.run_system_cached_with(ask, (table, color, wish)),
            Self::Piece(kind, revision) => {
                commands.write_message(
                    Action::NamePiece(kind)
                        .by(Source::Seat(color))
                        .at(table)
                        .for_position_at(revision),
                );
            }
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Teamwork<'w, 's> {
    tables:
        Query<'w, 's, (&'static Table, &'static Wishes, Option<&'static Ballot>), Without<Closed>>,
    phones: Phones<'w, 's>,
    voters: Voters<'w, 's>,
}

impl Teamwork<'_, '_> {
    /// Whether `color` is to move and its brain has no phone that answers. The hand or the screen stands in.
    pub(super) fn lacks_brain(&self, table: Entity, color: Color) -> bool {
        self.tables.get(table).is_ok_and(|(game, ..)| {
            game.board().turn == color
                && game.seat_to_move().brain().is_some()
                && self.phones.in_role(game, Role::Brain).next().is_none()
        })
    }

    /// What `color` can say there. Only a brain names pieces.
    pub(super) fn buttons(&self, table: Entity, color: Color, is_brain: bool) -> Vec<SignalButton> {
        let Some((game, ..)) = self.tables.get(table).ok().filter(|it| it.0.is_live()) else {
            return Vec::new();
        };
        if is_brain {
            let (is_its_turn, nameable) = (game.board().turn == color, game.nameable());
            let button = |kind: PieceKind| SignalButton {
                signal: Signal::Piece(kind, game.position_revision()),
                kind: Some(kind),
                caption: say!("piece", kind = kind.key()),
                is_enabled: is_its_turn && nameable.contains(&kind),
                is_chosen: is_its_turn && game.named == Some(kind),
            };
            return PieceKind::ALL.map(button).into();
        }
        let Some((_, wishes, _)) = self.tables.iter().find(|(other, ..)| other.is_partner_of(game))
        else {
            return Vec::new();
        };
        let button = |wish| {
            let (is_chosen, kind) = (
                wishes[!color] == Some(wish),
                if let Wish::Man(kind) = wish { Some(kind) } else { None },
            );
            let caption =
                kind.map_or_else(|| say!("wish-wait"), |kind| say!("wish-man", kind = kind.key()));
            SignalButton {
                signal: Signal::Wish((!is_chosen).then_some(wish)),
                kind,
                caption,
                is_enabled: true,
                is_chosen,
            }
        };
        Pocket::KINDS.map(Wish::Man).into_iter().chain([Wish::Wait]).map(button).collect()
    }

    /// For the `phone` of a brain or a voter whose turn it is, where they have words of their own.
    pub(super) fn own_note(&self, seat: PhoneSeat, phone: Entity) -> Option<String> {
        let (game, _, ballot) = self.tables.get(seat.table).ok()?;
        if !game.accepts_moves() || game.board().turn != seat.color {
            return None;
        }
        let hand = shorten(&players::own_name(game.seat_to_move(), seat.color), 20);
        match (seat.role, game.named) {
            (Role::Brain, None) => Some(say!("name-a-piece", hand = hand)),
            (Role::Brain, Some(kind)) => Some(say!("you-said", hand = hand, kind = kind.key())),
            (Role::Voter, _) => {
                let chosen = ballot.filter(|it| !it.is_closed)?.vote_of(phone)?;
                Some(say!("you-voted", chosen = game.board().spell(chosen)))
            }
            (Role::Player, _) => None,
        }
    }

    /// What the whole room is told of a game or two. Of more there would be no following it.
    pub(super) fn news(&self, tables: &[Entity]) -> String {
        let of_table = |&table: &Entity| {
            let wishes = Color::ALL.map(|side| self.wish(table, side, false));
            [self.note(table, None)].into_iter().chain(wishes).flatten()
        };
        Vec::from_iter(tables.iter().filter(|_| tables.len() <= 2).flat_map(of_table)).join("   ")
    }

    /// What the partner of `side` asks of them.
    fn wish(&self, table: Entity, side: Color, is_for_them: bool) -> Option<String> {
        let (game, wishes, _) = self.tables.get(table).ok().filter(|it| it.0.accepts_moves())?;
        let name =
            shorten(game.sheet.partner_of(side)?, if is_for_them { 20 } else { NAME_IN_NEWS });
        Some(match wishes[side]? {
            Wish::Man(kind) => say!("asks-for-man", name = name, kind = kind.key()),
            Wish::Wait if is_for_them => say!("asks-to-wait", name = name),
            Wish::Wait => say!("says-wait", name = name),
        })
    }

    /// For a reader who plays `side`, or who only watches.
    pub(super) fn note(&self, table: Entity, side: Option<Color>) -> Option<String> {
        let (game, _, ballot) = self.tables.get(table).ok().filter(|it| it.0.accepts_moves())?;
        let (turn, seat) = (game.board().turn, game.seat_to_move());
        if let Some(brain) = seat.brain().map(|name| shorten(name, 20)) {
            let hand = shorten(&players::own_name(seat, turn), 20);
            Some(match game.named {
                Some(kind) => say!("brain-said", brain = brain, hand = hand, kind = kind.key()),
                None => say!("brain-awaited", brain = brain, hand = hand),
            })
        } else if let Some(ballot) = ballot.filter(|ballot| ballot.is_closed && seat.is_voted()) {
            let proposal = |(chosen, votes)| format!("{} ({votes})", game.board().spell(chosen));
            let proposals =
                Vec::from_iter(ballot.tally().into_iter().take(MAX_PROPOSALS).map(proposal));
            Some(say!("votes-are", moves = proposals.join(", ")))
        } else if seat.is_voted() {
            let votes = ballot.map_or(0, Ballot::count);
            let voters = self.voters.of(game).count().max(votes);
            let count =
                (voters > 0).then(|| say!("votes-so-far", votes = votes, voters = voters))?;
            Some(if side == Some(!turn) {
                count
            } else {
                format!("{count} {}", say!("how-to-vote"))
            })
        } else {
            self.wish(table, side?, true)
        }
    }
}
