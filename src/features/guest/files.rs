//! The page and all that it loads, from within the program. None of it tells of the game.

use std::collections::BTreeMap;

use axum::{
    Json,
    http::{
        StatusCode,
        header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE},
    },
    response::{Html, IntoResponse, Response},
};
use icondata_core::IconData;
use icondata_lu as lucide;
use rust_embed::RustEmbed;

use crate::{
    board::{ICON, piece_svg},
    features::sound::samples,
    game::{Cue, SeatAction},
    i18n::{Language, say},
    rules::Piece,
    server::{POLICY, new_secret},
};

#[derive(RustEmbed)]
#[folder = "assets/page"]
struct Page;

const ICONS: [(&str, &IconData); 21] = [
    ("practise", lucide::LuTarget),
    ("hint", lucide::LuLightbulb),
    ("next", lucide::LuArrowRight),
    ("retry", lucide::LuRotateCcw),
    ("leave", lucide::LuArrowLeft),
    ("back", lucide::LuChevronLeft),
    ("forward", lucide::LuChevronRight),
    ("more", lucide::LuEllipsis),
    ("crown", lucide::LuCrown),
    ("equal", lucide::LuEqual),
    ("flag", lucide::LuFlag),
    ("hash", lucide::LuHash),
    ("hourglass", lucide::LuHourglass),
    ("takeback", SeatAction::Takeback.icon()),
    ("pause", SeatAction::Pause.icon()),
    ("resume", SeatAction::Resume.icon()),
    ("draw", SeatAction::Draw.icon()),
    ("claim", SeatAction::Claim.icon()),
    ("resign", SeatAction::Resign.icon()),
    ("rematch", SeatAction::Rematch.icon()),
    ("review", lucide::LuSearchCheck),
];

pub(super) fn serve(name: &str) -> Response {
    let sound = name.strip_prefix("sounds/").and_then(Cue::from_key);
    let (kind, contents) = match (name, name.rsplit_once('.'), sound) {
        ("words", ..) => return Json(words()).into_response(),
        ("", ..) => return index().ok_or(StatusCode::INTERNAL_SERVER_ERROR).into_response(),
        ("icon.svg", ..) => ("image/svg+xml", Some(ICON.into())),
        (_, Some((_, "js")), _) => ("text/javascript; charset=utf-8", file(name)),
        (_, Some((_, "css")), _) => ("text/css; charset=utf-8", file(name)),
        (.., Some(cue)) => {
            let bytes = samples(cue).into_iter().flat_map(f32::to_le_bytes).collect();
            ("application/octet-stream", Some(bytes))
        }
        _ => ("", None),
    };
    match contents {
        Some(contents) => ([(CONTENT_TYPE, kind)], contents).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn file(name: &str) -> Option<Vec<u8>> {
    Page::get(name).map(|file| file.data.into_owned())
}

/// With the window's own pieces in it, so that the board comes whole, and with the script that
/// answers for any other file that fails to load.
fn index() -> Option<impl IntoResponse> {
    let symbols = Piece::all().map(|piece| {
        let opening = format!(r#"<symbol id="{}" "#, piece.key());
        piece_svg(piece).replace("<svg ", &opening).replace("</svg>", "</symbol>")
    });
    let icons = ICONS.map(|(name, icon)| {
        format!(r#"<symbol id="icon-{name}" viewBox="0 0 24 24">{}</symbol>"#, icon.data)
    });
    let symbols = symbols.chain(icons);
    let html = String::from_utf8(file("index.html")?).ok()?;
    let (nonce, loader) = (new_secret().ok()?, String::from_utf8(file("loader.js")?).ok()?);
    let html = html
        .replace("<!-- pieces -->", &symbols.collect::<String>())
        .replace("<!-- loader -->", &format!(r#"<script nonce="{nonce}">{loader}</script>"#));
    let policy = POLICY.replace("script-src", &format!("script-src 'nonce-{nonce}'"));
    Some(([(CONTENT_SECURITY_POLICY, policy)], Html(html)))
}

/// What the page says for itself.
fn words() -> BTreeMap<&'static str, String> {
    BTreeMap::from([
        ("language", Language::current().code().into()),
        ("board", say!("board")),
        ("moves", say!("moves")),
        ("connecting", say!("page-connecting")),
        ("lost", say!("page-lost")),
        ("offline", say!("page-offline")),
        ("gone", say!("page-gone")),
        ("sending", say!("page-sending")),
        ("saved", say!("page-saved")),
        ("refused", say!("page-refused")),
        ("full", say!("page-full")),
        ("ended", say!("page-ended")),
        ("watching", say!("page-watching")),
        ("your_name", say!("page-your-name")),
        ("who_are_you", say!("page-who-are-you")),
        ("join", say!("page-join")),
        ("just_watch", say!("page-just-watch")),
        ("change_name", say!("page-change-name")),
        ("not_joined", say!("page-not-joined")),
        ("back", say!("help-back")),
        ("forward", say!("help-forward")),
        ("more", say!("page-more")),
        ("flip", say!("page-flip")),
        ("view_all", say!("fog-view", side = "all")),
        ("view_white", say!("fog-view", side = "white")),
        ("view_black", say!("fog-view", side = "black")),
        ("save_game", say!("save-as", format = "PGN")),
        ("save_picture", say!("save-table")),
        ("not_saved", say!("page-not-saved")),
        ("review", say!("review")),
        ("next_mistake", say!("next-mistake")),
        ("paused", say!("paused")),
        ("table", say!("the-table")),
        ("boards", say!("all-boards")),
        ("my_games", say!("page-my-games")),
        ("rename", say!("page-rename")),
        ("someone_else", say!("page-someone-else")),
        ("name_taken", say!("page-name-taken")),
        ("game_ready", say!("page-game-ready")),
        ("reviewing", say!("page-reviewing")),
        ("cancel", say!("cancel")),
        ("puzzles", say!("puzzles")),
        ("lessons", say!("lessons")),
        ("meanwhile", say!("page-meanwhile")),
        ("practise", say!("lesson-practise")),
        ("pick_theme", say!("pick-a-theme")),
        ("hint", say!("hint")),
        ("skip", say!("skip")),
        ("next", say!("next")),
        ("try_again", say!("try-again")),
        ("back_to_game", say!("to-the-game")),
        ("sound", say!("sound")),
        ("play_on", say!("play-on")),
        ("selected", say!("square-selected")),
        ("reachable", say!("square-reachable")),
        ("not_yours", say!("page-not-yours")),
        ("recolored", say!("page-recolored")),
        ("premove_dropped", say!("page-premove-dropped")),
    ])
}
