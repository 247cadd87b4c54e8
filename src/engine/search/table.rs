//! The transposition table: what earlier searches found out about positions.

use crate::{engine::value::MIN_MATE, rules::Move};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the static evaluation is stored.
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    pub best: Option<Move>,
    pub score: i32,
    pub evaluation: i32,
    pub depth: i32,
    pub bound: Bound,
    /// The position has been on a principal variation.
    pub was_principal: bool,
}

impl TableEntry {
    /// Whether the true score is known to lie on the same side of `value` as the stored one.
    pub(super) fn is_decisive_about(&self, value: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score >= value,
            Bound::AtMost => self.score < value,
            Bound::Unknown => false,
        }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Slot {
    check: u32,
    best: Option<Move>,
    score: i16,
    evaluation: i16,
    depth: u8,
    bound: Bound,
    was_principal: bool,
    age: u8,
}

pub(super) struct TranspositionTable {
    slots: Vec<Slot>,
    age: u8,
}

impl TranspositionTable {
    /// Takes less if the system will not give that much.
    pub(super) fn new(mebibytes: usize) -> Self {
        let (mut slots, mut count) = (Vec::new(), (mebibytes << 20) / size_of::<Slot>());
        while slots.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        slots.resize(count.max(1), Slot::default());
        Self { slots, age: 0 }
    }

    /// Lets the next search replace what earlier ones stored.
    pub(super) const fn next_generation(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline]
    pub(super) fn find(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let slot = self.slots[self.index(key)];
        (slot.check == key as u32).then(|| TableEntry {
            best: slot.best,
            score: shift_mate(slot.score.into(), -(ply as i32)),
            evaluation: slot.evaluation.into(),
            depth: slot.depth.into(),
            bound: slot.bound,
            was_principal: slot.was_principal,
        })
    }

    #[inline]
    pub(super) fn store(&mut self, key: u64, ply: usize, note: TableEntry) {
        let (index, age) = (self.index(key), self.age);
        let old = &mut self.slots[index];
        let is_same = old.check == key as u32;
        let is_worth_more = old.age == age && i32::from(old.depth) > note.depth + 3;
        if is_worth_more && note.bound != Bound::Exact {
            return;
        }
        *old = Slot {
            check: key as u32,
            best: if is_same { note.best.or(old.best) } else { note.best },
            score: shift_mate(note.score, ply as i32) as i16,
            evaluation: note.evaluation as i16,
            depth: note.depth as u8,
            bound: note.bound,
            was_principal: note.was_principal,
            age,
        };
    }
}

/// A mate is stored by its distance from the position, and used by its distance from the root.
const fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= MIN_MATE { score + score.signum() * plies } else { score }
}
