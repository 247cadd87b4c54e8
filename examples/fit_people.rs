//! Fits the model of how people choose moves, and prints `assets/engine/people.txt`.
//!
//! Usage: `fit_people POSITIONS < games.tsv`. After a header, each line holds White's rating,
//! Black's, the result and the moves in UCI, divided by tabs. One game in ten is held out.
//!
//! ```sh
//! run="cargo run --release --features unstable-tuning --example"
//! $run fit_people 110000 < games.tsv > people.txt && mv people.txt assets/engine/
//! ```

mod adam;

use std::{error::Error, io};

use adam::Adam;
use fastrand::Rng;
use offhand::{
    Board, Move,
    tuning::{self, Candidate, HIDDEN, Model},
};

const EPOCHS: i32 = 10;
const BATCH: usize = 128;
/// Keeps the model from learning single games by heart.
const SHRINKAGE: f32 = 0.01;

struct Game {
    ratings: [u16; 2],
    moves: Vec<Move>,
}

struct Turn {
    candidates: Vec<Candidate>,
    played: Move,
}

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: usize = std::env::args().nth(1).ok_or("usage: fit_people POSITIONS")?.parse()?;
    let mut games = Vec::new();
    for line in io::stdin().lines().skip(1) {
        games.push(read_game(&line?)?);
    }
    let mut dice = Rng::with_seed(1);
    dice.shuffle(&mut games);
    let (held_out, rest) = games.split_at(games.len() / 10);
    let (held_out, mut turns) =
        (sample(held_out, wanted / 20, &mut dice), sample(rest, wanted, &mut dice));

    let first_weight = |index| if index < Model::CASES { 0.3 * (dice.f32() - 0.5) } else { 0.0 };
    let mut model = Model((0..Model::SIZE).map(first_weight).collect());
    let (mut adam, mut gradients) = (Adam::new(Model::SIZE), vec![0.0; Model::SIZE]);
    for epoch in 0..EPOCHS {
        dice.shuffle(&mut turns);
        for batch in turns.chunks(BATCH) {
            batch.iter().for_each(|turn| learn(turn, &model, &mut gradients));
            for (gradient, weight) in gradients.iter_mut().zip(&model.0) {
                *gradient += SHRINKAGE * weight;
            }
            adam.step(&mut model.0, &mut gradients, 0.008 * 0.7_f32.powi(epoch));
        }
        report(&held_out, &model);
    }
    for row in model.0.chunks(16) {
        println!(
            "{}",
            row.iter().map(|weight| format!("{weight:.3}")).collect::<Vec<_>>().join(" ")
        );
    }
    Ok(())
}

fn read_game(line: &str) -> Result<Game, Box<dyn Error>> {
    let [white, black, _, texts] = line.split('\t').collect::<Vec<_>>()[..] else {
        return Err(format!("not a game: {line}").into());
    };
    let (mut board, mut moves) = (Board::default(), Vec::new());
    for text in texts.split_whitespace() {
        let chosen = board.parse_move(text)?;
        board = board.play(chosen).ok_or("an illegal move")?;
        moves.push(chosen);
    }
    Ok(Game { ratings: [white.parse()?, black.parse()?], moves })
}

fn sample(games: &[Game], wanted: usize, dice: &mut Rng) -> Vec<Turn> {
    let all = games.iter().flat_map(|game| (0..game.moves.len()).map(move |ply| (game, ply)));
    let turn = |(game, ply): (&Game, usize)| Turn {
        candidates: tuning::candidates(&game.moves[..ply], game.ratings[ply % 2]),
        played: game.moves[ply],
    };
    dice.choose_multiple(all, wanted).into_iter().map(turn).collect()
}

/// Each candidate's probability, with the hidden layer behind it.
fn predict(turn: &Turn, model: &Model) -> Vec<(f32, [f32; HIDDEN])> {
    let appeals: Vec<_> = turn.candidates.iter().map(|candidate| model.appeal(candidate)).collect();
    let most = appeals.iter().map(|&(appeal, _)| appeal).fold(f32::MIN, f32::max);
    let total: f32 = appeals.iter().map(|(appeal, _)| (appeal - most).exp()).sum();
    appeals.into_iter().map(|(appeal, hidden)| ((appeal - most).exp() / total, hidden)).collect()
}

/// Adds the gradient of the cross-entropy of the move that was played.
fn learn(turn: &Turn, model: &Model, gradients: &mut [f32]) {
    for (candidate, (probability, hidden)) in turn.candidates.iter().zip(predict(turn, model)) {
        let error = probability - f32::from(candidate.chosen == turn.played);
        let mut unit_errors = [0.0; HIDDEN];
        for (unit, &activity) in hidden.iter().enumerate().filter(|(_, activity)| **activity > 0.0)
        {
            unit_errors[unit] = error * model.0[Model::OUTPUTS + unit];
            gradients[Model::OUTPUTS + unit] += error * activity;
        }
        // The biases follow the dense rows, as the row of a number that is always 1.
        let rows = candidate.dense.iter().chain(&[1.0]).zip(gradients.chunks_exact_mut(HIDDEN));
        for (number, row) in rows.filter(|(number, _)| **number != 0.0) {
            row.iter_mut()
                .zip(unit_errors)
                .for_each(|(gradient, error)| *gradient += number * error);
        }
        for case in candidate.sparse {
            gradients[Model::CASES + usize::from(case)] += error;
        }
    }
}

fn report(turns: &[Turn], model: &Model) {
    let (mut likeliest, mut drawn) = (0.0, 0.0);
    for turn in turns {
        let odds: Vec<f32> = predict(turn, model).into_iter().map(|(odds, _)| odds).collect();
        let played = turn.candidates.iter().position(|candidate| candidate.chosen == turn.played);
        let of_played = played.map_or(0.0, |index| odds[index]);
        likeliest += f32::from(odds.iter().all(|&other| other <= of_played));
        drawn += of_played;
    }
    let percent = 100.0 / turns.len() as f32;
    eprintln!(
        "held out: the likeliest move was played {:.1}%, a drawn one {:.1}%",
        likeliest * percent,
        drawn * percent
    );
}
