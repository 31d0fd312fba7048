// The end of a round or a match: every hand, the scores, and what comes next.

/** @import {Result, Table} from "./protocol.js" */
import { timerBar } from "./clocks.js";
import { h } from "./dom.js";
import { topBar } from "./menu.js";
import { sendOnce } from "./once.js";
import { knocking, ladder, me, seatButton, tally } from "./people.js";
import { reactButton } from "./reactions.js";
import { button, caption, cardPicture, icon, mainButton, portrait } from "./widgets.js";
import { listed, say } from "./words.js";

const CONFETTI = 28;

/** @param {Table} table @param {Result} result @param {number} seat */
function standing(table, result, seat) {
  const player = table.players[seat];
  const person = table.people.find(({ id }) => id === player.person);
  const faces = result.faces[seat];
  const points = String(table.setup.options.match).endsWith("points") ? result.points[seat] : 0;
  const facts = [
    seat === table.seat && say("page-you"),
    faces.length
      ? say("page-penalty", { penalty: result.penalties[seat] })
      : say("page-no_cards_left"),
    table.phase === "over" && person && tally(person),
  ];
  const ready =
    person?.ready &&
    h("span.ready", { role: "img", "aria-label": say("page-ready") }, icon("check"));
  const cards = faces.map((face) => h("span", {}, cardPicture(face)));
  return h(
    "li.standing",
    { key: seat, "data-seat": seat, "data-won": result.winners.includes(seat) },
    h("b.place", {}, String(result.places[seat])),
    h("span.face", {}, portrait(player.portrait), ready),
    caption(player.name, facts.filter(Boolean).join(" · ")),
    h("span.score", {}, h("b", {}, result.scores[seat]), points > 0 && h("em", {}, `+${points}`)),
    cards.length > 0 && h("div.left-over", {}, cards),
  );
}

function confetti() {
  // Steps that share no factor with the ranges scatter the pieces the same way at each update.
  const pieces = Array.from({ length: CONFETTI }, (_, index) =>
    h("i", { style: `left: ${(index * 37) % 100}%; animation-delay: ${(index * 53) % 900}ms` }),
  );
  return h("div.confetti", { "aria-hidden": true }, pieces);
}

/** @param {Table} table */
function readiness({ people, you }) {
  const ready = people.filter((person) => person.ready);
  if (ready.some(({ id }) => id === you)) {
    const awaited = people.filter((person) => person.seat !== null && !person.ready);
    if (!awaited.length) return say("page-waiting_for_another");
    return say("page-waiting_for", { names: listed(awaited.map(({ name }) => name)) });
  }
  return (
    ready.length > 0 && say("page-those_ready", { names: listed(ready.map(({ name }) => name)) })
  );
}

/** @param {Table} table */
function nextSteps(table) {
  const { allowed, phase } = table;
  const ready = me(table)?.ready;
  const label = phase === "over" ? say("page-play_again") : say("page-next_round");
  const canStart = ready && allowed.includes("start");
  return [
    allowed.includes("set_up") && button(say("page-change_game"), sendOnce({ type: "set_up" })),
    seatButton(table),
    allowed.includes("ready") &&
      !ready &&
      mainButton(label, sendOnce({ type: "ready" }), { key: "ready" }),
    canStart && mainButton(say("page-start_now"), sendOnce({ type: "start" }), { key: "start" }),
    reactButton(),
  ];
}

/** @param {Table} table @param {Result} result */
export function resultsScreen(table, result) {
  const seats = [...table.players.keys()].sort((a, b) => result.places[a] - result.places[b]);
  const winners = result.winners.map((seat) => portrait(table.players[seat].portrait));
  const won = table.seat !== null && result.winners.includes(table.seat);
  const verdict = h(
    "div.verdict",
    {},
    h("div.winners", {}, winners),
    h("h2", {}, result.heading),
    h("p", {}, result.reason),
  );
  const rows = seats.map((seat) => standing(table, result, seat));
  const details = [knocking(table), h("ol.panel.standings", {}, rows), ladder(table)];
  const buttons = h("div.buttons", {}, nextSteps(table));
  return h(
    "div.page.results",
    {},
    topBar(
      table,
      table.phase === "over"
        ? say("page-match_over")
        : say("page-round", { round: table.round + 1 }),
    ),
    won && confetti(),
    h("div.columns", {}, verdict, h("div.stack", {}, details)),
    h("footer.dock", {}, timerBar(), h("p", {}, readiness(table)), buttons),
  );
}
