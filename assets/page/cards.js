// The two players' cards, with clocks that count on between snapshots.

/** @import { Clock, Color, Ply } from "./host.js" */
/** @import { Snapshot } from "./types.js" */
import { line } from "./connection.js";
import { find, write } from "./dom.js";
import { play } from "./sound.js";

/** In milliseconds. */
const TENTHS_UNDER = 10000;
/** A host that has missed a heartbeat may have stopped the clocks, so they stop here too. */
const TRUSTED_FOR = 3000;

let ticker = 0;
let hasWarned = false;

/**
 * @param {Snapshot} snapshot
 * @param {number} receivedAt
 * @param {Color} near
 * @param {Ply | null} earlier The position that is looked back at.
 */
export function showCards(snapshot, receivedAt, near, earlier) {
  /** @type {[HTMLElement, Color][]} */
  const cards = [
    [find("#near"), near],
    [find("#far"), near === "white" ? "black" : "white"],
  ];
  for (const [card, color] of cards) {
    const { name, score, lead, tint, checks } = { ...snapshot[color], ...earlier?.[color] };
    card.dataset.color = color;
    const initial = name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0] ?? "";
    write(find(".chip", card), initial.toUpperCase());
    find(".chip", card).style.background = tint ?? "";
    find(".chip", card).style.color = tint ? "white" : "";
    write(find(".name", card), name);
    write(
      find(".score", card),
      [checks || score, lead > 0 && `+${lead}`].filter(Boolean).join(" · "),
    );
  }
  hasWarned &&= snapshot.moves.length > 1;
  const tick = () => {
    const now = Math.min(performance.now(), line.heardAt + TRUSTED_FOR);
    for (const [card, color] of cards) {
      const isLow = showClock(find(".clock", card), snapshot[color].clock, now - receivedAt);
      find(".clock", card).classList.toggle("unsure", now === line.heardAt + TRUSTED_FOR);
      if (isLow && !hasWarned && color === snapshot.side) {
        hasWarned = true;
        play("low-time");
      }
    }
  };
  tick();
  clearInterval(ticker);
  if (cards.some(([, color]) => snapshot[color].clock?.running)) ticker = setInterval(tick, 100);
}

/**
 * Returns whether it is running low.
 * @param {HTMLElement} element
 * @param {Clock | null} clock
 * @param {number} passed
 */
export function showClock(element, clock, passed) {
  if (!clock) {
    write(element, "");
    return false;
  }
  const left = Math.max(0, clock.left - (clock.running ? Math.max(0, passed - clock.delay) : 0));
  write(element, face(left));
  element.classList.toggle("running", clock.running);
  element.classList.toggle("low", left < clock.low);
  return clock.running && left < clock.low;
}

/** @param {number} left */
function face(left) {
  const two = (/** @type {number} */ number) => String(Math.floor(number) % 60).padStart(2, "0");
  const seconds = Math.floor(left / 1000);
  if (left < TENTHS_UNDER) return `0:${two(seconds)}.${Math.floor(left / 100) % 10}`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${two(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}
