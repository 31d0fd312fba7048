// What the table has to tell or ask this person. It stays, one thing at a time, until answered.

/** @import {Child} from "./dom.js" */
/** @import {Person, Table} from "./protocol.js" */
import { send } from "./connection.js";
import { h } from "./dom.js";
import { sendOnce } from "./once.js";
import { me } from "./people.js";
import { button, mainButton } from "./widgets.js";
import { say } from "./words.js";

/** The absent people whom this person has said they aren't. @type {Set<number>} */
const someoneElse = new Set();

/** @param {string} text @param {Child[]} answers */
function note(text, ...answers) {
  return h(
    "div.attention",
    { key: text, role: "status" },
    h("p", {}, text),
    h("div.buttons", {}, answers),
  );
}

/** A namesake is asked at once, and so is anyone who arrives in a match. @param {Table} table */
function likelySelf(table) {
  const plain = (/** @type {Person | undefined} */ one) =>
    one?.name.toLowerCase().replace(/ \d+$/, "");
  const absent = table.people.filter(
    ({ id }) => table.claimable?.includes(id) && !someoneElse.has(id),
  );
  const namesake = absent.find((person) => plain(person) === plain(me(table)));
  return namesake ?? (table.seat === null ? absent[0] : undefined);
}

/** @param {Table} table @returns {Child} */
export function attention(table) {
  const [claim, notice, self] = [table.claims?.[0], table.notices?.[0], likelySelf(table)];
  if (claim) {
    const judge = (/** @type {boolean} */ so) =>
      sendOnce({ type: "judge_claim", person: claim.person, true: so });
    return note(
      claim.text,
      button(say("page-no"), judge(false)),
      mainButton(say("page-yes"), judge(true)),
    );
  }
  if (table.claiming) {
    const cancel = button(say("page-cancel"), sendOnce({ type: "claim", person: null }));
    return note(say("page-claiming"), cancel);
  }
  if (self) {
    const decline = () => {
      someoneElse.add(self.id);
      dispatchEvent(new Event("redraw"));
    };
    const ask = mainButton(say("page-its_me"), () => send({ type: "claim", person: self.id }));
    return note(say("page-are_you", { name: self.name }), button(say("page-no"), decline), ask);
  }
  return (
    notice &&
    note(notice.text, button(say("page-got_it"), sendOnce({ type: "read", notice: notice.kind })))
  );
}

/** Ways to go on without whoever is holding the table up. @param {Table} table */
export function goOnButtons({ stalling = [], players, paused, allowed }) {
  if (paused && allowed.includes("pause")) {
    return [mainButton(say("page-go_on"), sendOnce({ type: "pause", paused: false }))];
  }
  return stalling.slice(0, 1).map((seat) => {
    const label = say("page-hand_over", { name: players[seat].name });
    return button(label, sendOnce({ type: "hand_over", seat }), {
      key: `mind ${seat}`,
      "data-wordy": true,
    });
  });
}
