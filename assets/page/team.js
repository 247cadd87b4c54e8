// What a team has beside the board: the partner's game, a word from them, and what to say back.

/** @import { Color, Partner, Signal } from "./host.js" */
/** @import { Snapshot } from "./types.js" */
import { picture } from "./board.js";
import { showClock } from "./cards.js";
import { tellEvening } from "./connection.js";
import { find, make, rebuild, write } from "./dom.js";
import { showPocket } from "./pockets.js";

let ticker = 0;

/**
 * @param {Snapshot} snapshot
 * @param {number} receivedAt
 * @param {Color} near On the reader's own board.
 */
export function showTeam({ partner, lobby, exercise }, receivedAt, near) {
  const { signals = [], team_note = "" } = lobby;
  find("#team").hidden = Boolean(exercise) || (!partner && !team_note && signals.length === 0);
  find("#partner").hidden = !partner;
  document.documentElement.classList.toggle("has-partner", partner !== null && !exercise);
  document.documentElement.classList.toggle("has-team", !find("#team").hidden);
  write(find("#team-note"), team_note);
  rebuild(find("#signals"), signals, () => signals.map(makeSignal));
  clearInterval(ticker);
  if (partner) showPartner(partner, receivedAt, near === "white" ? "black" : "white");
}

/**
 * @param {Partner} partner
 * @param {number} receivedAt
 * @param {Color} near
 */
function showPartner(partner, receivedAt, near) {
  rebuild(find("#partner-board"), [partner.men, partner.last, near], () =>
    Array.from({ length: 64 }, (_, index) => {
      const place = near === "white" ? index : 63 - index;
      const square = `${"abcdefgh"[place % 8]}${8 - Math.floor(place / 8)}`;
      const [cell, piece] = [make("div"), partner.men[square]];
      cell.classList.toggle("dark", (place + Math.floor(place / 8)) % 2 === 1);
      cell.classList.toggle("last", partner.last.includes(square));
      if (piece) cell.append(picture(piece));
      return cell;
    }),
  );
  const ends = /** @type {const} */ ([
    [find("#partner-near"), partner[near]],
    [find("#partner-far"), partner[near === "white" ? "black" : "white"]],
  ]);
  for (const [end, { name, pocket }] of ends) {
    write(find("bdi", end), name);
    showPocket(find(".pocket", end), pocket, null);
  }
  const tick = () => {
    for (const [end, { clock }] of ends)
      showClock(find(".clock", end), clock, performance.now() - receivedAt);
  };
  tick();
  if (ends.some(([, { clock }]) => clock?.running)) ticker = setInterval(tick, 200);
}

/** @param {Signal} signal */
function makeSignal({ piece, caption, deed, enabled, chosen }) {
  const button = make(
    "button",
    { type: "button", "aria-label": caption, "aria-pressed": String(chosen) },
    piece ? "" : caption,
  );
  if (piece) button.append(picture(piece));
  button.toggleAttribute("disabled", !enabled);
  button.addEventListener("click", () => tellEvening(deed));
  return button;
}
