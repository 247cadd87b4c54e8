// Takes four friends through an evening. Three have phones, and each of those opens the link once.

import assert from "node:assert/strict";
import { close, complaints, host, link, phone, says } from "./harness.js";

const LATECOMER = "<b>Dee";

const GAMES = 6;
const MATE = { white: "e2e4 f7f6 d2d4 g7g5 d1h5", black: "f2f3 e7e5 g2g4 d8h4" };
/** Each beats all who come later. */
const RANKING = ["Cy", "Ai", LATECOMER, "Bo"];

const phones = new Map();

async function move(name, uci) {
  const [page, squares] = [phones.get(name), [uci.slice(0, 2), uci.slice(2)]];
  if (!page) return host(`click ${squares.join(" ")}`);
  await says(page, "Your move");
  for (const square of squares) await tapSquare(page, square);
}

async function tapSquare(page, square) {
  const { x, y, width } = await page.locator(`[data-square=${square}]`).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + width / 2);
}

/** The third hint names the move, and draws it. */
async function solvePuzzle(page) {
  await page.getByText("Solve puzzles while you wait").tap();
  await says(page, "Find the move that wins");
  for (const hint of [/./, /Look at/, /Try /]) {
    await page.waitForTimeout(450);
    const answer = page.waitForResponse(/puzzle\?/);
    await page.getByRole("button", { name: "Hint" }).tap();
    const [arrow] = (await (await answer).json()).figures.filter(({ shape }) => shape === "arrow");
    await says(page, hint);
    for (const square of arrow ? [arrow.from, arrow.to] : []) await tapSquare(page, square);
  }
  await page.evaluate(() => document.querySelector("#promotion button")?.click());
  await says(page, /Solved|That is right/);
}

try {
  for (const name of ["Ai", "Cy", LATECOMER]) {
    const page = await phone(link);
    await page.getByText("Who are you?").waitFor();
    if (name === LATECOMER) {
      await page.getByRole("button", { name: "Ai" }).tap();
      await page.getByText("the host is being asked").waitFor();
      await host("press Refuse phone");
      await page.getByText("The host has said no.").waitFor();
      await page.locator("#join input").fill(name);
      await page.keyboard.press("Enter");
    } else {
      await page.getByRole("button", { name }).tap();
    }
    await page.getByText("Who are you?").waitFor({ state: "hidden" });
    phones.set(name, page);
  }

  for (let game = 1; game <= GAMES; game += 1) {
    const [white, black] = (await host("players now")).split("\t");
    const winner = RANKING.indexOf(white) < RANKING.indexOf(black) ? "white" : "black";
    const waiting = game <= 2 && [...phones].find(([name]) => name !== white && name !== black)[1];
    if (waiting) await solvePuzzle(waiting);
    for (const [ply, uci] of MATE[winner].split(" ").entries()) {
      await move(ply % 2 === 0 ? white : black, uci);
      await host(`plies ${ply + 1}`);
      if (game === 3 && ply === 1) await host("restart now");
    }
    if (waiting) await waiting.getByRole("button", { name: "To the game" }).tap();
    for (const [name, page] of phones) {
      await says(page, `${winner === "white" ? white : black} wins`);
      await page.locator("#standings [aria-current]", { hasText: name }).waitFor();
      assert.equal(await page.getByRole("button", { name: "Rematch" }).count(), 0);
    }
    if (game < GAMES) {
      await host("next game");
    }
  }

  for (const page of phones.values()) {
    await page.getByText("Cy wins the evening").waitFor();
    assert.deepEqual(await page.locator("#standings bdi").allTextContents(), RANKING);
    assert.deepEqual(await page.locator("#standings b").allTextContents(), ["3", "2", "1", "0"]);
  }
  assert.deepEqual(complaints, []);
} finally {
  await close();
}
