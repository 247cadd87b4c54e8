// Joins, plays and solves a puzzle through a proxy that fails in each of the ways that one can.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { close, complaints, host, link, move, phone, press, says } from "./harness.js";
import { startProxy } from "./proxy.js";

const [hostPort, proxyPort] = process.argv.slice(3).map(Number);
const proxy = await startProxy(proxyPort, hostPort, 0);

function failOnce(paths, failure) {
  const left = new Set(paths);
  proxy.fail = (path) => (left.delete(/\/[^/]*$/.exec(path.split("?")[0])[0]) ? failure : null);
}

async function duringCut(page, action) {
  proxy.fail = () => "refused";
  await action();
  await Promise.all([says(page, "On its way"), sleep(4000)]);
  proxy.fail = () => null;
}

try {
  failOnce(["/board.css", "/moving.js", "/words"], "refused");
  const page = await phone(link);
  // The page may run without a style sheet for the second before it loads itself again.
  await page.waitForFunction(
    () => getComputedStyle(document.querySelector("#board") ?? document.head).display === "grid",
  );
  await says(page, "to move");

  await page.locator("#join input").fill("Dee");
  await duringCut(page, () => press(page, "Join"));
  await page.locator("#standings", { hasText: "Dee" }).waitFor();

  // The host has had the move, but the page is not told, and so sends it again.
  await press(page, "Puzzles");
  await says(page, "Find");
  const [shown] = await Promise.all([page.waitForResponse(/puzzle/), press(page, "Skip")]);
  const { from, to } = (await shown.json()).choices.find(({ promotion }) => !promotion);
  await sleep(200);
  failOnce(["/puzzle"], "unanswered");
  const [judged] = await Promise.all([
    page.waitForResponse((it) => it.url().includes("puzzle") && it.status() !== 502),
    move(page, `${from} ${to}`),
  ]);
  assert.equal(judged.status(), 200);
  assert.notDeepEqual((await judged.json()).squares, (await shown.json()).squares);
  await press(page, "game");

  await press(page, "Dee");
  await press(page, /^Cy/);
  await page.getByRole("button", { name: "Resign" }).waitFor();
  await host("click e2 e4");
  await says(page, "Your move");
  await duringCut(page, () => move(page, "e7 e5"));
  await host("plies 2");
  await host("click d2 d4");
  await says(page, "Your move");

  proxy.fail = () => "refused";
  await page.locator("#near .clock.unsure").waitFor();
  const clock = await page.locator("#near .clock").textContent();
  await move(page, "d7 d5");
  await host("expect Paused");
  assert.equal(await page.locator("#near .clock").textContent(), clock);
  proxy.fail = () => null;
  await host("expect e4 e5 d4 d5");
  assert.deepEqual(complaints, []);
} finally {
  await close();
  proxy.close();
}
