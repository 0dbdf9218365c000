/** A small line chart. Each line ends in its label, so that none is known by colour alone. */

import { svg } from "./dom.js";

const [WIDTH, HEIGHT] = [340, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 16, 12, 12];

/**
 * @param {{ seat: number, label: string, values: number[] }[]} lines
 * @param {string} description
 * @param {number} [marked] an index to point out
 */
export function lineChart(lines, description, marked) {
  const all = lines.flatMap(({ values }) => values);
  // A rating's line would be flat on a scale from nothing.
  const least = Math.min(...all);
  const step = least >= 100 ? 100 : 2;
  const lowest = least > 0 && least < 100 ? 0 : Math.floor(least / step) * step;
  const highest = Math.ceil(Math.max(lowest + 1, ...all) / step) * step;
  const steps = Math.max(1, ...lines.map(({ values }) => values.length - 1));
  const x = (/** @type {number} */ at) => LEFT + ((WIDTH - LEFT - RIGHT) * at) / steps;
  const y = (/** @type {number} */ value) =>
    HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * (value - lowest)) / (highest - lowest);
  const grid = [lowest, (lowest + highest) / 2, highest].flatMap((value) => [
    svg("path", { class: "rule", d: `M${LEFT},${y(value)}H${WIDTH - RIGHT}` }),
    svg("text", { class: "scale", x: LEFT - 5, y: y(value) }, value),
  ]);
  const drawn = lines.map(({ seat, label, values }) => {
    const end = { x: x(values.length - 1), y: y(values[values.length - 1]) };
    return svg(
      "g",
      { class: `seat-${seat}` },
      svg("polyline", { points: values.map((value, at) => `${x(at)},${y(value)}`).join(" ") }),
      svg("circle", { cx: end.x, cy: end.y, r: label ? 9 : 4 }),
      svg("text", end, label),
    );
  });
  const now = marked !== undefined && svg("path", { class: "now", d: `M${x(marked)},0V${HEIGHT}` });
  const attributes = { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" };
  return svg("svg", { ...attributes, "aria-label": description }, ...grid, now, ...drawn);
}
