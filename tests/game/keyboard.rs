//! Playing with no pointer.

use std::collections::BTreeSet;

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    text::EditableText,
    ui::InteractionDisabled,
    ui_widgets::Button,
};

use crate::table::Table;

#[test]
fn a_whole_game_can_be_typed() {
    let mut table = Table::new();
    table.type_text("e5");
    table.key(Key::Backspace);
    table.type_text("4");
    assert_eq!(table.text("Headline"), "e4_");
    table.type_text("\ne7e5\nnf3\nNb8-c6\nbc4\nbc5\n0-0\na6\nNg5\nb6\nQh5\nh6\nQxf7#\n");
    assert_eq!(table.moves(), "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O a6 Ng5 b6 Qh5 h6 Qxf7#");
}

#[test]
fn a_typed_move_that_cannot_be_played_says_why() {
    let mut table = Table::new();
    table.play("d4 d5 Nf3 Nf6");
    for (typed, complaint) in [
        ("Nd2\n", "Nd2 is ambiguous: the knights on b1 and f3 can reach d2."),
        ("Qh5\n", "The way is blocked by the pawn on e2."),
        ("hello\n", "\"hello\" is not a move; write one like Nf3, g1f3 or O-O."),
    ] {
        table.type_text(typed);
        assert_eq!(table.text("Detail"), complaint);
    }
    assert_eq!(table.moves(), "d4 d5 Nf3 Nf6");
}

#[test]
fn shortcuts_do_what_the_buttons_do() {
    let mut table = Table::new();
    table.play("e4 e5");
    "zzyf".chars().for_each(|letter| table.ctrl(letter));
    assert_eq!((table.moves().as_str(), table.is_white_below()), ("e4", false));
    for (letter, shown) in
        [('d', "Accept"), ('r', "Play on"), ('n', "Play"), ('g', "Filter"), (',', "Animation")]
    {
        table.ctrl(letter);
        assert!(table.shows(shown));
        table.key(Key::Escape);
        assert!(!table.shows(shown));
    }
    table.key(Key::F1);
    table.ctrl('z');
    assert_eq!((table.text("Dialog title").as_str(), table.moves().as_str()), ("Keys", "e4"));
    table.key(Key::Enter);
    assert!(!table.shows("Dialog title"));
}

#[test]
fn tab_reaches_every_control_and_stays_in_the_dialog() {
    let mut table = Table::with(&["--clock", "5"]);
    table.play("e4");
    table.until_saved();
    let controls = |table: &Table| -> BTreeSet<Entity> {
        let usable = table.each::<Entity, (Or<(With<Button>, With<EditableText>)>, Without<InteractionDisabled>), _>(Some);
        usable
            .into_iter()
            .filter(|&entity| {
                table.is_displayed(entity) && Some(entity) != table.find("Move 1 White")
            })
            .collect()
    };
    let panel = controls(&table);
    for dialog in [None, Some('n'), Some('g'), Some(',')] {
        dialog.into_iter().for_each(|letter| table.ctrl(letter));
        table.until(|table| dialog != Some('g') || table.shows("Game 1"));
        let wanted = if dialog.is_some() { &controls(&table) - &panel } else { panel.clone() };
        let mut tab = || {
            table.key(Key::Tab);
            table.find(&table.focused().unwrap()).unwrap()
        };
        assert_eq!(wanted.iter().map(|_| tab()).collect::<BTreeSet<_>>(), wanted);
        table.key(Key::Escape);
    }
}

#[test]
fn enter_presses_the_focused_button_once_and_typing_clears_the_focus() {
    let mut table = Table::new();
    table.key(Key::Tab);
    assert_eq!(table.focused().unwrap(), "New game");
    table.type_text("e4\n");
    assert_eq!((table.moves().as_str(), table.focused()), ("e4", None));

    table.key(Key::Tab);
    table.key(Key::Enter);
    assert_eq!((table.text("Dialog title").as_str(), table.moves().as_str()), ("New game", "e4"));
}

#[test]
fn a_key_passes_the_same_test_as_its_button() {
    let mut table = Table::new();
    table.ctrl('d');
    assert!(!table.is_enabled("Resign"));
    table.ctrl('r');
    assert_eq!((table.shows("Accept"), table.shows("Play on")), (true, false));
}

#[test]
fn a_question_that_a_key_brought_is_answered_with_either_enter() {
    let mut table = Table::new();
    table.ctrl('r');
    assert_eq!(table.focused().unwrap(), "White resigns");
    table.key(Key::Tab);
    table.queue_raw_key(KeyCode::NumpadEnter, Key::Enter, None, ButtonState::Pressed);
    assert_eq!(table.until_result(), "1-0");
}

#[test]
fn tab_goes_from_one_name_to_the_other() {
    let mut table = Table::new();
    table.ctrl('n');
    table.key(Key::Tab);
    assert_eq!(table.focused().unwrap(), "Black's name");
}

#[test]
fn shortcuts_work_in_a_field_on_a_russian_layout() {
    let mut table = Table::new();
    table.ctrl('n');
    table.type_text("Old");
    table.queue_key(
        if cfg!(target_os = "macos") { Key::Super } else { Key::Control },
        ButtonState::Pressed,
    );
    table.queue_raw_key(KeyCode::KeyA, Key::Character("ф".into()), None, ButtonState::Pressed);
    table.queue_key(
        if cfg!(target_os = "macos") { Key::Super } else { Key::Control },
        ButtonState::Released,
    );
    table.settle();
    table.type_text("New");
    assert_eq!(table.text("White's name"), "New");
}

#[test]
fn a_key_that_comes_up_as_another_is_not_left_held() {
    let mut table = Table::new();
    table.ctrl('n');
    table.queue_raw_key(KeyCode::AltLeft, Key::Alt, None, ButtonState::Pressed);
    table.queue_key(Key::Shift, ButtonState::Pressed);
    table.queue_raw_key(KeyCode::AltLeft, Key::Meta, None, ButtonState::Released);
    table.queue_key(Key::Shift, ButtonState::Released);
    table.type_text("Host");
    assert_eq!(table.text("White's name"), "Host");
}

#[test]
fn keys_and_clicks_in_one_slow_frame_keep_their_order() {
    let mut table = Table::new();
    ["e2", "e4"]
        .map(|square| table.centre(square))
        .into_iter()
        .for_each(|at| table.queue_click(at));
    for key in [Key::Character("e".into()), Key::Character("5".into()), Key::Enter] {
        table.queue_key(key.clone(), ButtonState::Pressed);
        table.queue_key(key, ButtonState::Released);
    }
    ["d2", "d4"]
        .map(|square| table.centre(square))
        .into_iter()
        .for_each(|at| table.queue_click(at));
    (0..8).for_each(|_| table.settle());
    assert_eq!(table.moves(), "e4 e5 d4");
}

#[test]
fn ctrl_q_quits() {
    let mut table = Table::new();
    assert_eq!(table.app.should_exit(), None);
    table.ctrl('q');
    assert_eq!(table.app.should_exit(), Some(AppExit::Success));
}
