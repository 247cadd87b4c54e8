// Puzzles for a friend who is waiting. The host deals them and judges each move.

/** @import { Button, Puzzle, PuzzleAction } from "./host.js" */
/** @import { Receipt, Snapshot, Words } from "./types.js" */
import { sleep, solve } from "./connection.js";
import { find, write } from "./dom.js";

/** In milliseconds, how long one's own move shows before the reply. */
const PAUSE = 450;

export class Puzzles {
  /** @type {Puzzle | null} The one on show, in place of the game. */
  current = null;
  /** It counts down, so that no position of a puzzle passes for one of the game's. */
  position = 0;
  isOpen = false;

  /**
   * @param {Words} words
   * @param {() => void} onChange
   */
  constructor(words, onChange) {
    this.words = words;
    this.onChange = onChange;
    write(find("#puzzles"), words.puzzles);
    find("#puzzles").addEventListener("click", () => {
      this.isOpen = true;
      this.ask("show");
    });
  }

  /**
   * @param {PuzzleAction} action
   * @returns {Promise<Receipt>}
   */
  async ask(action) {
    const [puzzle] = await Promise.all([solve(action), typeof action === "object" && sleep(PAUSE)]);
    if (!puzzle || !this.isOpen) return "refused";
    [this.current, this.position] = [puzzle, this.position - 1];
    this.onChange();
    return "taken";
  }

  leave() {
    [this.isOpen, this.current] = [false, null];
  }

  /**
   * The game's snapshot with the puzzle's board in it. Whoever is called to play leaves the puzzle.
   * @param {Snapshot} game
   * @returns {Snapshot}
   */
  over(game) {
    if (!game.lobby.has_puzzles) this.leave();
    const { current, position } = this;
    find("#puzzles").hidden = !game.lobby.has_puzzles || current !== null;
    document.documentElement.classList.toggle("solving", current !== null);
    write(find("#puzzle-rating"), current?.rating ?? "");
    if (!current) return game;
    const plain = {
      variant: "standard",
      goal: [],
      blast: [],
      moves: [],
      paused: false,
      ending: null,
      cue: null,
    };
    return {
      ...game,
      ...plain,
      ...current,
      position,
      buttons: this.buttons(current),
      is_puzzle: true,
    };
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {Button[]}
   */
  buttons({ stage }) {
    const { words } = this;
    /** @type {[string, string, boolean][]} */
    const buttons = [
      [words.back_to_game, "leave", true],
      [words.hint, "hint", stage === "asking"],
      [words.try_again, "retry", stage === "wrong"],
      [stage === "solved" ? words.next : words.skip, "next", true],
    ];
    return buttons.map(([caption, deed, enabled]) => ({ caption, deed, enabled, asks: null }));
  }
}
