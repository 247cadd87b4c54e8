//! Why a move was bad. Its sentence and its arrows are both made from this.

use super::{
    draws::draw_in,
    material::{Gain, HORIZON, lead, settled_lead, winnings},
    motifs::{attacked_by, tactic_in},
    tactic::Tactic,
};
use crate::{
    engine::{Value, Variation, exchange, worth},
    rules::{Board, Ending, History, Move, PieceKind, PlacedPiece, Position},
};

/// Less than this many points is not worth the name of a tactic, unless it is simply taken.
const MIN_PRIZE: i32 = 2;
/// The half-moves of a line that are looked at, and kept in the file.
pub(super) const LONGEST_LINE: usize = 16;
/// Where the nearer horizon shows nothing.
const FAR_HORIZON: usize = 11;
/// In centipawns. A move that costs more than this has done something worse than lose a pawn.
const MAX_FOR_A_PAWN: i32 = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The opponent mates in at most that many moves.
    Mate(i32),
    /// The refutation's move at that index wins material by this.
    Tactic(usize, Tactic),
    /// The refutation's first move makes this capture, which was threatened before.
    Ignored(Tactic),
    /// The refutation wins this by no tactic that has a name.
    Material(Gain),
    /// A better game is drawn by this rule, after so many half-moves of the refutation.
    Draw(Ending, usize),
    MissedMate(i32),
    /// The better line wins this, perhaps by a tactic that its first move makes.
    Missed(Gain, Option<Motif>),
    /// This man has just taken something, and the better move takes it back.
    NotTakenBack(PlacedPiece),
    MissedPromotion,
    /// No material is won by force, but the refutation starts by attacking this man with a lesser one.
    Attack(PlacedPiece),
    /// The same, of the better move.
    MissedAttack(PlacedPiece),
    Position,
}

/// The kinds of reason, as `[%why]` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motif {
    Mate,
    Hanging,
    Fork,
    Skewer,
    Discovery,
    Pin,
    Trapped,
    Promotion,
    Material,
    Missed,
    Position,
    Draw,
}

impl Motif {
    const KEYS: [(Self, &str); 12] = [
        (Self::Mate, "mate"),
        (Self::Hanging, "hanging"),
        (Self::Fork, "fork"),
        (Self::Skewer, "skewer"),
        (Self::Discovery, "discovery"),
        (Self::Pin, "pin"),
        (Self::Trapped, "trapped"),
        (Self::Promotion, "promotion"),
        (Self::Material, "material"),
        (Self::Missed, "missed"),
        (Self::Position, "position"),
        (Self::Draw, "draw"),
    ];

    pub(crate) const fn key(self) -> &'static str {
        Self::KEYS[self as usize].1
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        Self::KEYS.into_iter().find(|&(_, known)| known == key).map(|(motif, _)| motif)
    }
}

impl Reason {
    /// For the move that led to `history`, where `better` was there to be played and `refutation` follows.
    pub(super) fn of(history: History, better: &Variation, refutation: &Variation) -> Self {
        if refutation.value == Value::default()
            && let Some((ending, plies)) = draw_in(history, &refutation.moves)
        {
            return Self::Draw(ending, plies);
        }
        if let Some(moves @ 1..) = refutation.value.moves_to_mate() {
            return Self::Mate(moves);
        }
        if let Some(moves @ 1..) = better.value.moves_to_mate() {
            return Self::MissedMate(moves);
        }
        // What a capture wins, and so every motif, is another matter in the other games.
        if !history.board().variant.is_standard() {
            return Self::Position;
        }
        let [better_line, refutation_line] =
            [better, refutation].map(|it| &it.moves[..it.moves.len().min(LONGEST_LINE)]);
        let is_costly =
            better.value.as_centipawns() + refutation.value.as_centipawns() > MAX_FOR_A_PAWN;
        let by_material =
            |horizon| Self::by_material(history, better_line, refutation_line, horizon);
        let (near, far) = (by_material(HORIZON), by_material(FAR_HORIZON));
        let is_enough = |(points, _): &(i32, Self)| *points >= MIN_PRIZE || !is_costly;
        near.filter(is_enough)
            .or(far.filter(is_enough))
            .map(|(_, reason)| reason)
            .or_else(|| Self::brought_on(history, refutation_line))
            .or_else(|| Self::by_first_moves(history, better_line, refutation_line))
            .unwrap_or(Self::Position)
    }

    /// A tactic that the move itself makes possible, even if the better move would have cost
    /// something else.
    fn brought_on(history: History, refutation: &[Move]) -> Option<Self> {
        let (_, played) = history.last_move()?;
        Self::of_loss(history, refutation).filter(|reason| match reason {
            Self::Tactic(0, Tactic::Hanging { victim, .. } | Tactic::Cheap { victim, .. }) => {
                victim.square == played.to && victim.kind != PieceKind::Pawn
            }
            reason => matches!(reason, Self::Tactic(0, _)),
        })
    }

    /// Where the lines settle nothing, what their first moves take or attack is still a fact.
    fn by_first_moves(history: History, better: &[Move], refutation: &[Move]) -> Option<Self> {
        let ((board, played), after) = (history.last_move()?, history.board());
        let (&best, &reply) = (better.first()?, refutation.first()?);
        let taken = board.captured_by(played).map_or(0, worth);
        let capture = || {
            let (index, tactic) = tactic_in(after, played, refutation)?;
            // The count of an exchange knows nothing of pins.
            let pays = exchange(after, reply) > taken
                || taken == 0 && matches!(tactic, Tactic::PinnedGuard { .. });
            (index == 0 && after.is_capture(reply) && pays).then_some(Self::Tactic(0, tactic))
        };
        let missed_capture = || {
            let is_missed =
                board.is_capture(best) && best.to != played.to && exchange(board, best) > taken;
            let is_retaken = better.get(1).is_some_and(|reply| reply.to == best.to);
            let gain = Gain::of(board, &better[..1 + usize::from(is_retaken)], None);
            gain.filter(|_| is_missed).map(|gain| Self::Missed(gain, None))
        };
        capture()
            .or_else(missed_capture)
            .or_else(|| attacked_by(after, reply).map(Self::Attack))
            .or_else(|| {
                attacked_by(board, best)
                    .filter(|&it| attacked_by(board, played) != Some(it))
                    .map(Self::MissedAttack)
            })
    }

    /// What is lost or missed within `horizon`, with the points between the two lines. A loss that
    /// the better line suffers too is not this move's fault.
    fn by_material(
        history: History,
        better: &[Move],
        refutation: &[Move],
        horizon: usize,
    ) -> Option<(i32, Self)> {
        let (board, _) = history.last_move()?;
        let at_start = lead(board, board.turn);
        let at_best = settled_lead(board, better, horizon, board.turn).0;
        let as_played = settled_lead(history.board(), refutation, horizon, board.turn).0;
        let (lost, missed) = (at_start.min(at_best) - as_played, at_best - at_start.max(as_played));
        let loss = || Self::loss(history, refutation, horizon).filter(|_| lost > 0);
        let miss = || Self::miss(history, better, horizon).filter(|_| missed > 0);
        let reason =
            if lost >= missed.min(MIN_PRIZE) { loss().or_else(miss) } else { miss().or_else(loss) };
        Some((lost.max(missed), reason?))
    }

    /// What the move that led to `history` allows. A chance that it misses would give the better move away.
    pub(crate) fn of_what_follows(history: History, refutation: &Variation) -> Self {
        match refutation.value.moves_to_mate() {
            Some(moves @ 1..) => Self::Mate(moves),
            _ => Self::of_loss(history, &refutation.moves).unwrap_or(Self::Position),
        }
    }

    /// How `refutation` wins material from the move that led to `history`, if it does.
    pub(super) fn of_loss(history: History, refutation: &[Move]) -> Option<Self> {
        history.board().variant.is_standard().then(|| Self::loss(history, refutation, HORIZON))?
    }

    fn loss(history: History, refutation: &[Move], horizon: usize) -> Option<Self> {
        let ((board, played), after) = (history.last_move()?, history.board());
        let (points, plies) = winnings(after, refutation, lead(board, after.turn), horizon)?;
        match tactic_in(after, played, refutation).filter(|_| points >= MIN_PRIZE || plies <= 3) {
            Some((0, tactic @ (Tactic::Hanging { .. } | Tactic::Cheap { .. })))
                if was_threatened(board, played, refutation[0]) =>
            {
                Some(Self::Ignored(tactic))
            }
            Some((index, tactic)) => Some(Self::Tactic(index, tactic)),
            None => Gain::of(after, &refutation[..plies], board.captured_by(played))
                .filter(Gain::is_near)
                .map(Self::Material),
        }
    }

    fn miss(history: History, better: &[Move], horizon: usize) -> Option<Self> {
        let (board, played) = history.last_move()?;
        let (_, plies) = winnings(board, better, lead(board, board.turn), horizon)?;
        let Some(gain) = Gain::of(board, &better[..plies], None) else {
            return better[..plies]
                .iter()
                .step_by(2)
                .any(|it| it.promotion().is_some())
                .then_some(Self::MissedPromotion);
        };
        let previous = history.before()?.last_move();
        let has_just_taken = previous
            .is_some_and(|(before, made)| before.is_capture(made) && made.to == gain.victim.square);
        if played.to == gain.victim.square || !gain.is_near() {
            None
        } else if has_just_taken && gain.taken_at == 0 {
            Some(Self::NotTakenBack(gain.victim))
        } else {
            let tactic = previous
                .and_then(|(_, made)| tactic_in(board, made, better))
                .filter(|&(index, _)| index == 0);
            Some(Self::Missed(gain, tactic.map(|(_, tactic)| Self::Tactic(0, tactic).motif())))
        }
    }

    /// The opponent's moves that the sentence speaks of, and what they then attack. One that starts
    /// and ends on a square is a circle.
    pub(crate) fn figures(&self, refutation: &[Move]) -> (Vec<Move>, Vec<(Position, Position)>) {
        let replies = |plies: usize| refutation.iter().copied().take(plies).step_by(2).collect();
        let circle = |victim: &PlacedPiece| vec![(victim.square, victim.square)];
        match self {
            Self::Tactic(index, tactic) => (replies(index + 1), tactic.threats()),
            Self::Ignored(tactic) => (replies(1), tactic.threats()),
            Self::Material(Gain { victim, .. }) | Self::Attack(victim) => {
                (replies(1), circle(victim))
            }
            Self::Missed(Gain { victim, .. }, _)
            | Self::NotTakenBack(victim)
            | Self::MissedAttack(victim) => (Vec::new(), circle(victim)),
            Self::MissedMate(_) | Self::MissedPromotion | Self::Draw(_, 0) => Default::default(),
            Self::Mate(_) | Self::Draw(..) | Self::Position => (replies(1), Vec::new()),
        }
    }

    pub(crate) const fn motif(&self) -> Motif {
        match self {
            Self::Mate(_) => Motif::Mate,
            Self::Tactic(_, tactic) | Self::Ignored(tactic) => match tactic {
                Tactic::Hanging { .. } => Motif::Hanging,
                Tactic::Cheap { .. } => Motif::Material,
                Tactic::Fork { .. } => Motif::Fork,
                Tactic::Skewer { .. } => Motif::Skewer,
                Tactic::Discovery { .. } => Motif::Discovery,
                Tactic::Pin { .. } | Tactic::PinnedGuard { .. } => Motif::Pin,
                Tactic::Trapped { .. } => Motif::Trapped,
                Tactic::Promotion => Motif::Promotion,
            },
            Self::Material(_) => Motif::Material,
            Self::MissedMate(_)
            | Self::Missed(..)
            | Self::NotTakenBack(_)
            | Self::MissedPromotion => Motif::Missed,
            Self::Draw(..) => Motif::Draw,
            Self::Attack(_) | Self::MissedAttack(_) | Self::Position => Motif::Position,
        }
    }
}

/// Whether `capture` would have won material even if `played` had not been made.
fn was_threatened(board: &Board, played: Move, capture: Move) -> bool {
    let passed = board.pass().map(|pass| board.after(pass));
    capture.to != played.destination()
        && passed.is_some_and(|it| {
            it.is_legal(capture) && it.is_capture(capture) && exchange(&it, capture) > 0
        })
}
