// The games to choose from.

/** @import {Game} from "./protocol.js" */
import { h } from "./dom.js";
import { cardPicture } from "./widgets.js";

/** @returns {Promise<Game[]>} */
export async function fetchGames() {
  const response = await fetch("/games");
  if (!response.ok) throw new Error(`The games were refused with ${response.status}.`);
  return response.json();
}

/** @param {Game[]} games @param {string | null} current @param {(id: string) => void} choose */
export function gameList(games, current, choose) {
  const tile = (/** @type {Game} */ { id, name, where, pitch, cards }) => {
    const fan = cards.slice(0, 3).map((face) => cardPicture(face, "", true));
    return h(
      "button.game",
      { key: id, type: "button", "aria-current": id === current, onclick: () => choose(id) },
      h("span.fan", {}, fan),
      h("span.caption", {}, h("b", {}, name), h("em", {}, where), h("small", {}, pitch)),
    );
  };
  return h("div.games", {}, games.map(tile));
}
