// Who the phone belongs to.

/** @import { Identity } from "./host.js" */
/** @import { Lobby, Snapshot, Words } from "./types.js" */

import { join, tellEvening } from "./connection.js";
import { find, make, rebuild, write } from "./dom.js";

export class LobbyView {
  field = /** @type {HTMLInputElement} */ (find("#join input"));
  /** @type {Snapshot | null} */
  snapshot = null;
  /** @type {boolean | null} Whether the question is open, once its owner has said. */
  isAsking = null;
  /** @type {Identity | null} */
  chosen = null;
  failure = "";

  /** @param {Words} words */
  constructor(words) {
    this.words = words;
    this.field.placeholder = words.your_name;
    this.field.setAttribute("aria-label", words.your_name);
    write(find("#who"), words.who_are_you);
    find("#join").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.field.value.trim()) this.choose({ name: this.field.value }, this.hasPlayed());
    });
    find("#other-meaning").addEventListener("click", () => {
      if (this.field.value.trim()) this.choose({ name: this.field.value }, !this.hasPlayed());
      else this.field.focus();
    });
    find("#just-watch").addEventListener("click", () => this.ask(false));
    find("#change-name").addEventListener("click", () => this.ask(true));
  }

  /** @param {boolean} isAsking */
  ask(isAsking) {
    [this.isAsking, this.failure] = [isAsking, ""];
    if (this.snapshot) this.show(this.snapshot);
  }

  /** Until then another name most likely mends a slip, which must not rename anybody. */
  hasPlayed() {
    return Boolean(this.snapshot?.lobby.evening?.games.length);
  }

  /**
   * @param {Identity} identity
   * @param {boolean} isRenaming Whether it is the same person, who keeps their games.
   */
  async choose(identity, isRenaming = false) {
    this.chosen = identity;
    const isHeard = await (isRenaming && "name" in identity
      ? tellEvening({ rename: identity.name })
      : join(identity, () => this.chosen === identity));
    if (this.chosen !== identity) return;
    this.failure = isHeard ? "" : this.words[isRenaming ? "name_taken" : "not_joined"];
    this.isAsking = isHeard ? null : this.isAsking;
    if (this.snapshot) this.show(this.snapshot);
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    this.snapshot = snapshot;
    const [{ lobby }, { words }] = [snapshot, this];
    // A game that has begun closes the question for good.
    if (!lobby.takes_name) [this.isAsking, this.failure] = [null, ""];
    const isAsking = lobby.takes_name && (this.isAsking ?? lobby.name === null);
    find("#lobby").classList.toggle("asking", isAsking);
    for (const part of ["#who", "#join", "#just-watch"]) find(part).hidden = !isAsking;
    find("#other-meaning").hidden = !lobby.evening?.rows.some(({ own }) => own);
    write(find("#other-meaning"), this.hasPlayed() ? words.someone_else : words.rename);
    write(find("#join [type=submit]"), this.hasPlayed() ? words.rename : words.join);
    write(find("#just-watch"), lobby.name === null ? words.just_watch : words.cancel);
    find("#change-name").hidden = isAsking || !lobby.takes_name;
    write(find("#change-name"), [lobby.name, words.change_name].filter(Boolean).join(" · "));
    write(find("#lobby-note"), lobby.note || this.failure);
    const choices = lobby.choices.filter(({ identity }) => isAsking || "seat" in identity);
    rebuild(find("#choices"), choices, () => choices.map((choice) => this.makeChoice(choice)));
  }

  /** @param {Lobby["choices"][number]} choice */
  makeChoice({ caption, identity, in_use }) {
    const button = make("button", { type: "button", class: in_use ? "in-use" : "" }, caption);
    button.addEventListener("click", () => this.choose(identity));
    return button;
  }
}
