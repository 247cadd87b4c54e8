//! A player's accuracy over a game, by Lichess's published method.

/// `chances` are White's, in each position in turn. `first` is the index of the player's first
/// move. `None` if they made none.
pub(super) fn accuracy(chances: &[f32], first: usize, is_white: bool) -> Option<f32> {
    let window = (chances.len() / 10).clamp(2, 8).min(chances.len());
    let (mut weighted, mut weights, mut inverses, mut moves) = (0.0, 0.0, 0.0, 0.0);
    for index in (first..chances.len().saturating_sub(1)).step_by(2) {
        let drop = (chances[index] - chances[index + 1]) * if is_white { 1.0 } else { -1.0 };
        let of_move = of_move(drop);
        // A move counts for more where the game is swinging.
        let start = (index + 2).saturating_sub(window);
        let weight = deviation(&chances[start..start + window]).clamp(0.5, 12.0);
        weighted += weight * of_move;
        weights += weight;
        inverses += 1.0 / of_move.max(1.0);
        moves += 1.0;
    }
    (moves > 0.0).then(|| f32::midpoint(weighted / weights, moves / inverses))
}

fn of_move(drop: f32) -> f32 {
    (103.1668 * (-0.043_54 * drop.max(0.0)).exp() - 3.1669 + 1.0).clamp(0.0, 100.0)
}

fn deviation(values: &[f32]) -> f32 {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count).sqrt()
}
