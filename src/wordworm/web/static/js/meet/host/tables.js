/** The round in play: how far it has come, and every table's scores. */

import { $, h, patch, verbatim } from "../../lib/dom.js";
import { t, tn } from "../../lib/messages.js";
import { leaveFor } from "../../lib/pending.js";
import { showOrders } from "../orders.js";
import { clockIn, isInPlay, roundName } from "../round-clock.js";
import { admitTo } from "../summons.js";
import { seatsAt, tableName } from "../table-card.js";
import { onChoice } from "./choices.js";

/** @import { Overview, MeetTableView } from "../../game/protocol.js" */
/** @import { Host } from "./host.js" */

export class Tables {
  #host;
  #clock = clockIn($("round-clock"));

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    onChoice($("tables"), (table) => leaveFor(admitTo(host.meet, table)));
  }

  render() {
    const host = this.#host;
    const { round, tables, settings } = host.overview;
    patch($("round-title"), round ? roundName(round.number) : t("Before the first round"));
    patch($("round-news"), newsOf(host.overview));
    this.#clock.set(round);
    showOrders(
      $("orders"),
      () => host.overview,
      (route, body) => host.post(route, body),
    );
    const cards = tables.map((table) => card(table, settings.rules.language));
    patch($("tables"), ...cards).hidden = !cards.length;
  }
}

/** @param {Overview} overview */
function newsOf({ round, tables, entrants }) {
  if (isInPlay(round)) {
    const playing = tables.filter(({ finished }) => !finished).length;
    return tn("{count} table is still playing.", "{count} tables are still playing.", playing);
  }
  if (entrants.filter(({ away }) => !away).length < 2) return t("A round needs two people.");
  return round
    ? t("Every table has finished.")
    : t("Start when enough are here. Latecomers can still join.");
}

/** @param {MeetTableView} table @param {string} language */
function card(table, language) {
  const { id, number, finished, last_word } = table;
  const label = t("Watch table {number}", { number });
  return h(
    "li",
    { class: "card", "data-finished": finished },
    h(
      "div",
      { class: "headline" },
      h("h3", {}, tableName(number)),
      h("button", { type: "button", class: "chip", value: id, "aria-label": label }, t("Watch")),
    ),
    seatsAt(table),
    h(
      "p",
      { class: "note name" },
      finished ? t("Finished") : last_word && verbatim(last_word, language),
    ),
  );
}
