/** The hive as a race track. Every cell has a step, counted anticlockwise from the line. */

import { around, cellsOf, centre, has, touches } from "../game/geometry.js";

/** @import { Point } from "../game/geometry.js" */
/** @import { Cell, Place } from "../game/types.js" */

// biome-ignore format: the two columns of cells that the line runs between
const [BEFORE_THE_LINE, AFTER_THE_LINE] = /** @type {Cell[][]} */ ([
  [[-5, 10, 2], [-5, 10, 1], [-6, 11, 0]],
  [[-5, 10, 0], [-5, 11, 2], [-5, 11, 1]],
]);

export class Track {
  /** @type {Map<string, number>} the fewest crawls that take a worm on round and over the line */
  #toGo = new Map(BEFORE_THE_LINE.map((cell) => [String(cell), 1]));

  /** @param {Place[]} places */
  constructor(places) {
    this.cells = places.flatMap(cellsOf);
    const [filled, toGo] = [new Set(this.cells.map(String)), this.#toGo];
    const reached = [...BEFORE_THE_LINE];
    for (const cell of reached) {
      for (const other of around(cell)) {
        const overTheLine = has(BEFORE_THE_LINE, cell) && has(AFTER_THE_LINE, other);
        if (!filled.has(String(other)) || toGo.has(String(other)) || overTheLine) continue;
        toGo.set(String(other), (toGo.get(String(cell)) ?? 0) + 1);
        reached.push(other);
      }
    }
    this.lap = Math.max(...toGo.values());
  }

  /** @param {Cell} cell */
  has(cell) {
    return this.#toGo.has(String(cell));
  }

  /** @param {Cell} cell */
  stepOf(cell) {
    return this.lap - (this.#toGo.get(String(cell)) ?? 0);
  }

  /**
   * Where a worm may stand when it has come this far, on any lap.
   * @param {number} step
   */
  cellsAt(step) {
    return this.cells.filter((cell) => this.stepOf(cell) === this.#onALap(step));
  }

  /**
   * The pairs of cells, behind and ahead, whose shared sides a worm crosses to reach a step.
   * @param {number} step
   */
  lineBefore(step) {
    const ahead = this.cellsAt(step);
    return this.cellsAt(step - 1).flatMap((cell) =>
      ahead.filter((other) => touches(cell, other)).map((other) => [cell, other]),
    );
  }

  /**
   * How far forward a path takes a worm. It is negative if that is backwards.
   * @param {Cell} worm
   * @param {Cell[]} path
   */
  stepsAlong(worm, path) {
    const steps = [worm, ...path].map((cell) => this.stepOf(cell));
    const half = Math.floor(this.lap / 2);
    return path.reduce(
      (sum, _, at) => sum + this.#onALap(steps[at + 1] - steps[at] + half) - half,
      0,
    );
  }

  /** @param {number} step @returns {Point} */
  middleOf(step) {
    const points = this.cellsAt(step).map(centre);
    const mean = (/** @type {"x" | "y"} */ axis) =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    return { x: mean("x"), y: mean("y") };
  }

  /** @param {number} step */
  #onALap(step) {
    return ((step % this.lap) + this.lap) % this.lap;
  }
}
