// What the owner chooses between matches.

/** @import {Choices, Game, Table} from "../protocol.js" */
import { toast } from "../announce.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { fetchGames, gameList } from "../games.js";
import { closeSheet, openSheet } from "../sheet.js";
import { button, caption, choiceRow, iconButton, panel, switchRow } from "../widgets.js";
import { openHouseRules } from "./house_rules.js";

const [FEWEST_SEATS, MOST_SEATS] = [2, 8];

/** @param {Record<string, unknown>} changes */
function setUp(changes) {
  send({ type: "set_up", ...changes });
}

/** @param {Game[]} games */
function openGames(games) {
  const choose = (/** @type {string} */ game) => {
    closeSheet();
    setUp({ game });
  };
  openSheet("Choose a game", ({ setup }) => [gameList(games, setup.game, choose)]);
}

function changeGame() {
  fetchGames().then(openGames, () => toast("Can't reach the host. Try again."));
}

/** @param {Table} table */
function computersRow({ setup: { computers }, players }) {
  const step = (/** @type {number} */ by) => () => setUp({ computers: computers + by });
  const canRemove = computers > 0 && players.length > FEWEST_SEATS;
  return h(
    "div.row",
    {},
    caption("Computers", undefined),
    iconButton("minus", "Remove a computer", step(-1), { disabled: !canRemove }),
    h("output", { "aria-label": "Computers" }, String(computers)),
    iconButton("plus", "Add a computer", step(1), { disabled: players.length >= MOST_SEATS }),
  );
}

/** @param {Table} table @param {Choices} choices */
export function setupPanel(table, { timers, levels }) {
  const { setup } = table;
  const unranked = [
    h("div.row", {}, caption("Game", setup.title), button("Change game", changeGame)),
    h("div.row", {}, caption("House rules", undefined), button("Change rules", openHouseRules)),
    computersRow(table),
    choiceRow("Their level", levels, setup.level, (level) => setUp({ level })),
  ];
  const rankedNote = "Race with no computers, counted on this table's ladder.";
  return panel(
    "Set up",
    !setup.ranked && unranked,
    choiceRow("Turn timer", timers, setup.timer, (timer) => setUp({ timer })),
    switchRow("Ranked", rankedNote, setup.ranked, (ranked) => setUp({ ranked })),
  );
}
