//! The room's move: each phone proposes one, all are shown, and the most popular is played.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    board::{AddArrows, Arrow, Figure, ViewedPosition},
    features::{
        evening::Progress,
        guest::{Phones, Role, Voted},
    },
    game::{Action, GameRequest, Source, Table, Watched},
    platform::{Now, Phase, WakeTimer},
    rules::Move,
};

/// From the first vote on.
const TIME_TO_VOTE: Duration = Duration::from_secs(20);
const TIME_TO_LOOK: Duration = Duration::from_millis(2_500);
/// With a clock, neither takes more than this part of what is left.
const MAX_SHARE: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (collect_votes, close_ballots).chain().in_set(Phase::Follow));
    app.add_arrows("votes", arrows);
}

/// The votes for the position on its table.
#[derive(Component)]
pub(super) struct Ballot {
    revision: u64,
    /// By phone, in the order in which they came.
    votes: Vec<(Entity, Move)>,
    /// When it closes, or once it has, when the move is made.
    due: Instant,
    pub is_closed: bool,
}

impl Ballot {
    pub(super) const fn count(&self) -> usize {
        self.votes.len()
    }

    pub(super) fn vote_of(&self, phone: Entity) -> Option<Move> {
        self.votes.iter().find(|&&(voter, _)| voter == phone).map(|&(_, chosen)| chosen)
    }

    /// The most popular comes first, and of two that are level the one that was proposed first.
    pub(super) fn tally(&self) -> Vec<(Move, usize)> {
        let mut tally = Vec::<(Move, usize)>::new();
        for &(_, chosen) in &self.votes {
            match tally.iter_mut().find(|(known, _)| *known == chosen) {
                Some((_, count)) => *count += 1,
                None => tally.push((chosen, 1)),
            }
        }
        tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        tally
    }
}

#[derive(SystemParam)]
pub(super) struct Voters<'w, 's> {
    phones: Phones<'w, 's>,
    progress: Option<Res<'w, Progress>>,
}

impl Voters<'_, '_> {
    /// The phones that are waited for. Nobody waits for someone who sits out.
    pub(super) fn of(&self, table: &Table) -> impl Iterator<Item = Entity> {
        let players = || self.progress.iter().flat_map(|progress| progress.roster.iter());
        self.phones
            .in_role(table, Role::Voter)
            .filter(move |&phone| players().all(|it| it.phone != Some(phone) || !it.is_away))
    }
}

fn after(wanted: Duration, table: &Table, now: Instant) -> Instant {
    now + table
        .time_left(table.board().turn, now)
        .map_or(wanted, |left| wanted.min(left / MAX_SHARE))
}

fn collect_votes(
    mut commands: Commands,
    mut votes: MessageReader<Voted>,
    tables: Query<&Table>,
    now: Res<Now>,
) {
    for &Voted { phone, table, chosen, revision } in votes.read() {
        let Some(game) =
            tables.get(table).ok().filter(|it| it.has_position_of(revision) && it.accepts_moves())
        else {
            continue;
        };
        let ballot = Ballot {
            revision,
            votes: Vec::new(),
            due: after(TIME_TO_VOTE, game, now.0),
            is_closed: false,
        };
        commands.entity(table).entry::<Ballot>().or_insert(ballot).and_modify(move |mut ballot| {
            // A page sends its move again until the position changes.
            if !ballot.is_closed && !ballot.votes.contains(&(phone, chosen)) {
                ballot.votes.retain(|&(voter, _)| voter != phone);
                ballot.votes.push((phone, chosen));
            }
        });
    }
}

fn close_ballots(
    mut commands: Commands,
    ballots: Query<(Entity, &Table, &mut Ballot)>,
    voters: Voters,
    now: Res<Now>,
    mut timer: ResMut<WakeTimer>,
    mut requests: MessageWriter<GameRequest>,
) {
    for (entity, table, mut ballot) in ballots {
        if !table.has_position_of(ballot.revision) {
            commands.entity(entity).try_remove::<Ballot>();
            continue;
        }
        let has_voted = |phone| ballot.vote_of(phone).is_some();
        if !ballot.is_closed && (now.0 >= ballot.due || voters.of(table).all(has_voted)) {
            (ballot.is_closed, ballot.due) = (true, after(TIME_TO_LOOK, table, now.0));
        }
        if now.0 < ballot.due {
            timer.wake_by(ballot.due);
        } else if let Some(&(chosen, _)) =
            ballot.tally().first().filter(|_| table.accepts_moves_from_seats())
        {
            let request = Action::Play(chosen).by(Source::Seat(table.board().turn));
            requests.write(request.at(entity).for_position_at(ballot.revision));
        }
    }
}

fn arrows(ballot: Option<Single<&Ballot, With<Watched>>>, viewed: ViewedPosition) -> Vec<Arrow> {
    let shown = ballot.filter(|ballot| ballot.is_closed && viewed.is_live() && !viewed.is_hidden());
    let arrow = |(place, (chosen, _))| Arrow {
        figure: Figure::of_move(chosen),
        brush: if place == 0 { 'G' } else { 'B' },
    };
    shown.map_or(Vec::new(), |ballot| ballot.tally().into_iter().enumerate().map(arrow).collect())
}
