//! Three-way merges: each makes `ours` differ as `after` does from `before`, and keeps the rest of it.

use std::collections::BTreeMap;

pub(super) fn value<T: Clone + PartialEq>(ours: &mut T, before: &T, after: &T) {
    if before != after {
        ours.clone_from(after);
    }
}

/// For a collection in which no item comes twice.
pub(super) fn set<T: PartialEq, C>(ours: &mut C, before: &C, after: &C)
where
    C: Clone + IntoIterator<Item = T> + FromIterator<T>,
{
    let [mut items, before, after] = [&*ours, before, after].map(|it| Vec::from_iter(it.clone()));
    items.retain(|it| after.contains(it) || !before.contains(it));
    for item in after {
        if !before.contains(&item) && !items.contains(&item) {
            items.push(item);
        }
    }
    *ours = items.into_iter().collect();
}

/// Where both have changed a value, `best` chooses.
pub(super) fn map<V: Copy + PartialEq>(
    ours: &mut BTreeMap<String, V>,
    before: &BTreeMap<String, V>,
    after: &BTreeMap<String, V>,
    best: fn(V, V) -> V,
) {
    ours.retain(|key, own| after.contains_key(key) || before.get(key) != Some(own));
    for (key, &new) in after.iter().filter(|&(key, new)| before.get(key) != Some(new)) {
        let changed_too = ours.get(key).filter(|&own| before.get(key) != Some(own));
        ours.insert(key.clone(), changed_too.map_or(new, |&own| best(own, new)));
    }
}
