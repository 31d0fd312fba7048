// The table before a match.

import { h } from "../dom.js";
import { topBar } from "../menu.js";
/** @import {Table} from "../protocol.js" */
import { sendOnce } from "../once.js";
import { knocking, ladder, peopleList, seatButton } from "../people.js";
import { reactButton } from "../reactions.js";
import { rulesInBrief } from "../rules.js";
import { counted, mainButton, panel } from "../widgets.js";
import { invitation } from "./invitation.js";
import { setupPanel } from "./setup.js";

/** @param {Table} table */
export function lobbyScreen(table) {
  const { setup, choices, allowed } = table;
  const who = [
    knocking(table),
    table.invitation && panel("Invite", invitation(table)),
    panel("At the table", peopleList(table)),
    ladder(table),
  ];
  const what = [
    choices && allowed.includes("set_up") && setupPanel(table, choices),
    panel("Rules in force", rulesInBrief(setup)),
  ];
  const start = allowed.includes("start") && mainButton("Start", sendOnce({ type: "start" }));
  const buttons = h("div.buttons", {}, seatButton(table), start, reactButton());
  return h(
    "div.page.lobby",
    {},
    topBar(table, `${setup.ranked ? "Ranked · " : ""}${counted(table.players.length, "player")}`),
    h("div.columns", {}, h("div.stack", {}, who), h("div.stack", {}, what)),
    h("footer.dock", {}, h("p", {}, table.prompt), buttons),
  );
}
