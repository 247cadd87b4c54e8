// A guest's page. The host sends whole snapshots, and this shows the newest.

/** @import { Button, GuestAction, PuzzleAction, Status } from "./host.js" */
/** @import { ConnectionState, Deed, Receipt, Snapshot } from "./types.js" */
import { keepAwake } from "./awake.js";
import { showCards } from "./cards.js";
import { ask, askForReview, fetchWords, follow, line } from "./connection.js";
import { DOUBLE_TAP, find, icon, ignoreDoubleTaps, make, write } from "./dom.js";
import { History } from "./history.js";
import { LobbyView } from "./lobby.js";
import { offerMenu } from "./menu.js";
import { Moving } from "./moving.js";
import { NameField } from "./name.js";
import { Puzzles } from "./puzzle.js";
import { offerSound, play } from "./sound.js";

/** This browser may darken a page whatever its `color-scheme`, and tells the page nothing of it. */
const IS_RECOLORED = navigator.userAgent.includes("SamsungBrowser");

const words = await fetchWords();
const nameField = new NameField(words.your_name, (name, isWanted) => send({ name }, isWanted));
const lobby = new LobbyView(words);
const history = new History(words, () => moving.act(() => {}));
const moving = new Moving(words, (move, isWanted) => send({ move }, isWanted), history, showPanel);

const puzzles = new Puzzles(words, () => game && show(game));

/** @type {Snapshot | null} */
let game = null;
/** @type {Snapshot | null} What is on show: the game, or a puzzle in its place. */
let snapshot = null;
let receivedAt = 0;
/** @type {ConnectionState | null} */
let problem = "connecting";
/** @type {Button | null} The button whose question is being asked. */
let asking = null;
/** Whether a key was used last, and not a pointer. */
let isKeyed = false;

/**
 * @param {Deed} deed
 * @param {() => boolean} [isWanted]
 * @returns {Promise<Receipt>}
 */
async function send(deed, isWanted) {
  if (puzzles.current) return puzzles.ask(/** @type {PuzzleAction} */ (deed));
  const action = /** @type {GuestAction} */ (deed);
  return snapshot ? ask(action, snapshot, receivedAt, isWanted) : "refused";
}

/** @param {Snapshot} next */
function receive(next) {
  const isRevised = game && next.revision.game !== game.revision.game;
  [game, receivedAt, problem] = [next, performance.now(), null];
  show(next);
  if (isRevised && snapshot?.cue) play(snapshot.cue);
}

/** @param {Snapshot} latest */
function show(latest) {
  const next = puzzles.over(latest);
  if (next.position !== snapshot?.position) asking = null;
  snapshot = next;
  for (const [part, color] of Object.entries(next.colors))
    document.body.style.setProperty(`--${part}`, color);
  history.receive(next);
  moving.receive(next);
  showPanel();
  nameField.show(latest);
  lobby.show(latest);
  keepAwake(!next.ending || next.lobby.evening !== null);
  find("#paused").hidden = !next.paused;
  find("#save-game").hidden = next.variant === "fog" && !next.ending;
  document.documentElement.classList.toggle("over", next.ending !== null);
  write(find("#announcement"), next.announcement);
}

/**
 * It starts the review, and then tours the mistakes.
 * @returns {Button[]}
 */
function reviewButtons() {
  const { ending } = snapshot ?? {};
  if (!ending?.can_review) return [];
  const caption = ending.accuracy ? words.next_mistake : words.review;
  const enabled = !ending.accuracy || history.nextMistake() !== undefined;
  return [{ caption, deed: "review", enabled, asks: null }];
}

/** @param {Deed} deed */
function carryOut(deed) {
  if (deed === "leave") {
    puzzles.leave();
    if (game) show(game);
  } else if (deed !== "review") send(deed);
  else if (snapshot?.ending?.accuracy) history.go(history.nextMistake() ?? Infinity);
  else askForReview();
}

/** @returns {Status} */
function status() {
  if (problem || !snapshot) {
    const mood = problem === "connecting" || problem === "ended" ? "plain" : "warning";
    const [headline = "", detail = ""] = words[problem ?? "connecting"].split("\n");
    return { headline, detail, mood, answers: [] };
  }
  if (asking) {
    const answers = [
      { caption: words.play_on, deed: "", enabled: true, asks: null },
      { ...asking, asks: null },
    ];
    return { headline: asking.asks ?? "", detail: "", mood: "plain", answers };
  }
  const ply = history.ply();
  if (ply && history.index !== null && snapshot.status.answers.length === 0) {
    return { headline: ply.headline, detail: ply.detail, mood: "plain", answers: [] };
  }
  const { side, moves, ending } = snapshot;
  const advice = IS_RECOLORED && moves.length < 2 ? ` ${words.recolored}` : "";
  const detail = [ending?.accuracy, snapshot.status.detail + advice, ply?.detail]
    .filter(Boolean)
    .join("\n");
  const status = { ...snapshot.status, detail };
  if (!side && snapshot.lobby.evening) return status;
  if (!side) return { ...status, detail: `${status.detail} ${words.watching}` };
  const explanation = moving.explanation?.status;
  if (!explanation || status.answers.length === 0) return explanation ?? status;
  // An offer keeps its headline, as its buttons stay.
  return { ...status, detail: explanation.detail || explanation.headline };
}

function showPanel() {
  const earlier = history.index === null ? null : history.ply();
  if (game) showCards(game, receivedAt, moving.below(), earlier);
  const { headline, detail, mood, answers } = status();
  find("#status").dataset.mood = mood;
  write(find("#headline"), headline);
  write(find("#detail"), line.late > 0 && (problem ?? "lost") === "lost" ? words.sending : detail);
  showButtons(find("#answers"), answers);
  showButtons(
    find("#buttons"),
    problem || asking ? [] : [...(snapshot?.buttons ?? []), ...reviewButtons()],
  );
  keepFocus();
}

/** When a focused button goes, the board takes the focus: there a stray key can end nothing. */
function keepFocus() {
  const focused = document.activeElement;
  if (!isKeyed || (focused !== document.body && !focused?.matches(":disabled"))) return;
  /** @type {HTMLElement | null} */ (
    document.querySelector('[data-square][tabindex="0"]')
  )?.focus();
}

/**
 * Buttons that stay the same are left alone, so that they keep the focus and a tap under way.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 */
function showButtons(row, buttons) {
  const signature = JSON.stringify(buttons.map(({ caption, deed }) => [caption, deed]));
  if (row.dataset.signature !== signature) {
    row.dataset.signature = signature;
    row.replaceChildren(...buttons.map(makeButton));
  }
  for (const [place, { enabled }] of buttons.entries())
    row.children[place]?.toggleAttribute("disabled", !enabled);
}

/** @param {Button} button */
function makeButton(button) {
  const element = make("button", { type: "button" }, button.caption);
  if (typeof button.deed === "string" && document.getElementById(`icon-${button.deed}`))
    element.prepend(icon(button.deed));
  const shownAt = performance.now();
  element.addEventListener("click", (event) => {
    // The second half of a double tap must not press what has come under the finger.
    if (event.detail > 0 && performance.now() - shownAt < DOUBLE_TAP) return;
    asking = button.asks ? button : null;
    if (!asking && button.deed) carryOut(button.deed);
    showPanel();
    if (asking) find("#answers button").focus();
  });
  return element;
}

document.documentElement.lang = words.language;
find("#board").setAttribute("aria-label", words.board);
find("#moves").setAttribute("aria-label", words.moves);
write(find("#paused"), words.paused);
offerSound(words.sound);
offerMenu(words, {
  flip() {
    moving.isFlipped = !moving.isFlipped;
    moving.show();
    showPanel();
    if (game) nameField.show(game);
  },
  picture: () =>
    `?ply=${history.place()}&below=${moving.below()}${history.view ? `&view=${history.view}` : ""}`,
  tell: (sentence) => write(find("#detail"), sentence),
});
for (const kind of ["keydown", "pointerdown"]) {
  addEventListener(kind, ({ target }) => {
    // A phone's own keyboard types in a field, and says nothing of how its owner moves.
    isKeyed = kind === "keydown" && !(target instanceof HTMLInputElement);
  });
}
ignoreDoubleTaps("#back, #forward");
// A new code scanned into the same tab changes only the fragment.
addEventListener("hashchange", () => location.reload());

line.onChange = showPanel;
showPanel();
follow(receive, (cause) => {
  problem = cause;
  keepAwake(cause === "lost" || cause === "offline");
  showPanel();
});
