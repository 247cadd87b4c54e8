// Takes four friends through an evening on two boards. Three have phones, and each opens the link once.

import assert from "node:assert/strict";
import { close, complaints, host, link, phone, says } from "./harness.js";

const LATECOMER = "<b>Dee";

const ROUNDS = 3;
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
  await page.locator("#puzzles").tap();
  await says(page, "Find the move that wins");
  for (const hint of [/./, /Look at/, /Move /]) {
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

/** The better player mates. `afterMove` is given the number of moves made. */
async function play(players, afterMove = () => {}) {
  const [white, black] = players.map((name) => RANKING.indexOf(name));
  for (const [ply, uci] of MATE[white < black ? "white" : "black"].split(" ").entries()) {
    await move(players[ply % 2], uci);
    await afterMove(ply + 1);
  }
  for (const page of players.map((name) => phones.get(name)).filter(Boolean)) {
    await says(page, `${RANKING[Math.min(white, black)]} wins`);
    assert.equal(await page.getByRole("button", { name: "Rematch" }).count(), 0);
  }
}

/** Nothing may lie beside the page, upright or on its side. */
async function assertFits(page) {
  for (const [width, height] of [
    [560, 280],
    [360, 560],
  ]) {
    await page.setViewportSize({ width, height });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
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

  for (let round = 1; round <= ROUNDS; round += 1) {
    await host("next game");
    await host("plies 0");
    const atScreen = (await host("players now")).split("\t");
    const onPhones = RANKING.filter((name) => !atScreen.includes(name));
    const starts = onPhones.map((name) => says(phones.get(name), "Your move").then(() => name));
    const white = await Promise.any(starts);
    await play([white, onPhones.find((name) => name !== white)]);

    const waiting = phones.get(white);
    await assertFits(waiting);
    if (round === 1) await solvePuzzle(waiting);
    await play(atScreen, async (plies) => {
      await host(`plies ${plies}`);
      if (round === 2 && plies === 2) await host("restart now");
    });
    if (round === 1) await waiting.locator("#next", { hasText: /White|Black/ }).waitFor();
  }

  for (const page of phones.values()) {
    await page.locator("#winner", { hasText: "Cy wins the evening" }).waitFor();
    await assertFits(page);
    assert.deepEqual(await page.locator("#standings bdi").allTextContents(), RANKING);
    assert.deepEqual(await page.locator("#standings b").allTextContents(), ["3", "2", "1", "0"]);
  }
  assert.deepEqual(complaints, []);
} finally {
  await close();
}
