//! The page and all that it loads, from within the program. None of it tells of the game.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use axum::{
    Json,
    http::{
        StatusCode,
        header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE},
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
    storage::PieceSet,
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

/// The folder from which the page loads its files. Its name changes with their contents, so a
/// browser may keep them for good.
static EDITION: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    Page::iter().for_each(|name| file(&name).hash(&mut hasher));
    Cue::ALL.map(sound).hash(&mut hasher);
    format!("{:016x}/", hasher.finish())
});

pub(super) fn serve(path: &str) -> Response {
    match path.strip_prefix(&*EDITION).and_then(static_file) {
        Some(file) => ([(CACHE_CONTROL, "max-age=31536000, immutable")], file).into_response(),
        None if path == "words" => Json(words()).into_response(),
        None if path.is_empty() => index().ok_or(StatusCode::INTERNAL_SERVER_ERROR).into_response(),
        None => static_file(path).ok_or(StatusCode::NOT_FOUND).into_response(),
    }
}

fn static_file(name: &str) -> Option<impl IntoResponse + use<>> {
    let (kind, contents) = match name.rsplit_once('.') {
        _ if name == "icon.svg" => ("image/svg+xml", ICON.into()),
        Some((_, "js")) => ("text/javascript; charset=utf-8", file(name)?),
        Some((_, "css")) => ("text/css; charset=utf-8", file(name)?),
        _ => ("application/octet-stream", sound(Cue::from_key(name.strip_prefix("sounds/")?)?)),
    };
    Some(([(CONTENT_TYPE, kind)], contents))
}

fn sound(cue: Cue) -> Vec<u8> {
    samples(cue).into_iter().flat_map(f32::to_le_bytes).collect()
}

fn file(name: &str) -> Option<Vec<u8>> {
    Page::get(name).map(|file| file.data.into_owned())
}

/// With the window's own pieces in it, so that the board comes whole, and with the script that
/// answers for any other file that fails to load.
fn index() -> Option<impl IntoResponse> {
    let symbols = Piece::all().map(|piece| {
        let drawings = PieceSet::ALL.map(|set| {
            piece_svg(set, piece)
                .replace("<svg ", &format!(r#"<g data-set="{}" "#, set.key()))
                .replace("</svg>", "</g>")
        });
        format!(
            r#"<symbol id="{}" viewBox="0 0 100 100">{}</symbol>"#,
            piece.key(),
            drawings.concat()
        )
    });
    let icons = ICONS.map(|(name, icon)| {
        format!(r#"<symbol id="icon-{name}" viewBox="0 0 24 24">{}</symbol>"#, icon.data)
    });
    let symbols = symbols.chain(icons);
    let html = String::from_utf8(file("index.html")?).ok()?;
    let (nonce, loader) = (new_secret().ok()?, String::from_utf8(file("loader.js")?).ok()?);
    // Naming every module here saves a round trip for each level of imports.
    let modules = Page::iter()
        .filter(|name| name.ends_with(".js") && !matches!(&**name, "loader.js" | "types.js"));
    let preloads = modules.map(|name| format!(r#"<link rel="modulepreload" href="./{name}">"#));
    let html = html
        .replace("<!-- modules -->", &preloads.collect::<String>())
        .replace("=\"./", &format!("=\"{}", *EDITION))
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
