//! The ten strengths at which the built-in engine plays.

/// From 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const FIRST_CHOICE: Self = Self(3);
    pub(crate) const FULL: Self = Self(10);

    pub(crate) const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=10) { Some(Self(number)) } else { None }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=10).map(Self)
    }

    pub(crate) const fn number(self) -> u8 {
        self.0
    }

    /// That many levels up or down, or as far as they go.
    pub(crate) fn shifted(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps).clamp(1, 10))
    }

    /// The Lichess rating of the people whom it imitates.
    pub(crate) fn rating(self) -> Option<u16> {
        (2..=8).contains(&self.0).then(|| 400 + 200 * u16::from(self.0))
    }
}
