// Who is at the table, and what the owner can do about them.

/** @import {Child} from "./dom.js" */
/** @import {Person, Player, Table} from "./protocol.js" */
import { send } from "./connection.js";
import { h } from "./dom.js";
import { sendOnce } from "./once.js";
import { askFirst } from "./sheet.js";
import {
  button,
  capitalized,
  caption,
  iconButton,
  mainButton,
  panel,
  portrait,
} from "./widgets.js";

/** @param {Table} table */
export function me(table) {
  return table.people.find(({ id }) => id === table.you);
}

/** @param {Person} person */
export function tally({ wins }) {
  return wins > 0 && `${wins} ${wins === 1 ? "match" : "matches"} won`;
}

/** @param {Person} person @param {Table} table */
function standing(person, table) {
  const watching = person.wants_seat ? "Waiting for a seat" : "Watching";
  const facts = [
    person.id === table.you && "You",
    person.owner && "Host",
    person.seat === null && watching,
    !person.present && "Away",
    tally(person),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Person} person @param {Table} table */
function personRow(person, table) {
  const { id, name } = person;
  const remove = () =>
    askFirst(`Remove ${name}?`, "The link changes, so the old one lets no one in.", "Remove", () =>
      send({ type: "remove", person: id }),
    );
  const removable = table.allowed.includes("remove") && id !== table.you;
  return h(
    "li.row",
    { key: id, "data-absent": !person.present },
    portrait(person.portrait),
    caption(name, standing(person, table)),
    removable && iconButton("close", `Remove ${name}`, remove),
  );
}

/** @param {Player} player */
function computerRow({ name, portrait: face, level }) {
  const note = `Computer · ${capitalized(level ?? "")}`;
  return h("li.row", { key: `computer ${name}` }, portrait(face), caption(name, note));
}

/** @param {Table} table */
export function peopleList(table) {
  const admitted = table.people.filter(({ waiting }) => !waiting);
  const rows = (/** @type {boolean} */ seated) =>
    admitted.filter(({ seat }) => (seat !== null) === seated).map((p) => personRow(p, table));
  const computers = table.players.filter(({ person }) => person === null).map(computerRow);
  return h("ul.people", {}, rows(true), computers, rows(false));
}

/** Those who wait for the owner to let them in. @param {Table} table @returns {Child} */
export function knocking(table) {
  const row = (/** @type {Person} */ { id, name, portrait: face }) =>
    h(
      "li.row",
      { key: id },
      portrait(face),
      caption(name, "Asks to join"),
      mainButton("Let in", () => send({ type: "let_in", person: id })),
      iconButton("close", `Turn ${name} away`, () => send({ type: "remove", person: id })),
    );
  const rows = table.people.filter(({ waiting }) => waiting).map(row);
  return rows.length > 0 && panel("At the door", h("ul.people", {}, rows));
}

/** Takes a seat back or asks for one, if there is one to ask for. @param {Table} table */
export function seatButton(table) {
  if (!table.allowed.includes("sit")) return null;
  const sit = (/** @type {boolean} */ seated) => sendOnce({ type: "sit", seated });
  if (table.seat !== null && table.players[table.seat].out && table.phase !== "over") {
    return mainButton("Take my seat back", sit(true));
  }
  if (table.seat !== null && me(table)?.wants_seat) return null;
  if (me(table)?.wants_seat) {
    return button(table.phase === "lobby" ? "Just watch" : "Sit out the next match", sit(false));
  }
  return mainButton(table.phase === "lobby" ? "Take a seat" : "Play in the next match", sit(true));
}

/** @param {Table} table @returns {Child} */
export function ladder(table) {
  if (!table.ladder?.length) return null;
  const headings = ["Name", "Played", "Won", "Rating"].map((text) => h("th", {}, text));
  const rows = table.ladder.map(({ name, played, won, rating }) => {
    const cells = [name, played, won, Math.round(rating)].map((cell) => h("td", {}, String(cell)));
    return h("tr", {}, cells);
  });
  const head = h("thead", {}, h("tr", {}, headings));
  return panel("Ladder", h("table.ladder", {}, head, h("tbody", {}, rows)));
}
