//! All that the panel and the dialogs may show.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    dialogs::{Browser, Draft},
    intent::RematchGuard,
    prompt::Prompt,
    typed_move::TypedMove,
};
use crate::play::{
    Explanation, Game, Layout, Library, Notices, Now, Opener, Preferences, Review, Storage,
};

#[derive(SystemParam)]
pub(super) struct Facts<'w> {
    pub game: Res<'w, Game>,
    pub review: Res<'w, Review>,
    pub now: Res<'w, Now>,
    pub layout: Res<'w, Layout>,
    pub preferences: Res<'w, Preferences>,
    pub library: Res<'w, Library>,
    pub storage: Option<Res<'w, Storage>>,
    pub opener: Res<'w, Opener>,
    pub notices: Res<'w, Notices>,
    pub explanation: Res<'w, Explanation>,
    pub prompt: Res<'w, Prompt>,
    pub typed: Res<'w, TypedMove>,
    pub rematch_guard: Res<'w, RematchGuard>,
    pub draft: Res<'w, Draft>,
    pub browser: Res<'w, Browser>,
}
