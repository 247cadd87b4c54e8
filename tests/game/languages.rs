//! The window in other languages. A process speaks one at a time, so each test has its own.

use std::{env, process::Command, thread};

use bevy::{input::keyboard::Key, prelude::*};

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

/// The texts that stick out sideways from anything that holds them, or are squeezed very small.
fn clipped_texts(table: &Table) -> Vec<String> {
    let parent = |&child: &Entity| table.app.world().get(child).map(ChildOf::parent);
    table.each::<(Entity, &Text, &UiTransform), (), _>(|(entity, text, squeeze)| {
        let whole = table.rect_of(entity);
        let ink = Rect::from_center_size(whole.center(), whole.size() * squeeze.scale);
        let mut rooms = std::iter::successors(parent(&entity), parent).map(|it| table.rect_of(it));
        let fits = rooms.all(|room| ink.min.x >= room.min.x - 1.0 && ink.max.x <= room.max.x + 1.0);
        let is_clipped = !fits || squeeze.scale.x < 0.8;
        (table.is_displayed(entity) && !text.is_empty() && is_clipped).then(|| text.0.clone())
    })
}

#[test]
fn every_language_fits_the_smallest_window() {
    alone(|| {
        let mut clipped = Vec::new();
        for language in ["Español", "Deutsch", "Français", "Português", "Русский"] {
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
