// Who is at the table, and what the owner can do about them.

/** @import {Child} from "./dom.js" */
/** @import {Person, Player, Table} from "./protocol.js" */
import { send } from "./connection.js";
import { h } from "./dom.js";
import { sendOnce } from "./once.js";
import { askFirst, closing } from "./sheet.js";
import { button, caption, iconButton, mainButton, panel, portrait } from "./widgets.js";
import { say } from "./words.js";

/** @param {Table} table */
export function me(table) {
  return table.people.find(({ id }) => id === table.you);
}

/** @param {Person} person */
export function tally({ wins }) {
  return wins > 0 && say("page-matches_won", { wins });
}

/** @param {Person} person @param {Table} table */
function standing(person, table) {
  const watching =
    person.wants_seat && !person.left_out ? say("page-waiting_for_a_seat") : say("page-watching");
  const facts = [
    person.id === table.you && say("page-you"),
    person.owner && person.name !== say("page-host") && say("page-host"),
    person.seat === null && watching,
    !person.present && (person.left_out ? say("page-left_out") : say("page-away")),
    tally(person),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Person} person @param {Table} table */
function personRow(person, table) {
  const { id, name } = person;
  const remove = () =>
    askFirst(
      say("page-ask_to_remove", { name }),
      say("page-removing"),
      say("page-yes_remove"),
      () => send({ type: "remove", person: id }),
    );
  const may = (/** @type {string} */ what) => table.allowed.includes(what) && id !== table.you;
  const ask = (/** @type {string} */ type) => closing(() => send({ type, person: id }));
  const giveTable = () =>
    askFirst(
      say("page-ask_to_give", { name }),
      say("page-giving"),
      say("page-yes_give"),
      ask("give_table"),
    );
  const offers = [
    table.claimable?.includes(id) && button(say("page-its_me"), ask("claim")),
    may("leave_out") &&
      !person.present &&
      person.seat !== null &&
      button(say("page-leave_out"), ask("leave_out")),
  ].filter(Boolean);
  const heir = may("give_table") && person.present && person.wants_seat;
  return h(
    "li.row",
    {
      key: id,
      "data-absent": !person.present,
      "data-seat": table.phase === "lobby" ? person.seat : null,
    },
    h("span.face.body", {}, portrait(person.portrait)),
    caption(name, standing(person, table)),
    offers[0],
    heir && iconButton("crown", say("page-give_table", { name }), giveTable),
    may("remove") && iconButton("close", say("page-remove", { name }), remove),
  );
}

/** @param {Player} player */
function computerRow({ name, portrait: face, level }) {
  const note = say("page-computer", { level: say(`names-level-${level}`) });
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
      caption(name, say("page-asks_to_join")),
      mainButton(say("page-let_in"), () => send({ type: "let_in", person: id })),
      iconButton("close", say("page-turn_away", { name }), () =>
        send({ type: "remove", person: id }),
      ),
    );
  const rows = table.people.filter(({ waiting }) => waiting).map(row);
  return rows.length > 0 && panel(say("page-at_the_door"), h("ul.people", {}, rows));
}

/** Takes a seat back or asks for one, if there is one to ask for. @param {Table} table */
export function seatButton(table) {
  if (!table.allowed.includes("sit")) return null;
  const sit = (/** @type {boolean} */ seated) => sendOnce({ type: "sit", seated });
  if (table.seat !== null && table.players[table.seat].out && table.phase !== "over") {
    return mainButton(say("page-take_seat_back"), sit(true));
  }
  if (table.seat !== null && me(table)?.wants_seat) return null;
  if (me(table)?.wants_seat) {
    return button(
      table.phase === "lobby" ? say("page-just_watch") : say("page-sit_out"),
      sit(false),
    );
  }
  return mainButton(
    table.phase === "lobby" ? say("page-take_a_seat") : say("page-play_next"),
    sit(true),
  );
}

/** @param {Table} table @returns {Child} */
export function ladder(table) {
  if (!table.ladder?.length) return null;
  const headings = ["name", "played", "won", "rating"].map((id) =>
    h("th", {}, say(`page-ladder.${id}`)),
  );
  const rows = table.ladder.map(({ name, played, won, rating }) => {
    const cells = [name, played, won, Math.round(rating)].map((cell) => h("td", {}, String(cell)));
    return h("tr", {}, cells);
  });
  const head = h("thead", {}, h("tr", {}, headings));
  return panel(say("page-ladder"), h("table.ladder", {}, head, h("tbody", {}, rows)));
}
