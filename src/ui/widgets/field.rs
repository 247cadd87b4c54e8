//! A one-line text field that mirrors a string in a resource.

use std::time::Duration;

use bevy::{
    ecs::component::Mutable,
    input::keyboard::{Key, KeyboardInput},
    input_focus::{FocusedInput, tab_navigation::TabIndex},
    prelude::*,
    text::{EditableText, EditableTextFilter, TextCursorStyle, TextEdit, apply_text_edits},
    ui_widgets::SelectAllOnFocus,
};
use bevy_picking::hover::Hovered;

use crate::{
    platform::Phase,
    theme::{CHOSEN_EDGE, TEXT, ThemeBackground, ThemeText, WINDOW, font},
    ui::phase::UiPhase,
};

/// In characters, for a clock, a FEN or a path.
pub(crate) const FIELD_LIMIT: usize = 300;

pub(super) fn plugin(app: &mut App) {
    // Bevy applies edits after `Update`, which would leave what depends on them a frame behind.
    app.add_systems(Update, apply_text_edits.in_set(ApplyEdits).in_set(Phase::Input));
    if cfg!(target_os = "macos") {
        app.add_observer(type_with_option_key);
    }
}

/// Bevy's field ignores a key while Alt is held, which on macOS is how many letters are typed.
fn type_with_option_key(
    key: On<FocusedInput<KeyboardInput>>,
    held: Res<ButtonInput<Key>>,
    mut fields: Query<&mut EditableText>,
) {
    let is_option_alone = held.pressed(Key::Alt) && !held.any_pressed([Key::Super, Key::Control]);
    if is_option_alone
        && key.input.state.is_pressed()
        && let (Key::Character(_), Some(text)) = (&key.input.logical_key, &key.input.text)
        && let Ok(mut field) = fields.get_mut(key.focused_entity)
        && !field.is_composing()
    {
        field.queue_edit(TextEdit::Insert(text.clone()));
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct ApplyEdits;

#[derive(Component)]
struct Mirror<R> {
    string: fn(&mut R) -> &mut String,
    /// What the field and the string both held when last compared.
    agreed: String,
}

pub(crate) trait AddField {
    /// Lets fields mirror the strings of `R`.
    fn add_field<R: Resource<Mutability = Mutable>>(&mut self) -> &mut Self;
}

impl AddField for App {
    fn add_field<R: Resource<Mutability = Mutable>>(&mut self) -> &mut Self {
        self.add_systems(Update, sync_fields::<R>.after(ApplyEdits).in_set(Phase::Input))
            .add_systems(Update, sync_fields::<R>.in_set(UiPhase::Bind))
    }
}

pub(crate) fn field<R: Resource>(
    name: &'static str,
    most_characters: usize,
    string: fn(&mut R) -> &mut String,
) -> impl Bundle {
    field_in(UiRect::axes(px(12), px(11)), name, most_characters, string)
}

pub(crate) fn field_in<R: Resource>(
    padding: UiRect,
    name: &'static str,
    most_characters: usize,
    string: fn(&mut R) -> &mut String,
) -> impl Bundle {
    let text = EditableText {
        max_characters: Some(most_characters),
        // A caret that blinked would keep the window drawing.
        cursor_blink_period: Duration::from_secs(24 * 3600),
        cursor_width: 0.1,
        ..default()
    };
    let node = Node {
        width: percent(100),
        min_width: px(0),
        padding,
        border_radius: BorderRadius::all(px(6)),
        overflow: Overflow::clip_x(),
        ..default()
    };
    (
        (
            Name::new(name),
            Mirror { string, agreed: String::new() },
            node,
            ThemeBackground(WINDOW),
            Hovered::default(),
            TabIndex(0),
        ),
        (text, EditableTextFilter::new(|character| !character.is_control()), SelectAllOnFocus),
        (font(15.0, 400), ThemeText(TEXT), TextLayout::no_wrap()),
        TextCursorStyle {
            // It shows on the field of either look.
            color: CHOSEN_EDGE.dark.mix(&CHOSEN_EDGE.light, 0.5),
            selection_color: CHOSEN_EDGE.dark.with_alpha(0.3),
            unfocused_selection_color: bevy::color::Color::NONE,
            selected_text_color: None,
        },
    )
}

/// Whichever of the two has changed is copied to the other. Only typing marks `R` as changed.
fn sync_fields<R: Resource<Mutability = Mutable>>(
    fields: Query<(&mut Mirror<R>, &mut EditableText)>,
    mut resource: ResMut<R>,
) {
    for (mut mirror, mut text) in fields {
        let (typed, stored) =
            (text.value().to_string(), (mirror.string)(resource.bypass_change_detection()));
        if *stored != mirror.agreed {
            text.editor.set_text(stored);
            text.queue_edit(TextEdit::TextEnd(false));
            mirror.agreed.clone_from(stored);
        } else if typed != mirror.agreed {
            stored.clone_from(&typed);
            mirror.agreed = typed;
            resource.set_changed();
        }
    }
}
