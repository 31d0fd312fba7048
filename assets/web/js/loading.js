// Scenery, faces and sounds follow the page one at a time, so that no card waits behind them.

const RETRY_MS = 2000;

/** @type {Set<string>} */
const asked = new Set();
/** Kept, so that the browser keeps them too. @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
let queue = Promise.resolve();

/** One that fails can be asked for again. @param {string} url @param {() => Promise<void>} load */
export function loadInTurn(url, load) {
  if (asked.has(url)) return;
  asked.add(url);
  queue = queue.then(load).catch(() => void asked.delete(url));
}

/** @param {string} url @param {() => void} [then] */
export function loadPicture(url, then) {
  loadInTurn(url, async () => {
    const picture = new Image();
    picture.src = url;
    await picture.decode();
    pictures.set(url, picture);
    then?.();
  });
}

/** @param {string} url */
export function isLoaded(url) {
  return pictures.has(url);
}

/** A picture that the network lost is hidden, and fetched again. @param {Event} event */
function retry({ type, target }) {
  if (!(target instanceof HTMLImageElement)) return;
  target.style.visibility = type === "error" ? "hidden" : "";
  const again = () =>
    target.isConnected && target.setAttribute("src", target.getAttribute("src") ?? "");
  if (type === "error") setTimeout(again, RETRY_MS);
}

document.addEventListener("error", retry, true);
document.addEventListener("load", retry, true);
