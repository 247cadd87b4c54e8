// What is seldom needed: flipping the board, and taking the game home.

/** @import { Words } from "./types.js" */

import { fetchFile } from "./connection.js";
import { find, make, write } from "./dom.js";

/** In milliseconds. By then the browser has read what it is to save. */
const KEPT_FOR = 60000;

/**
 * @param {Words} words
 * @param {{ flip: () => void, picture: () => string, tell: (sentence: string) => void }} page
 */
export function offerMenu(words, page) {
  const [menu, opener] = [find("#menu"), find("#more")];
  const setOpen = (/** @type {boolean} */ isOpen) => {
    menu.hidden = !isOpen;
    opener.setAttribute("aria-expanded", String(isOpen));
    if (isOpen) find("button", menu).focus();
  };
  opener.setAttribute("aria-label", words.more);
  addEventListener("click", ({ target }) =>
    setOpen(opener.contains(/** @type {Node} */ (target)) && Boolean(menu.hidden)),
  );
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || menu.hidden) return;
    setOpen(false);
    opener.focus();
  });

  const saveAndTell = (/** @type {string} */ name, /** @type {string} */ query) =>
    save(name, query, words).then(page.tell);
  /** @type {[string, string, () => void][]} */
  const entries = [
    ["#flip", words.flip, page.flip],
    ["#save-game", words.save_game, () => saveAndTell("game.pgn", "")],
    ["#save-picture", words.save_picture, () => saveAndTell("position.png", page.picture())],
  ];
  for (const [id, caption, action] of entries) {
    write(find(id), caption);
    find(id).addEventListener("click", action);
  }
}

/**
 * A plain link would not carry the secret. It resolves to a sentence, as some browsers warn of a
 * download or drop it, and tell the page nothing.
 * @param {string} name
 * @param {string} query
 * @param {Words} words
 */
export async function save(name, query, words) {
  const file = await fetchFile(name + query).catch(() => null);
  if (!file) return words.not_saved;
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
  return words.saved;
}
