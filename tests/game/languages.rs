//! The window in other languages. A process speaks one at a time, so each test has its own.

use std::{env, process::Command, thread};

use bevy::{input::keyboard::Key, prelude::*, text::TextLayoutInfo};

use crate::table::Table;

fn alone(test: impl FnOnce()) {
    if env::var_os("OFFHAND_TEST_IS_ALONE").is_some() {
        return test();
    }
    let mut process = Command::new(env::current_exe().unwrap());
    process.args(["--exact", thread::current().name().unwrap()]).env("OFFHAND_TEST_IS_ALONE", "1");
    let report = String::from_utf8(process.output().unwrap().stdout).unwrap();
    assert!(report.contains("1 passed"), "{report}");
}

#[test]
fn the_language_changes_at_once_and_files_stay_english() {
    alone(|| {
        let mut table = Table::new();
        table.play("Nf3");
        table.set("Deutsch");
        assert!(table.status().starts_with("Schwarz am Zug"), "{}", table.status());
        assert_eq!(table.text("Resign"), "Aufgeben");
        for typed in ["e5", "Sg1", "Lc5", "f4", "Lf2", "Kxf2"] {
            table.type_text(typed);
            table.key(Key::Enter);
        }
        assert!(shown_texts(&table).contains(&"Sg1".into()));
        table.set("English letters");
        assert!(shown_texts(&table).contains(&"Ng1".into()));

        table.resign("Black");
        table.until_result();
        table.until_saved();
        let file = &table.saved_games()[0];
        assert!(file.contains("1. Nf3 e5 2. Ng1 Bc5") && file.contains("Black resigned"), "{file}");
    });
}

fn shown_texts(table: &Table) -> Vec<String> {
    table.each::<(Entity, &Text), (), _>(|(entity, text)| {
        table.is_displayed(entity).then(|| text.0.clone())
    })
}

/// The texts that stick out sideways from what holds them, or from the window.
fn clipped_texts(table: &Table) -> Vec<String> {
    let window = Rect::from_corners(Vec2::ZERO, table.window_size());
    table.each::<(Entity, &Text, &TextLayoutInfo, &ChildOf), (), _>(
        |(entity, text, ink, parent)| {
            let (left, room) = (table.rect_of(entity).min.x, table.rect_of(parent.0));
            let right = left + ink.size.x;
            let fits = left >= room.min.x - 1.0 && right <= room.max.x.min(window.max.x) + 1.0;
            (table.is_displayed(entity) && !text.is_empty() && !fits).then(|| text.0.clone())
        },
    )
}

#[test]
fn every_language_fits_the_smallest_window() {
    alone(|| {
        let mut clipped = Vec::new();
        for language in ["English", "Español", "Deutsch", "Français", "Português", "Русский"]
        {
            let mut table = Table::with(&["--clock", "5"]);
            table.set(language);
            table.resize(640, 480, 1.0);
            table.play("f3 e5 g4");
            for opener in ["New game", "Games", "Settings", "Resign"] {
                table.press(opener);
                clipped.extend(clipped_texts(&table));
                table.key(Key::Escape);
            }
            table.play("Qh4#");
            table.wait(2.0);
            clipped.extend(clipped_texts(&table));
            for letter in ['k', 'b'] {
                table.ctrl(letter);
                clipped.extend(clipped_texts(&table));
                table.key(Key::Escape);
            }
        }
        clipped.sort();
        clipped.dedup();
        assert_eq!(clipped, [""; 0]);
    });
}
