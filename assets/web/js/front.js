// The front page of a server: choose a game, and get a table for it.

import { toast } from "./announce.js";
import { find, h, patch } from "./dom.js";
import { fetchGames, gameList } from "./games.js";
/** @import {Game} from "./protocol.js" */
import { guardTaps } from "./taps.js";
import { mainButton, masthead } from "./widgets.js";
import { say } from "./words.js";

const UNREACHABLE = say("page-no_server");

/** @type {Game[]} */
let games = [];
/** The game whose table is being made. @type {string | null} */
let chosen = null;

/** @param {HTMLElement} content */
function show(content = gameList(games, chosen, makeTable)) {
  const line = say("page-front");
  patch(find("#screen"), h("div.front", {}, masthead(line), content));
}

async function load() {
  try {
    games = await fetchGames();
    show();
  } catch {
    show(h("div.panel", {}, h("p", {}, UNREACHABLE), mainButton(say("page-try_again"), load)));
  }
}

/** @param {string} game */
async function makeTable(game) {
  if (chosen) return;
  chosen = game;
  show();
  try {
    const response = await fetch("/tables", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ game, grows: true }),
    });
    const answer = await response.json();
    if (response.ok) return location.assign(answer.link);
    toast(answer.text);
  } catch {
    toast(UNREACHABLE);
  }
  chosen = null;
  show();
}

guardTaps();
// Also fires on coming back from a table, when the last choice must be forgotten.
addEventListener("pageshow", () => {
  chosen = null;
  load();
});
