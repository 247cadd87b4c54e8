// Plays Black on a phone-sized page.

import assert from "node:assert/strict";
import { close, complaints, host, link, phone } from "./harness.js";

const page = await phone(link);
const says = (text, on = page) => on.locator("#status", { hasText: text }).waitFor();
const shows = (label) => page.locator(`[aria-label^="${label}"]`).waitFor();

async function centre(square) {
  const { x, y, width } = await page.locator(`[data-square=${square}]`).boundingBox();
  return { x: x + width / 2, y: y + width / 2 };
}

async function tap(squares) {
  for (const square of squares.split(" ")) {
    const { x, y } = await centre(square);
    await page.touchscreen.tap(x, y);
  }
}

async function drag(from, to) {
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [await centre(from)],
  });
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [await centre(to)],
  });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function press(name) {
  await page.getByRole("button", { name }).waitFor();
  // A button that has only just come takes no tap.
  await page.waitForTimeout(450);
  await page.getByRole("button", { name }).tap();
}

async function hostMoves(squares) {
  await host(`click ${squares}`);
  await says("Your move");
}

try {
  await says("<i>Host</i> to move");
  assert.equal(await page.locator("i", { hasText: "Host" }).count(), 0);
  assert.ok((await centre("e8")).y > (await centre("e1")).y, "the guest's side is below");
  const stranger = await phone(`${new URL(link).origin}/#${"0".repeat(32)}`);
  await says("This link does not work", stranger);
  assert.equal(await stranger.locator("[data-square]").count(), 0);

  await page.locator("#own-name").fill("Guest");
  await host("expect Guest");

  await hostMoves("e2 e4");
  await tap("f7");
  assert.equal(await page.locator(".dot").count(), 2);
  await tap("f5");
  await host("expect e4 f5");

  await says("to move");
  await tap("f5 e4");
  assert.equal(await page.locator(".premove").count(), 2);
  await host("click f2 f3");
  await host("expect f3 fxe4");

  await says("to move");
  await tap("e4 d3");
  await host("click a2 a3");
  await says("Your premove was no longer legal");
  await tap("d8 d5");
  await says("The way is blocked by the pawn on d7.");
  assert.equal(await page.locator("#figures path").count(), 1);
  await drag("e4", "f3");
  await host("expect a3 exf3");

  await page.context().setOffline(true);
  await host("click a3 a4");
  await page.context().setOffline(false);
  await shows("a4, white pawn");
  await page.reload();
  await says("Your move");
  await page.locator("[data-square=f3]").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await host("expect a4 fxg2");

  await host("restart now");
  await says("Paused");
  await press("Resume");
  await says("to move");
  await hostMoves("a4 a5");
  await tap("g2");
  // On a busy machine the two taps would be too far apart, so the page's time stands still for them.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await tap("h1 h1");
  await page.evaluate(() => Reflect.deleteProperty(performance, "now"));
  assert.equal(await page.locator("#promotion button").count(), 4, "a double tap picks nothing");
  await page.getByRole("button", { name: "knight" }).tap();
  await host("expect gxh1=N");
  await shows("h1, black knight");
  assert.equal(
    await page.locator("#announcement").textContent(),
    "Guest: pawn from g2 takes rook on h1. It becomes a knight.",
  );

  for (const [width, height] of [
    [360, 740],
    [740, 360],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const fits = () =>
      document.documentElement.scrollWidth <= innerWidth &&
      document.documentElement.scrollHeight <= innerHeight;
    assert.ok(await page.evaluate(fits), `it scrolls at ${width}×${height}`);
  }

  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole("button", { name: "Take back" }).focus();
  await page.keyboard.press("Enter");
  await says("Guest asks to take back");
  assert.ok(await page.getByRole("button", { name: "Resign" }).isVisible());
  assert.equal(await page.locator("[data-square]:focus").count(), 1);
  await host("press Decline");
  await says("declines the takeback");

  await tap("a7 a6");
  assert.equal(await page.locator(".premove").count(), 2);
  await press("Take back");
  await host("press Accept");
  await shows("g2, black pawn");
  assert.equal(await page.locator(".premove").count(), 0);
  await press("Resign");
  await says("Resign this game?");
  await press("Resign");
  await host("expect Guest resigned.");
  await says("Guest resigned.");
  await drag("d1", "d3");
  await press("Rematch");
  await host("press Decline");
  await says(/declines the rematch\. Guest resigned\./);
  await host("press New game");
  await host("press Play");
  await says("The invitation has ended");
  assert.deepEqual(complaints, []);
} finally {
  await close();
}
