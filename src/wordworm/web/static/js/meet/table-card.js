/** One of a round's tables at a glance, for the host and for the projector. */

import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { badge } from "../table/parts/badge.js";
import { nameTag } from "./standings.js";

/** @import { MeetSeatView, MeetTableView } from "../game/protocol.js" */

/** @param {number} number */
export function tableName(number) {
  return t("Table {number}", { number });
}

/** @param {MeetTableView} table */
export function seatsAt({ seats, finished }) {
  const rows = seats.map((seat, at) =>
    h(
      "li",
      {
        class: `seat-${at}`,
        "data-marked": finished ? seat.place === 1 : seat.awaited,
        "data-out": seat.out,
      },
      badge(at),
      seat.name === null ? h("span", { class: "name" }, t("Removed")) : nameTag(seat.name),
      h("span", { class: "unseen" }, stateOf(seat, finished)),
      finished && seat.place === 1 && h("span", { class: "star", "aria-hidden": "true" }),
      h("b", {}, seat.score),
    ),
  );
  return h("ol", { class: "sitters" }, ...rows);
}

/** @param {MeetSeatView} seat @param {boolean} finished */
function stateOf({ out, place, awaited }, finished) {
  if (out) return t("resigned");
  return finished ? place === 1 && t("winner") : awaited && t("to play");
}
