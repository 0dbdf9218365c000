/** A cell in words, for people who hear the board. */

import { around, has, placeOf, same } from "../game/geometry.js";
import { t } from "../lib/messages.js";
import { sentences } from "../lib/text.js";
import { race } from "../race/index.js";

/** @import { Position } from "../game/position.js" */
/** @import { Cell } from "../game/types.js" */
/** @import { Marks } from "./marks.js" */

/**
 * In the order of `around`.
 * @type {((letter: string) => string)[]}
 */
const NEIGHBOURS = [
  // Translators: these six say which letter lies in each direction from a cell.
  (letter) => t("up {letter}", { letter }),
  (letter) => t("up right {letter}", { letter }),
  (letter) => t("down right {letter}", { letter }),
  (letter) => t("down {letter}", { letter }),
  (letter) => t("down left {letter}", { letter }),
  (letter) => t("up left {letter}", { letter }),
];

/**
 * Letter by letter, or IN would be heard as a word.
 * @param {string} fragment
 */
function spelt(fragment) {
  return [...fragment].join("-");
}

/** @param {Position} position @param {Marks} marks @param {Cell} cell */
export function describe(position, marks, cell) {
  const place = placeOf(cell);
  const tile = position.tileAt(place);
  const step = marks.route?.path.findIndex((other) => same(other, cell)) ?? -1;
  const own = position.worms[marks.active ?? -1];
  // Translators: a screen reader says these of a cell, in a list. "slash" is the / key.
  const facts = [
    spelt(position.fragment(cell)) || t("Empty"),
    ...position.worms.map(
      (worm, seat) => same(worm, cell) && t("worm {number}", { number: seat + 1 }),
    ),
    tile &&
      own &&
      !same(own, cell) &&
      race?.wording.whereabouts(race.track.stepsAlong(own, [cell])),
    has(marks.starts ?? [], cell) && t("a word may start here"),
    has(marks.targets ?? [], cell) && t("your worm may go here"),
    has(marks.slots ?? [], place) && t("the tile may go here"),
    has(marks.handles ?? [], place) && t("slash turns this tile"),
    has(marks.pluses ?? [], place) && t("slash brings another tile here"),
    has(marks.offered ?? [], place) && t("choose this to make the word"),
    has(marks.hinted ?? [], place) && t("the hint points here"),
    same(marks.gap, place) && t("the word needs another tile here"),
    has(marks.otherLandings ?? [], cell) && t("the word could end here"),
    step >= 0 && t("step {number} of the word", { number: step + 1 }),
  ];
  const neighbours = around(cell)
    .map((other, at) => position.fragment(other) && NEIGHBOURS[at](spelt(position.fragment(other))))
    .filter(Boolean)
    .join(", ");
  return sentences(
    `${facts.filter(Boolean).join(", ")}.`,
    neighbours ? t("Around it: {neighbours}.", { neighbours }) : t("Around it: nothing."),
    tile && t("Tile {letters}.", { letters: tile.map(spelt).join(", ") }),
  );
}
