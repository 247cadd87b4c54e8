//! Fits the evaluation's weights to the output of `self_play`, read from standard input, and
//! prints `src/engine/evaluation/weights.rs`.
//!
//! ```sh
//! run="cargo run --release --features unstable-tuning --example"
//! $run self_play 10000 5000 1 > positions.tsv
//! $run fit_evaluation < positions.tsv > weights.rs && mv weights.rs src/engine/evaluation/
//! ```

mod adam;

use std::{error::Error, io};

use adam::Adam;
use fastrand::Rng;
use offhand::{
    Board,
    tuning::{self, Counts},
};

const EPOCHS: usize = 16;
const BATCH: usize = 4_096;
/// Centipawns to the logarithm of the odds of winning.
const SLOPE: f32 = 1.0 / 170.0;
/// The share of the target that is the game's result. The rest is what the search found.
const RESULT_SHARE: f32 = 0.25;
/// Draws weights that few positions speak for toward zero. Material is left alone.
const SHRINKAGE: f32 = 0.000_05;
/// Draws the weights of neighbouring squares, and of neighbouring counts, toward each other.
const SMOOTHING: f32 = 0.000_8;

struct Example {
    counts: Counts,
    /// White's expected points.
    target: f32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut examples = Vec::new();
    for line in io::stdin().lines() {
        examples.extend(read_example(&line?)?);
    }
    let mut weights: Vec<f32> = tuning::weights().concat().into_iter().map(f32::from).collect();
    let (mut adam, mut gradients) = (Adam::new(weights.len()), vec![0.0; weights.len()]);
    let material = 2 * tuning::terms().next().map_or(0, |(_, cases)| cases);
    let (neighbours, mut dice) = (neighbours(), Rng::with_seed(1));

    for epoch in 0..EPOCHS {
        dice.shuffle(&mut examples);
        let mut loss = 0.0;
        for batch in examples.chunks(BATCH) {
            loss +=
                batch.iter().map(|example| learn(example, &weights, &mut gradients)).sum::<f32>();
            for (gradient, weight) in gradients.iter_mut().zip(&weights).skip(material) {
                *gradient += SHRINKAGE * weight;
            }
            for &(one, other) in &neighbours {
                let pull = SMOOTHING * (weights[one] - weights[other]);
                gradients[one] += pull;
                gradients[other] -= pull;
            }
            adam.step(&mut weights, &mut gradients, 0.8 * 0.8_f32.powi(epoch as i32));
        }
        eprintln!(
            "epoch {epoch}: {} positions, loss {}",
            examples.len(),
            loss / examples.len() as f32
        );
    }
    print_source(&weights);
    Ok(())
}

/// The pairs of weights that ought to be alike.
fn neighbours() -> Vec<(usize, usize)> {
    let (mut pairs, mut first) = (Vec::new(), 0);
    for (name, cases) in tuning::terms() {
        // Each run gives the step to a neighbour, and the length after which a new row begins.
        let runs: &[(usize, usize)] = match name {
            "PLACEMENT" | "OPPOSITE_WINGS" => &[(1, 8), (8, 64)],
            "MOBILITY" => &[(1, 28)],
            "EXPOSURE" => &[(1, 20)],
            _ => &[],
        };
        for &(step, row) in runs {
            for case in (0..cases).filter(|case| case % row + step < row) {
                let [one, other] = [case, case + step].map(|case| 2 * (first + case));
                pairs.extend([(one, other), (one + 1, other + 1)]);
            }
        }
        first += cases;
    }
    pairs
}

fn read_example(line: &str) -> Result<Option<Example>, Box<dyn Error>> {
    let [fen, centipawns, points] = line.split('\t').collect::<Vec<_>>()[..] else {
        return Err(format!("not a line from self_play: {line}").into());
    };
    let (searched, result) = (expected_points(centipawns.parse()?), points.parse::<f32>()?);
    let target = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * searched;
    Ok(Counts::of(&Board::from_fen(fen)?).map(|counts| Example { counts, target }))
}

fn expected_points(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-SLOPE * centipawns).exp())
}

/// Adds the example's share to the gradients, and returns its squared error.
fn learn(example: &Example, weights: &[f32], gradients: &mut [f32]) -> f32 {
    let Counts { terms, blend } = &example.counts;
    let parts = || {
        terms.iter().flat_map(|&(index, times)| {
            [0, 1].map(|stage| (2 * usize::from(index) + stage, f32::from(times) * blend[stage]))
        })
    };
    let predicted = expected_points(parts().map(|(index, share)| share * weights[index]).sum());
    let error = predicted - example.target;
    for (index, share) in parts() {
        gradients[index] += error * predicted * (1.0 - predicted) * share;
    }
    error * error
}

fn print_source(weights: &[f32]) {
    println!(
        "//! Middlegame and endgame weights in centipawns, written by `examples/fit_evaluation.rs`.\n"
    );
    println!("use super::terms::WEIGHT_COUNT;\n");
    println!("#[rustfmt::skip]\npub(crate) static WEIGHTS: [[i16; 2]; WEIGHT_COUNT] = [");
    let mut pairs = weights
        .chunks(2)
        .map(|pair| format!("[{}, {}],", pair[0].round() as i16, pair[1].round() as i16));
    for (name, cases) in tuning::terms() {
        println!("    // {name}");
        for row in pairs.by_ref().take(cases).collect::<Vec<_>>().chunks(8) {
            println!("    {}", row.join(" "));
        }
    }
    println!("];");
}
