// Rows of the buttons that the host describes.

/** @import { Button } from "./host.js" */
import { DOUBLE_TAP, icon, make, rebuild } from "./dom.js";

/**
 * Buttons that stay the same are left alone, so that they keep the focus and a tap under way.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 * @param {(button: Button) => void} press
 */
export function showButtons(row, buttons, press) {
  const looks = buttons.map(({ caption, deed }) => [caption, deed]);
  rebuild(row, looks, () => buttons.map((button) => makeButton(button, press)));
  for (const [place, { enabled }] of buttons.entries())
    row.children[place]?.toggleAttribute("disabled", !enabled);
}

/**
 * The two answers to a button's question. The first does nothing.
 * @param {Button} button
 * @param {string} no
 * @returns {Button[]}
 */
export function answersTo(button, no) {
  return [
    { caption: no, deed: "", enabled: true, asks: null },
    { ...button, asks: null },
  ];
}

/**
 * @param {Button} button
 * @param {(button: Button) => void} press
 */
function makeButton(button, press) {
  const element = make("button", { type: "button" }, button.caption);
  if (typeof button.deed === "string") {
    element.dataset.deed = button.deed;
    if (document.getElementById(`icon-${button.deed}`)) element.prepend(icon(button.deed));
  }
  const shownAt = performance.now();
  element.addEventListener("click", (event) => {
    // The second half of a double tap must not press what has come under the finger.
    if (event.detail === 0 || performance.now() - shownAt >= DOUBLE_TAP) press(button);
  });
  return element;
}
