use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{Language, catalogue::Files, moves::readings, players, refusals, say};
use crate::rules::{Color, PieceKind, PlacedPiece, Position};

#[derive(Default)]
struct Uses {
    arguments: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert!(["CASE", "SIDE"].contains(&id.name), "no function {}", id.name);
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}

fn messages(language: Language) -> BTreeMap<String, Uses> {
    let file = Files::get(&format!("{}/offhand.ftl", language.code())).unwrap();
    let resource = fluent_syntax::parser::parse(str::from_utf8(&file.data).unwrap())
        .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.code()));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut uses = Uses::default();
        uses.pattern(&message.value.unwrap());
        assert!(messages.insert(message.id.name.into(), uses).is_none(), "{:?}", message.id);
    }
    messages
}

/// With those of the messages that it refers to. A language is free to have no cases.
fn arguments(messages: &BTreeMap<String, Uses>, name: &str) -> BTreeSet<String> {
    let uses = messages.get(name).unwrap_or_else(|| panic!("no message {name}"));
    let inherited = uses.messages.iter().flat_map(|inner| arguments(messages, inner));
    uses.arguments.iter().cloned().chain(inherited).filter(|name| name != "case").collect()
}

#[test]
fn every_language_has_every_message_with_its_arguments() {
    let english = messages(Language::ENGLISH);
    let mut faults = Vec::new();
    for language in Language::all() {
        let (code, own) = (language.code(), messages(language));
        for name in english.keys() {
            if !own.contains_key(name) {
                faults.push(format!("{code}: {name} is missing"));
            } else if arguments(&own, name) != arguments(&english, name) {
                faults.push(format!("{code}: {name} takes {:?}", arguments(&own, name)));
            }
        }
        for name in own.keys().filter(|name| !english.contains_key(*name)) {
            if !own.values().any(|uses| uses.messages.contains(name)) {
                faults.push(format!("{code}: {name} is never used"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

fn with_language<T>(code: &str, work: impl FnOnce() -> T) -> T {
    Language::from_tag(code).unwrap().with_language(work)
}

#[test]
fn a_piece_takes_the_gender_and_case_of_its_sentence() {
    let check_from = |kind| {
        let piece = PlacedPiece { kind, square: Position::from_name("e4").unwrap() };
        say!("in-check", by = refusals::placed_piece(piece))
    };
    for (code, kind, sentence) in [
        ("en", PieceKind::Rook, "You must answer the check from the rook on e4."),
        ("es", PieceKind::Rook, "Debes responder al jaque de la torre de e4."),
        ("es", PieceKind::Knight, "Debes responder al jaque del caballo de e4."),
        ("de", PieceKind::Pawn, "Du musst das Schach von dem Bauern auf e4 abwehren."),
        ("de", PieceKind::Queen, "Du musst das Schach von der Dame auf e4 abwehren."),
        ("fr", PieceKind::Bishop, "Vous devez parer l’échec du fou en e4."),
        ("pt", PieceKind::Queen, "É preciso responder ao xeque da dama em e4."),
        ("ru", PieceKind::Rook, "Нужно защититься от шаха ладьи на e4."),
    ] {
        assert_eq!(with_language(code, || check_from(kind)), sentence);
    }
}

#[test]
fn a_verb_agrees_with_a_colour_or_a_name() {
    let wins = |name: String| say!("wins", name = name, score = "1–0");
    let white_wins = || wins(players::color(Color::White));
    assert_eq!(with_language("es", white_wins), "Ganan las blancas, 1–0");
    assert_eq!(with_language("es", || wins("Ana".into())), "Gana Ana, 1–0");
    let pair_wins = || wins(players::pair("Ai", "Bo"));
    assert_eq!(
        ["en", "es"].map(|it| with_language(it, pair_wins)),
        ["Ai & Bo win, 1–0", "Ganan Ai & Bo, 1–0"]
    );
    let pair_offers = || say!("offers", name = players::pair("Ai", "Bo"), offer = "draw");
    assert_eq!(
        ["en", "de"].map(|it| with_language(it, pair_offers)),
        ["Ai & Bo offer a draw", "Ai & Bo bieten Remis an"]
    );
    assert_eq!(with_language("fr", white_wins), "Les Blancs gagnent, 1–0");
    assert_eq!(with_language("ru", white_wins), "Белые побеждают, 1–0");
}

#[test]
fn russian_counts_take_three_forms() {
    let counts = with_language("ru", || [21, 3, 11].map(|games| say!("game-count", games = games)));
    assert_eq!(counts, ["21 партия", "3 партии", "11 партий"]);
}

#[test]
fn a_typed_move_is_read_in_the_letters_on_show_first() {
    for (code, typed, meant) in [
        ("de", "Sf3", "Nf3"),
        ("de", "e8=D", "e8=Q"),
        ("fr", "Re2", "Ke2"),
        ("es", "c4", "c4"),
        ("ru", "Крe2", "Ke2"),
        ("ru", "Кf3", "Nf3"),
    ] {
        assert_eq!(with_language(code, || readings(typed))[0], meant, "{typed} in {code}");
    }
}

#[test]
fn the_last_of_several_names_follows_an_and() {
    let names = ["Ai", "Bo", "Cy"].map(String::from);
    let lists = [1, 2, 3].map(|count| players::names(&names[..count]));
    assert_eq!(lists, ["Ai", "Ai and Bo", "Ai, Bo and Cy"]);
}

#[test]
fn half_a_point_is_one_thing() {
    let words = |code| with_language(code, || [0, 1, 2, 3].map(players::points_in_words));
    assert_eq!(words("en"), ["0 points", "½ point", "1 point", "1½ points"]);
    assert_eq!(words("de"), ["0 Punkte", "½ Punkt", "1 Punkt", "1½ Punkte"]);
    assert_eq!(words("ru"), ["0 очков", "½ очка", "1 очко", "1½ очка"]);
}
