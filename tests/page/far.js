// Plays a timed game to mate and reviews it, by way of Caddy over HTTPS and of `proxy.js` behind it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { close, complaints, host, link, move, phone, press, says } from "./harness.js";
import { startProxy } from "./proxy.js";

const [hostPort, proxyPort] = process.argv.slice(3).map(Number);
const { origin, port } = new URL(link);
const proxy = await startProxy(proxyPort, hostPort, 150);

// Its certificate comes from an authority of its own, so it contacts nobody.
const folder = mkdtempSync(join(tmpdir(), "offhand-caddy-"));
writeFileSync(
  join(folder, "Caddyfile"),
  `{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}
${origin} {\nbind 127.0.0.1\ntls internal\nreverse_proxy 127.0.0.1:${proxyPort}\n}\n`,
);
const env = { PATH: process.env.PATH, HOME: folder };
const caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" });

const isListening = () =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(socket.end()));
    socket.on("error", () => resolve(false));
  });

async function open() {
  for (let tries = 0; ; tries += 1) {
    try {
      if (await isListening()) return await phone(link, { width: 360, height: 560 });
    } catch (error) {
      // It listens a moment before it has its certificate.
      if (tries > 100) throw error;
    }
    assert.ok(tries < 300, "Caddy has not started");
    await sleep(100);
  }
}

/** The page is a moment behind the host. */
async function hostMoves(page, squares) {
  await host(`click ${squares}`);
  await page.locator(`[aria-label^="${squares.slice(3)}, white"]`).waitFor();
}

async function guestMoves(page, squares) {
  await says(page, "Your move");
  await move(page, squares);
}

async function assertFits(page) {
  for (const [width, height] of [
    [640, 280],
    [560, 280],
    [360, 560],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of await page
      .locator("#table, .card .clock, #buttons button, #record > button, #headline")
      .all()) {
      const box = await part.boundingBox();
      const fits =
        box.x >= 0 &&
        box.y >= 0 &&
        box.x + box.width <= width + 0.5 &&
        box.y + box.height <= height + 0.5;
      assert.ok(fits, `${part} is clipped at ${width}×${height}`);
    }
  }
}

try {
  const scanner = await open();
  await says(scanner, "Host to move");
  const page = await open();
  await press(page, "That's me: Guest");
  await host("press Allow phone");
  await says(scanner, "You are watching");
  await scanner.close();

  await hostMoves(page, "e2 e4");
  await guestMoves(page, "e7 e5");
  await host("plies 2");
  await hostMoves(page, "f1 c4");
  await guestMoves(page, "b8 c6");
  await host("plies 4");
  await says(page, "Host to move");
  await assertFits(page);
  await press(page, "One move back");
  await says(page, "After 2. Bc4");
  await page.locator('[aria-label^="b8, black knight"]').waitFor();
  await page.keyboard.press("End");
  await hostMoves(page, "d1 h5");
  await says(page, "Your move");

  const seconds = async () => {
    const [minutes, rest] = (await page.locator("#near .clock").textContent())
      .split(":")
      .map(Number);
    return 60 * minutes + rest;
  };
  const before = await seconds();
  proxy.isCut = true;
  await Promise.all([
    sleep(15000),
    host("expect Paused: Guest is not connected"),
    says(page, "Reconnecting"),
  ]);
  proxy.isCut = false;
  await says(page, "Your move");
  assert.ok((await seconds()) >= before - 3, "the cut has cost time");

  await guestMoves(page, "g8 f6");
  await host("plies 6");
  await host("click h5 f7");
  await says(page, "Host wins");
  assert.equal(await page.locator("#badges b").count(), 2);
  await press(page, "Review");
  await says(page, /Guest: \d+% accuracy/);
  await page.locator("#moves", { hasText: "Nf6??" }).waitFor();
  while (!(await page.locator("#headline").textContent()).includes("Nf6 is a blunder"))
    await press(page, "Next mistake");
  await says(page, "Nf6 lets Host give checkmate at once, with Qxf7#.");
  assert.equal(await page.locator('#figures [data-brush="G"]').count(), 1);
  await assertFits(page);

  for (const [name, start] of [
    ["Save PGN", "[Event "],
    ["Save a picture", "\x89PNG"],
  ]) {
    await press(page, "More");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    assert.ok(readFileSync(await download.path(), "latin1").startsWith(start));
  }
  await press(page, "More");
  await press(page, "Flip the board");
  assert.equal(await page.locator("#near .name").textContent(), "Host");
  assert.deepEqual(complaints, []);
} finally {
  await close();
  proxy.close();
  caddy.once("exit", () => rmSync(folder, { recursive: true, force: true })).kill("SIGKILL");
}
