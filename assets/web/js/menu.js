// The bar at the top of every screen at the table, and the menu that it opens.

/** @import {Table} from "./protocol.js" */
import { send } from "./connection.js";
import { h } from "./dom.js";
import { identity, identityForm } from "./identity.js";
import { invitation } from "./lobby/invitation.js";
import { openMoves } from "./moves.js";
import { knocking, me, peopleList } from "./people.js";
import { openRules } from "./rules.js";
import { askFirst, closing, openSheet } from "./sheet.js";
import { button, iconButton } from "./widgets.js";

const LONG_TITLE = 14;

/** @param {Table} table @param {string} note what goes under the game's name */
export function topBar(table, note) {
  const { title } = table.setup;
  const someoneWaits = table.people.some(({ waiting }) => waiting);
  return h(
    "header.top",
    {},
    iconButton("menu", "Menu", () => openSheet("Menu", menu), { "data-news": someoneWaits }),
    h(
      "div.caption",
      {},
      h("h1", { "data-long": title.length > LONG_TITLE }, title),
      h("small", {}, note),
    ),
    iconButton("rules", "Rules", openRules),
    table.phase !== "lobby" && iconButton("moves", "Moves", openMoves),
  );
}

/** @param {Table} table */
function menu(table) {
  const betweenMatches = table.phase === "lobby" || table.phase === "over";
  const canStand = betweenMatches && table.allowed.includes("sit") && me(table)?.wants_seat;
  const stand = closing(() => send({ type: "sit", seated: false }));
  const grave = { "data-grave": true };
  const actions = [
    handOverButton(table),
    table.invitation && button("Invite someone", () => openSheet("Invite someone", invitation)),
    button("Change name or portrait", openRename),
    canStand && button("Give up my seat and watch", stand),
    button("Leave the table", () => askToLeave(table), grave),
    table.allowed.includes("end") && button("End the table", askToEnd, grave),
  ];
  return [knocking(table), peopleList(table), h("div.stack", {}, actions)];
}

/** @param {Table} table */
function handOverButton(table) {
  if (table.phase !== "playing" || !table.allowed.includes("hand_over")) return null;
  const [seat, { name, person, out }] = [table.turn, table.players[table.turn]];
  if (person === null || person === table.you || out) return null;
  const handOver = closing(() => send({ type: "hand_over", seat }));
  return button(`Let a computer play for ${name}`, handOver, { key: seat });
}

function openRename() {
  const rename = closing(() => send({ type: "rename", ...identity() }));
  openSheet("Name and portrait", ({ setup, phase }) => [
    phase !== "lobby" && h("p", {}, "The change shows from the next match on."),
    identityForm("Save", rename, setup.portraits),
  ]);
}

/** @param {Table} table */
function askToLeave({ seat, phase }) {
  const inAMatch = seat !== null && (phase === "playing" || phase === "results");
  const consequence = inAMatch
    ? "You give up your seat in this match."
    : "You can come back with the same link.";
  askFirst("Leave the table?", consequence, "Leave", () => dispatchEvent(new Event("leave-table")));
}

function askToEnd() {
  askFirst("End the table?", "It ends for everyone, and the link stops working.", "End it", () =>
    send({ type: "end" }),
  );
}
