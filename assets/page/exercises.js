// Lessons and puzzles for a friend who is waiting. The host deals them and judges each move.

/** @import { Button, Lesson, LessonAction, Puzzle, PuzzleAction } from "./host.js" */
/** @import { ExerciseKind, Receipt, Snapshot, Words } from "./types.js" */
import { sleep, solve } from "./connection.js";
import { find, make, rebuild, write } from "./dom.js";

/** In milliseconds, how long one's own move in a puzzle shows before the reply. */
const PAUSE = 450;

export class Exercises {
  /** @type {Lesson | Puzzle | null} The one on show, in place of the game. */
  current = null;
  /** It counts down, so that no position of an exercise passes for one of the game's. */
  position = 0;
  /** @type {ExerciseKind | null} What has been asked for. */
  kind = null;
  asked = 0;
  chooser = /** @type {HTMLSelectElement} */ (find("#exercise select"));

  /**
   * @param {Words} words
   * @param {() => void} onChange
   */
  constructor(words, onChange) {
    this.words = words;
    this.onChange = onChange;
    write(find("#meanwhile span"), words.meanwhile);
    for (const kind of /** @type {const} */ (["lesson", "puzzle"])) {
      write(find(`#${kind}s`), words[`${kind}s`]);
      find(`#${kind}s`).addEventListener("click", () => {
        this.kind = kind;
        this.ask("show");
      });
    }
    this.chooser.addEventListener("change", () => {
      const key = this.chooser.value;
      this.ask(this.kind === "lesson" ? { start: key } : { theme: key });
    });
  }

  /**
   * @param {LessonAction | PuzzleAction} action
   * @returns {Promise<Receipt>}
   */
  async ask(action) {
    const { kind } = this;
    if (!kind) return "refused";
    const isMove = typeof action === "object" && "move" in action;
    const isAnswered = isMove && kind === "puzzle";
    const asked = ++this.asked;
    const [exercise] = await Promise.all([solve(kind, action), isAnswered && sleep(PAUSE)]);
    if (!exercise && isMove && asked === this.asked) this.catchUp();
    if (!exercise || this.kind !== kind) return "refused";
    const isOpening = this.current === null;
    [this.current, this.position] = [exercise, this.position - 1];
    this.onChange();
    // Its button is far down the page.
    if (isOpening) scrollTo(0, 0);
    return "taken";
  }

  /** A host that refuses a move on show has another board, as it does after a restart. */
  catchUp() {
    this.ask(this.current && "lesson" in this.current ? { start: this.current.lesson } : "show");
  }

  /** Goes from a finished lesson to the puzzles that practise it. */
  practise() {
    const theme = this.current && "practice" in this.current && this.current.practice;
    if (!theme) return;
    this.kind = "puzzle";
    this.ask({ theme });
  }

  leave() {
    [this.kind, this.current] = [null, null];
  }

  /**
   * The game's snapshot with the exercise's board in it. Whoever is called to play leaves the exercise.
   * @param {Snapshot} game
   * @returns {Snapshot}
   */
  over(game) {
    if (!game.lobby.has_puzzles) this.leave();
    const { current, position } = this;
    find("#meanwhile").hidden = !game.lobby.has_puzzles || current !== null;
    find("#exercise").hidden = current === null;
    document.documentElement.classList.toggle("solving", current !== null);
    if (!current) return game;
    this.showHeading(current);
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
      exercise: "lesson" in current ? "lesson" : "puzzle",
    };
  }

  /** @param {Lesson | Puzzle} exercise */
  showHeading(exercise) {
    const [options, chosen, title, aside] =
      "lesson" in exercise
        ? [exercise.lessons, exercise.lesson, this.words.lessons, exercise.place]
        : [exercise.themes, exercise.theme, this.words.puzzles, exercise.rating];
    rebuild(this.chooser, options, () =>
      options.map(([value, caption]) => make("option", { value }, caption)),
    );
    // Setting it would close a list that is open, and other boards send news all the time.
    if (this.chooser.value !== chosen) this.chooser.value = chosen;
    this.chooser.setAttribute("aria-label", title);
    write(find("#exercise span"), aside);
  }

  /**
   * @param {Lesson | Puzzle} exercise
   * @returns {Button[]}
   */
  buttons(exercise) {
    const [{ words }, { stage }] = [this, exercise];
    /** @type {[string, string, boolean][]} */
    const buttons = [
      [words.back_to_game, "leave", true],
      "practice" in exercise && exercise.practice
        ? [words.practise, "practise", true]
        : [words.hint, "hint", stage === "asking"],
      [words.try_again, "retry", stage === "wrong"],
      [stage === "solved" ? words.next : words.skip, "next", true],
    ];
    return buttons.map(([caption, deed, enabled]) => ({ caption, deed, enabled, asks: null }));
  }
}
