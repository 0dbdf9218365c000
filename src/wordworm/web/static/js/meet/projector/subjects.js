/** What the projector can show: who has joined, the tables, or the standings. */

import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/messages.js";
import { isInPlay, roundName } from "../round-clock.js";
import { inPoints, meanAnything, nameTag } from "../standings.js";
import { seatsAt } from "../table-card.js";

/** @import { Overview } from "../../game/protocol.js" */
/**
 * `item` is the room that each of the `items` needs, in ems.
 * @typedef {{ title: string, items: HTMLElement[], item: import("./fitting.js").Box }} Slides
 */

const TINTS = 9;
/** In ems: a letter of a name, and a line. */
const [LETTER, LINE] = [0.56, 1.3];

/** Room for all but the very longest names, which are cut short. @param {{ name: string }[]} all */
function widthOfNames(all) {
  const lengths = all.map(({ name }) => name.length).sort((one, other) => one - other);
  const usual = lengths[Math.floor(lengths.length * 0.95)] ?? 0;
  return LETTER * Math.min(14, Math.max(6, usual + 1));
}

/** Each person keeps a colour while others arrive around them. @param {string} id */
function tintOf(id) {
  return `tint-${[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % TINTS}`;
}

/** @type {Record<string, (overview: Overview) => Slides>} */
export const SUBJECTS = {
  people({ entrants }) {
    const here = entrants.filter(({ away }) => !away);
    return {
      title: here.length
        ? tn("{count} person is here", "{count} people are here", here.length)
        : t("Waiting for the first to join…"),
      items: here.map(({ id, name }) => h("li", { class: tintOf(id) }, nameTag(name))),
      item: { width: widthOfNames(here) + 1.3, height: 1.9 },
    };
  },

  tables({ round, tables, entrants }) {
    const seats = Math.max(2, ...tables.map((table) => table.seats.length));
    return {
      title: round ? roundName(round.number) : "",
      items: tables.map((table) =>
        h(
          "li",
          { "data-finished": table.finished },
          h("b", { class: "number" }, table.number),
          seatsAt(table),
        ),
      ),
      item: { width: widthOfNames(entrants) + 5.6, height: seats * LINE + 0.7 },
    };
  },

  standings({ round, standings }) {
    const over = round && !isInPlay(round);
    return {
      title: over ? t("Standings after round {number}", { number: round.number }) : t("Standings"),
      items: standings.map(({ rank, name, points }) =>
        h(
          "li",
          { "data-rank": rank },
          h("b", { class: "number" }, rank),
          nameTag(name),
          h("b", {}, inPoints(points)),
        ),
      ),
      item: { width: widthOfNames(standings) + 5.6, height: 1.75 },
    };
  },
};

/** Those that have something to show, with the one that suits this moment first. @param {Overview} overview */
export function subjectsOf({ round, standings }) {
  const ranked = meanAnything(standings) ? ["standings"] : [];
  if (!round) return ["people", ...ranked];
  return isInPlay(round) ? ["tables", "people", ...ranked] : [...ranked, "tables", "people"];
}
