// Small helpers for the document and the browser's storage.

/** In milliseconds. A second tap this soon is not meant for what has come under the finger. */
export const DOUBLE_TAP = 400;
/** In pixels, how far apart its two halves may land. */
const FINGER = 20;

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {string} text
 */
export function make(tag, attributes = {}, text = "") {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function makeShape(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @param {string} name One of the symbols that the host has put into the page. */
export function icon(name) {
  const element = makeShape("svg", { class: "icon", "aria-hidden": "true" });
  element.append(makeShape("use", { href: `#icon-${name}` }));
  return element;
}

/**
 * A screen reader reads a live region again even if the same text is written to it.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Children that would be the same are left alone, so that they keep the focus and a tap under way.
 * @template T
 * @param {HTMLElement} parent
 * @param {T} contents
 * @param {(contents: T) => Element[]} build
 */
export function rebuild(parent, contents, build) {
  const signature = JSON.stringify(contents);
  if (parent.dataset.signature === signature) return;
  parent.dataset.signature = signature;
  parent.replaceChildren(...build(contents));
}

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // A browser that keeps nothing can still play, until it reloads.
  }
}

/**
 * The first half of a double tap may change what the button under it does, so the second does nothing.
 * @param {string} repeating Selects the buttons that are meant to be tapped quickly.
 */
export function ignoreDoubleTaps(repeating) {
  let first = { time: -Infinity, x: 0, y: 0 };
  const filter = (/** @type {MouseEvent} */ event) => {
    if (event.detail === 0) return;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const button = /** @type {Element} */ (event.target).closest("button");
    if (time - first.time >= DOUBLE_TAP || Math.hypot(x - first.x, y - first.y) > FINGER) {
      first = { time, x, y };
    } else if (button && !button.matches(repeating) && !button.closest("#table, .pocket")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", filter, true);
}
