//! The engine by nodes and seeds, so that every run is the same.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::{evaluation::evaluate, *};
use crate::{
    record::{GameTree, Level},
    rules::{Board, Color, NodeId, Position, Variant, Viewer, fog_fixture::games_that_look_alike},
};

fn from_fen(fen: &str) -> EnginePosition {
    EnginePosition::new(Board::from_fen(fen).unwrap(), [])
}

/// On a stack as large as the program gives a search.
fn with_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let thread = std::thread::Builder::new().stack_size(SEARCH_STACK);
    std::thread::scope(|scope| thread.spawn_scoped(scope, work).unwrap().join().unwrap())
}

fn best_line(position: &EnginePosition, nodes: u64) -> Variation {
    let search = || {
        Searcher::new(1).search(position, &Limits::nodes(nodes), &AtomicBool::new(false), |_| {})
    };
    with_stack(search).lines.swap_remove(0)
}

/// Plays both sides at `level`, until the game ends or the fifty-move rule would end it.
fn play_out(fen: &str, level: u8, nodes: u64) -> Board {
    let (mut position, mut player) = (from_fen(fen), Player::new(1));
    player.rng.seed(1);
    with_stack(move || {
        while position.board().outcome().is_none() && position.board().quiet_plies < 100 {
            let (level, limits) = (Level::new(level).unwrap(), Limits::nodes(nodes));
            let decision =
                player.choose(&position, level, &limits, &AtomicBool::new(false), |_| {});
            position.play(decision.unwrap().chosen);
        }
        *position.board()
    })
}

fn is_mated(board: Board) -> bool {
    board.in_check() && !board.can_move()
}

#[test]
fn the_basic_mates_are_forced_even_at_a_low_level() {
    for (fen, level) in [
        ("8/8/8/4k3/8/8/8/KQ6 w - -", 2),
        ("8/8/8/4k3/8/8/8/KR6 w - -", 2),
        ("kr6/8/8/8/4K3/8/8/8 b - -", 10),
        ("8/8/8/4k3/8/8/8/KBB5 w - -", 10),
    ] {
        assert!(is_mated(play_out(fen, level, 8_000)), "{fen}");
    }
}

#[test]
fn king_and_pawn_against_king_is_known() {
    for (fen, is_won) in [
        ("8/8/4k3/8/4K3/4P3/8/8 w - -", false),
        ("8/8/4k3/8/4K3/4P3/8/8 b - -", true),
        ("4k3/8/4K3/4P3/8/8/8/8 w - -", true),
        ("k7/8/1K6/P7/8/8/8/8 w - -", false),
        ("8/8/8/8/8/6k1/P7/K7 w - -", true),
        ("8/8/8/8/8/6k1/P7/K7 b - -", false),
        ("8/8/4p3/4k3/8/4K3/8/8 w - -", true),
    ] {
        assert_eq!(evaluate(&Board::from_fen(fen).unwrap()) != 0, is_won, "{fen}");
        assert_eq!(is_mated(play_out(fen, 10, 2_000)), is_won, "{fen}");
    }
}

#[test]
fn mates_are_counted_in_moves() {
    let line = best_line(&from_fen("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -"), 20_000);
    assert_eq!((line.value.moves_to_mate(), line.moves.len()), (Some(2), 3));
    let mated = best_line(&from_fen("7k/R7/8/8/8/8/8/1R2K3 b - -"), 20_000);
    assert_eq!(mated.value.moves_to_mate(), Some(-1));
}

#[test]
fn the_fifty_move_rule_and_repetition_are_seen() {
    assert_eq!(
        best_line(&from_fen("8/8/8/4k3/8/8/8/KQ6 w - - 98 90"), 5_000).value.as_centipawns(),
        0
    );
    let mut lost = from_fen("qq4k1/8/8/8/8/8/6PP/6NK b - -");
    for san in "Kh8 Nh3 Kg8 Ng1 Kh8 Nh3 Kg8".split(' ') {
        lost.play(lost.board().parse_move(san).unwrap());
    }
    assert_eq!(lost.board().san(best_line(&lost, 5_000).moves[0]), "Ng1");
}

#[test]
fn exchanges_are_played_out_through_batteries() {
    for (fen, san, gain) in [
        ("4k3/8/2p5/3p4/8/8/8/3QK3 w - -", "Qxd5", -850),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 100),
        ("4k3/4p3/8/8/8/8/4R3/4RK2 w - -", "Rxe7", 100),
        ("4k3/8/8/8/2p5/8/8/2N1K3 w - -", "Nb3", -320),
    ] {
        let board = Board::from_fen(fen).unwrap();
        assert_eq!(exchange(&board, board.parse_move(san).unwrap()), gain, "{fen}");
    }
}

#[test]
fn the_evaluation_favours_neither_colour() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..30 {
        let mut board = Board::chess960(rng.u16(..960)).unwrap();
        for _ in 0..150 {
            let mut mirrored = Board::EMPTY;
            let flip =
                |square: Position| Position::at(square.file(), Color::Black.rank(square.rank()));
            for square in board.occupied() {
                let piece = board.piece(square).unwrap();
                mirrored.toggle(piece.kind.of(!piece.color), flip(square));
            }
            (mirrored.turn, mirrored.castling.0) = (!board.turn, board.castling.0.swap_bytes());
            assert_eq!(evaluate(&board), evaluate(&mirrored), "{}", board.fen());
            let Some(chosen) = rng.choice(board.legal_moves()) else { break };
            board = board.after(chosen);
        }
    }
}

#[test]
fn the_human_levels_vary_their_openings_and_take_back() {
    let choices = |position: &EnginePosition, level| -> Vec<String> {
        let mut player = Player::new(1);
        player.rng.seed(1);
        let (level, stop) = (Level::new(level).unwrap(), AtomicBool::new(false));
        let mut choose =
            || player.choose(position, level, &Limits::default(), &stop, |_| {}).unwrap().chosen;
        with_stack(|| (0..12).map(|_| position.board().san(choose())).collect())
    };
    let mut traded = EnginePosition::default();
    for san in "e4 e5 d4 exd4 Qxd4 Qf6 Qxf6".split(' ') {
        traded.play(traded.board().parse_move(san).unwrap());
    }
    for level in [2, 5, 8] {
        let openings = choices(&EnginePosition::default(), level);
        assert!(openings.iter().any(|san| *san != openings[0]), "level {level}: {openings:?}");
        assert!(choices(&traded, level).iter().all(|san| san.ends_with("xf6")), "level {level}");
    }
}

#[test]
fn in_the_fog_the_computer_plays_from_its_own_view_alone() {
    let mut rng = Rng::with_seed(1);
    for side in Color::ALL.into_iter().cycle().take(12) {
        let games = games_that_look_alike(Viewer::Side(side), &mut rng);
        assert_ne!(games[0], games[1]);
        let [one, other] = games.map(|moves| {
            let mut tree = GameTree::new(Variant::FogOfWar.start());
            let node = moves.into_iter().fold(NodeId::START, |node, it| tree.add_main(node, it));
            let view = FogView::of(&tree, node, side);
            let chosen = with_stack(|| view.choose(Level::new(2).unwrap(), &mut Rng::with_seed(1)));
            assert!(tree.at(node).board().is_legal(chosen.unwrap()));
            (view, chosen)
        });
        assert_eq!(one, other);
    }
}

#[test]
fn in_each_other_game_full_strength_beats_the_first_level() {
    for variant in Variant::ALL
        .into_iter()
        .filter(|it| !it.is_standard() && !it.has_fog() && *it != Variant::Bughouse)
    {
        for strong in Color::ALL {
            let (mut position, mut player) =
                (EnginePosition::new(variant.start(), []), Player::new(1));
            player.rng.seed(1);
            let end = with_stack(move || {
                while position.board().outcome().is_none() && position.board().move_number < 150 {
                    let level = Level::new(if position.board().turn == strong { 10 } else { 1 });
                    let (limits, stop) = (Limits::nodes(4_000), AtomicBool::new(false));
                    let decision = player.choose(&position, level.unwrap(), &limits, &stop, |_| {});
                    position.play(decision.unwrap().chosen);
                }
                *position.board()
            });
            assert_eq!(end.winner(), Some(strong), "{variant:?}: {}", end.fen());
        }
    }
}

#[test]
fn in_antichess_the_third_level_beats_the_first() {
    let wins = |seed: &u64| {
        let (mut position, mut player) =
            (EnginePosition::new(Variant::Antichess.start(), []), Player::new(1));
        player.rng.seed(*seed);
        let stronger = Color::ALL[*seed as usize % 2];
        with_stack(move || {
            while position.board().outcome().is_none() && position.board().move_number < 150 {
                let level =
                    Level::new(if position.board().turn == stronger { 3 } else { 1 }).unwrap();
                let decision = player.choose(
                    &position,
                    level,
                    &Limits::default(),
                    &AtomicBool::new(false),
                    |_| {},
                );
                position.play(decision.unwrap().chosen);
            }
            position.board().winner() == Some(stronger)
        })
    };
    assert!((0..20).filter(wins).count() >= 14);
}
