// What the owner chooses between matches.

/** @import {Choices, Game, Table} from "../protocol.js" */
import { toast } from "../announce.js";
import { send } from "../connection.js";
import { h } from "../dom.js";
import { fetchGames, gameList } from "../games.js";
import { closeSheet, openSheet } from "../sheet.js";
import { button, caption, choiceRow, iconButton, panel, switchRow } from "../widgets.js";
import { say } from "../words.js";
import { openHouseRules } from "./house_rules.js";

const [FEWEST_SEATS, MOST_SEATS] = [2, 8];

/** @param {Record<string, unknown>} changes */
function setUp(changes) {
  send({ type: "set_up", ...changes });
}

/** @param {Game[]} games */
function openGames(games) {
  openSheet(say("page-choose_a_game"), ({ setup }) => {
    const choose = (/** @type {string} */ game) => {
      closeSheet();
      // Choosing a game starts it afresh, which would wipe the house rules of this one.
      if (game !== setup.game) setUp({ game });
    };
    return [gameList(games, setup.game, choose)];
  });
}

function changeGame() {
  fetchGames().then(openGames, () => toast(say("page-no_host")));
}

/** @param {Table} table */
function computersRow({ setup: { computers }, players }) {
  const step = (/** @type {number} */ by) => () => setUp({ computers: computers + by });
  const canRemove = computers > 0 && players.length > FEWEST_SEATS;
  return h(
    "div.row",
    {},
    caption(say("page-computers"), undefined),
    iconButton("minus", say("page-remove_computer"), step(-1), { disabled: !canRemove }),
    h("output", { "aria-label": say("page-computers") }, String(computers)),
    iconButton("plus", say("page-add_computer"), step(1), {
      disabled: players.length >= MOST_SEATS,
    }),
  );
}

/** @param {Table} table @param {Choices} choices */
export function setupPanel(table, { timers, levels }) {
  const { setup } = table;
  const unranked = [
    h(
      "div.row",
      {},
      caption(say("page-game"), setup.title),
      button(say("page-change_game"), changeGame),
    ),
    h(
      "div.row",
      {},
      caption(say("page-house_rules"), undefined),
      button(say("page-change_rules"), openHouseRules),
    ),
    computersRow(table),
    choiceRow(say("page-their_level"), levels, setup.level, (level) => setUp({ level })),
    choiceRow(say("page-turn_timer"), timers, setup.timer, (timer) => setUp({ timer })),
  ];
  const rankedNote = say("page-ranked_note");
  return panel(
    say("page-set_up"),
    !setup.ranked && unranked,
    switchRow(say("page-ranked"), rankedNote, setup.ranked, (ranked) => setUp({ ranked })),
  );
}
