//! How buttons look when they are hovered, pressed, chosen or disabled.

use bevy::{
    prelude::*,
    ui::{InteractionDisabled, Pressed, UiSystems},
    window::RequestRedraw,
};
use bevy_picking::hover::Hovered;

use crate::{
    theme::{
        ACCENT, BLACK_CHIP, BUTTON, CARD, CHOSEN, CHOSEN_EDGE, FAINT, MUTED, TEXT, TRAY,
        ThemeBackground, ThemeBorder, ThemeColor, ThemeText, ThemeTint,
    },
    ui::{binding::AddBinding, phase::UiPhase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_binding::<Enabled>().add_binding::<Chosen>();
    app.add_systems(Update, (enable_buttons, paint_buttons).chain().in_set(UiPhase::Style));
    app.add_systems(PostUpdate, squeeze_captions.after(UiSystems::Layout));
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(ThemeBackground(ThemeColor::NONE), ThemeBorder(ThemeColor::NONE))]
pub(crate) enum ButtonStyle {
    Plain,
    /// The likeliest next step. A screen has one.
    Primary,
    /// No face until it is hovered or chosen.
    Quiet,
    /// As `Quiet`, with its icon over a small caption.
    Tool,
    /// A word or two in a line of text.
    Link,
    /// A row or a cell of a list.
    Entry,
    /// A face against which a black piece shows.
    Pale,
    /// No face at all, for a button that is mostly something else.
    Bare,
}

#[derive(Component)]
#[require(ThemeText(TEXT))]
pub(super) struct Caption;

#[derive(Component, Default, PartialEq)]
pub(super) struct Enabled(pub bool);

#[derive(Component, Default, PartialEq)]
pub(crate) struct Chosen(pub bool);

fn enable_buttons(mut commands: Commands, buttons: Query<(Entity, &Enabled), Changed<Enabled>>) {
    for (button, &Enabled(enabled)) in &buttons {
        if enabled {
            commands.entity(button).remove::<InteractionDisabled>();
        } else {
            commands.entity(button).insert(InteractionDisabled).remove::<Pressed>();
        }
    }
}

/// A caption that is too long in some language uses up its button's padding, and then gets smaller.
fn squeeze_captions(
    mut captions: Query<(&ComputedNode, &ChildOf, &mut UiTransform), With<Caption>>,
    buttons: Query<&ComputedNode>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    const MARGINS: f32 = 4.0;
    for (caption, parent, mut transform) in &mut captions {
        let Ok(button) = buttons.get(parent.0) else { continue };
        let room = button.size.x - MARGINS;
        let scale = if room > 0.0 && caption.size.x > room { room / caption.size.x } else { 1.0 };
        if transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale))) {
            redraw.write(RequestRedraw);
        }
    }
}

/// The face, if it has one, and the ink.
fn paints(
    style: ButtonStyle,
    is_chosen: bool,
    is_disabled: bool,
) -> (Option<ThemeColor>, ThemeColor) {
    use ButtonStyle::{Bare, Entry, Link, Pale, Plain, Primary, Quiet, Tool};
    match style {
        Plain | Primary if is_disabled => (Some(BUTTON.tinted(CARD, 0.4)), FAINT),
        Quiet | Tool | Entry if is_disabled => (None, FAINT.tinted(CARD, 0.2)),
        Primary => (Some(ACCENT.into()), ThemeColor::WHITE),
        Link => (is_chosen.then_some(CHOSEN), CHOSEN_EDGE),
        Pale => (Some(if is_chosen { CHOSEN_EDGE.dark } else { TRAY }.into()), TEXT),
        Entry if is_chosen => (Some(BUTTON), TEXT),
        Plain | Quiet | Tool if is_chosen => (Some(CHOSEN), TEXT),
        Plain => (Some(BUTTON), TEXT),
        Quiet | Tool => (None, TEXT.tinted(MUTED, 0.3)),
        Entry | Bare => (None, TEXT),
    }
}

fn paint_buttons(
    buttons: Query<(
        &ButtonStyle,
        (&Hovered, Has<Pressed>, Has<InteractionDisabled>, Option<&Chosen>),
        &Children,
        &mut ThemeBackground,
        &mut ThemeBorder,
    )>,
    mut captions: Query<&mut ThemeText, With<Caption>>,
    mut icons: Query<&mut ThemeTint>,
) {
    for (&style, (hovered, pressed, disabled, chosen), children, mut background, mut edge) in
        buttons
    {
        if style == ButtonStyle::Bare {
            continue;
        }
        let (face, ink) = paints(style, chosen.is_some_and(|chosen| chosen.0), disabled);
        background.set_if_neq(ThemeBackground(match face.unwrap_or(CARD) {
            face if pressed => face.tinted(BLACK_CHIP, 0.2),
            face if hovered.0 && !disabled => face.tinted(TEXT, 0.08),
            _ => face.unwrap_or(ThemeColor::NONE),
        }));
        edge.set_if_neq(ThemeBorder(if face == Some(CHOSEN) { CHOSEN_EDGE } else { background.0 }));
        for &child in children {
            if let Ok(mut color) = captions.get_mut(child) {
                color.set_if_neq(ThemeText(ink));
            } else if let Ok(mut tint) = icons.get_mut(child) {
                tint.set_if_neq(ThemeTint(ink));
            }
        }
    }
}
