// Who the phone belongs to, and how the evening stands.

/** @import { Identity } from "./host.js" */
/** @import { Lobby, Snapshot, Words } from "./types.js" */

import { join } from "./connection.js";
import { find, make, write } from "./dom.js";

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
    write(find("#join button"), words.join);
    write(find("#just-watch"), words.just_watch);
    find("#join").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.field.value.trim()) this.choose({ name: this.field.value });
    });
    find("#just-watch").addEventListener("click", () => this.ask(false));
    find("#change-name").addEventListener("click", () => this.ask(true));
  }

  /** @param {boolean} isAsking */
  ask(isAsking) {
    this.isAsking = isAsking;
    if (this.snapshot) this.show(this.snapshot);
  }

  /** @param {Identity} identity */
  async choose(identity) {
    this.chosen = identity;
    const isHeard = await join(identity, () => this.chosen === identity);
    if (this.chosen !== identity) return;
    this.failure = isHeard ? "" : this.words.not_joined;
    this.isAsking = null;
    if (this.snapshot) this.show(this.snapshot);
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    this.snapshot = snapshot;
    const { lobby, side, status } = snapshot;
    const isAsking = lobby.takes_name && (this.isAsking ?? lobby.name === null);
    find("#lobby").classList.toggle("asking", isAsking);
    for (const part of ["#who", "#join", "#just-watch"]) find(part).hidden = !isAsking;
    find("#change-name").hidden = isAsking || !lobby.takes_name;
    write(find("#change-name"), lobby.name ?? this.words.change_name);
    write(find("#lobby-note"), lobby.note || this.failure);
    this.showChoices(lobby.choices.filter(({ identity }) => isAsking || "seat" in identity));

    const isPlaying = side !== null && status.mood !== "result";
    find("#standings").hidden = isAsking || isPlaying || !lobby.evening;
    showStandings(lobby);
  }

  /** @param {Lobby["choices"]} choices */
  showChoices(choices) {
    const row = find("#choices");
    const signature = JSON.stringify(choices);
    if (row.dataset.signature === signature) return;
    row.dataset.signature = signature;
    const buttons = choices.map(({ caption, identity, in_use }) => {
      const button = make("button", { type: "button", class: in_use ? "in-use" : "" }, caption);
      button.addEventListener("click", () => this.choose(identity));
      return button;
    });
    row.replaceChildren(...buttons);
  }
}

/** @param {Lobby} lobby */
function showStandings({ evening }) {
  write(find("#upcoming"), evening?.headline ?? "");
  const rows = (evening?.rows ?? []).map(({ place, name, points, own }) => {
    const row = make("li", own ? { "aria-current": "true" } : {});
    row.append(make("span", {}, `${place}.`), make("bdi", {}, name), make("b", {}, points));
    return row;
  });
  find("#standings ol").replaceChildren(...rows);
}
