/** The honeycomb, and where it is drawn. */

/** @import { Cell, Place } from "./types.js" */
/** @typedef {{ x: number, y: number }} Point */

/** From a cell's centre to its corners, in the drawing's units. */
export const RADIUS = 50;
const PLACE_WIDTH = 3 * RADIUS;
const ROW_HEIGHT = (PLACE_WIDTH * Math.sqrt(3)) / 2;

// biome-ignore format: one row for each k, clockwise from the cell above
const AROUND = [
  [[1, -1, 1], [1, 0, 2], [1, 0, 1], [0, 1, 2], [0, 0, 1], [0, 0, 2]],
  [[0, 0, 2], [0, 0, 0], [0, 1, 2], [-1, 1, 0], [-1, 1, 2], [-1, 0, 0]],
  [[0, -1, 0], [1, -1, 1], [0, 0, 0], [0, 0, 1], [-1, 0, 0], [0, -1, 1]],
];
// biome-ignore format: the six places around one
const BESIDE = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];

/** @param {number[] | null | undefined} one @param {number[] | null | undefined} other */
export function same(one, other) {
  return !!one && one.length === other?.length && one.every((part, at) => part === other[at]);
}

/** @param {number[][]} list @param {number[]} item */
export function has(list, item) {
  return list.some((other) => same(other, item));
}

/** @param {Cell} cell @returns {Place} */
export function placeOf([q, r]) {
  return [q, r];
}

/**
 * A number for a place, or for a cell's place, to look it up by.
 * @param {Place | Cell} spot
 */
export function keyOf(spot) {
  return spot[0] * 4096 + spot[1];
}

/** @param {Place} place @returns {Cell[]} */
export function cellsOf([q, r]) {
  return [0, 1, 2].map((k) => [q, r, k]);
}

/** @type {Map<number, Cell[]>} */
const neighbours = new Map();

/**
 * A search asks this thousands of times for a keystroke, so the answers are kept, and shared.
 * @param {Cell} cell
 */
export function around(cell) {
  const key = 3 * keyOf(cell) + cell[2];
  let cells = neighbours.get(key);
  if (!cells) {
    cells = AROUND[cell[2]].map(([dq, dr, k]) => [cell[0] + dq, cell[1] + dr, k]);
    neighbours.set(key, cells);
  }
  return cells;
}

/** @param {Place} place @returns {Place[]} */
export function beside([q, r]) {
  return BESIDE.map(([dq, dr]) => [q + dq, r + dr]);
}

/** @param {Cell} one @param {Cell} other */
export function touches(one, other) {
  return has(around(one), other);
}

/** @param {number} degrees clockwise from the right @param {number} length @returns {Point} */
export function polar(degrees, length, from = { x: 0, y: 0 }) {
  const angle = (degrees * Math.PI) / 180;
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

/** @param {Place | Cell} spot @returns {Point} */
export function centre([q, r, k]) {
  const place = { x: (q + r / 2) * PLACE_WIDTH, y: r * ROW_HEIGHT };
  return k === undefined ? place : polar(120 * k, RADIUS, place);
}

/** @param {Point} one @param {Point} other */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * @template {Place | Cell} Spot
 * @param {Spot[]} spots
 * @param {Point} point
 */
export function nearest(spots, point) {
  const distances = spots.map((spot) => distance(centre(spot), point));
  return spots[distances.indexOf(Math.min(...distances))];
}

/** @param {Point} point */
export function cellAt(point) {
  const r = Math.round(point.y / ROW_HEIGHT);
  /** @type {Place} */
  const place = [Math.round(point.x / PLACE_WIDTH - r / 2), r];
  return nearest([place, ...beside(place)].flatMap(cellsOf), point);
}
