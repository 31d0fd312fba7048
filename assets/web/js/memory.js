// What this device remembers. Where storage is forbidden or full, it lasts as long as the page.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  if (unsaved.has(name)) return unsaved.get(name) ?? null;
  try {
    return localStorage.getItem(`crazy-eights.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string | null} value null forgets it */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`crazy-eights.${name}`);
    else localStorage.setItem(`crazy-eights.${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** The secret by which a host knows this device again. */
export function deviceSecret() {
  const random = crypto.getRandomValues(new Uint8Array(16));
  const secret =
    recall("device") ?? Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("device", secret);
  return secret;
}
