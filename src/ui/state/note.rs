//! What is being typed about one move.

use bevy::prelude::*;

use crate::rules::NodeId;

#[derive(Resource, Default)]
pub(crate) struct NoteDraft {
    pub node: NodeId,
    /// The comment as the dialog found it.
    pub found: String,
    pub comment: String,
    pub mark: Option<u8>,
    /// The path of a UCI program.
    pub engine: String,
}
