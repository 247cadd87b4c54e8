//! The Adam optimiser, which both fitting programs use.

/// Running means of each weight's gradient, and of its square.
pub struct Adam(Vec<(f32, f32)>);

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self(vec![(0.0, 0.0); weights])
    }

    /// Moves each weight against its gradient by about `rate`, and clears the gradients.
    pub fn step(&mut self, weights: &mut [f32], gradients: &mut [f32], rate: f32) {
        for ((weight, gradient), (mean, square)) in
            weights.iter_mut().zip(gradients).zip(&mut self.0)
        {
            let gradient = std::mem::take(gradient);
            *mean = 0.9 * *mean + 0.1 * gradient;
            *square = 0.999 * *square + 0.001 * gradient * gradient;
            *weight -= rate * *mean / (square.sqrt() + 1e-8);
        }
    }
}
