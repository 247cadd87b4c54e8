// A guest's page. The host sends whole snapshots, and this shows the newest.

/** @import { Button, GuestAction, PuzzleAction, Status } from "./host.js" */
/** @import { ConnectionState, Deed, Receipt, Snapshot } from "./types.js" */
import { keepAwake } from "./awake.js";
import { answersTo, showButtons } from "./buttons.js";
import { showCards } from "./cards.js";
import { ask, askForReview, fetchWords, follow, line } from "./connection.js";
import { find, ignoreDoubleTaps, write } from "./dom.js";
import { EveningView } from "./evening.js";
import { Exercises } from "./exercises.js";
import { History } from "./history.js";
import { LobbyView } from "./lobby.js";
import { showLook } from "./look.js";
import { offerMenu } from "./menu.js";
import { Moving } from "./moving.js";
import { NameField } from "./name.js";
import { NextView } from "./next.js";
import { offerSound, play } from "./sound.js";
import { showTeam } from "./team.js";

/** This browser may darken a page whatever its `color-scheme`, and tells the page nothing of it. */
const IS_RECOLORED = navigator.userAgent.includes("SamsungBrowser");

const words = await fetchWords();
const nameField = new NameField(words.your_name, (name, isWanted) => send({ name }, isWanted));
const lobby = new LobbyView(words);
const evening = new EveningView(words);
const upNext = new NextView(words);
const history = new History(words, () => moving.act(() => {}));
const moving = new Moving(words, (move, isWanted) => send({ move }, isWanted), history, showPanel);

const exercises = new Exercises(words, () => game && show(game));

/** @type {Snapshot | null} */
let game = null;
/** @type {Snapshot | null} What is on show: the game, or an exercise in its place. */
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
  if (exercises.current) return exercises.ask(/** @type {PuzzleAction} */ (deed));
  const action = /** @type {GuestAction} */ (deed);
  return snapshot ? ask(action, snapshot, receivedAt, isWanted) : "refused";
}

/** @param {Snapshot} next */
function receive(next) {
  const isRevised =
    next.revision.table === game?.revision.table && next.revision.game !== game.revision.game;
  [game, receivedAt, problem] = [next, performance.now(), null];
  show(next);
  if (isRevised && snapshot?.cue) play(snapshot.cue);
}

/** @param {Snapshot} latest */
function show(latest) {
  const next = exercises.over(latest);
  if (next.position !== snapshot?.position) asking = null;
  snapshot = next;
  showLook(next);
  history.receive(next);
  moving.receive(next);
  showPanel();
  nameField.show(latest);
  lobby.show(latest);
  evening.show(latest);
  upNext.show(latest);
  const isBoardless = latest.lobby.evening?.shows_board === false && !next.exercise;
  document.documentElement.classList.toggle("boardless", isBoardless);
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
  if (ending.is_reviewing && !ending.accuracy)
    return [{ caption: words.reviewing, deed: "review", enabled: false, asks: null }];
  const caption = ending.accuracy ? words.next_mistake : words.review;
  const enabled = !ending.accuracy || history.nextMistake() !== undefined;
  return [{ caption, deed: "review", enabled, asks: null }];
}

/** @param {Deed} deed */
function carryOut(deed) {
  if (deed === "leave") {
    exercises.leave();
    if (game) show(game);
  } else if (deed === "practise") exercises.practise();
  else if (deed !== "review") send(deed);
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
    const answers = answersTo(asking, words.play_on);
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
  if (snapshot) showTeam(snapshot, receivedAt, moving.below());
  const { headline, detail, mood, answers } = status();
  find("#status").dataset.mood = mood;
  write(find("#headline"), headline);
  write(find("#detail"), line.late > 0 && (problem ?? "lost") === "lost" ? words.sending : detail);
  document.documentElement.classList.toggle("troubled", problem !== null);
  showButtons(find("#answers"), answers, press);
  // Saying that one is ready goes with the words on what comes next.
  const buttons = snapshot?.buttons.filter(({ deed }) => deed !== "ready") ?? [];
  showButtons(find("#buttons"), problem || asking ? [] : [...buttons, ...reviewButtons()], press);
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

/** @param {Button} button */
function press(button) {
  asking = button.asks ? button : null;
  if (!asking && button.deed) carryOut(button.deed);
  showPanel();
  if (asking) find("#answers button").focus();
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
