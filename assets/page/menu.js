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
  };
  opener.setAttribute("aria-label", words.more);
  addEventListener("click", ({ target }) =>
    setOpen(opener.contains(/** @type {Node} */ (target)) && Boolean(menu.hidden)),
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));

  // A page is not told whether a download has worked, and some browsers warn of one or drop it.
  const saveAndTell = (/** @type {string} */ name, /** @type {string} */ query) =>
    save(name, query).then(
      () => page.tell(words.saved),
      () => page.tell(words.not_saved),
    );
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
 * A plain link would not carry the secret.
 * @param {string} name
 * @param {string} query
 */
async function save(name, query) {
  const href = URL.createObjectURL(await fetchFile(name + query));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}
