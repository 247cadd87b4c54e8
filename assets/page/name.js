// The guest's name, which is sent as it is typed.

/** @import { Receipt, Snapshot } from "./types.js" */
import { sleep } from "./connection.js";
import { find, recall, remember } from "./dom.js";

/** In milliseconds without a key. */
const SENT_AFTER = 400;

export class NameField {
  field = /** @type {HTMLInputElement} */ (find("#own-name"));
  /** Not 0 while something typed waits to be sent. */
  timer = 0;
  hasOffered = false;
  /** @type {string | null} The name that is on its way. */
  sent = null;

  /**
   * @param {string} label
   * @param {(name: string, isWanted: () => boolean) => Promise<Receipt>} send
   */
  constructor(label, send) {
    const { field } = this;
    this.send = send;
    field.placeholder = label;
    field.setAttribute("aria-label", label);
    field.addEventListener("input", () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.flush(), SENT_AFTER);
    });
    field.addEventListener("keydown", (event) => event.key === "Enter" && field.blur());
    field.addEventListener("blur", () => this.timer && this.flush());
    // A drag on the board would leave the keyboard up.
    find("#table").addEventListener("pointerdown", () => field.blur());
  }

  flush() {
    clearTimeout(this.timer);
    this.timer = 0;
    remember("name", this.field.value);
    this.deliver(this.field.value);
  }

  /** @param {string} name */
  async deliver(name) {
    const isWaiting = () => this.sent === name;
    this.sent = name;
    // A request that has crossed a move on the way is stale.
    while (isWaiting() && (await this.send(name, isWaiting)) === "stale") await sleep(SENT_AFTER);
    if (isWaiting()) this.sent = null;
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    // An evening's games take their names from its table.
    const own = snapshot.side && !snapshot.lobby.evening && snapshot[snapshot.side];
    this.field.hidden = !own;
    const card = own ? find(`.card[data-color="${snapshot.side}"]`) : null;
    for (const name of [find("#near .name"), find("#far .name")])
      name.hidden = Boolean(card?.contains(name));
    if (card && !card.contains(this.field)) card.append(this.field);
    if (!own || document.activeElement === this.field || this.sent !== null) return;
    this.field.value = snapshot.lobby.name ?? (own.has_name ? own.name : "");
    const name = recall("name");
    if (!own.has_name && name && !this.hasOffered) this.deliver(name);
    this.hasOffered = !own.has_name;
  }
}
