//! What one partner asks of the other in Bughouse, and when that lapses.

use bevy::prelude::*;

use crate::{
    game::{Closed, GameEvent, Table, TableEvent, Wish, Wishes},
    platform::Phase,
    rules::{Board, Color, PieceKind, Pocket},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_moves.run_if(on_message::<TableEvent>).in_set(Phase::Follow));
}

/// The player of that colour at that table asks their partner, or with `None` takes it back.
pub(super) fn ask(
    In((table, color, wish)): In<(Entity, Color, Option<Wish>)>,
    mut tables: Query<(&Table, &mut Wishes), Without<Closed>>,
    own: Query<&Table>,
) {
    let Ok(own) = own.get(table) else { return };
    if let Some((_, wishes)) = tables.iter_mut().find(|(other, _)| other.is_partner_of(own)) {
        wishes.map_unchanged(|wishes| &mut wishes[!color]).set_if_neq(wish);
    }
}

/// A wish for a man ends when it is taken, and one to wait when its asker has moved.
fn follow_moves(
    mut commands: Commands,
    mut events: MessageReader<TableEvent>,
    mut tables: Query<(&Table, &mut Wishes), Without<Closed>>,
) {
    for TableEvent { table: entity, event } in events.read() {
        let Ok((table, mut wishes)) = tables.get_mut(*entity) else { continue };
        let Some(partner) = &table.sheet.partner else {
            wishes.set_if_neq(default());
            continue;
        };
        match event {
            GameEvent::Moved(node) => {
                if let Some((before, made)) = table.sheet.tree.at(*node).last_move()
                    && before.pocketed_by(made).map(Wish::Man) == wishes[before.turn]
                {
                    wishes[before.turn] = None;
                }
            }
            GameEvent::PartnerMoved => {
                // White has moved last there if the count is odd, and their partner has Black.
                let asked = if partner.moves.len() % 2 == 1 { Color::Black } else { Color::White };
                wishes[asked].take_if(|wish| *wish == Wish::Wait);
            }
            _ => continue,
        }
        for color in Color::ALL.into_iter().filter(|&it| !table.setup().seats[it].is_person()) {
            commands.run_system_cached_with(
                ask,
                (*entity, color, needed(table.board(), color).map(Wish::Man)),
            );
        }
    }
}

/// What the computer asks for: a man that would mate, one to block with, or one that would check safely.
fn needed(board: &Board, color: Color) -> Option<PieceKind> {
    let mut ours = *board;
    (ours.turn, ours.passed_square) = (color, None);
    if ours.checkers_of(!color).any() {
        return None;
    }
    let (is_stuck, ours) = (!ours.can_move(), ours.with_any_men());
    let drops = ours
        .legal_moves()
        .into_iter()
        .filter(|it| it.is_drop() && board.pockets[color].count(it.kind) == 0);
    let worth = drops.filter_map(|drop| {
        let after = ours.after(drop);
        let is_safe = after.attackers(drop.to, !color, after.occupied()).is_empty();
        let (mates, cheapness) =
            (after.winner() == Some(color), Pocket::KINDS.len() - drop.kind as usize);
        (mates || is_stuck || after.in_check() && is_safe)
            .then_some(((mates, cheapness), drop.kind))
    });
    worth.max_by_key(|&(worth, _)| worth).map(|(_, kind)| kind)
}
