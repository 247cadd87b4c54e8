// Keeps the screen on during a game. Browsers allow it only over HTTPS.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isWanted = false;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  update();
}

function update() {
  if (isWanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(forget) ?? null;
  } else {
    lock?.then((held) => held?.release());
    forget();
  }
}

function forget() {
  lock = null;
  return null;
}

// A hidden page loses its lock, and WebKit grants one only just after a gesture.
document.addEventListener("visibilitychange", update);
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, update);
