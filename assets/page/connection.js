// The connection to the host. It comes back by itself for as long as there is a host to come back to.

/** @import { GuestAction, Identity, IllegalMoveReply, Ply } from "./host.js" */
/** @import { Lesson, LessonAction, Puzzle, PuzzleAction } from "./host.js" */
/** @import { Snapshot, ConnectionState, ExerciseKind, Receipt, Words } from "./types.js" */
import { recall, remember } from "./dom.js";

/** In milliseconds. The host answers a poll within two seconds. */
const SILENCE = 5000;
const OVERLAP_AFTER = 1500;
const RETRY_AFTER = 500;
/** After this long, waiting may no longer help. */
const GONE_AFTER = 30000;
/** A request that takes longer is said to be on its way. */
const SLOW = 700;

/** How the line stands. */
export const line = {
  /** When the host last answered a poll. */
  heardAt: performance.now(),
  /** How many requests are late. */
  late: 0,
  /** Whether the host has said that there is no coming back. */
  isOver: false,
  onChange: () => {},
};

const headers = {
  Authorization: `Bearer ${location.hash.replace(/[^0-9a-f]/g, "")}.${deviceKey()}`,
  "Content-Type": "application/json",
};

/** The seat belongs to whichever device shows this key. */
function deviceKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const key = recall("key") ?? fresh;
  remember("key", key);
  return key;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {string} route
 * @param {object | string} body
 */
function post(route, body) {
  return request(route, { method: "POST", body: JSON.stringify(body) });
}

/**
 * @param {string} route
 * @param {RequestInit} options
 */
function request(route, options = {}) {
  const attempt = new AbortController();
  setTimeout(() => attempt.abort(), SILENCE);
  // A browser's cache would hold a poll back until the one before it had been answered.
  return fetch(route, { ...options, headers, cache: "no-store", signal: attempt.signal });
}

/**
 * A proxy that has lost its way to the host answers in its place, but without our headers.
 * @param {Response | null} response
 */
function isOurs(response) {
  return response?.headers.has("cross-origin-resource-policy") ?? false;
}

/**
 * Sends a request again and again until the host answers, so it must be one that is done only once.
 * Resolves to null if it is no longer wanted by then.
 * @param {() => Promise<Response>} attempt
 * @param {() => boolean} isWanted
 * @returns {Promise<{ status: number, text: string } | null>}
 */
async function deliver(attempt, isWanted = () => true) {
  /** @type {{ status: number, text: string } | null} */
  let answer = null;
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    line.late += 1;
    line.onChange();
  }, SLOW);
  const tryOnce = async () => {
    const response = await attempt();
    const isBusy = response.status === 408 || response.status === 429;
    if (!isOurs(response) || isBusy) throw new Error("no answer");
    answer ??= { status: response.status, text: await response.text() };
  };
  while (!answer && isWanted() && !line.isOver) {
    // An attempt that hangs is not waited for, but still counts if it gets through.
    await Promise.race([tryOnce().catch(() => sleep(RETRY_AFTER)), sleep(OVERLAP_AFTER)]);
  }
  clearTimeout(timer);
  if (isLate) {
    line.late -= 1;
    line.onChange();
  }
  return answer;
}

/**
 * The host does it once at most, as it names its revision.
 * @param {GuestAction} deed
 * @param {Snapshot} snapshot
 * @param {number} receivedAt
 * @param {() => boolean} [isWanted]
 * @returns {Promise<Receipt>}
 */
export async function ask(deed, { revision, sent }, receivedAt, isWanted) {
  const body = { revision, deed, at: Math.round(sent + performance.now() - receivedAt) };
  const status = (await deliver(() => post("act", body), isWanted))?.status ?? 400;
  if (status === 409) return "stale";
  return status < 300 ? "taken" : "refused";
}

/**
 * Resolves to whether it was done, or put to the host.
 * @param {Identity} identity
 * @param {() => boolean} isWanted
 */
export async function join(identity, isWanted) {
  const answer = await deliver(() => post("join", identity), isWanted);
  return answer !== null && answer.status < 300;
}

/** @type {string | object} */
let lastTold = "";

/**
 * The evening takes any of these twice without harm. One that is late gives way to the next.
 * @param {string | object} deed
 */
export async function tellEvening(deed) {
  lastTold = deed;
  const answer = await deliver(
    () => post("act", { deed }),
    () => lastTold === deed,
  );
  return answer !== null && answer.status < 300;
}

/** @returns {Promise<Words>} */
export async function fetchWords() {
  for (;;) {
    const answer = await deliver(() => request("words"));
    if (answer?.status === 200) return JSON.parse(answer.text);
    await sleep(RETRY_AFTER);
  }
}

/**
 * @param {string} from
 * @param {string | null} to
 * @param {ExerciseKind} [exercise] Unless it is the game's board that is asked about.
 * @returns {Promise<IllegalMoveReply | null>}
 */
export function askWhy(from, to, exercise) {
  return post("why", { from, to, ...(exercise && { [exercise]: true }) })
    .then((response) => response.json())
    .catch(() => null);
}

/** @param {string} route */
export async function fetchFile(route) {
  const response = await request(route);
  if (!response.ok) throw new Error(`${route} got ${response.status}`);
  return response.blob();
}

/**
 * @param {string | null} view After a game in the fog, the side whose view is wanted.
 * @returns {Promise<Ply[] | null>}
 */
export function fetchPlies(view) {
  return request(view ? `plies?view=${view}` : "plies")
    .then((response) => response.json())
    .catch(() => null);
}

let lastSerial = 0;

/**
 * @param {ExerciseKind} kind
 * @param {LessonAction | PuzzleAction} action
 * @returns {Promise<Lesson | Puzzle | null>}
 */
export async function solve(kind, action) {
  // By the clock, so that it still rises after a reload.
  const serial = Math.max(Date.now(), lastSerial + 1);
  lastSerial = serial;
  const answer = await deliver(
    () => post(`${kind}?serial=${serial}`, action),
    () => serial === lastSerial,
  );
  return answer?.status === 200 ? JSON.parse(answer.text) : null;
}

export function askForReview() {
  return deliver(() => post("review", {}));
}

/** @returns {ConnectionState} Why the host may not be answering. */
function causeOfSilence() {
  if (!navigator.onLine) return "offline";
  return performance.now() - line.heardAt > GONE_AFTER ? "gone" : "lost";
}

/** @type {Record<number, ConnectionState>} */
const PROBLEMS = { 401: "refused", 410: "ended", 503: "full" };

/**
 * Asks for the next snapshot again and again. A proxy may hold back a stream, but not a whole answer.
 * @param {(snapshot: Snapshot) => void} receive
 * @param {(problem: ConnectionState) => void} onProblem
 */
export async function follow(receive, onProblem) {
  /** @type {Snapshot | null} */
  let latest = null;
  let since = "";
  let failures = 0;
  let wake = () => {};
  // A phone that wakes cannot tell whether its request has lasted.
  const askAfresh = () => {
    since = "";
    wake();
  };
  addEventListener("online", askAfresh);
  document.addEventListener("visibilitychange", () => document.hidden || askAfresh());

  async function poll() {
    // Only a page that has just been opened takes a seat that waits.
    const response = await request(`poll?since=${since}&seat=${latest ? "none" : "only"}`).catch(
      () => null,
    );
    /** @type {Snapshot | null} */
    const snapshot = response?.status === 200 ? await response.json().catch(() => null) : null;
    if (line.isOver) return;
    if (snapshot || response?.status === 204) {
      failures = 0;
      line.heardAt = performance.now();
    }
    if (snapshot && (since === "" || isNewer(snapshot, latest))) {
      [latest, since] = [snapshot, snapshot.version];
      receive(snapshot);
    }
    if (snapshot || response?.status === 204) return;
    const refusal = isOurs(response) ? PROBLEMS[response?.status ?? 0] : undefined;
    const problem = refusal ?? causeOfSilence();
    since = "";
    failures += 1;
    line.isOver = problem === "refused" || problem === "ended";
    // One failure is tried again before anything is said.
    if (!refusal && failures === 1) return;
    onProblem(problem);
    await sleep(problem === "full" ? SILENCE : RETRY_AFTER);
  }

  const isSeated = () => Boolean(latest?.side) && failures === 0;
  while (!line.isOver) {
    const woken = new Promise((resolve) => {
      wake = () => resolve(null);
    });
    // A player's next poll leaves before this one returns empty, so the host always holds one.
    await Promise.race([poll(), woken, ...(isSeated() ? [sleep(OVERLAP_AFTER)] : [])]);
  }
}

/**
 * @param {Snapshot} snapshot
 * @param {Snapshot | null} other
 */
function isNewer(snapshot, other) {
  const count = (/** @type {Snapshot} */ { version }) => Number(version.split("-")[1]);
  return snapshot.revision.run !== other?.revision.run || count(snapshot) > count(other);
}
