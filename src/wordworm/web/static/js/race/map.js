/** The whole loop in small, for a screen that shows only part of it. */

import { line } from "../board/shapes.js";
import { between, centre, distance, polar } from "../game/geometry.js";
import { h, patch, set, svg } from "../lib/dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Track } from "./track.js" */

const MARGIN = 230;
const LANES_WIDTH = 380;
/** In pixels, from a corner of the board to the middle of a map that lies there. */
const INSET = 42;
/** In pixels. The map stays put unless another corner is this much clearer. */
const RELUCTANCE = 15;

export class LoopMap {
  #board;
  #track;
  #finish = svg("g", { class: "chequer" });
  #worms = svg("g");
  #element;
  #hub;

  /** @param {Board} board @param {Track} track */
  constructor(board, track) {
    this.#board = board;
    this.#track = track;
    const middles = Array.from({ length: track.lap }, (_, step) => track.middleOf(step));
    const [left, right, top, bottom] = /** @type {const} */ (["x", "y"]).flatMap((axis) => {
      const along = middles.map((point) => point[axis]);
      return [Math.min(...along) - MARGIN, Math.max(...along) + MARGIN];
    });
    const hub = { x: (left + right) / 2, y: (top + bottom) / 2 + 60 };
    this.#hub = hub;
    const arc = Array.from({ length: 15 }, (_, at) => polar(150 - 20 * at, 150, hub));
    const tip = arc[arc.length - 1];
    const head = [polar(-85, 100, tip), tip, polar(5, 100, tip)];
    const drawing = svg(
      "svg",
      { viewBox: `${left} ${top} ${right - left} ${bottom - top}` },
      svg("path", { class: "loop", d: `${line(middles.filter((_, step) => step % 2 === 0))}Z` }),
      svg("path", { class: "way", d: line(arc) + line(head) }),
      this.#finish,
      this.#worms,
    );
    this.#element = h("div", { class: "loop-map", "aria-hidden": "true", hidden: true }, drawing);
    board.element.append(this.#element);
    board.camera.onRest = () => this.#keepClear();
    this.#keepClear();
  }

  /** @param {number} target */
  finishAt(target) {
    const { x, y } = this.#track.middleOf(target - 1);
    const squares = [0, 1, 2, 3, 4, 5].map((at) =>
      svg("rect", {
        x: x - 90 + 90 * (at % 2),
        y: y - 135 + 90 * (at >> 1),
        width: 90,
        height: 90,
      }),
    );
    patch(this.#finish, ...squares);
  }

  /** @param {Position} position */
  show({ worms }) {
    const dots = worms.map((worm, seat) => {
      if (!worm) return null;
      // Each has a lane of its own, so that worms that are level all show.
      const middle = this.#track.middleOf(this.#track.stepOf(worm));
      const inwards = (seat - (worms.length - 1) / 2) * (LANES_WIDTH / worms.length);
      const { x, y } = between(middle, this.#hub, inwards / distance(middle, this.#hub));
      const dot = [svg("circle", { cx: x, cy: y, r: 135 }), svg("text", { x, y }, seat + 1)];
      return svg("g", { class: `dot seat-${seat}` }, ...dot);
    });
    patch(this.#worms, ...dots);
  }

  /** Move to the corner that is furthest from any letter. */
  #keepClear() {
    const { element, camera } = this.#board;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const corners = Object.entries({
      "top left": [left + INSET, top + INSET],
      "top right": [right - INSET, top + INSET],
      "bottom left": [left + INSET, bottom - INSET],
      "bottom right": [right - INSET, bottom - INSET],
    }).map(([name, [clientX, clientY]]) => {
      const point = camera.pointAt({ clientX, clientY });
      const room = Math.min(...this.#track.cells.map((cell) => distance(centre(cell), point)));
      const staying = name === this.#element.dataset.corner;
      return { name, room: room * camera.scale + (staying ? RELUCTANCE : 0) };
    });
    const [clearest] = corners.sort((one, other) => other.room - one.room);
    set(this.#element, { "data-corner": clearest.name, hidden: camera.showsAll });
  }
}
