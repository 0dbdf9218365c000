/** What a race adds to the board: the line, arrows along the verges, and what a move would gain. */

import { line } from "../board/shapes.js";
import { around, between, centre, polar, RADIUS, same } from "../game/geometry.js";
import { fill, patch, svg } from "../lib/dom.js";
import { signed } from "../lib/text.js";

/** @import { Picture } from "../board/board.js" */
/** @import { Marks } from "../board/marks.js" */
/** @import { Point } from "../game/geometry.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Cell } from "../game/types.js" */
/** @import { Track } from "./track.js" */

/** An empty cell with this many letters around it is a notch in the verge, with room for an arrow. */
const NOTCH = 3;
/** Few words carry a worm further. */
const REACH = 9;

/** @param {Point} from @param {Point} to */
function bearing(from, to) {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export class Course {
  #track;
  #finish = svg("g", { class: "finish" });
  #gains = svg("g", { class: "gains" });
  #numbers = svg("g", { class: "numbers" });
  /** The worm that they count from. */
  #numbered = "";

  /** @param {Picture} board @param {Track} track */
  constructor(board, track) {
    this.#track = track;
    board.underlay.append(svg("path", { class: "onwards", d: arrows(track) }), this.#finish);
    board.overlay.prepend(this.#numbers, this.#gains);
  }

  /** @param {number} target */
  finishAt(target) {
    const sides = this.#track.lineBefore(target).map((pair) => {
      const [behind, ahead] = pair.map(centre);
      const [middle, across] = [between(behind, ahead, 0.5), bearing(behind, ahead) + 90];
      return line([polar(across, RADIUS / 2, middle), polar(across, -RADIUS / 2, middle)]);
    });
    const d = sides.join("");
    patch(this.#finish, ...[0, 1, 2].map(() => svg("path", { d })));
  }

  /**
   * Label each cell where the worm would end with the steps that it would gain.
   * @param {Position} position
   * @param {Marks} marks
   */
  show({ worms }, marks) {
    const { active, route, targets = [], landing, otherLandings = [], offeredEnd } = marks;
    const worm = worms[active ?? -1];
    const end = route?.kind === "live" && route.seat === active ? route.path.at(-1) : null;
    // A word that has been played ends under its worm.
    const tracing = end && (landing || !same(end, worm)) ? [end] : [];
    const labelled = [...targets, ...otherLandings, ...(offeredEnd ? [offeredEnd] : tracing)];
    patch(this.#gains, ...labelled.map((cell) => worm && this.#gain(worm, cell)));
    const composing = !!marks.pluses;
    this.#numberFrom(composing ? worm : null);
  }

  /**
   * The inside of a bend is further on than it looks, so each cell ahead has its gain in small.
   * @param {Cell | null} worm
   */
  #numberFrom(worm) {
    if (String(worm) === this.#numbered) return;
    this.#numbered = String(worm);
    const numbers = this.#track.cells.map((cell) => {
      const steps = worm ? this.#track.stepsAlong(worm, [cell]) : 0;
      return steps > 0 && steps <= REACH && svg("text", polar(48, 31, centre(cell)), steps);
    });
    fill(this.#numbers, ...numbers);
  }

  /** @param {Cell} worm @param {Cell} cell */
  #gain(worm, cell) {
    const steps = this.#track.stepsAlong(worm, [cell]);
    // Away from the middle of its tile, where the handle is.
    const { x, y } = polar(120 * cell[2], 0.9 * RADIUS, centre(cell));
    return svg(
      "g",
      { class: steps > 0 ? "gain ahead" : "gain", "data-at": String(cell) },
      svg("rect", { x: x - 25, y: y - 17, width: 50, height: 34, rx: 17 }),
      svg("text", { x, y }, signed(steps)),
    );
  }
}

/** @param {Track} track */
function arrows(track) {
  const verge = new Map(track.cells.flatMap(around).map((cell) => [String(cell), cell]));
  const middles = Array.from({ length: track.lap }, (_, step) => track.middleOf(step));
  return [...verge.values()]
    .flatMap((cell) => {
      const beside = around(cell).filter((other) => track.has(other));
      if (track.has(cell) || beside.length < NOTCH) return [];
      const step = track.stepOf(beside[1]);
      const [from, to] = [-2, 2].map((by) => middles[(step + by + track.lap) % track.lap]);
      const degrees = bearing(from, to);
      const [tail, tip] = [-24, 24].map((length) => polar(degrees, length, centre(cell)));
      const [left, right] = [142, -142].map((turn) => polar(degrees + turn, 24, tip));
      return line([tail, tip]) + line([left, tip, right]);
    })
    .join("");
}
