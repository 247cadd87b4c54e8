// Draws the board. It knows where the squares are, and nothing of how pieces move.

/** @import { Badge, Choice, Color, Figure, Square } from "./host.js" */
import { DOUBLE_TAP, find, icon, make, makeShape, rebuild } from "./dom.js";

const [board, layer, figures, picker] = [
  find("#board"),
  find("#pieces"),
  find("#figures"),
  find("#promotion"),
];

/** @type {Map<string, HTMLElement>} */
export const cells = new Map();
/** @type {Map<string, SVGElement>} */
let pieces = new Map();
/** @type {Color | null} */
let below = null;

/**
 * @param {number} column From the left.
 * @param {number} row From the top.
 */
export function squareAt(column, row) {
  const [file, rank] = below === "black" ? [7 - column, row] : [column, 7 - row];
  return Math.min(file, rank) < 0 || Math.max(file, rank) > 7
    ? null
    : `${"abcdefgh"[file]}${rank + 1}`;
}

/**
 * @param {string} square
 * @returns {[number, number]} Its column and its row.
 */
export function placeOf(square) {
  const [file, rank] = ["abcdefgh".indexOf(square.charAt(0)), Number(square.charAt(1)) - 1];
  return below === "black" ? [7 - file, rank] : [file, 7 - rank];
}

/**
 * @param {PointerEvent} event
 * @returns {[number, number]} In squares, from the top left corner.
 */
export function pointOf(event) {
  const { left, top, width } = board.getBoundingClientRect();
  return [(8 * (event.clientX - left)) / width, (8 * (event.clientY - top)) / width];
}

/** @param {Color} color The side that is to be below. */
export function turn(color) {
  if (color === below) return;
  below = color;
  const rows = Array.from({ length: 8 }, (_, row) => {
    const line = make("div", { role: "row" });
    line.append(...Array.from({ length: 8 }, (_, column) => makeCell(column, row)));
    return line;
  });
  board.setAttribute("role", "grid");
  board.replaceChildren(...rows);
}

/**
 * @param {number} column
 * @param {number} row
 */
function makeCell(column, row) {
  const square = squareAt(column, row) ?? "";
  const tabindex = column === 4 && row === 6 ? "0" : "-1";
  const cell = make("div", { role: "gridcell", "data-square": square, tabindex });
  cell.classList.toggle("dark", (column + row) % 2 === 1);
  cell.append(make("i", { "aria-hidden": "true" }));
  if (column === 0) cell.append(make("span", { class: "rank" }, square.charAt(1)));
  if (row === 7) cell.append(make("span", { class: "file" }, square.charAt(0)));
  cells.set(square, cell);
  return cell;
}

/** @param {string} piece */
export function picture(piece) {
  const element = makeShape("svg", { "data-piece": piece });
  element.append(makeShape("use", { href: `#${piece}` }));
  return element;
}

/**
 * @param {ElementCSSInlineStyle} element
 * @param {[number, number]} place
 */
function put(element, [column, row]) {
  element.style.transform = `translate(${100 * column}%, ${100 * row}%)`;
}

/**
 * Each piece keeps its element wherever it can, which is what makes it slide.
 * @param {Record<string, Square>} squares
 */
export function setPieces(squares) {
  const displaced = new Map(pieces);
  pieces = new Map();
  for (const [square, element] of displaced) {
    if (element.dataset.piece !== squares[square]?.piece) continue;
    pieces.set(square, element);
    displaced.delete(square);
  }
  for (const [square, { piece }] of Object.entries(squares)) {
    if (!piece || pieces.has(square)) continue;
    const [from, kept] =
      [...displaced].find(([, element]) => element.dataset.piece === piece) ?? [];
    displaced.delete(from ?? "");
    pieces.set(square, kept ?? layer.appendChild(picture(piece)));
  }
  for (const element of displaced.values()) element.remove();
  for (const [square, element] of pieces) {
    if (!element.classList.contains("carried")) put(element, placeOf(square));
  }
}

/**
 * @param {string} square
 * @param {[number, number]} point
 */
export function carry(square, [x, y]) {
  const element = pieces.get(square);
  element?.classList.add("carried");
  if (element) put(element, [x - 0.5, y - 0.5]);
}

/**
 * @param {HTMLElement} men
 * @param {{ clientX: number, clientY: number }} pointer
 */
export function carryFromPocket(men, { clientX, clientY }) {
  const { x, y, width, height } = men.getBoundingClientRect();
  men.classList.add("dragged");
  men.style.setProperty("--drag", `${clientX - x - width / 2}px ${clientY - y - height / 2}px`);
}

export function letGo() {
  document.querySelector(".dragged")?.classList.remove("dragged");
  layer.querySelector(".carried")?.classList.remove("carried");
}

/** @param {Figure[]} wanted */
export function draw(wanted) {
  const shape = (/** @type {Figure} */ figure) => {
    const width = { arrow: 0.14, guard: 0.06, circle: 0.08, cross: 0.08 }[figure.shape];
    return makeShape("path", {
      d: outline(figure, width),
      "stroke-width": String(width),
      "data-brush": figure.brush,
    });
  };
  figures.replaceChildren(...wanted.map(shape));
}

/** @param {Badge[]} badges */
export function showBadges(badges) {
  const makeBadge = (/** @type {Badge} */ { square, sign, color }) => {
    const [cell, disc] = [make("div"), make("b")];
    disc.append(/^[a-z]/.test(sign) ? icon(sign) : sign);
    disc.style.background = color;
    // A mark's colour is pale, unlike those behind an icon.
    if (!/^[a-z]/.test(sign)) disc.style.color = "black";
    cell.append(disc);
    put(cell, placeOf(square));
    return cell;
  };
  // One that stays the same must not pop up again.
  rebuild(find("#badges"), [badges, below], () => badges.map(makeBadge));
}

/**
 * @param {Figure} figure
 * @param {number} width
 */
function outline({ shape, brush, from, to }, width) {
  const [[fromX, fromY], [toX, toY]] = [placeOf(from), placeOf(to)];
  const [x, y] = [toX + 0.5, toY + 0.5];
  if (shape === "circle") return `M${x} ${y - 0.45}a.45 .45 0 1 0 .001 0`;
  if (shape === "cross") return `M${x - 0.12} ${y - 0.12}l.24 .24m0 -.24l-.24 .24`;
  const [angle, length] = [
    Math.atan2(fromY - toY, fromX - toX),
    Math.hypot(fromX - toX, fromY - toY),
  ];
  /** A point that far back from the target, and that far to the side. */
  const at = (/** @type {number} */ back, aside = 0) =>
    `${x + back * Math.cos(angle) - aside * Math.sin(angle)} ${y + back * Math.sin(angle) + aside * Math.cos(angle)}`;
  const [tip, neck] = [0.26, 0.26 + 1.3 * width];
  const tail = length - 0.28;
  // A warning is dashed, so that it differs from advice by more than its colour.
  const [dash, step] = shape === "arrow" && brush === "R" ? [0.18, 0.38] : [tail, tail];
  let shaft = "";
  for (let back = tip; back < tail; back += step)
    shaft += `M${at(back)}L${at(Math.min(back + dash, tail))}`;
  return `${shaft}M${at(tip)}L${at(neck, width)}L${at(neck, -width)}L${at(tip)}`;
}

/**
 * The pieces stand on the pawn's file, from the edge inward. With no choices it closes.
 * @param {Choice[]} choices
 * @param {(choice: Choice) => void} choose
 */
export function offerPromotion(choices, choose) {
  const shownAt = performance.now();
  /** @type {HTMLElement[]} */
  const buttons = choices.map((choice, row) => {
    const button = make("button", { type: "button", "aria-label": choice.promotion?.label ?? "" });
    button.append(picture(choice.promotion?.piece ?? ""));
    put(button, [placeOf(choice.to)[0], row]);
    // A pointer chooses as it comes down: the click that ends the pawn's own tap must not.
    button.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      // The queen has come up under the finger, so the second half of a double tap would pick her.
      if (row > 0 || performance.now() - shownAt > DOUBLE_TAP) choose(choice);
    });
    button.addEventListener("click", (event) => event.detail === 0 && choose(choice));
    button.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      event.stopPropagation();
      buttons.at((row + step) % buttons.length)?.focus();
    });
    return button;
  });
  picker.replaceChildren(...buttons);
  picker.hidden = choices.length === 0;
  buttons[0]?.focus();
}
