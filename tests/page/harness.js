// Phone-sized pages in Chromium. `tests/game/page_script.rs` runs a script with the link, and does each
// line that it prints in the host's window.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const link = process.argv[2];
const window = createInterface({ input: process.stdin, output: process.stdout, terminal: false });
export const host = (order) =>
  window.question(`${order}\n`, { signal: AbortSignal.timeout(60000) });

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ],
});
export const complaints = [];

export async function phone(address, viewport = { width: 360, height: 740 }) {
  const context = await browser.newContext({
    viewport,
    ignoreHTTPSErrors: true,
    hasTouch: true,
    isMobile: true,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(60000);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on(
    "console",
    (message) => /Content Security|Trusted/.test(message.text()) && complaints.push(message.text()),
  );
  page.on(
    "request",
    (request) =>
      request.url().replace("blob:", "").startsWith(new URL(link).origin) ||
      complaints.push(request.url()),
  );
  await page.goto(address);
  return page;
}

export async function close() {
  await browser.close();
  window.close();
}

export const says = (page, text) => page.locator("#status", { hasText: text }).waitFor();

export async function move(page, squares) {
  for (const square of squares.split(" ")) {
    const { x, y, width } = await page.locator(`[data-square=${square}]`).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + width / 2);
  }
}

export async function press(page, name) {
  await page.getByRole("button", { name }).waitFor();
  await sleep(450);
  await page.getByRole("button", { name }).tap();
}
