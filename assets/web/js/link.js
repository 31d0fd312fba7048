// The table's link, as it is found in the address bar after a chat app has been at it.

const address = location.href.toLowerCase().replaceAll("%23", "#").replaceAll("%20", "");

/** The table's own address, without its key. */
export const tablePath = `/t/${/\/t\/+([a-z0-9]*)/.exec(address.slice(location.origin.length))?.[1] ?? ""}`;

/** @param {string} text */
function keyIn(text) {
  return /#([0-9a-f]{16}|[a-z0-9]*)/.exec(text.toLowerCase())?.[1] ?? "";
}

let key = keyIn(address);
const keysSeen = new Set([key]);

export function tableKey() {
  return key;
}

/** The address bar is what people share, so it is kept clean and up to date. */
export function showKey(newKey = key) {
  key = newKey;
  keysSeen.add(key);
  const clean = key ? `${tablePath}#${key}` : tablePath;
  if (location.href !== location.origin + clean) history.replaceState(history.state, "", clean);
}

/** The first web address in some pasted text. @param {string} text */
export function addressIn(text) {
  return /https?:\/\/\S+\/t\/\S+/i.exec(text)?.[0];
}

// Scanning the table's new code changes only the key, which by itself loads nothing.
addEventListener("hashchange", () =>
  keysSeen.has(keyIn(location.hash)) ? showKey() : location.reload(),
);
