/** What is drawn on the board to guide a player: targets, routes and handles. */

import { between, centre, polar } from "../game/geometry.js";
import { svg } from "../lib/dom.js";
import { at, hexagon, line, TILE } from "./shapes.js";

/** @import { Cell, Place } from "../game/types.js" */

/**
 * @typedef {object} Route
 * @property {Cell[]} path
 * @property {number} seat
 * @property {"live" | "past" | "spent"} kind a spent route is used up, refused or fallen
 */

/**
 * @typedef {object} Marks
 * @property {number} [active] the seat whose turn it is
 * @property {Cell[]} [starts] where a word may start
 * @property {Cell[]} [targets] where the worm may be put, or crawl
 * @property {Place[]} [slots] where the drawn tile may be laid
 * @property {Place[]} [lifted] tiles that are being moved
 * @property {Place} [picked] the first tile of a swap
 * @property {Place[]} [hinted] what a hint points at
 * @property {Place[]} [handles] tiles that may be turned
 * @property {Place[]} [pluses] tiles that could give way to the word's next letter
 * @property {Place} [gap] where a tile would carry the word on
 * @property {Place[]} [offered] the tiles that would, or the places where the drawn one would
 * @property {{ cell: Cell, text: string, used: boolean }[]} [wanted] the letters that would come
 * @property {Cell[]} [onward] the way that the word would then go
 * @property {Cell} [offeredEnd] where it would end
 * @property {Route} [route]
 * @property {Cell} [landing] where the worm will end
 * @property {Cell[]} [otherLandings] where else the same word could end
 */

const MARK = hexagon(34);
const PLUS = "m-8,0h16m-8,-8v16";
const TURN_ARROW = "m8,-4a9,9 0 1 0 0.5,7m1,-14v8h-8";

/** @param {string} kind @param {Place | Cell} spot @param {string} d */
function shape(kind, spot, d) {
  return svg("path", { class: kind, d: at(centre(spot), d), "data-at": String(spot) });
}

/** @param {string} kind @param {Cell} cell @param {number} r */
function ring(kind, cell, r) {
  const { x, y } = centre(cell);
  return svg("circle", { class: kind, cx: x, cy: y, r, "data-at": String(cell) });
}

/**
 * Beneath the tiles.
 * @param {Marks} marks
 */
export function marksBelow({ slots = [], handles = [] }) {
  return slots.map((place) => shape(handles.length ? "slot spare" : "slot", place, TILE));
}

/**
 * On the tiles, beneath their letters.
 * @param {Marks} marks
 */
export function marksOn(marks) {
  const { starts = [], targets = [], route, landing, otherLandings = [] } = marks;
  const { picked, hinted = [], gap, offered = [], onward } = marks;
  return [
    svg(
      "g",
      {},
      gap && shape("gap", gap, TILE),
      outline("offered", offered),
      outline("hinted", hinted),
      outline("picked", picked ? [picked] : []),
      onward && svg("path", { class: "onward", d: line(onward.map(centre)) }),
    ),
    route && drawRoute(route),
    ...starts.map((cell) => shape("start", cell, MARK)),
    ...targets.map((cell) => shape("target", cell, MARK)),
    landing && ring("landing", landing, 38),
    ...otherLandings.map((cell) => ring("landing other", cell, 36)),
  ];
}

/**
 * Above everything. A handle sits where a tile's three cells meet.
 * @param {Marks} marks
 */
export function marksAbove({ handles = [], pluses = [], wanted = [], route }) {
  return [
    route && drawArrows(route),
    ...handles.map((place) => badge("handle", place, 18, stroke(place, TURN_ARROW))),
    ...pluses.map((place) => badge("plus", place, 16, stroke(place, PLUS))),
    ...wanted.map(({ cell, text, used }) =>
      badge(used ? "wanted" : "wanted unused", cell, 33, svg("text", centre(cell), text)),
    ),
  ];
}

/** @param {Place} place @param {string} d */
function stroke(place, d) {
  return svg("path", { d: at(centre(place), d) });
}

/** @param {string} kind @param {Place | Cell} spot @param {number} r @param {SVGElement} sign */
function badge(kind, spot, r, sign) {
  const { x, y } = centre(spot);
  const disc = svg("circle", { cx: x, cy: y, r });
  return svg("g", { class: kind, "data-at": String(spot) }, disc, sign);
}

/**
 * A bright line on a dark one, to stand out from any tile and in either theme.
 * @param {string} kind
 * @param {Place[]} places
 */
function outline(kind, places) {
  if (!places.length) return null;
  const d = places.map((place) => at(centre(place), TILE)).join("");
  const attributes = { class: `outline ${kind}`, "data-at": places.join(" ") };
  return svg("g", attributes, svg("path", { d }), svg("path", { d }));
}

/** @param {Route} route */
function drawRoute({ path, seat, kind }) {
  if (!path.length) return null;
  return svg(
    "g",
    { class: `route ${kind} seat-${seat}`, "data-path": path.join(" ") },
    svg("path", { class: "trail", d: line(path.map(centre)) }),
    ...path.map((cell) => ring("stop", cell, 29)),
  );
}

/** @param {Route} route */
function drawArrows({ path, seat, kind }) {
  const points = path.map(centre);
  const arrows = points.slice(1).map((to, index) => {
    const from = points[index];
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    const tip = polar(degrees, 4, between(from, to, 0.5));
    const [left, right] = [142, -142].map((turn) => polar(degrees + turn, 11.4, tip));
    return svg("path", { class: "arrow", d: line([left, tip, right]) });
  });
  return svg("g", { class: `arrows ${kind} seat-${seat}` }, ...arrows);
}
