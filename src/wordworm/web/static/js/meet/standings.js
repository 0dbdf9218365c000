/** The standings, as the rows of `parts/meet-standings.html`. */

import { $, h, patch } from "../lib/dom.js";
import { locale } from "../lib/messages.js";

/** @import { Standing } from "../game/protocol.js" */

/** A third of a point is a usual share at a table of four. @param {number} points */
export function inPoints(points) {
  return points.toLocaleString(locale, { maximumFractionDigits: 2 });
}

/** Until a game has ended, everyone is first. @param {Standing[]} standings */
export function meanAnything(standings) {
  return standings.some(({ games }) => games > 0);
}

/** @param {string} name */
export function nameTag(name) {
  return h("bdi", { class: "name", translate: "no" }, name);
}

/** @param {Standing[]} standings @param {Standing["entrant"]} [reader] whose row to mark */
export function showStandings(standings, reader) {
  $("ranking").hidden = !meanAnything(standings);
  const rows = standings.map(({ rank, entrant, name, points, wins, opponents, score, games }) =>
    h(
      "tr",
      { "aria-current": entrant === reader && "true" },
      h("td", {}, rank),
      h("th", { scope: "row" }, nameTag(name)),
      ...[points, wins, opponents, score, games].map((figure) => h("td", {}, inPoints(figure))),
    ),
  );
  patch($("standings-rows"), ...rows);
}
