//! People: picking them, what is theirs, and their pages.

use std::fs;

use bevy::input::keyboard::Key;

use crate::{data, test_app::TestApp};

/// Each pair has played one game, which Black has won.
fn after_games(pairs: &[[&str; 2]]) -> TestApp {
    let mut app = TestApp::new();
    for [white, black] in pairs {
        app = app.restart(&["--white", white, "--black", black]);
        app.play("f3 e5 g4 Qh4#");
    }
    app.restart_after(|folder| fs::remove_file(folder.join("people.toml")).unwrap(), &[])
}

fn open_page(app: &mut TestApp, name: &str) {
    app.ctrl('i');
    app.until(|app| app.shows(&format!("Person {name}")));
    app.press(&format!("Person {name}"));
}

fn with_people(contents: impl AsRef<[u8]>) -> TestApp {
    TestApp::prepared(|folder| fs::write(folder.join("people.toml"), contents).unwrap(), &[])
}

#[test]
fn two_friends_without_names_meet_no_list_and_leave_no_file() {
    let mut app = TestApp::new();
    app.press("New game");
    assert!(!app.shows("People") && app.names("White is").is_empty());
    app.key(Key::Enter);
    app.play("f3 e5 g4 Qh4#");
    let app = app.restart(&[]);
    assert!(["people.toml", "evenings.toml"].iter().all(|name| !app.folder().join(name).exists()));
}

#[test]
fn those_in_saved_games_can_be_picked_and_bring_their_own_help() {
    let mut app = after_games(&[["Ai", "Bo"], ["Cy", "Ai"]]);
    app.new_game_unfolded();
    app.until(|app| app.shows("White is Bo"));
    app.press("White is Bo");
    app.press("White coach");
    app.fill("Black's name", "c");
    assert_eq!(app.names("Black is"), ["Black is Cy"]);
    app.press("Black is Cy");
    app.press("Play");

    let mut app = app.restart(&[]);
    app.press("New game");
    app.press("White is Ai");
    app.press("Black is Bo");
    app.press("Play");
    assert_eq!([app.tag("OffhandWhiteAids"), app.tag("OffhandBlackAids")], ["", "coach"]);
}

#[test]
fn a_merge_takes_the_scores_along_changes_no_game_and_can_be_undone() {
    let mut app = after_games(&[["Ai", "Bo"], ["Ai", "Boo"], ["Bo", "Ai"]]);
    let files = app.saved_games();
    open_page(&mut app, "Boo");
    app.press("Edit person");
    app.fill("Person's name", "bo");
    assert_eq!(app.text("Save name"), "Merge with Bo");
    app.key(Key::Enter);
    assert_eq!((app.text("Against Ai").as_str(), app.shows("Person Boo")), ("2–1", false));
    app.fill("Person's name", "Bob");
    app.key(Key::Enter);

    let mut app = app.restart(&["--white", "Bob", "--black", "Ai"]);
    app.until(|app| app.text("Near score") == "Tonight 2 · All time 2");
    open_page(&mut app, "Ai");
    assert_eq!(app.names("Against"), ["Against Bob"]);
    app.press("Edit person");
    app.press("Take off the list");
    assert_eq!(
        (app.names("Person "), app.text("Against Ai")),
        (vec!["Person Bob".into()], "2–1".into())
    );
    app.press("Edit person");
    app.press("Split off");
    assert_eq!(app.names("Person ").len(), 2);
    app.press("Recent game 1");
    app.until(|app| app.game().result() == "0-1");
    assert_eq!(app.saved_games(), files);
}

#[test]
fn drills_mistakes_and_accuracy_are_each_persons_own() {
    let mut app = TestApp::with(&["--white", "Ai", "--black", "Bo"]);
    app.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
    app.press("Review");
    app.until(|app| app.text("Review") == "Next mistake");
    open_page(&mut app, "Bo");
    app.until(|app| app.shows("Accuracy"));
    app.key(Key::Escape);
    ["Learn", "My mistakes", "Learner Ai"].into_iter().for_each(|it| app.press(it));
    assert!(!app.is_enabled("Your mistakes"));
    app.press("Endings");
    app.press("Drill back-rank");
    app.play("Rd8#");
    app.until(|app| app.status().starts_with("Well done"));
    app.press("Learn");
    app.press("Endings");
    assert_eq!(app.text("Best back-rank"), "✓ 1");
    app.press("Learner Bo");
    assert_eq!(app.text("Best back-rank"), "");
    app.press("My mistakes");
    assert!(app.is_enabled("Your mistakes"));
}

#[test]
fn version_1_opens_whole_also_as_windows_saves_it() {
    let sample = fs::read_to_string(data("saved/v1/people.toml")).unwrap();
    for text in [sample.clone(), format!("\u{feff}{}", sample.replace('\n', "\r\n"))] {
        let mut app = with_people(text);
        app.press("Learn");
        app.press("Endings");
        assert_eq!(app.names("Learner"), ["Learner Host"]);
        app.press("Learner Host");
        assert_eq!(app.text("Best rook"), "✓ 17");
        app.ctrl('n');
        app.press("The computer");
        app.fill("White's name", "hots");
        app.press("Play");
        let tags = ["Black", "OffhandWhiteAids", "OffhandOdds"].map(|name| app.tag(name));
        assert_eq!(tags, ["Offhand level 6", "hints coach", "white-knight"]);
    }
}

#[test]
fn a_slip_costs_one_person_with_a_message() {
    let mut app = with_people("version = 1\n[[people]]\nname = Ai\n[[people]]\nname = 'Bo'");
    assert!(app.text("Notice").starts_with("people.toml, line 3: "), "{}", app.text("Notice"));
    app.press("Learn");
    assert_eq!(app.names("Learner"), ["Learner Bo"]);
}

#[test]
fn a_file_from_a_later_release_or_past_the_limit_is_set_aside_with_a_message() {
    let too_many = "[[people]]\nname = 'Bo'\n".repeat(201);
    for damaged in ["version = 2", &too_many] {
        let mut app = with_people(damaged);
        assert!(app.text("Notice").contains("people-damaged-"), "{}", app.text("Notice"));
        app = app.restart(&["--white", "Ai"]).restart(&[]);
        let files = fs::read_dir(app.folder()).unwrap().flatten();
        let texts = Vec::from_iter(files.filter_map(|file| fs::read_to_string(file.path()).ok()));
        assert!(texts.iter().any(|text| text == damaged));
        assert!(texts.iter().any(|text| text.contains("name = \"Ai\"")));
    }
}

#[test]
fn two_windows_keep_each_others_people_and_the_list_has_a_limit() {
    let people = (0..98).map(|number| format!("[[people]]\nname = \"Friend {number}\"\n"));
    let mut first = with_people(format!("version = 1\n{}", String::from_iter(people)));
    let mut second = first.second_window();
    let start = |app: &mut TestApp, name: &str| {
        app.ctrl('n');
        app.fill("White's name", name);
        app.key(Key::Enter);
        let is_stored = |app: &mut TestApp| {
            fs::read_to_string(app.folder().join("people.toml")).unwrap().contains(name)
        };
        app.until(|app| is_stored(app) || app.shows("Notice"));
    };
    start(&mut first, "Ai");
    start(&mut second, "Bo");
    drop(second);
    let mut app = first.restart(&[]);
    start(&mut app, "Cy");
    assert!(app.text("Notice").starts_with("The list holds 100 people."));
    assert_eq!(app.tag("White"), "Cy");
}

#[test]
fn people_who_were_merged_in_version_1_can_be_parted() {
    let mut app = with_people(fs::read_to_string(data("saved/v1/people-merged.toml")).unwrap());
    app.ctrl('i');
    app.press("Edit person");
    app.press("Split off");
    app.key(Key::Escape);
    let mut app = app.restart(&[]);
    app.press("Learn");
    app.press("Endings");
    for (learner, best) in [("Learner Ai", ""), ("Learner Bo", "✓ 17")] {
        app.press(learner);
        assert_eq!(app.text("Best rook"), best);
    }
}

#[test]
fn a_rating_among_friends_waits_for_five_games() {
    let win = |folder: &std::path::Path, number: u32, loser: &str| {
        let game = format!(
            "[White \"Ai\"]\n[Black \"{loser}\"]\n[OffhandFormat \"1\"]\n\n1. e4 f6 2. d4 g5 3. Qh5# 1-0\n"
        );
        crate::test_app::add_game(folder, &format!("{number}.pgn"), game);
    };
    let mut app = TestApp::prepared(
        |folder| (0..6).for_each(|it| win(folder, it, if it < 5 { "Bo" } else { "Cy" })),
        &[],
    );
    app.ctrl('i');
    app.until(|app| app.shows("Person Cy"));
    let mut rating = |name: &str| {
        app.press(&format!("Person {name}"));
        app.text("Among friends").parse::<u32>().ok()
    };
    let [ai, bo, cy] = ["Ai", "Bo", "Cy"].map(&mut rating);
    assert!(
        ai > Some(1500) && bo.is_some_and(|it| it < 1500) && cy.is_none(),
        "{ai:?} {bo:?} {cy:?}"
    );
}

#[test]
fn openings_and_favourites_wait_for_five_games() {
    let page_after = |games: u32| {
        let game = "[White \"Ai\"]\n[Black \"Bo\"]\n[OffhandFormat \"1\"]\n\n1. e4 c5 2. Bc4 a6 3. Qh5 b5 4. Qxf7# 1-0\n";
        let add = |folder: &std::path::Path| {
            (0..games).for_each(|it| crate::test_app::add_game(folder, &format!("{it}.pgn"), game))
        };
        let mut app = TestApp::prepared(add, &[]);
        open_page(&mut app, "Ai");
        let of_ai = [app.text("In Sicilian Defense"), app.text("About Bo")];
        app.press("Person Bo");
        (of_ai, app.text("About Ai"))
    };
    assert_eq!(page_after(4).0, ["", "4 won, 0 drawn, 0 lost"]);
    let (of_ai, of_bo) = page_after(5);
    assert_eq!(of_ai, ["White · 5 won, 0 drawn, 0 lost", "Likes to play: Sicilian Defense"]);
    assert_eq!(of_bo, "0 won, 0 drawn, 5 lost", "the Sicilian was not White's choice");
}

#[test]
fn the_commonest_mistake_is_named_from_three_and_practised_on_ones_own_positions() {
    let mut app = TestApp::with(&["--white", "Ai", "--black", "Bo"]);
    let games = [
        "e4 e5 Nf3 Qh4 Nxh4",
        "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
        "d4 e6 Nc3 Qg5 Bxg5",
        "Nf3 e6 e3 Qg5 Nxg5",
    ];
    for (number, moves) in games.into_iter().enumerate() {
        app = app.restart(&["--new", "--white", "Ai", "--black", "Bo"]);
        app.play(moves);
        if !moves.ends_with('#') {
            app.resign("Black");
        }
        app.press("Review");
        app.until(|app| app.text("Review") == "Next mistake");
        app.until_saved();
        open_page(&mut app, "Bo");
        app.until(|app| app.shows("Accuracy") && (number < 3 || app.shows("Habit")));
        assert_eq!(app.shows("Habit"), number == 3);
    }
    assert_eq!(app.text("Habit"), "Pieces left unguarded");
    app.press("Practise these");
    let mut dealt = Vec::new();
    for _ in 0..4 {
        dealt.push(app.fen());
        app.press("Next drill");
    }
    assert!(dealt[0] == dealt[3] && dealt[0] != dealt[1] && app.tag("Black") == "Bo", "{dealt:?}");
}
