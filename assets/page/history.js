// Looking back through the game, and through its review. The host supplies every position.

/** @import { Color, Ply } from "./host.js" */
/** @import { Snapshot, Words } from "./types.js" */

import { fetchPlies } from "./connection.js";
import { find, make } from "./dom.js";

export class History {
  /** @type {Snapshot | null} */
  snapshot = null;
  /** @type {Ply[]} Each with all its squares. The first is the start. */
  plies = [];
  /** What `plies` were fetched for. */
  edition = "";
  /** @type {number | null} The position on show, unless it is the live one. */
  index = null;
  /** @type {Color | null} After a game in the fog, the side whose view is replayed. */
  view = null;

  /**
   * @param {Words} words
   * @param {() => void} onChange
   */
  constructor(words, onChange) {
    this.onChange = onChange;
    find("#moves").addEventListener("click", ({ target }) => {
      const ply = /** @type {HTMLElement} */ (target).closest("button")?.dataset.ply;
      if (ply) this.go(Number(ply));
    });
    for (const [id, step] of /** @type {const} */ ([
      ["back", -1],
      ["forward", 1],
    ])) {
      find(`#${id}`).setAttribute("aria-label", words[id]);
      find(`#${id}`).addEventListener("click", () => this.go(this.place() + step));
    }
    addEventListener("keydown", (event) => this.press(event));
    for (const view of /** @type {const} */ ([null, "white", "black"])) {
      const button = make(
        "button",
        { type: "button", "data-view": view ?? "" },
        words[`view_${view ?? "all"}`],
      );
      button.addEventListener("click", () => {
        [this.view, this.plies] = [view, []];
        this.go(this.place());
      });
      find("#views").append(button);
    }
  }

  /** @param {KeyboardEvent} event On the board the arrows walk the squares, and the page keys step. */
  press(event) {
    if (event.defaultPrevented || event.altKey || event.target instanceof HTMLInputElement) return;
    const [back, on] = [this.place() - 1, this.place() + 1];
    /** @type {Record<string, number>} */
    const targets = {
      ArrowLeft: back,
      PageUp: back,
      ArrowRight: on,
      PageDown: on,
      Home: 0,
      End: Infinity,
      Escape: Infinity,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    this.go(target);
  }

  last() {
    return this.snapshot?.moves.length ?? 0;
  }

  place() {
    return this.index ?? this.last();
  }

  /** @returns {Ply | null} The position on show, once the host has sent it. */
  ply() {
    return this.plies[this.place()] ?? null;
  }

  /** @param {number} index */
  go(index) {
    this.index = index >= this.last() || this.snapshot?.paused ? null : Math.max(0, index);
    this.refresh();
    this.showList();
    this.onChange();
  }

  /** After the last mistake it starts again with the first. */
  nextMistake() {
    const faults = this.plies.flatMap(({ is_fault }, index) => (is_fault ? [index] : []));
    return faults.find((index) => index > this.place()) ?? faults[0];
  }

  /** @param {Snapshot} snapshot */
  receive(snapshot) {
    const before = this.snapshot;
    this.snapshot = snapshot;
    if (before?.position !== snapshot.position || before.revision.run !== snapshot.revision.run) {
      [this.index, this.view, this.plies, this.edition] = [null, null, [], ""];
    }
    if (snapshot.paused) this.index = null;
    this.refresh();
    this.showList();
  }

  /** Nothing is fetched for a player who never looks back. */
  async refresh() {
    const { position, ending } = this.snapshot ?? {};
    const edition = `${position} ${ending?.edition} ${this.view}`;
    const isWanted = this.index !== null || this.view || this.edition || ending?.accuracy;
    if (edition === this.edition || !isWanted) return;
    this.edition = edition;
    const plies = await fetchPlies(this.view);
    if (edition !== this.edition) return;
    if (plies?.length === this.last() + 1) {
      for (const [index, ply] of plies.entries())
        ply.squares = { ...plies[index - 1]?.squares, ...ply.squares };
      this.plies = plies;
    } else {
      [this.edition, this.index] = ["", null];
    }
    this.showList();
    this.onChange();
  }

  showList() {
    const [list, moves] = [find("#moves"), this.snapshot?.moves ?? []];
    for (const item of [...list.children].slice(moves.length)) item.remove();
    for (const [index, move] of moves.entries()) {
      const item = list.children[index] ?? list.appendChild(make("li"));
      const button =
        item.querySelector("button") ??
        item.appendChild(
          make("button", { type: "button", tabindex: "-1", "data-ply": String(index + 1) }),
        );
      const mark = this.plies[index + 1]?.mark;
      button.textContent = move + (mark?.sign ?? "");
      button.style.color = mark ? `color-mix(in srgb, ${mark.color}, black var(--darken))` : "";
      button.setAttribute("aria-current", String(index + 1 === this.place()));
    }
    find("#views").hidden = this.snapshot?.variant !== "fog" || !this.snapshot.ending;
    for (const button of find("#views").querySelectorAll("button"))
      button.setAttribute("aria-pressed", String(button.dataset.view === (this.view ?? "")));
    // Only the list is scrolled, as the page itself must stay where it is.
    const current = /** @type {HTMLElement | undefined} */ (list.children[this.place() - 1]);
    const { offsetLeft = 0, offsetTop = 0, offsetWidth = 0, offsetHeight = 0 } = current ?? {};
    list.scrollTo(
      offsetLeft - (list.clientWidth - offsetWidth) / 2,
      offsetTop - (list.clientHeight - offsetHeight) / 2,
    );
    find("#back").toggleAttribute("disabled", this.place() === 0);
    find("#forward").toggleAttribute("disabled", this.index === null);
  }
}
