//! The sounds themselves, made from decaying sine waves.

use std::f32::consts::TAU;

use crate::game::Cue;

pub(super) const SAMPLE_RATE: u32 = 48_000;

/// Start in seconds, pitch in hertz, loudness, and the seconds in which it falls by two thirds.
struct Partial(f32, f32, f32, f32);

/// A few short, unrelated partials sound like wood.
fn knock(start: f32, pitch: f32, loudness: f32) -> Vec<Partial> {
    let partials = [(1.0, 0.5, 0.022), (2.3, 0.28, 0.012), (4.1, 0.14, 0.006), (7.7, 0.06, 0.003)];
    partials
        .map(|(ratio, share, decay)| Partial(start, pitch * ratio, loudness * share, decay))
        .into()
}

fn chime(start: f32, pitch: f32, decay: f32) -> Vec<Partial> {
    vec![Partial(start, pitch, 0.26, decay), Partial(start, 2.0 * pitch, 0.06, decay / 2.0)]
}

/// Mono samples, within -1 to 1.
pub(crate) fn samples(cue: Cue) -> Vec<f32> {
    let notes = match cue {
        Cue::Move => vec![knock(0.0, 230.0, 0.9)],
        Cue::Capture => vec![knock(0.0, 360.0, 0.7), knock(0.045, 190.0, 0.95)],
        Cue::Check => vec![knock(0.0, 230.0, 0.7), chime(0.02, 880.0, 0.05)],
        Cue::LowTime => vec![chime(0.0, 988.0, 0.03), chime(0.13, 988.0, 0.03)],
        Cue::Call => vec![chime(0.0, 659.0, 0.08), chime(0.18, 880.0, 0.12)],
        Cue::GameEnd => vec![
            knock(0.0, 230.0, 0.6),
            chime(0.03, 392.0, 0.1),
            chime(0.15, 494.0, 0.1),
            chime(0.27, 587.0, 0.12),
        ],
    };
    let partials: Vec<_> = notes.into_iter().flatten().collect();
    let length =
        partials.iter().map(|Partial(start, _, _, decay)| start + 6.0 * decay).fold(0.0, f32::max);
    let level = |time: f32| {
        let sounding = partials.iter().filter(move |partial| time >= partial.0);
        sounding.map(move |&Partial(start, pitch, loudness, decay)| {
            let age = time - start;
            // A millisecond of attack keeps the start from clicking.
            loudness * (age * 1000.0).min(1.0) * (-age / decay).exp() * (TAU * pitch * age).sin()
        })
    };
    (0..(length * SAMPLE_RATE as f32) as u32)
        .map(|index| level(index as f32 / SAMPLE_RATE as f32).sum())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_audible_unclipped_and_end_in_silence() {
        for cue in Cue::ALL {
            let samples = samples(cue);
            let peak =
                |samples: &[f32]| samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max);
            assert!(samples.len() <= SAMPLE_RATE as usize, "{cue:?}");
            assert!((0.2..1.0).contains(&peak(&samples)), "{cue:?}");
            assert!(peak(&samples[samples.len() - 100..]) < 0.005, "{cue:?}");
        }
    }
}
