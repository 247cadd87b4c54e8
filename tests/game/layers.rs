//! Each folder of `src/` imports only those before it, and no two features import each other.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

const LAYERS: [&str; 18] = [
    "text", "process", "rules", "record", "notation", "engine", "analysis", "i18n", "storage",
    "server", "platform", "theme", "game", "board", "ui", "features", "plugin", "cli",
];

/// The features that others use, each of which may use those before it.
const SHARED_FEATURES: [&str; 13] = [
    "sound", "coach", "players", "library", "share", "guest", "new_game", "ending", "settings",
    "review", "evening", "learn", "room",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_)
            if path.file_stem().is_some_and(|name| name.to_str().unwrap().starts_with("tests")) =>
        {
            Vec::new()
        }
        Err(_) => vec![path.into()],
    }
}

/// The first segment of each path that follows `prefix`, whether alone or in braces.
fn modules_after(text: &str, prefix: &str) -> BTreeSet<String> {
    let first_word = |text: &str| {
        text.trim_start().chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect()
    };
    let mut modules = BTreeSet::new();
    for rest in text.split(prefix).skip(1) {
        modules.insert(first_word(rest));
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match depth {
                ..=0 => break,
                1 if matches!(character, '{' | ',') => {
                    _ = modules.insert(first_word(&rest[at + 1..]))
                }
                _ => {}
            }
        }
    }
    modules
}

#[test]
fn imports_run_one_way() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let rank = |order: &[&str], name: &str| order.iter().position(|&it| it == name);
    let (mut faults, mut imports) = (Vec::new(), 0);
    for path in sources(&source) {
        let relative = path.strip_prefix(&source).unwrap().with_extension("");
        let folders = Vec::from_iter(relative.iter().map(|part| part.to_str().unwrap()));
        if ["lib", "main"].contains(&folders[0]) {
            continue;
        }
        let own = rank(&LAYERS, folders[0])
            .unwrap_or_else(|| panic!("{} has no place in the order", folders[0]));
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for used in modules_after(code, "crate::") {
            imports += 1;
            if rank(&LAYERS, &used) > Some(own) {
                faults.push(format!("{} uses {used}", relative.display()));
            }
        }
        let ["features", feature, ..] = folders[..] else { continue };
        let own = rank(&SHARED_FEATURES, feature).unwrap_or(usize::MAX);
        for used in modules_after(code, "features::") {
            if !used.is_empty()
                && used != feature
                && rank(&SHARED_FEATURES, &used).is_none_or(|used| used > own)
            {
                faults.push(format!("{} uses features::{used}", relative.display()));
            }
        }
    }
    assert!(imports > 0);
    assert_eq!(faults, [""; 0]);
}

/// The rest have only the window's `View`, from which the fog has taken its share.
#[test]
fn only_those_that_play_save_or_count_read_a_whole_table() {
    const READERS: &[&str] = &[
        "features/computer/offers.rs",
        "features/computer/opponent.rs",
        "features/editor/state.rs",
        "features/evening/counting.rs",
        "features/evening/organiser.rs",
        "features/evening/page.rs",
        "features/evening/phone_actions.rs",
        "features/evening/phones.rs",
        "features/evening/running.rs",
        "features/evening/simul.rs",
        "features/guest/absence.rs",
        "features/guest/action.rs",
        "features/guest/invitation.rs",
        "features/guest/joining.rs",
        "features/guest/lobby.rs",
        "features/guest/pages.rs",
        "features/guest/phone_list.rs",
        "features/guest/seating.rs",
        "features/guest/shared_table.rs",
        "features/learn/phone.rs",
        "features/library/copies.rs",
        "features/library/replace.rs",
        "features/review/job.rs",
        "features/teams/bughouse.rs",
        "features/teams/teamwork.rs",
        "features/teams/votes.rs",
        "features/teams/wishes.rs",
    ];
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let reads_a_table = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap();
        let is_query = |line: &str| line.contains("Query<") || line.contains("Single<");
        ["<Game>", " Game>", "WatchedTable", "HomeTable"].iter().any(|name| text.contains(name))
            || text.lines().any(|line| is_query(line) && line.contains("Table"))
    };
    let files = ["board", "ui", "features"].into_iter().flat_map(|it| sources(&source.join(it)));
    assert_eq!(
        BTreeSet::from_iter(files.filter(reads_a_table)),
        READERS.iter().map(|it| source.join(it)).collect()
    );
}
