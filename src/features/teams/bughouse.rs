//! Makes one match of two tables: men pass between them, and they pause and end together.

use bevy::prelude::*;

use crate::{
    game::{Action, Closed, GameEvent, GameRequest, Source, Table, TableEvent},
    i18n::players,
    platform::Phase,
    record::{PartnerBoard, PartnerMove},
    rules::{ByColor, Ending, Variant},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_in_step.run_if(on_message::<TableEvent>).in_set(Phase::Follow));
}

fn keep_in_step(
    mut events: MessageReader<TableEvent>,
    tables: Query<(Entity, &Table), Without<Closed>>,
    mut requests: MessageWriter<GameRequest>,
) {
    let events = Vec::from_iter(events.read());
    let boards =
        Vec::from_iter(tables.iter().filter(|(_, it)| it.board().variant == Variant::Bughouse));
    for &(entity, own) in &boards {
        let Some(&(other_entity, other)) = boards.iter().find(|(_, it)| it.is_partner_of(own))
        else {
            continue;
        };
        let mut request =
            |action: Action| _ = requests.write(action.by(Source::Program).at(entity));
        // Where both tables have news in one update, the earlier counts.
        let first_is_ours = |is_news: &dyn Fn(&GameEvent, &Table) -> bool| {
            events.iter().find_map(|it| match it.table {
                table if table == entity => is_news(&it.event, own).then_some(true),
                table if table == other_entity => is_news(&it.event, other).then_some(false),
                _ => None,
            })
        };

        let (news, known) = (as_partner(other), own.sheet.partner.as_deref());
        if known.is_none_or(|known| {
            (&known.names, known.moves.len()) != (&news.names, news.moves.len())
        }) {
            request(Action::FollowPartner(Box::new(news)));
        }

        let ends = |event: &GameEvent, table: &Table| {
            matches!(event, GameEvent::Ended)
                && table.sheet.outcome_so_far().is_some_and(|it| it.ending != Ending::OtherBoard)
        };
        if let Some(outcome) = other
            .sheet
            .outcome_so_far()
            .filter(|_| own.is_live() || first_is_ours(&ends) == Some(false))
        {
            request(Action::EndWithPartner(outcome.score.reversed()));
        } else if own.paused != other.paused && own.can_pause() && other.can_pause() {
            // After a restart only one may be paused, and then both wait.
            if !first_is_ours(&|event, _| matches!(event, GameEvent::PauseChanged))
                .unwrap_or(own.paused)
            {
                request(Action::Pause(other.paused));
            }
        }
    }
}

fn as_partner(table: &Table) -> PartnerBoard {
    let (sheet, tree) = (&table.sheet, &table.sheet.tree);
    let moved = |node| {
        Some(PartnerMove { made: tree.move_to(node)?, clock: tree.notes(node).clock, own_plies: 0 })
    };
    PartnerBoard {
        names: ByColor::from_fn(|color| match sheet.setup.seats[color].opponent() {
            Some(_) => players::name(&sheet.setup, color),
            None => sheet.setup.seats[color].name.clone(),
        }),
        moves: sheet.history().nodes().into_iter().filter_map(moved).collect(),
    }
}
