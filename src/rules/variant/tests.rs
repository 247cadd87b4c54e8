//! The other games against shakmaty's, and by their own rules where it lacks them.

use fastrand::Rng;
use shakmaty::{
    CastlingMode, EnPassantMode, KnownOutcome, Position as _,
    san::SanPlus,
    variant::{Variant as Oracle, VariantPosition},
};

use super::Variant;
use crate::{
    notation::Fen,
    record::GameTree,
    rules::{Bitboard, Board, Color, Move, NodeId, PieceKind, Position, Score, Viewer},
};

fn board(variant: Variant, fen: &str) -> Board {
    Fen::parse(fen, variant, false).unwrap().board
}

fn after(mut board: Board, moves: &str) -> Board {
    for text in moves.split(' ') {
        board = board.after(board.parse_move(text).unwrap());
    }
    board
}

fn sorted_moves(board: &Board) -> Vec<String> {
    let mut moves = Vec::from_iter(board.legal_moves().into_iter().map(|it| board.uci(it)));
    moves.sort();
    moves
}

fn squares(names: &str) -> Bitboard {
    let squares = names.split(' ').map(|name| Bitboard::of(Position::from_name(name).unwrap()));
    squares.fold(Bitboard::NONE, |all, square| all | square)
}

/// Returns whether the game was won.
fn compare_random_game(mut ours: Board, oracle: Oracle, rng: &mut Rng) -> bool {
    let mode = CastlingMode::from_chess960(ours.chess960);
    let setup = ours.fen().parse::<shakmaty::fen::Fen>().unwrap().into_setup();
    let mut theirs = VariantPosition::from_setup(oracle, setup, mode).unwrap();
    for _ in 0..300 {
        let (fen, legal) = (ours.fen(), theirs.legal_moves());
        let their_fen = shakmaty::fen::Fen::from_position(&theirs, EnPassantMode::Legal);
        let mut their_moves = Vec::from_iter(legal.iter().map(|it| it.to_uci(mode).to_string()));
        their_moves.sort();
        assert_eq!(sorted_moves(&ours), their_moves, "{fen}");
        let their_score = theirs.outcome().known().map(|outcome| match outcome {
            KnownOutcome::Decisive { winner } if winner.is_white() => Score::Win(Color::White),
            KnownOutcome::Decisive { .. } => Score::Win(Color::Black),
            KnownOutcome::Draw => Score::Draw,
        });
        assert_eq!(ours.outcome().map(|it| it.score), their_score, "{fen}");
        assert_eq!(board(ours.variant, &fen).fen(), fen);
        if their_score.is_some() {
            break;
        }
        // Its pockets are in another order, and it resets the count of half-moves when a pawn is dropped.
        let mut read = board(ours.variant, &their_fen.to_string());
        if ours.variant.has_pockets() {
            read.quiet_plies = ours.quiet_plies;
        }
        assert_eq!(fen, read.fen());
        for color in Color::ALL {
            let their_color = shakmaty::Color::from_white(color == Color::White);
            let is_hopeless = theirs.has_insufficient_material(their_color);
            // Its rule for Atomic's bishops forgets that they can shut in their own king.
            let others =
                ours.occupied() & !ours.all(PieceKind::King) & !ours.all(PieceKind::Bishop);
            if ours.variant == Variant::Horde {
                assert!(is_hopeless || !ours.lacks_mating_material(color), "{color:?} in {fen}");
            } else if ours.variant != Variant::Atomic || others.any() {
                assert_eq!(ours.lacks_mating_material(color), is_hopeless, "{color:?} in {fen}");
            }
        }

        // Special moves are rare by chance, so they are preferred.
        let special = legal.iter().find(|it| it.is_castle() || it.is_en_passant());
        let &chosen = special.filter(|_| rng.bool()).or(rng.choice(&legal[..])).unwrap();
        let made = ours.parse_move(&chosen.to_uci(mode).to_string()).unwrap();
        let san = SanPlus::from_move_and_play_unchecked(&mut theirs, chosen).to_string();
        assert_eq!((ours.san(made), ours.parse_move(&san)), (san, Ok(made)), "{fen}");
        ours = ours.after(made);
    }
    ours.winner().is_some()
}

#[test]
fn random_games_agree_with_shakmaty() {
    let mut rng = Rng::with_seed(1);
    for (variant, oracle) in [
        (Variant::KingOfTheHill, Oracle::KingOfTheHill),
        (Variant::ThreeCheck, Oracle::ThreeCheck),
        (Variant::Atomic, Oracle::Atomic),
        (Variant::Antichess, Oracle::Antichess),
        (Variant::Crazyhouse, Oracle::Crazyhouse),
        (Variant::Horde, Oracle::Horde),
        (Variant::RacingKings, Oracle::RacingKings),
    ] {
        let is_decided = |&game: &u32| {
            let array = Board::chess960(rng.u16(..960)).filter(|_| game % 3 == 0);
            compare_random_game(variant.start_from(array.unwrap_or_default()), oracle, &mut rng)
        };
        assert!((0..90).filter(is_decided).count() > 20, "{variant:?}");
    }
}

#[test]
fn every_forbidden_move_has_a_reason_and_no_other_has_any() {
    let mut rng = Rng::with_seed(2);
    for variant in Variant::ALL.into_iter().cycle().take(88) {
        let (mut tree, mut node) = (GameTree::new(variant.start()), NodeId::START);
        for _ in 0..60 {
            let (whole, legal) = (*tree.at(node).board(), tree.at(node).board().legal_moves());
            let Some(&chosen) = rng.choice(&legal) else { break };
            let seen = variant.has_fog().then(|| tree.seen_by(Viewer::Side(whole.turn)));
            let history = seen.as_ref().unwrap_or(&tree).at(node);
            for from in whole.side(whole.turn) {
                for to in Position::all().filter(|&to| to != from) {
                    let is_legal = legal
                        .iter()
                        .any(|it| it.from == from && [it.to, it.destination()].contains(&to));
                    let refusal = history.refusal(from, to);
                    assert_eq!(refusal.is_none(), is_legal, "{from}{to} in {}", whole.fen());
                }
            }
            for (kind, to) in whole.pockets[whole.turn]
                .men()
                .flat_map(|it| Position::all().map(move |to| (it.0, to)))
            {
                assert_eq!(
                    whole.drop_refusal(kind, to).is_none(),
                    legal.contains(&Move::drop(kind, to))
                );
            }
            node = tree.add_main(node, chosen);
        }
    }
}

#[test]
fn the_pawn_race_ends_on_the_last_rank_or_with_no_move() {
    assert_eq!(Variant::PawnRace.start().fen(), "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1");
    for (fen, moves, winner) in [
        ("8/P7/8/8/8/8/7p/8 w - -", "a7a8q", Color::White),
        ("8/p7/8/8/P7/8/8/8 w - -", "a5 a6", Color::Black),
        ("8/1p6/8/P7/8/8/8/8 b - -", "b5 axb6", Color::White),
    ] {
        let end = after(board(Variant::PawnRace, fen), moves);
        assert_eq!((end.winner(), end.legal_moves().len()), (Some(winner), 0), "{fen}");
    }
}

#[test]
fn the_fog_has_no_check_and_ends_with_a_king() {
    let start = board(Variant::FogOfWar, "4rrrk/8/8/8/8/8/8/4K2R w K -");
    assert!(!start.in_check());
    assert_eq!(after(start, "O-O Rxg1").winner(), Some(Color::Black));
}

#[test]
fn a_pawn_sees_only_where_it_can_go() {
    let white = Viewer::Side(Color::White);
    let start = board(Variant::FogOfWar, "7k/3p4/4n3/4P3/8/8/8/K7 b - -");
    let always = squares("a1 a2 b1 b2 e5");
    assert_eq!(start.sight(white), always);
    assert_eq!(after(start, "d6").sight(white), always | squares("d6"));
    assert_eq!(after(start, "d5").sight(white), always | squares("d5 d6"));
    assert_eq!(after(start, "d5 Kb1 Kg8").sight(white) & squares("d5 d6"), Bitboard::NONE);
}

#[test]
fn a_player_has_the_same_moves_on_what_they_see() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..60 {
        let mut whole = Variant::FogOfWar.start();
        while let Some(chosen) = rng.choice(whole.legal_moves()).filter(|_| whole.move_number < 60)
        {
            let seen = whole.seen_by(Viewer::Side(whole.turn));
            assert_eq!(sorted_moves(&seen), sorted_moves(&whole), "{}", whole.fen());
            whole = whole.after(chosen);
        }
    }
}

#[test]
fn a_bad_fen_for_a_game_names_its_cause() {
    for (variant, fen, cause) in [
        (Variant::Atomic, "8/8/8/3q4/8/8/8/R7 w - -", "both kings are missing"),
        (Variant::FogOfWar, "k7/8/8/8/8/8/8/KK6 w - -", "White has more than one king"),
        (Variant::ThreeCheck, "k7/8/8/8/8/8/7R/K7 w - - 0 1 +4+0", "no count of checks"),
        (Variant::ThreeCheck, "k7/8/8/8/8/8/7R/K7 w - - 0+0 0 1", "both sides have won"),
        (Variant::Standard, "k7/8/8/8/8/8/7R/K7 w - - 3+2 0 1", "Three-check"),
        (Variant::Standard, "k7/8/8/8/8/8/8/K7[Q] w - -", "Crazyhouse"),
        (Variant::Crazyhouse, "k7/8/8/8/8/8/8/K7[K] w - -", "the pocket"),
        (Variant::Horde, "k7/8/8/8/8/8/8/K7 w - -", "no king"),
        (Variant::RacingKings, "8/8/8/8/8/8/P7/k1K5 w - -", "no pawns"),
        (Variant::Antichess, "8/8/8/8/8/8/8/8 w - -", "the board is empty"),
        (Variant::PawnRace, "8/p7/8/8/8/8/P7/K7 w - -", "a1 is no pawn"),
        (Variant::KingOfTheHill, "8/8/8/8/8/8/8/K7 w - -", "Black has no king"),
    ] {
        let error = Fen::parse(fen, variant, false).err().unwrap().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}

#[test]
fn pockets_are_read_as_each_program_writes_them_and_a_promoted_piece_is_taken_as_a_pawn() {
    let wanted = "k7/8/8/8/8/8/q~R6/7K[QNp] w - - 0 1";
    for text in [
        "k7/8/8/8/8/8/q~R6/7K[pNQ] w - -",
        "k7/8/8/8/8/8/q~R6/7K/QNp w - - 0 1",
        "k7/8/8/8/8/8/q~R6/7K[QNp]",
        "https://example.org/analysis/crazyhouse/k7/8/8/8/8/8/q~R6/7K/QNp_w_-_-_0_1",
    ] {
        assert_eq!(Fen::of_any_game(text).unwrap().board.fen(), wanted, "{text}");
    }
    let end = after(board(Variant::Crazyhouse, wanted), "Rxa2+ p@a7 n@c7");
    assert_eq!(end.fen(), "k7/p1N5/8/8/8/8/R7/7K[QP] b - - 2 2");
    let crowded = "3Q~2nk/Q~5pp/4Q~3/1Q~6/5Q~2/2Q~5/6Q~1/K7[QRBNP] w - - 0 1";
    assert_eq!(board(Variant::Crazyhouse, crowded).perft(1), 408);
}

#[test]
fn in_bughouse_a_check_that_a_drop_could_block_is_no_mate_and_there_is_no_stalemate() {
    for (fen, winner) in [
        ("R5k1/5ppp/8/8/8/8/8/K7 b - -", None),
        ("7k/5Q2/8/8/8/8/8/K7 b - -", None),
        ("6rk/5Npp/8/8/8/8/8/K7[q] b - -", Some(Color::White)),
    ] {
        let board = board(Variant::Bughouse, fen);
        assert!(!board.can_move());
        assert_eq!(
            (board.winner(), board.outcome().is_some()),
            (winner, winner.is_some()),
            "{fen}"
        );
    }
}
