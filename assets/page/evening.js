// How the evening stands: the table, the boards to watch, one's own games, and the podium.

/** @import { Evening, GameLink } from "./host.js" */
/** @import { Snapshot, Words } from "./types.js" */

import { tellEvening } from "./connection.js";
import { find, make, rebuild, write } from "./dom.js";
import { save } from "./menu.js";

/** @typedef {"table" | "boards" | "my_games"} Tab */

export class EveningView {
  /** @type {Snapshot | null} */
  snapshot = null;
  /** @type {Tab} */
  tab = "table";

  /** @param {Words} words */
  constructor(words) {
    for (const tab of /** @type {const} */ (["table", "boards", "my_games"])) {
      const button = make("button", { type: "button", "data-tab": tab }, words[tab]);
      button.addEventListener("click", () => {
        this.tab = tab;
        if (this.snapshot) this.show(this.snapshot);
      });
      find("#tabs").append(button);
    }
    write(find("#save-result"), words.save_picture);
    find("#save-result").addEventListener("click", async () =>
      write(find("#save-note"), await save("evening.png", "", words)),
    );
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    this.snapshot = snapshot;
    const { evening } = snapshot.lobby;
    const isPlaying = snapshot.side !== null && !snapshot.ending;
    find("#terms").hidden = !evening;
    find("#standings").hidden = !evening || isPlaying;
    find("#podium").hidden = !evening?.podium || isPlaying;
    if (!evening) return;
    write(find("#terms b"), evening.terms);
    write(find("#terms span"), evening.rule);
    write(find("#upcoming"), evening.podium ? "" : evening.headline);

    const links = { table: [], boards: evening.boards, my_games: evening.games };
    const tab = links[this.tab].length > 0 ? this.tab : "table";
    for (const [name, games] of Object.entries(links)) {
      const button = find(`[data-tab=${name}]`);
      button.hidden = name !== "table" && games.length === 0;
      button.setAttribute("aria-pressed", String(name === tab));
    }
    find("#tabs").hidden = evening.boards.length + evening.games.length === 0;
    find("#ranking").hidden = tab !== "table";
    showTable(evening);
    rebuild(find("#games"), links[tab], (games) => games.map(makeLink));
    showPodium(evening);
  }
}

/** @param {Evening} evening */
function showTable({ rows, notes }) {
  rebuild(find("#standings ol"), rows, () =>
    rows.map(({ rank, name, points, own }) => {
      const row = make("li", own ? { "aria-current": "true" } : {});
      row.append(make("span", {}, rank), make("bdi", {}, name), make("b", {}, points));
      return row;
    }),
  );
  write(find("#tie-breaks"), notes.join("\n"));
}

/** @param {GameLink} game */
function makeLink({ round, caption, shown }) {
  const button = make("button", { type: "button", "aria-pressed": String(shown) }, caption);
  button.addEventListener("click", async () => {
    await tellEvening({ watch: round });
    find("#record").scrollIntoView();
  });
  return button;
}

/** @param {Evening} evening */
function showPodium({ headline, rows, podium }) {
  if (!podium) return;
  write(find("#winner"), headline);
  write(find("#margin"), podium.margin);
  rebuild(find("#steps"), rows.slice(0, 3), (first) =>
    first.map(({ place, name, score }) => {
      const step = make("li", { "data-place": String(place) });
      step.append(make("bdi", {}, name), make("span", {}, score), make("b", {}, String(place)));
      return step;
    }),
  );
  rebuild(find("#awards"), podium.awards, (awards) =>
    awards.flatMap(([title, detail]) => [make("dt", {}, title), make("dd", {}, detail)]),
  );
}
