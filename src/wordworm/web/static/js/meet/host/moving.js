/** Moving someone to another table, or swapping them with someone who sits at one. */

import { ask } from "../../lib/dialogs.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { toast } from "../../lib/notices.js";
import { isolated, listed } from "../../lib/text.js";
import { tableName } from "../table-card.js";

/** @import { EntrantView, MeetTableView } from "../../game/protocol.js" */
/** @import { Host } from "./host.js" */

const MOST_SEATS = 6;

/** @param {MeetTableView} table */
function stillAt({ seats }) {
  return seats.flatMap(({ entrant, name, out }) => (name === null || out ? [] : { entrant, name }));
}

/** @param {Host} host @param {EntrantView} entrant */
export async function offerMove(host, entrant) {
  const { tables, round } = host.overview;
  const own = tables.find(({ id }) => id === entrant.table);
  const others = tables.filter((table) => table !== own && !table.finished);
  const leavesEnough = !own || own.finished || stillAt(own).length > 2;
  const joins = others
    .filter((table) => leavesEnough && stillAt(table).length < MOST_SEATS)
    .map((table) => {
      const names = listed(stillAt(table).map(({ name }) => isolated(name)));
      return option({ table: table.id }, `${tableName(table.number)} · ${names}`);
    });
  const swaps = others.flatMap((table) =>
    stillAt(table).map(({ entrant: swap_with, name }) =>
      option({ swap_with, table: table.id }, `${isolated(name)} · ${tableName(table.number)}`),
    ),
  );
  if (!joins.length && !swaps.length) return toast(t("No other table is still playing."));

  const select = h(
    "select",
    {},
    joins.length > 0 && h("optgroup", { label: t("Join a table") }, ...joins),
    swaps.length > 0 && h("optgroup", { label: t("Swap places with") }, ...swaps),
  );
  const body = [
    h("label", {}, t("Where to"), select),
    h("p", {}, t("The tables that change start again, and lose the scores that they have now.")),
  ];
  const stands = () => host.overview.round?.number === round?.number;
  if (await ask(t("Move {name}", { name: isolated(entrant.name) }), body, t("Move"), stands))
    await host.post(`/entrants/${entrant.id}/move`, JSON.parse(select.value));
}

/** @param {object} move @param {string} label */
function option(move, label) {
  return h("option", { value: JSON.stringify(move) }, label);
}
