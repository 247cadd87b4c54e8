//! Children of any types, as a bundle of one type.
//!
//! Bevy's `children!` nests each child's type in its parent's, so every tree of nodes compiles its
//! own copy of the code that spawns it. Boxed, nodes with the same components share theirs.

use bevy::{
    ecs::spawn::{SpawnRelatedBundle, SpawnWith},
    prelude::*,
};

type SpawnFn = Box<dyn FnOnce(&mut ChildSpawner) + Send + Sync>;

pub(crate) type ChildList = SpawnRelatedBundle<ChildOf, SpawnWith<SpawnFn>>;

/// One child that is still to be spawned.
pub(crate) struct Child(SpawnFn);

pub(crate) fn child(bundle: impl Bundle) -> Child {
    Child(Box::new(move |parent| _ = parent.spawn(bundle)))
}

pub(crate) fn child_list(children: Vec<Child>) -> ChildList {
    children_with(move |parent| children.into_iter().for_each(|Child(spawn)| spawn(parent)))
}

/// A child for each of `bundles`.
pub(crate) fn children_from(bundles: impl IntoIterator<Item: Bundle>) -> ChildList {
    child_list(bundles.into_iter().map(child).collect())
}

/// For children that need each other's entities.
pub(crate) fn children_with(
    spawn: impl FnOnce(&mut ChildSpawner) + Send + Sync + 'static,
) -> ChildList {
    Children::spawn(SpawnWith(Box::new(spawn) as SpawnFn))
}

/// Takes the place of Bevy's macro, which `clippy.toml` forbids.
macro_rules! children {
    ($($bundle:expr),* $(,)?) => {
        $crate::ui::child_list(vec![$($crate::ui::child($bundle)),*])
    };
}

pub(crate) use children;
