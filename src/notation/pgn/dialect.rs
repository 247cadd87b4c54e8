//! Moves as people write them outside the standard: in other languages' letters, in any case,
//! shortened, or run together. This is tried only on a game that fails as standard PGN.

use crate::{
    notation::move_reading::MoveText,
    rules::{Board, Move, Special},
    text::is_invisible,
};

/// The letters for king, queen, rook, bishop and knight.
type Letters = [&'static str; 5];

const ENGLISH: Letters = ["K", "Q", "R", "B", "N"];

const LANGUAGES: [Letters; 24] = [
    ENGLISH,
    // German and the Scandinavian languages, then Dutch.
    ["K", "D", "T", "L", "S"],
    ["K", "D", "T", "L", "P"],
    // Spanish and Italian, French, Portuguese, Romanian.
    ["R", "D", "T", "A", "C"],
    ["R", "D", "T", "F", "C"],
    ["R", "D", "T", "B", "C"],
    ["R", "D", "T", "N", "C"],
    // Polish, Czech and Slovak, Hungarian, Finnish, Estonian, Icelandic.
    ["K", "H", "W", "G", "S"],
    ["K", "D", "V", "S", "J"],
    ["K", "V", "B", "F", "H"],
    ["K", "D", "T", "L", "R"],
    ["K", "L", "V", "O", "R"],
    ["K", "D", "H", "B", "R"],
    // Turkish, Indonesian, Lithuanian, Latvian, Greek.
    ["Ş", "V", "K", "F", "A"],
    ["R", "M", "B", "G", "K"],
    ["K", "V", "B", "R", "Ž"],
    ["K", "D", "T", "L", "Z"],
    ["Ρ", "Β", "Π", "Α", "Ι"],
    // Russian, and the same typed with Latin look-alikes; Ukrainian, Bulgarian, Serbian.
    ["Кр", "Ф", "Л", "С", "К"],
    ["Kp", "Ф", "Л", "C", "K"],
    ["Кр", "Ф", "Т", "С", "К"],
    ["Ц", "Д", "Т", "О", "К"],
    ["К", "Д", "Т", "Л", "С"],
    // English as older books have it.
    ["K", "Q", "R", "B", "Kt"],
];

/// No move takes more characters than this.
const LONGEST_MOVE: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Dialect {
    letters: Letters,
    /// A word in small letters or in capitals throughout may be a piece's move or a pawn's.
    any_case: bool,
}

/// One way of reading the start of a text.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub chosen: Move,
    /// The bytes that it takes.
    pub length: usize,
    /// The word ends there.
    is_whole: bool,
}

impl Dialect {
    /// Groups of dialects, the likeliest first. A later group counts only if none before it fits.
    pub(super) fn groups() -> [Vec<Self>; 4] {
        let group = |languages: &[Letters], any_case| {
            languages.iter().map(|&letters| Self { letters, any_case }).collect()
        };
        let (english, others) = LANGUAGES.split_at(1);
        [group(english, false), group(others, false), group(english, true), group(others, true)]
    }

    /// Its piece letters, unless they are the English ones.
    pub(super) fn foreign_letters(self) -> Option<String> {
        (self.letters != ENGLISH).then(|| self.letters.join(" "))
    }

    /// Each legal move that the start of `text` can stand for.
    pub(super) fn readings(self, text: &str, board: &Board) -> Vec<Reading> {
        let in_word = |&(_, character): &(usize, char)| {
            !character.is_whitespace() && !"{}[];.".contains(character)
        };
        let visible =
            text.char_indices().take_while(in_word).filter(|&(_, seen)| !is_invisible(seen));
        let characters: Vec<_> = visible.take(LONGEST_MOVE + 1).collect();

        let mut readings: Vec<Reading> = Vec::new();
        for count in (2..=characters.len().min(LONGEST_MOVE)).rev() {
            let word: String =
                characters[..count].iter().map(|&(_, character)| character).collect();
            let (last_at, last) = characters[count - 1];
            let next = characters.get(count).map(|&(_, next)| next);
            // A dash or an equals sign is in the middle of a move, as in O-O-O and e8=Q.
            let continues =
                characters.get(count + 1).is_some_and(|(_, after)| after.is_alphanumeric());
            if continues && next.is_some_and(|next| "-=".contains(next)) {
                continue;
            }
            let is_whole = next.is_none_or(|next| !next.is_alphanumeric());
            for chosen in self.spellings(&word).iter().filter_map(|english| legal(english, board)) {
                if readings.iter().all(|known| known.chosen != chosen) {
                    readings.push(Reading { chosen, length: last_at + last.len_utf8(), is_whole });
                }
            }
        }
        if readings.iter().any(|reading| reading.is_whole) {
            readings.retain(|reading| reading.is_whole);
        }
        readings
    }

    /// What `word` may be in standard English.
    fn spellings(self, word: &str) -> Vec<String> {
        let is_one_case = word == word.to_lowercase() || word == word.to_uppercase();
        let folds = self.any_case && is_one_case;
        let fold = |text: &str| if folds { text.to_lowercase() } else { text.into() };
        let (word, letters) = (fold(word), self.letters.map(fold));
        let pieces = || letters.iter().zip(ENGLISH);

        let mut spellings = Vec::new();
        for (letter, english) in pieces() {
            if let Some(squares) = word.strip_prefix(letter.as_str()) {
                spellings.push(format!("{english}{}", latin(squares)));
            }
        }
        let is_other_piece =
            word.starts_with(|first: char| first.is_uppercase() && !"OО".contains(first));
        if !is_other_piece || word.starts_with('P') && !self.letters.contains(&"P") {
            let bare = word.trim_end_matches(['+', '#']);
            let promoted = pieces().find_map(|(letter, english)| {
                let before = bare.strip_suffix(letter.as_str())?;
                before
                    .ends_with(['1', '8', '=', '/'])
                    .then(|| format!("{}{english}", latin(before)))
            });
            let pawns = promoted.unwrap_or_else(|| latin(&word));
            spellings.extend(short_captures(&pawns));
            spellings.push(pawns);
        }
        spellings
    }
}

/// With the Cyrillic and Greek letters that stand for files, or look like them, made Latin.
fn latin(text: &str) -> String {
    let (others, latin) = ("асехαβγδεζηθ", "acexabcdefgh");
    let convert =
        |character| others.chars().zip(latin.chars()).find(|&(other, _)| other == character);
    text.chars().map(|character| convert(character).map_or(character, |(_, latin)| latin)).collect()
}

/// The captures in full that `ed`, `exd` or `xd5` may stand for.
fn short_captures(word: &str) -> Vec<String> {
    let is_file = |letter: char| matches!(letter, 'a'..='h');
    if let Some(target) = word.strip_prefix(['x', ':']) {
        return ('a'..='h').map(|file| format!("{file}x{target}")).collect();
    }
    let after_origin = word.strip_prefix(is_file).map(|rest| rest.trim_start_matches(['x', ':']));
    match after_origin.and_then(|target| Some((target, target.strip_prefix(is_file)?))) {
        Some((target, rest)) if word[..1] != target[..1] && !rest.starts_with(char::is_numeric) => {
            ('1'..='8').map(|rank| format!("{}x{}{rank}{rest}", &word[..1], &target[..1])).collect()
        }
        _ => Vec::new(),
    }
}

/// The legal move that the whole of `english` spells. One written as a capture must take something.
fn legal(english: &str, board: &Board) -> Option<Move> {
    let (text, "") = MoveText::parse(english)? else { return None };
    let chosen = text.resolve(board).ok()?;
    let is_pawns_capture =
        english.get(1..2) == Some("x") && english.starts_with(char::is_lowercase);
    let is_true =
        chosen.special != Special::Pass && (!is_pawns_capture || board.is_capture(chosen));
    is_true.then_some(chosen)
}
