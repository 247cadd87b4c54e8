//! Something that a player can ask for. Its buttons and its keys pass the same test.

use bevy::prelude::*;
use icondata_core::IconData;

use super::{
    binding::{bind, shown_when},
    callback::{Callback, Getter, Handler},
    widgets::{ButtonStyle, Icon, Repeats, accessible_name, children, enabled_when, icon_button},
};

/// It can also be queued as a Bevy command, which runs it if it is enabled.
#[derive(Clone)]
pub(crate) struct UiCommand {
    /// Names its button for tests and tools. It is the same in every language.
    name: &'static str,
    caption: Option<Callback<String>>,
    icon: Option<Callback<Icon>>,
    /// What the list of keys says of it, and a screen reader of a button that has no caption.
    pub(super) help: fn() -> String,
    is_enabled: Callback<bool>,
    handler: Callback<()>,
    repeats: bool,
}

impl UiCommand {
    /// It has no caption, and is always enabled.
    pub(crate) fn new<M>(name: &'static str, handler: impl Handler<M>) -> Self {
        Self {
            name,
            caption: None,
            icon: None,
            help: String::new,
            is_enabled: Callback::from_fn(|_| Ok(true)),
            handler: handler.into_handler(),
            repeats: false,
        }
    }

    /// The caption is the help too, until that is set.
    pub(crate) fn caption(self, caption: fn() -> String) -> Self {
        Self { caption: Some(Callback::from_fn(move |_| Ok(caption()))), help: caption, ..self }
    }

    pub(crate) fn live_caption<M>(self, caption: impl Getter<String, M>) -> Self {
        Self { caption: Some(caption.into_callback()), ..self }
    }

    pub(crate) fn icon(self, data: &'static IconData) -> Self {
        Self { icon: Some(Callback::from_fn(move |_| Ok(Icon::of(data)))), ..self }
    }

    pub(crate) fn live_icon<M>(self, icon: impl Getter<Icon, M>) -> Self {
        Self { icon: Some(icon.into_callback()), ..self }
    }

    /// For a button that shows only its icon.
    pub(crate) fn without_caption(self) -> Self {
        Self { caption: None, ..self }
    }

    pub(crate) fn help(self, help: fn() -> String) -> Self {
        Self { help, ..self }
    }

    /// Lets both halves of a double click on its button count.
    pub(crate) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Adds to any conditions that it has.
    pub(crate) fn enabled_when<M>(self, condition: impl Getter<bool, M>) -> Self {
        let (first, second) = (self.is_enabled, condition.into_callback());
        let is_enabled =
            Callback::from_fn(move |world| Ok(first.run(world)? && second.run(world)?));
        Self { is_enabled, ..self }
    }

    /// The same command with a step before its own, as when a dialog has something to save.
    pub(crate) fn preceded_by<M>(self, step: impl Handler<M>) -> Self {
        let (first, second) = (step.into_handler(), self.handler);
        let handler =
            Callback::from_fn(move |world| first.run(world).and_then(|()| second.run(world)));
        Self { handler, ..self }
    }
}

impl Command for UiCommand {
    type Out = Result;

    fn apply(self, world: &mut World) -> Result {
        if self.is_enabled.run(world)? { self.handler.run(world) } else { Ok(()) }
    }
}

impl Handler<()> for UiCommand {
    fn into_handler(self) -> Callback<()> {
        Callback::from_fn(move |world| self.clone().apply(world))
    }
}

pub(crate) fn command_button(command: UiCommand, style: ButtonStyle) -> impl Bundle {
    let UiCommand { name, caption, icon, help, is_enabled, repeats, .. } = command.clone();
    let has_caption = caption.is_some();
    let spoken = Callback::from_fn(move |_| Ok(if has_caption { String::new() } else { help() }));
    let text = caption.map(|caption| bind(caption.map(Text)));
    (
        icon_button(name.into(), icon, text, style, command.into_handler()),
        accessible_name(spoken),
        enabled_when(is_enabled),
        Repeats(repeats),
    )
}

/// An icon over a caption, for the menu and the row of actions.
pub(crate) fn tool(command: UiCommand) -> impl Bundle {
    command_button(command, ButtonStyle::Tool)
}

/// A button that is only its icon, and keeps its size.
pub(crate) fn square_button(command: UiCommand, style: ButtonStyle) -> impl Bundle {
    let frame = Node { width: px(40), flex_shrink: 0.0, ..default() };
    (frame, children![command_button(command.without_caption(), style)])
}

/// A button that is there only while its command is enabled.
pub(crate) fn offered_button(command: UiCommand, style: ButtonStyle) -> impl Bundle {
    (shown_when(command.is_enabled.clone()), command_button(command, style))
}
