// Keeps the screen on at the table. Browsers allow it only under https.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function ask() {
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  lock?.then((held) => held?.release());
  ask();
}

// The browser lets go whenever the page is hidden.
document.addEventListener("visibilitychange", () => document.hidden || ask());
