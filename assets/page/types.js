// The page's own types. What the host sends is in `host.d.ts`, which is generated.

/** @import * as Host from "./host.js" */

/** @typedef {Host.Button["deed"]} Deed The page has buttons of its own too. */
/** @typedef {Host.Lobby & Host.EveningPart & Host.TeamPart & Host.PuzzleOffer} Lobby Each feature adds its part. */
/**
 * `exercise` marks one that has a lesson's or a puzzle's board in it.
 * @typedef {Host.Update & { lobby: Lobby, exercise?: ExerciseKind, stars?: string[] }} Snapshot
 */
/** @typedef {"lesson" | "puzzle"} ExerciseKind */
/** @typedef {"taken" | "stale" | "refused"} Receipt What the host has made of a request. */
/** @typedef {"connecting" | "lost" | "offline" | "gone" | "refused" | "full" | "ended"} ConnectionState */
/**
 * @typedef {Record<ConnectionState | "language" | "board" | "moves" | "watching" | "your_name" | "paused"
 *   | "sound" | "play_on" | "selected" | "reachable" | "not_yours" | "premove_dropped" | "recolored"
 *   | "who_are_you" | "join" | "just_watch" | "change_name" | "not_joined" | "back" | "forward" | "more"
 *   | "flip" | "save_game" | "save_picture" | "not_saved" | "saved" | "sending" | "review" | "next_mistake"
 *   | "lessons" | "meanwhile" | "practise"
 *   | "puzzles" | "hint" | "skip" | "next" | "try_again" | "back_to_game"
 *   | "view_all" | "view_white" | "view_black" | "table" | "boards" | "my_games" | "rename"
 *   | "someone_else" | "name_taken" | "game_ready" | "reviewing" | "cancel", string>} Words
 */

export {};
