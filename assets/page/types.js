// What the host sends. `src/features/guest/snapshot.rs` describes the same from the other side.

/** @typedef {"white" | "black"} Color */
/** @typedef {{ piece: string | null, label: string, fog?: boolean }} Square */
/** @typedef {string | { move: string } | { name: string }} GuestAction */
/** @typedef {{ caption: string, deed: GuestAction, enabled: boolean, asks: string | null }} Button */
/** @typedef {{ headline: string, detail: string, mood: string, answers: Button[] }} Status */
/** @typedef {{ shape: "arrow" | "guard" | "circle" | "cross", from: string, to: string, brush: string }} Figure */
/** @typedef {{ square: string, sign: string, color: string }} Badge */
/** @typedef {{ badges: Badge[], edition: number, accuracy: string, can_review: boolean }} Ending */
/** @typedef {{ status: Status, figures: Figure[] }} IllegalMoveReply */
/** @typedef {{ left: number, delay: number, low: number, running: boolean }} Clock */

/**
 * @typedef {object} Choice
 * @property {string} from
 * @property {string} to
 * @property {string | null} rook
 * @property {string | null} king
 * @property {string} uci
 * @property {boolean} capture
 * @property {string[]} [blast] The squares that it would blow up.
 * @property {Square | null} promotion
 */

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {boolean} has_name
 * @property {string | null} tint
 * @property {string} score
 * @property {number} lead
 * @property {string} checks
 * @property {Clock | null} clock
 */

/** @typedef {{ name: string } | { seat: Color }} Identity */
/** @typedef {{ place: number, name: string, points: string, own: boolean }} Standing */

/**
 * @typedef {object} Lobby
 * @property {string | null} name Whose phone it is.
 * @property {boolean} takes_name
 * @property {{ caption: string, identity: Identity, in_use: boolean }[]} choices
 * @property {string} note
 * @property {boolean} has_puzzles
 * @property {{ headline: string, rows: Standing[] } | null} evening
 */

/**
 * @typedef {object} Snapshot
 * @property {{ run: number, game: number, offers: number }} revision
 * @property {number} position The `revision.game` at which the position last changed.
 * @property {number} sent
 * @property {string} version
 * @property {Ending | null} ending Once the game has a result.
 * @property {Lobby} lobby
 * @property {boolean} [is_puzzle] The page's own mark on a snapshot that has a puzzle's board in it.
 * @property {Color | null} side
 * @property {Record<string, Square>} squares
 * @property {Choice[]} choices
 * @property {boolean} may_move
 * @property {string} variant
 * @property {string[]} goal
 * @property {string[]} blast The squares of the last move's explosion.
 * @property {string[]} last
 * @property {string | null} check
 * @property {Figure[]} figures
 * @property {string[]} moves
 * @property {string} announcement
 * @property {Card} white
 * @property {Card} black
 * @property {Status} status
 * @property {Button[]} buttons
 * @property {boolean} paused
 * @property {string | null} cue
 * @property {Record<string, string>} colors
 */

/**
 * @typedef {object} Ply
 * @property {Record<string, Square>} squares Those that differ from the position before.
 * @property {string[]} last
 * @property {string | null} check
 * @property {Figure[]} figures
 * @property {string} headline
 * @property {string} detail
 * @property {Badge | null} mark
 * @property {boolean} is_fault
 * @property {Pick<Card, "lead" | "checks">} white
 * @property {Pick<Card, "lead" | "checks">} black
 */

/** @typedef {"show" | "next" | "hint" | "retry" | { move: string }} PuzzleAction */
/**
 * @typedef {Pick<Snapshot, "side" | "squares" | "choices" | "may_move" | "last" | "check" | "figures"
 *   | "announcement" | "status"> & { stage: "asking" | "wrong" | "solved", rating: string }} Puzzle
 */

/** @typedef {"taken" | "stale" | "refused"} Receipt What the host has made of a request. */
/** @typedef {"connecting" | "lost" | "offline" | "gone" | "refused" | "full" | "ended"} ConnectionState */
/**
 * @typedef {Record<ConnectionState | "language" | "board" | "moves" | "watching" | "your_name" | "paused"
 *   | "sound" | "play_on" | "selected" | "reachable" | "not_yours" | "premove_dropped" | "recolored"
 *   | "who_are_you" | "join" | "just_watch" | "change_name" | "not_joined" | "back" | "forward" | "more"
 *   | "flip" | "save_game" | "save_picture" | "not_saved" | "saved" | "sending" | "review" | "next_mistake"
 *   | "puzzles" | "hint" | "skip" | "next" | "try_again" | "back_to_game"
 *   | "view_all" | "view_white" | "view_black", string>} Words
 */

export {};
