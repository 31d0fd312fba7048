// The table's link, as a code to scan and as text to send.

/** @import {Table} from "../protocol.js" */
import { toast } from "../announce.js";
import { drawing, h } from "../dom.js";
import { button } from "../widgets.js";
import { say } from "../words.js";

// Scanners need a blank margin of four modules.
const MARGIN = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * MARGIN;
  const code = drawing("modules", `${-MARGIN} ${-MARGIN} ${side} ${side}`, runs.join(""));
  return h("div.qr", { role: "img", "aria-label": say("page-qr_code") }, code);
}

/** @param {Event} event */
function copyLink({ target }) {
  const field = /** @type {Element} */ (target).closest(".invitation")?.querySelector("input");
  field?.select();
  field?.setSelectionRange(0, field.value.length);
  // The newer clipboard needs https, which a laptop on the Wi-Fi doesn't have.
  toast(document.execCommand("copy") ? say("page-copied") : say("page-not_copied"));
}

/** @param {Table} table */
export function invitation({ invitation }) {
  if (!invitation) return null;
  const { link, qr } = invitation;
  const details = [
    h("p", {}, say("page-scan")),
    h("input", { key: link, readonly: true, value: link, "aria-label": say("page-link") }),
    button(say("page-copy"), copyLink),
  ];
  return [h("div.invitation", {}, qrCode(qr), h("div.stack", {}, details))];
}
