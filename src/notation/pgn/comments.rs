//! The commands that programs put in comments, such as `[%clk 0:03:00]`.

use std::ops::Range;

use crate::{
    notation::parse_reading,
    record::Notes,
    text::{one_line, words},
};

impl Notes {
    /// Where the first command of that name stands in the comment, and what follows the name.
    fn find_command(&self, name: &str) -> Option<(Range<usize>, &str)> {
        self.comment.match_indices('[').find_map(|(start, _)| {
            let named = self.comment[start..].strip_prefix("[%")?.strip_prefix(name)?;
            let (value, rest) = named.strip_prefix(' ')?.split_once(']')?;
            Some((start..self.comment.len() - rest.len(), value))
        })
    }

    fn cut(&mut self, place: Range<usize>) {
        if place.len() == self.comment.len() {
            self.comment.clear();
        } else {
            self.comment.replace_range(place, " ");
            self.comment = one_line(&self.comment);
        }
    }

    pub(crate) fn command(&self, name: &str) -> Option<&str> {
        self.find_command(name).map(|(_, value)| value)
    }

    /// Takes a command out of the comment, and returns what followed its name.
    pub(crate) fn take_command(&mut self, name: &str) -> Option<String> {
        let (place, value) = self.find_command(name)?;
        let value = value.to_owned();
        self.cut(place);
        Some(value)
    }

    /// Moves a `%clk` command that can be read from the comment into [`Notes::clock`].
    pub(crate) fn extract_clock(&mut self) {
        if let Some((place, value)) = self.find_command("clk")
            && let Some(clock) = parse_reading(value)
        {
            self.cut(place);
            self.clock = Some(clock);
        }
    }

    /// The comment, less the commands.
    pub(crate) fn prose(&self) -> String {
        let mut parts = self.comment.split("[%");
        let first = parts.next();
        let after_commands =
            parts.map(|part| part.split_once(']').map_or(part, |(_, prose)| prose));
        first.into_iter().chain(after_commands).flat_map(words).collect::<Vec<_>>().join(" ")
    }
}
