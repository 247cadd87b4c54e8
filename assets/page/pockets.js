// The two pockets. A man in one is picked by its name, as a square is.

/** @import { Color, PocketMen } from "./host.js" */
import { picture } from "./board.js";
import { find, make, rebuild } from "./dom.js";

/** In milliseconds. */
const FLIGHT = 450;

/**
 * @param {Record<Color, PocketMen[]>} pockets
 * @param {Color} near
 * @param {string | null} selected
 */
export function showPockets(pockets, near, selected) {
  document.documentElement.classList.toggle("has-pockets", pockets.white.length > 0);
  showPocket(find("#near-pocket"), pockets[near], selected);
  showPocket(find("#far-pocket"), pockets[near === "white" ? "black" : "white"], selected);
}

/**
 * @param {HTMLElement} row
 * @param {PocketMen[]} pocket
 * @param {string | null} selected
 */
export function showPocket(row, pocket, selected) {
  const pieces = pocket.map(({ piece }) => piece);
  rebuild(row, pieces, () => pieces.map(makeMen));
  for (const [place, { piece, count, label }] of pocket.entries()) {
    const men = /** @type {HTMLElement} */ (row.children[place]);
    if (count > Number(men.dataset.count)) flyIn(men);
    men.dataset.count = String(count);
    men.setAttribute("aria-label", label);
    men.setAttribute("aria-pressed", String(piece === selected));
  }
}

/** @param {string} piece */
function makeMen(piece) {
  const men = make("button", { type: "button", "data-men": piece });
  men.append(picture(piece));
  return men;
}

/**
 * A man comes from the board on which it was taken, which in Bughouse is the other one.
 * @param {HTMLElement} men
 */
function flyIn(men) {
  const isPartners = men.closest("#partner") !== null;
  const board = find(isPartners || find("#partner").hidden ? "#table" : "#partner-board");
  const [from, to] = [board.getBoundingClientRect(), men.getBoundingClientRect()];
  const [x, y] = [from.x + from.width / 2 - to.x, from.y + from.height / 2 - to.y];
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  men.firstElementChild?.animate(
    { translate: [`${x}px ${y}px`, "0 0"] },
    { duration: FLIGHT, easing: "ease-out" },
  );
}
