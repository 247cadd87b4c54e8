// The window's own sounds, which the host sends as bare samples.

import { find, recall, remember } from "./dom.js";

const SAMPLE_RATE = 48000;
const CUES = ["move", "capture", "check", "low-time", "game-end", "call"];

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {Set<string>} */
const asked = new Set();
let isOn = recall("sound") !== "off";

/** @param {string} label */
export function offerSound(label) {
  const button = find("#sound");
  button.textContent = label;
  button.setAttribute("aria-pressed", String(isOn));
  button.addEventListener("click", () => {
    isOn = !isOn;
    remember("sound", isOn ? "on" : "off");
    button.setAttribute("aria-pressed", String(isOn));
  });
  // A browser lets a page make sound only once it has been touched. On iOS a drag counts only as it starts.
  for (const gesture of ["touchstart", "touchend", "pointerup", "keydown"])
    addEventListener(gesture, wake);
}

function wake() {
  context ??= new AudioContext();
  for (const cue of CUES) load(context, cue).catch(() => asked.delete(cue));
  context.resume().catch(() => null);
}

/**
 * @param {AudioContext} audio
 * @param {string} cue
 */
async function load(audio, cue) {
  if (asked.has(cue)) return;
  asked.add(cue);
  const response = await fetch(new URL(`sounds/${cue}`, import.meta.url));
  // A proxy's page of apology would be played as noise.
  if (!response.ok) throw new Error(`${cue} got ${response.status}`);
  const samples = new Float32Array(await response.arrayBuffer());
  const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.copyToChannel(samples, 0);
  sounds.set(cue, buffer);
}

/** @param {string} cue */
export function play(cue) {
  const buffer = sounds.get(cue);
  if (!isOn || !buffer || context?.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
