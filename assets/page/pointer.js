// Taps, drags and keys on the board, as picks of squares.

import { carry, carryFromPocket, cells, letGo, placeOf, pointOf, squareAt } from "./board.js";
import { DOUBLE_TAP, find } from "./dom.js";

/** In squares. A finger that moves less than this has tapped. */
const SLOP = 0.2;

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Listener
 * @property {() => string | null} selected
 * @property {(square: string) => void} press
 * @property {(from: string, to: string | null) => void} drop
 * @property {() => void} cancel
 */

/** @param {Listener} listener */
export function listenToBoard(listener) {
  const table = find("#table");
  /** @type {{ pointer: number, square: string, began: [number, number], wasSelected: boolean, isDrag: boolean } | null} */
  let grip = null;
  let pressedAt = -DOUBLE_TAP;
  const squareOf = (/** @type {PointerEvent} */ event) => {
    const [x, y] = pointOf(event);
    return squareAt(Math.floor(x), Math.floor(y));
  };
  const lightTarget = (/** @type {string | null} */ target) => {
    for (const [square, cell] of cells)
      cell.classList.toggle("target", square === target && cell.matches(".dot, .ring"));
  };
  const release = () => {
    grip = null;
    letGo();
    lightTarget(null);
  };

  /** @param {HTMLElement} area The board or a pocket. */
  const listenTo = (area) => {
    area.addEventListener("pointerdown", (event) => {
      // VoiceOver sends pointer events to the right square, but with the wrong coordinates.
      const square = placeAt(event) ?? squareOf(event);
      release();
      pressedAt = performance.now();
      if (event.button !== 0 || !square) return listener.cancel();
      const wasSelected = listener.selected() === square;
      grip = {
        pointer: event.pointerId,
        square,
        began: pointOf(event),
        wasSelected,
        isDrag: false,
      };
      area.setPointerCapture(event.pointerId);
      listener.press(square);
    });
    area.addEventListener("pointermove", (event) => {
      if (grip?.pointer !== event.pointerId) return;
      const [x, y] = pointOf(event);
      grip.isDrag ||= Math.hypot(x - grip.began[0], y - grip.began[1]) > SLOP;
      if (!grip.isDrag || listener.selected() !== grip.square) return;
      if (area === table) carry(grip.square, [x, y]);
      else carryFromPocket(find(`[data-men=${grip.square}]`, area), event);
      lightTarget(squareOf(event));
    });
    area.addEventListener("pointerup", (event) => {
      if (grip?.pointer !== event.pointerId) return;
      const { square, wasSelected, isDrag } = grip;
      release();
      if (wasSelected && !isDrag) listener.cancel();
      else if (isDrag) listener.drop(square, squareOf(event));
    });
    area.addEventListener("pointercancel", () => {
      release();
      listener.cancel();
    });
    // Chrome would take a quick drag for a fling, and spend the next tap on stopping it.
    area.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    area.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader clicks, with or without a pointer's events before.
    area.addEventListener("click", (event) => {
      const square = placeAt(event);
      if (square && event.detail === 0 && performance.now() - pressedAt > DOUBLE_TAP) pick(square);
    });
  };
  for (const area of [table, find("#near-pocket"), find("#far-pocket")]) listenTo(area);

  const pick = (/** @type {string} */ square) =>
    listener.selected() === square ? listener.cancel() : listener.press(square);
  table.addEventListener("keydown", (event) => {
    const square = /** @type {HTMLElement} */ (event.target).dataset.square;
    if (event.key === "Escape") return listener.cancel();
    const step = STEPS[event.key];
    if (!square || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!step) return pick(square);
    const [column, row] = placeOf(square);
    focus(squareAt(column + step[0], row + step[1]) ?? square);
  });
}

/** @param {Event} event On a square, or on men in a pocket. */
function placeAt({ target }) {
  const { square, men } = /** @type {HTMLElement} */ (target).dataset;
  return square ?? men;
}

/** @param {string} wanted */
export function focus(wanted) {
  for (const [square, cell] of cells) cell.tabIndex = square === wanted ? 0 : -1;
  cells.get(wanted)?.focus();
}
