/** The outlines of a tile and a cell, as SVG paths about the origin. */

import { between, distance, polar, RADIUS } from "../game/geometry.js";

/** @import { Point } from "../game/geometry.js" */

/** Between neighbouring tiles, so that each reads as one piece. */
const GAP = 5.5;

export const CELL_CENTRES = [0, 1, 2].map((k) => polar(120 * k, RADIUS));

const CORNERS = CELL_CENTRES.flatMap((middle, k) => [
  polar(120 * k - 60, RADIUS - GAP),
  ...[-60, 0, 60].map((angle) => polar(120 * k + angle, RADIUS - GAP, middle)),
]);

export const TILE = rounded(CORNERS, 11);

/** A tile's thickness shows as its outline again, a little lower. */
export const DEPTH = { x: 0, y: 4.5 };
export const EDGE = rounded(
  CORNERS.map(({ x, y }) => ({ x, y: y + DEPTH.y })),
  11,
);

/** The faint lines between a tile's three cells. */
export const SEAMS = [60, 180, 300]
  .map((angle) => line([polar(angle, 0), polar(angle, RADIUS - 14)]))
  .join("");

/** @param {number} radius */
export function hexagon(radius) {
  return rounded(
    [0, 60, 120, 180, 240, 300].map((angle) => polar(angle, radius)),
    9,
  );
}

/** @param {Point[]} points */
export function line(points) {
  return `M${points.map(pair).join("L")}`;
}

/** @param {Point} point */
export function translate(point) {
  return `translate(${pair(point)})`;
}

/**
 * The same, for a style that can be eased.
 * @param {Point} point
 */
export function shift({ x, y }) {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

/** @param {Point[]} corners @param {number} radius */
function rounded(corners, radius) {
  const curves = corners.map((corner, at) => {
    const [from, to] = [at - 1, (at + 1) % corners.length].map((index) => {
      const other = corners.at(index) ?? corner;
      return pair(between(corner, other, radius / distance(corner, other)));
    });
    return `${from}Q${pair(corner)} ${to}`;
  });
  return `M${curves.join("L")}Z`;
}

/** @param {Point} point */
function pair({ x, y }) {
  return `${x.toFixed(1)},${y.toFixed(1)}`;
}
