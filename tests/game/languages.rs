//! The window in other languages. A process speaks one at a time, so each test has its own.

use std::{env, process::Command, thread};

use bevy::{input::keyboard::Key, prelude::*};

use crate::test_app::TestApp;

/// Runs `test` in a process of its own, where it may change the language.
pub fn alone(test: impl FnOnce()) {
    if env::var_os("OFFHAND_TEST_IS_ALONE").is_some() {
        return test();
    }
    let mut process = Command::new(env::current_exe().unwrap());
    process
        .args(["--include-ignored", "--exact", thread::current().name().unwrap()])
        .env("OFFHAND_TEST_IS_ALONE", "1");
    let report = String::from_utf8(process.output().unwrap().stdout).unwrap();
    assert!(report.contains("1 passed"), "{report}");
}

#[test]
fn the_language_changes_at_once_and_files_stay_english() {
    alone(|| {
        let mut app = TestApp::new();
        app.play("Nf3");
        app.set("Deutsch");
        assert!(app.status().starts_with("Schwarz am Zug"), "{}", app.status());
        assert_eq!(app.text("Resign"), "Aufgeben");
        for typed in ["e5", "Sg1", "Lc5", "f4", "Lf2", "Kxf2"] {
            app.type_text(typed);
            app.key(Key::Enter);
        }
        assert!(shown_texts(&app).contains(&"Sg1".into()));
        app.set("English letters");
        assert!(shown_texts(&app).contains(&"Ng1".into()));

        app.resign("Black");
        assert_eq!(app.game().result(), "1-0");
        app.until_saved();
        let file = &app.saved_games()[0];
        assert!(file.contains("1. Nf3 e5 2. Ng1 Bc5") && file.contains("Black resigned"), "{file}");
    });
}

fn shown_texts(app: &TestApp) -> Vec<String> {
    app.each::<(Entity, &Text), (), _>(|(entity, text)| {
        app.is_displayed(entity).then(|| text.0.clone())
    })
}

/// The texts that stick out sideways from anything that holds them, or are squeezed very small.
fn clipped_texts(app: &TestApp) -> Vec<String> {
    let parent = |&child: &Entity| app.bevy.world().get(child).map(ChildOf::parent);
    app.each::<(Entity, &Text, &UiTransform), (), _>(|(entity, text, squeeze)| {
        let whole = app.rect_of(entity);
        let ink = Rect::from_center_size(whole.center(), whole.size() * squeeze.scale);
        let mut rooms = std::iter::successors(parent(&entity), parent).map(|it| app.rect_of(it));
        let fits = rooms.all(|room| ink.min.x >= room.min.x - 1.0 && ink.max.x <= room.max.x + 1.0);
        let is_clipped = !fits || squeeze.scale.x < 0.8;
        (app.is_displayed(entity) && !text.is_empty() && is_clipped).then(|| text.0.clone())
    })
}

#[test]
fn every_language_fits_the_smallest_window() {
    alone(|| {
        let mut clipped = Vec::new();
        for language in ["Español", "Deutsch", "Français", "Português", "Русский"] {
            let mut app = TestApp::with(&["--clock", "5", "--evening", "Host,Guest,Гость"]);
            app.set(language);
            app.resize(640, 480, 1.0);
            app.play("f3 e5 g4");
            for opener in ["New game", "Learn", "Games", "Settings", "Resign"] {
                app.press(opener);
                clipped.extend(clipped_texts(&app));
                app.key(Key::Escape);
            }
            app.press("Settings");
            for tab in ["Look tab", "Play tab", "Language tab"] {
                app.press(tab);
                clipped.extend(clipped_texts(&app));
            }
            app.key(Key::Escape);
            app.play("Qh4#");
            app.wait(2.0);
            clipped.extend(clipped_texts(&app));
            for letter in ['k', 'b', 'u', 'i', 'n'] {
                app.ctrl(letter);
                clipped.extend(clipped_texts(&app));
                app.key(Key::Escape);
            }
        }
        clipped.sort();
        clipped.dedup();
        assert_eq!(clipped, [""; 0]);
    });
}
