//! The real binary's subcommands, against the cases in `tests/data`.

use std::{
    collections::HashMap,
    fs,
    io::Write,
    process::{Command, Stdio},
};

use crate::data;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

fn offhand(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_offhand"));
    command
        .args(arguments)
        .env("XDG_DATA_HOME", data("no-settings"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run_with_input(arguments: &[&str], input: &[u8]) -> Run {
    let mut child = offhand(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &[&str]) -> Run {
    run_with_input(arguments, b"")
}

fn rows(app: &str) -> Vec<HashMap<String, String>> {
    let cells = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    let header = cells(app.lines().next().unwrap());
    let rows: Vec<_> =
        app.lines().skip(1).map(|line| header.iter().cloned().zip(cells(line)).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

fn cases(name: &str) -> Vec<HashMap<String, String>> {
    rows(&fs::read_to_string(data(name)).unwrap())
}

/// Runs `position` on the FEN in that column of the case, in the case's game.
fn position(case: &HashMap<String, String>, column: &str, more: &[&str]) -> Run {
    let variant = case.get("variant").map_or("standard", String::as_str);
    run(&[&["position", "--variant", variant, "--fen", &case[column]], more].concat())
}

fn field<'a>(run: &'a Run, name: &str) -> &'a str {
    run.out.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')).unwrap().trim()
}

#[test]
fn positions_have_their_status_and_moves() {
    let files = ["positions.tsv", "positions-chess960.tsv", "variant-positions.tsv"];
    for case in files.into_iter().flat_map(cases) {
        let done = position(&case, "fen", &Vec::from_iter(case["moves"].split_whitespace()));
        if case["expected_status"] == "invalid-position" {
            assert!(
                done.code == 1 && done.err.contains("bad FEN") && done.out.is_empty(),
                "{}",
                case["id"]
            );
        } else {
            let found = [field(&done, "status"), field(&done, "moves")];
            assert_eq!(
                found,
                [&case["expected_status"], &case["expected_legal_moves"]],
                "{}",
                case["id"]
            );
        }
    }
}

#[test]
fn refusals_name_the_square() {
    for case in cases("refusals.tsv") {
        let done = run(&["position", "--fen", &case["fen"], &case["move"]]);
        assert!(done.code == 1 && done.err.contains(&case["must_name"]), "{}", done.err);
    }
}

#[test]
fn fens_are_read_as_people_paste_them() {
    for case in ["typed-fens.tsv", "variant-typed-fens.tsv"].into_iter().flat_map(cases) {
        assert_eq!(field(&position(&case, "typed", &[]), "fen"), case["expected_fen"]);
    }
}

#[test]
fn flag_falls_are_ruled() {
    for case in ["flag-fall.tsv", "variant-flag-fall.tsv"].into_iter().flat_map(cases) {
        let done = position(&case, "fen", &["--flag", &case["flag_falls_for"]]);
        assert_eq!(field(&done, "result"), case["expected_result"], "{}", case["id"]);
    }
    assert_eq!(field(&run(&["position", "--flag", "black"]), "status"), "timeout");
    let wall = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1";
    assert_eq!(
        field(&run(&["position", "--fen", wall, "--flag", "white"]), "status"),
        "dead-position"
    );
}

#[test]
fn pgn_files_are_read_and_their_export_reads_the_same() {
    const REFUSALS: [(&str, &str); 5] = [
        ("iccf-numeric.pgn", "\"5254\" is a move in numeric notation"),
        ("html-entities.pgn", "a web page's source"),
        ("spreadsheet-cell.pgn", "a spreadsheet"),
        ("compressed.pgn.gz", "a .gz archive; unpack it"),
        ("zipped.zip", "a .zip archive; unpack it"),
    ];
    for case in cases("pgn/expected.tsv") {
        let path = data("pgn").join(&case["file"]);
        let done = run(&["check", path.to_str().unwrap()]);
        if case["outcome"] == "either" && done.code == 1 {
            let cause = REFUSALS.iter().find(|(file, _)| *file == case["file"]).unwrap().1;
            assert!(done.err.contains(cause) && !done.out.contains("\tok\t"), "{}", done.err);
            continue;
        }
        let game = &rows(&done.out)[case["game_number"].parse::<usize>().unwrap() - 1];
        assert_eq!(game["status"] == "error", case["outcome"] == "error", "{}", case["file"]);
        assert!(case["outcome"] != "warning" || done.err.contains("warning"), "{}", case["file"]);
        if case["outcome"] == "error" {
            let line = case["note"].strip_prefix("line ").unwrap().split(':').next().unwrap();
            assert!(
                done.code == 1 && done.err.starts_with(&format!("{}:{line}:", path.display())),
                "{}",
                done.err
            );
            continue;
        }
        assert_eq!(
            [&game["plies"], &game["final_fen"]],
            [&case["plies"], &case["final_fen"]],
            "{}",
            case["file"]
        );
        assert!(
            game["white"].split_whitespace().eq(case["white"].split_whitespace()),
            "{}",
            case["file"]
        );
        if done.code == 0 {
            let exported = run(&["export", path.to_str().unwrap()]).out;
            assert_eq!(run_with_input(&["check", "-"], exported.as_bytes()).out, done.out);
        }
    }
}

#[test]
fn output_has_the_promised_form() {
    let position = run(&["position", "f3", "e7e5", "g4", "Qh4"]).out;
    assert_eq!(
        position,
        "fen: rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\nstatus: checkmate\nresult: 0-1\nmoves:\n"
    );
    assert_eq!(
        run(&["perft", "2", "--fen", "k7/8/8/8/8/8/8/K7 w - -"]).out,
        "a1a2: 3\na1b1: 3\na1b2: 3\n9\n"
    );
    assert_eq!(run(&["perft", "0"]).out, "1\n");
    assert!(
        field(&run(&["position", "--chess960", "--fen", "4k3/8/8/8/8/8/8/4K2R w K -"]), "moves")
            .contains("e1h1")
    );
    assert_eq!(run(&["--version"]).out, format!("offhand {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_input_exits_1_and_bad_usage_2() {
    let long_name = "x".repeat(65);
    for (arguments, code, cause) in [
        (&["perft", "16"][..], 1, "limit of 15"),
        (&["check", "no-such-file.pgn"], 1, "no-such-file.pgn"),
        (&["no-such-file.pgn"], 1, "no-such-file.pgn"),
        (&["check", "-"], 1, "no game in it"),
        (&["--fen", "nonsense"], 1, "bad FEN"),
        (&["--clock", "soon"], 1, "is not a clock"),
        (&["--chess960=960"], 1, "from 0 to 959"),
        (&["--white", &long_name], 1, "limit of 64"),
        (&["--level", "11"], 1, "from 1 to 10"),
        (&["chek"], 1, "chek: "),
        (&["chek", "x.pgn"], 2, "Usage"),
        (&["--new", "check", "x.pgn"], 2, "only --language can come before"),
        (&["perft"], 2, "Usage"),
        (&["--nonsense"], 2, "Usage"),
        (&["position", "--flag", "green"], 2, "white, black"),
    ] {
        let done = run(arguments);
        assert!(
            done.code == code && done.err.contains(cause) && done.out.is_empty(),
            "{arguments:?}: {}",
            done.err
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_is_explained_in_one_line() {
    let done = run(&[]);
    assert!(
        done.code == 1
            && done.err.starts_with("offhand: no display")
            && done.err.lines().count() == 1,
        "{}",
        done.err
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let hostile =
        "[White \"a\x1b[2J\tb\u{9b}\"]\n1. e4 {\x07} *\n[White \"\x1b\"]\n1. \x1b]0;x\x07 *";
    for subcommand in ["check", "export"] {
        let done = run_with_input(&[subcommand, "-"], hostile.as_bytes());
        assert!(done.out.contains("a [2J b") && done.err.contains("game 2"));
        assert!(
            !(done.out + &done.err)
                .contains(|character: char| character.is_control() && !"\n\t".contains(character))
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = offhand(&["export", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1. e4 *").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_link_is_read_in_the_game_that_it_names_or_refused_by_that_name() {
    const FEN: &str = "4k3/8/8/8/3K4/8/8/7R_b_-_-_0_1";
    let open = |link: &str, flags: &[&str]| {
        run(&[&["position", "--fen", &format!("https://lichess.org/{link}")], flags].concat())
    };
    for link in
        [format!("analysis/kingOfTheHill/{FEN}"), format!("editor/{FEN}?variant=kingOfTheHill")]
    {
        assert_eq!(field(&open(&link, &[]), "status"), "variant-end");
        assert!(open(&link, &["--variant", "atomic"]).err.contains("another game"));
    }
    assert_eq!(field(&open(&format!("analysis/fromPosition/{FEN}"), &[]), "status"), "playing");
    assert!(open(&format!("analysis/shogi/{FEN}"), &[]).err.contains("shogi"));
}

#[test]
fn dead_positions_are_found_in_every_game_that_is_played_in_the_open() {
    for (variant, fen) in [
        ("kingofthehill", "4k3/8/p1p2p1p/P1P2P1P/p1p2p1p/P1P2P1P/8/4K3 w - - 0 1"),
        ("threecheck", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1"),
        ("atomic", "4k3/8/8/8/8/8/8/B1B1K3 w - - 0 1"),
    ] {
        let done = run(&["position", "--variant", variant, "--fen", fen]);
        assert_eq!(field(&done, "result"), "1/2-1/2", "{variant}");
    }
}

#[test]
fn a_file_can_be_told_its_game_and_gets_no_false_warning() {
    let check = |flags: &[&str], text: &str| {
        run_with_input(&[&["check", "-"], flags].concat(), text.as_bytes())
    };
    let kingless = "8/8/5r2/8/8/8/8/2K~5 w KQkq - 0 31\n";
    let done = check(&[], kingless);
    assert!(
        done.code == 1 && done.err.contains("king") && !done.err.contains("no game"),
        "{}",
        done.err
    );
    let done = check(&["--variant", "antichess"], kingless);
    assert_eq!((done.code, done.err.as_str()), (0, ""));
    let tagged = "[Variant \"Standard\"]\n\n1. e4 d5 2. a3 *";
    assert_eq!(check(&["--variant", "antichess"], tagged).code, 0);
}

#[test]
fn lines_numbered_one_are_one_game_only_if_they_cannot_be_several() {
    let plies = |text: &str| {
        let done = run_with_input(&["check", "-"], text.as_bytes());
        Vec::from_iter(rows(&done.out).iter().map(|row| row["plies"].clone())).join(" ")
    };
    assert_eq!(plies("1. e4 e5\n1. Nf3 Nc6\n1. Bb5 a6\n1. a3 h6"), "8");
    assert_eq!(plies("1. e4 e5\n1. Nf3 Nc6\n1. d4 d5\n1. e4 c5"), "2 2 2 2");
    assert_eq!(plies("1. e4 c5 Nf3 d6\n1. d4 Nf6 c4 g6"), "4 4");
}

#[test]
fn no_name_becomes_a_spreadsheets_formula() {
    for name in ["=1+1", "+1", "-1", "@A1", " =1", "\\\"=1\\\""] {
        let done =
            run_with_input(&["check", "-"], format!("[Black \"{name}\"]\n\n1. e4 *").as_bytes());
        assert!(rows(&done.out)[0]["black"].starts_with('\''), "{}", done.out);
    }
}
