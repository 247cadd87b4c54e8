// The page has the host's board and pieces. It is dark or light as the host has chosen, or else as the phone is.

/** @import { LookChoice } from "./host.js" */
/** @import { Snapshot } from "./types.js" */

const isPhoneLight = matchMedia("(prefers-color-scheme: light)");
/** @type {LookChoice} */
let chosen = "system";

function applyLook() {
  const isLight = chosen === "system" ? isPhoneLight.matches : chosen === "light";
  document.documentElement.classList.toggle("light", isLight);
  const ground = getComputedStyle(document.documentElement).getPropertyValue("--window");
  document.querySelector('[name="theme-color"]')?.setAttribute("content", ground);
}

/** @param {Snapshot} snapshot */
export function showLook({ colors, pieces, look }) {
  for (const [part, color] of Object.entries(colors))
    document.body.style.setProperty(`--${part}`, color);
  for (const drawing of document.querySelectorAll("#art [data-set]"))
    drawing.classList.toggle("unused", drawing.getAttribute("data-set") !== pieces);
  chosen = look;
  applyLook();
}

isPhoneLight.addEventListener("change", applyLook);
applyLook();
