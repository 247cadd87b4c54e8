use std::{sync::atomic::AtomicBool, time::Duration};

use super::{accuracy::accuracy, *};
use crate::{
    engine::{Analyser, Value, Variation},
    i18n,
    notation::pgn::{PgnGame, Reader},
    record::GameTree,
    rules::{Board, ByColor, Color, Move, NodeId},
};

fn game(text: &str) -> PgnGame {
    Reader::new(text.as_bytes()).next().unwrap().unwrap().game
}

fn moves(mut board: Board, text: &str) -> Vec<Move> {
    let play = |word| {
        let made = board.parse_move(word).unwrap();
        board = board.after(made);
        made
    };
    text.split_whitespace().map(play).collect()
}

/// `line` is the mistake and then its refutation.
fn motif(fen: &str, line: &str) -> Option<Motif> {
    let board = Board::from_fen(fen).unwrap();
    let line = moves(board, line);
    let mut tree = GameTree::new(board);
    let node = tree.add_main(NodeId::START, line[0]);
    Reason::of_loss(tree.at(node), &line[1..]).map(|reason| reason.motif())
}

#[test]
fn a_line_wins_only_what_it_takes_soon_and_keeps() {
    let gain = |played, line| {
        let start =
            moves(Board::default(), played).into_iter().fold(Board::default(), |b, m| b.after(m));
        Gain::by(&start, &moves(start, line)).map(|gain| gain.victim.square.to_string())
    };
    assert_eq!(gain("e4 e5 Nf3", "Nc6 Nc3 Nf6 Be2 Bc5 Nxe5 Nxe5 d4 Bd6 dxe5 Bxe5"), None);
    assert_eq!(gain("e4 e5 Nf3", "Nc6 Nc3 Nf6 Be2 Bc5 Nxe5 Nxe5 d4"), None);
    assert_eq!(gain("d4 d5 c4", "dxc4 Nf3 Nf6 Nc3 e6 e3 a6 a4 c5 Bxc4 Nc6"), None);
    assert_eq!(gain("e4 e5 Nf3 Qh4", "Nxh4 Nc6 Nf3").as_deref(), Some("h4"));
}

#[test]
fn an_even_trade_behind_the_queen_is_no_skewer() {
    let board = Board::from_fen("6k1/7p/6b1/8/5q2/8/2P1B3/1K6 b").unwrap();
    let line = moves(board, "Qf5 Bd3 Qf4 Bxg6 hxg6");
    assert_eq!(super::motifs::tactic_in(&board.after(line[0]), line[0], &line[1..]), None);
}

#[test]
fn each_tactic_is_named_when_the_line_cashes_it_in() {
    for (fen, line, wanted) in [
        ("4k3/8/2n5/8/8/8/8/3RK3 b", "Nd4 Rxd4", Motif::Hanging),
        ("r2k4/8/8/3N4/8/8/7P/4K3 b", "Ke8 Nc7+ Kd7 Nxa8", Motif::Fork),
        ("7k/8/2q5/4r3/3PP3/8/8/K7 b", "Re6 d5 Qxd5 exd5", Motif::Fork),
        ("8/8/8/2k3q1/8/8/8/R3K3 b", "Kd5 Ra5+ Kd4 Rxg5", Motif::Skewer),
        ("3qk3/8/8/8/8/3B4/8/3R2K1 b", "Qd6 Bb5+ Ke7 Rxd6 Kxd6", Motif::Discovery),
        ("4k3/3q4/8/8/8/8/7K/R4R2 b", "Qe7 Rae1 Qxe1 Rxe1+", Motif::Pin),
        ("4k3/2p5/8/q7/8/4B3/8/7K b", "Qb6 Bxb6 cxb6", Motif::Material),
        ("6k1/8/3b4/8/8/8/5PPP/5K2 b", "Bxh2 g3 Kf7 Kg2 Bg1 Kxg1", Motif::Trapped),
        ("8/1P4k1/8/8/8/8/1r6/6K1 b", "Rc2 b8=Q", Motif::Promotion),
    ] {
        assert_eq!(motif(fen, line), Some(wanted), "{line}");
    }
}

#[test]
fn an_even_trade_or_a_fork_that_wins_nothing_is_no_reason() {
    assert_eq!(motif("4k3/8/2n5/8/3N4/8/8/3RK3 b", "Nxd4 Rxd4"), None);
    assert_eq!(motif("r2k4/8/3b4/3N4/8/8/7P/4K3 b", "Ke8 Nc7+ Bxc7"), None);
}

#[test]
fn a_sentence_names_the_man_that_the_lines_are_about() {
    for (fen, better, played, sentence) in [
        (
            "4k3/8/2n5/8/8/8/8/3RK3 b",
            "Ke7",
            "Nd4 Rxd4",
            "the knight on d4 is undefended, and Host can take it",
        ),
        (
            "4k3/8/8/3n4/8/8/7P/3RK3 b",
            "Nf6",
            "Kf7 Rxd5",
            "Kf7 ignores the threat: Host can take the knight on d5",
        ),
        ("4k3/8/8/3r4/3N4/8/7P/4K3 b", "Rxd4", "Rd8 Nf3", "Rxd4 would have won the knight on d4"),
        (
            "6k1/8/6q1/4n3/8/8/3Q1PPP/R5K1 w",
            "f4",
            "Rf1 Nf3+ Kh1 Nxd2",
            "pins it to the king on g1. That costs the queen on d2.",
        ),
        (
            "3qk3/8/8/8/8/8/7P/4K1NQ b",
            "Kf7",
            "Qd4 Nf3 Qd5",
            "The reply is Nf3, which attacks the queen on d4.",
        ),
    ] {
        let board = Board::from_fen(fen).unwrap();
        let (line, mut tree) = (moves(board, played), GameTree::new(board));
        let node = tree.add_main(NodeId::START, line[0]);
        let (history, better) =
            (tree.at(node), &Variation { value: Value::default(), moves: moves(board, better) });
        let refutation = &Variation { value: Value::centipawns(300), moves: line[1..].into() };
        let reason = Some(Reason::of(history, better, refutation));
        let verdict = Verdict { mark: Mark::Blunder, history, better, refutation, reason };
        let told = i18n::review::written_verdict(
            &verdict,
            &ByColor::new("Host".into(), "Guest".into()),
            false,
        );
        assert!(told.contains(sentence), "{told}");
    }
}

#[test]
fn marks_follow_the_drop_in_winning_chances() {
    let (cp, mate) = (Value::centipawns, Value::mate_in);
    for (before, after, wanted) in [
        (cp(0), cp(-50), None),
        (cp(0), cp(-60), Some(Mark::Inaccuracy)),
        (cp(0), cp(-120), Some(Mark::Mistake)),
        (cp(0), cp(-180), Some(Mark::Blunder)),
        (cp(1500), cp(1000), None),
        (cp(-600), mate(-3), Some(Mark::Blunder)),
        (cp(-800), mate(-3), Some(Mark::Mistake)),
        (mate(2), cp(1200), Some(Mark::Inaccuracy)),
        (mate(2), mate(5), None),
        (mate(-5), mate(-5), None),
        (mate(-5), mate(-1), None),
    ] {
        assert_eq!(Mark::of(before, after), wanted, "{before:?} to {after:?}");
    }
}

#[test]
fn a_value_reads_back_from_either_side() {
    for text in ["0.35", "-12.00", "#1", "#-1", "#-3"] {
        assert_eq!(Value::from_text(text, Color::White).unwrap().text(), text);
    }
    assert_eq!(Value::mate_in(1).for_white(Color::Black).text(), "#-1");
    assert!(Value::from_text("#0", Color::Black).unwrap().is_mating());
}

#[test]
fn one_blunder_costs_only_its_player_accuracy() {
    let chances = [50.0, 50.0, 50.0, 10.0, 10.0];
    assert!((20.0..40.0).contains(&accuracy(&chances, [(0, 0.0), (2, 40.0)].into_iter()).unwrap()));
    assert!(accuracy(&chances, [(1, 0.0), (3, 0.0)].into_iter()).unwrap() > 99.9);
    assert_eq!(accuracy(&chances, [].into_iter()), None);
}

#[test]
fn an_opening_is_found_by_position() {
    let name = |text| opening_of(&opening_boards(game(text).main_line())).map(|found| found.name);
    assert_eq!(name("1. c4 e6 2. Nc3 Nf6 3. d4 Bb4 4. h4"), Some("Nimzo-Indian Defense"));
    assert_eq!(name("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4"), None);
}

/// Reviews fool's mate as if the engine had found `g4` to be worth `after_g4` to Black.
fn write_review(game: &mut PgnGame, after_g4: Value) {
    let (whole, mut analyser) =
        ((&game.tree, game.main_line().node), Analyser::start(None).unwrap());
    let mut review =
        Review::of(whole, &mut analyser, Duration::ZERO, &AtomicBool::new(false), |_, _| {})
            .unwrap();
    for (index, line) in ["f3", "e5", "Nc3 Nc6", "Qh4#"].into_iter().enumerate() {
        let moves = moves(*game.tree.at(review.nodes[index]).board(), line);
        let value = if index == 3 { after_g4 } else { Value::default() };
        review.lines[index] = Some(Variation { value, moves });
    }
    let names = ByColor::new("White".to_owned(), "Black [} 1.".to_owned());
    review.write(&mut game.tree, &mut game.tags, |it, has_turned| {
        i18n::review::written_verdict(it, &names, has_turned)
    });
}

#[test]
fn a_second_review_replaces_the_first_and_keeps_what_people_wrote() {
    let mut first = game("1. f3 e5 2. g4 $5 {Bold [very].} (2. e4 {Safe.}) Qh4#");
    write_review(&mut first, Value::mate_in(1));
    let text = first.to_string();
    let flat = text.replace('\n', " ");
    for part in [
        "g4 $5 {Bold [very]. [%eval #-1] [%why mate d8h4] g4 lets Black () 1. give checkmate",
        "(2. Nc3",
    ] {
        assert!(flat.contains(part), "{flat}");
    }

    let mut second = game(&text);
    write_review(&mut second, Value::mate_in(1));
    assert_eq!(second.to_string(), text);

    write_review(&mut second, Value::default());
    let flat = second.to_string().replace('\n', " ");
    assert!(
        flat.contains("2. g4 $5 {Bold [very]. [%eval 0.00]} (2. e4 {Safe.}) 2... Qh4#"),
        "{flat}"
    );
}

#[test]
fn a_sentence_or_a_line_that_someone_has_changed_is_theirs() {
    let mut first = game("1. f3 e5 2. g4 Qh4#");
    write_review(&mut first, Value::mate_in(1));
    let mut second =
        game(&first.to_string().replace("lets", "invites").replace("Nc6)", "Nc6 3. e4)"));
    write_review(&mut second, Value::default());
    let flat = second.to_string().replace('\n', " ");
    assert!(
        flat.contains("g4 invites") && flat.contains("(2. Nc3 Nc6 3. e4)") && !flat.contains("$4"),
        "{flat}"
    );
}

#[test]
fn a_typed_comment_leaves_the_review_and_cannot_pass_for_a_command() {
    let mut game = game("1. f3 e5 2. g4 {Old.} Qh4#");
    write_review(&mut game, Value::mate_in(1));
    let g4 = game.tree.line_after(NodeId::START).nth(2).unwrap();
    let note = ReviewNote::at(&game.tree, g4).unwrap();
    game.tree.notes_mut(g4).set_own_prose("New [%eval 9]");
    assert_eq!(game.tree.notes(g4).own_prose(), "New [ %eval 9]");
    assert_eq!(
        (ReviewNote::at(&game.tree, g4), value_at(&game.tree, g4)),
        (Some(note), Some(Value::mate_in(-1)))
    );
}
