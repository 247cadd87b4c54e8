//! A small network that says how much a move appeals to a person.

use std::sync::LazyLock;

use super::features::{Candidate, DENSE, SPARSE};

/// The units of the one hidden layer.
pub const HIDDEN: usize = 48;

/// Written by `examples/fit_people.rs`.
pub(super) static FITTED: LazyLock<Model> = LazyLock::new(|| {
    let numbers = include_str!("../../../assets/engine/people.txt").split_whitespace();
    let mut weights: Vec<f32> = numbers.filter_map(|number| number.parse().ok()).collect();
    weights.resize(Model::SIZE, 0.0);
    Model(weights)
});

/// Every weight: a row of [`HIDDEN`] for each dense number, a row of biases, a row of output
/// weights, and then one weight for each sparse case.
pub struct Model(pub Vec<f32>);

impl Model {
    /// Where the biases start.
    pub const BIASES: usize = DENSE * HIDDEN;
    /// Where the output weights start.
    pub const OUTPUTS: usize = Self::BIASES + HIDDEN;
    /// Where the weights of the sparse cases start.
    pub const CASES: usize = Self::OUTPUTS + HIDDEN;
    /// How many weights there are.
    pub const SIZE: usize = Self::CASES + SPARSE;

    /// The logarithm of the move's odds, less a constant, with the hidden layer behind it.
    pub fn appeal(&self, candidate: &Candidate) -> (f32, [f32; HIDDEN]) {
        let mut hidden = [0.0; HIDDEN];
        hidden.copy_from_slice(&self.0[Self::BIASES..Self::OUTPUTS]);
        let rows = candidate.dense.iter().zip(self.0.chunks_exact(HIDDEN));
        for (number, row) in rows.filter(|(number, _)| **number != 0.0) {
            for (unit, weight) in hidden.iter_mut().zip(row) {
                *unit += number * weight;
            }
        }
        let hidden = hidden.map(|unit| unit.max(0.0));
        let outputs =
            hidden.iter().zip(&self.0[Self::OUTPUTS..]).map(|(unit, weight)| unit * weight);
        let cases = candidate.sparse.map(|case| self.0[Self::CASES + usize::from(case)]);
        (outputs.chain(cases).sum(), hidden)
    }
}
