// The table before a match.

import { attention } from "../attention.js";
import { h } from "../dom.js";
import { topBar } from "../menu.js";
/** @import {Table} from "../protocol.js" */
import { sendOnce } from "../once.js";
import { knocking, ladder, peopleList, seatButton } from "../people.js";
import { reactButton } from "../reactions.js";
import { rulesInBrief } from "../rules.js";
import { mainButton, panel } from "../widgets.js";
import { say } from "../words.js";
import { invitation } from "./invitation.js";
import { setupPanel } from "./setup.js";

/** @param {Table} table */
export function lobbyScreen(table) {
  const { setup, choices, allowed } = table;
  const count = { count: table.players.length };
  const who = [
    knocking(table),
    table.invitation && panel(say("page-invite"), invitation(table)),
    panel(say("page-at_the_table"), peopleList(table)),
    ladder(table),
  ];
  const what = [
    choices && allowed.includes("set_up") && setupPanel(table, choices),
    panel(say("page-rules_in_force"), rulesInBrief(setup)),
  ];
  const start =
    allowed.includes("start") && mainButton(say("page-start"), sendOnce({ type: "start" }));
  const buttons = h("div.buttons", {}, seatButton(table), start, reactButton());
  return h(
    "div.page.lobby",
    {},
    topBar(table, setup.ranked ? say("page-ranked_players", count) : say("page-players", count)),
    attention(table),
    h("div.columns", {}, h("div.stack", {}, who), h("div.stack", {}, what)),
    h("footer.dock", {}, h("p", {}, table.prompt), buttons),
  );
}
