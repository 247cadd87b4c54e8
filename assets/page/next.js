// What comes next for the phone's owner, and the call when their game is ready.

/** @import { Button } from "./host.js" */
/** @import { Snapshot, Words } from "./types.js" */

import { answersTo, showButtons } from "./buttons.js";
import { tellEvening } from "./connection.js";
import { find, write } from "./dom.js";
import { play } from "./sound.js";

/** In milliseconds: on, off and on. */
const VIBRATION = [200, 100, 200];

export class NextView {
  /** @type {Snapshot | null} */
  snapshot = null;
  /** @type {Button | null} The button whose question is being asked. */
  asking = null;
  /** Names the game that its owner was last called to. */
  call = "";
  title = document.title;

  /** @param {Words} words */
  constructor(words) {
    this.words = words;
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    this.snapshot = snapshot;
    const next = snapshot.lobby.evening?.next;
    const call = callIn(snapshot);
    if (call !== this.call) {
      [this.call, this.asking] = [call, null];
      document.title = call ? `${this.words.game_ready} · ${this.title}` : this.title;
      if (call) ring();
    }
    find("#next").hidden = !next;
    if (!next) return;
    const { asking } = this;
    find("#next").classList.toggle("calling", next.call !== null);
    write(find("#next h2"), next.headline);
    write(find("#next p"), asking?.asks ?? next.detail);
    const buttons = asking ? answersTo(asking, this.words.cancel) : next.buttons;
    showButtons(find("#next .buttons"), buttons, (button) => this.press(button));
  }

  /** @param {Button} button */
  press(button) {
    this.asking = button.asks ? button : null;
    if (!this.asking && button.deed) tellEvening(button.deed);
    if (this.snapshot) this.show(this.snapshot);
  }
}

/**
 * A game that has begun calls too, until this side has moved.
 * @param {Snapshot} snapshot
 */
function callIn({ lobby: { evening }, side, ending, moves, revision }) {
  if (evening?.next?.call) return `due ${evening.next.call}`;
  const hasMoved = moves.length > (side === "white" ? 0 : 1);
  return evening && side && !ending && !hasMoved ? `begun ${revision.table}` : "";
}

function ring() {
  play("call");
  // WebKit has no vibration.
  navigator.vibrate?.(VIBRATION);
  scrollTo(0, 0);
}
