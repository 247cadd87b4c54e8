//! Arrows and circles in comments: `[%cal Ge2e4,Rd1h5]` and `[%csl Gd4]`.

use crate::{record::Notes, rules::Position};

/// The letter of the colour in which players draw.
const GREEN: char = 'G';

impl Notes {
    /// Each with its colour's letter. A circle starts and ends on its square.
    pub(crate) fn strokes(&self) -> impl Iterator<Item = (char, Position, Position)> {
        let lists = ["cal", "csl"].into_iter().filter_map(|name| self.command(name));
        lists.flat_map(|list| list.split(',')).filter_map(read_stroke)
    }

    /// Removes that arrow or circle whatever its colour, or else adds it.
    pub(crate) fn toggle_stroke(&mut self, from: Position, to: Position) {
        let (name, squares) =
            if from == to { ("csl", from.to_string()) } else { ("cal", format!("{from}{to}")) };
        let list = self.take_command(name).unwrap_or_default();
        let (same, mut kept): (Vec<_>, Vec<_>) = list
            .split(',')
            .map(|item| item.trim().to_owned())
            .filter(|item| !item.is_empty())
            .partition(|item| item.ends_with(&squares));
        kept.extend(same.is_empty().then(|| format!("{GREEN}{squares}")));
        if !kept.is_empty() {
            self.add_comment(&format!("[%{name} {}]", kept.join(",")));
        }
    }
}

fn read_stroke(item: &str) -> Option<(char, Position, Position)> {
    let item = item.trim();
    let from = Position::from_name(item.get(1..3)?)?;
    let to = if item.len() == 3 { from } else { Position::from_name(item.get(3..)?)? };
    Some((item.chars().next()?, from, to))
}
