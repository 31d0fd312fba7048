// The end of a round or a match: every hand, the scores, and what comes next.

/** @import {Result, Table} from "./protocol.js" */
import { attention, goOnButtons } from "./attention.js";
import { timerBar } from "./clocks.js";
import { h } from "./dom.js";
import { topBar } from "./menu.js";
import { sendOnce } from "./once.js";
import { knocking, ladder, me, seatButton, tally } from "./people.js";
import { reactButton } from "./reactions.js";
import {
  button,
  caption,
  cardPicture,
  figure,
  icon,
  mainButton,
  nameTag,
  portrait,
} from "./widgets.js";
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
    table.levels && say("page-level", { level: table.levels[seat].level }),
    !faces.length && say("page-no_cards_left"),
    faces.length > 0 &&
      !table.setup.one_round &&
      say("page-penalty", { penalty: result.penalties[seat] }),
    table.phase === "over" && person && tally(person),
  ];
  const ready =
    person?.ready &&
    h("span.ready", { role: "img", "aria-label": say("page-ready") }, icon("check"));
  const cards = faces.map((face) => h("span", {}, cardPicture(face)));
  return h(
    "li.standing",
    { key: seat, "data-seat": seat, "data-won": result.winners.includes(seat) },
    h("b.rank", {}, String(result.places[seat])),
    h("span.face.body", {}, portrait(player.portrait), ready),
    caption(player.name, facts.filter(Boolean).join(" · ")),
    h("span.score", {}, h("b", {}, result.figures[seat]), points > 0 && h("em", {}, `+${points}`)),
    cards.length > 0 && h("div.left-over", {}, cards),
  );
}

/** A match's first three, or a round's winners. @param {Table} table @param {Result} result @param {number[]} seats best first */
function podium({ phase, players }, { winners, places }, seats) {
  const shown = phase === "over" ? seats.slice(0, 3) : winners.slice(0, 3);
  const steps = shown.map((seat, nth) => {
    const won = winners.includes(seat);
    const step =
      phase === "over" &&
      h(
        "span.step",
        { "data-place": Math.min(3, places[seat]) },
        h("b", {}, `${places[seat]}`),
        nameTag(players[seat].name),
      );
    const style = `order: ${shown.length > 2 && nth === 1 ? -1 : nth}`;
    return h(
      "div",
      { key: seat, "data-won": won, style },
      figure(players[seat].portrait, won ? "cheer" : "sad"),
      step,
    );
  });
  return h("div.podium", { "aria-hidden": true }, steps);
}

/** @param {Table} table @param {Result} result */
function honors({ players }, result) {
  const rows = result.honors.map(({ seat, title, text }) =>
    h(
      "li.row",
      {},
      portrait(players[seat].portrait),
      caption(title, `${players[seat].name} · ${text}`),
    ),
  );
  return rows.length > 0 && h("ul.panel.honors", {}, rows);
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
  const canStart = allowed.includes("start") && !allowed.includes("ready");
  return [
    allowed.includes("set_up") && button(say("page-change_game"), sendOnce({ type: "set_up" })),
    seatButton(table),
    ...goOnButtons(table),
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
  const won = table.seat !== null && result.winners.includes(table.seat);
  const verdict = h(
    "div.verdict",
    {},
    podium(table, result, seats),
    h("h2", {}, result.heading),
    h("p", {}, result.reason),
  );
  const rows = seats.map((seat) => standing(table, result, seat));
  const details = [
    knocking(table),
    h("ol.panel.standings", {}, rows),
    honors(table, result),
    ladder(table),
  ];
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
    attention(table),
    won && confetti(),
    h("div.columns", {}, verdict, h("div.stack", {}, details)),
    h(
      "footer.dock",
      { "data-read-first": true },
      timerBar(),
      h("p", {}, readiness(table)),
      buttons,
    ),
  );
}
