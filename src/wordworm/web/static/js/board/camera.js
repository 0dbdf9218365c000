/** Which part of the board is in view: all of it where that is readable, or else the action. */

import { between, RADIUS } from "../game/geometry.js";
import { ease, tween } from "../lib/motion.js";

/** @import { Point } from "../game/geometry.js" */
/** @typedef {Point & { scale: number }} Shot scale is in pixels to a unit */

const MARGIN = 1.35 * RADIUS;

const FAR = 0.6;
const FOLLOWING = 0.48;
const SMALLEST_BY_FINGER = 0.4;
const SMALLEST_BY_MOUSE = 0.27;

/** @param {Point[]} points */
function box(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [right, bottom] = [Math.max(...xs) + MARGIN, Math.max(...ys) + MARGIN];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** @param {number} value @param {number} middle @param {number} reach */
function within(value, middle, reach) {
  return Math.min(middle + Math.max(0, reach), Math.max(middle - Math.max(0, reach), value));
}

export class Camera {
  /** "auto" chooses for itself; "all" was asked to fit everything; "held" was moved by hand. */
  mode = /** @type {"auto" | "all" | "held"} */ ("all");
  /** @type {(() => void) | undefined} called whenever a move has ended */
  onRest;
  #element;
  #size = { width: 0, height: 0 };
  #extent = box([{ x: 0, y: 0 }]);
  #focus = this.#extent;
  /** @type {Shot} */
  #shot = { x: 0, y: 0, scale: 1 };
  #goal = this.#shot;
  /** The shot that the drawings were last laid out for. */
  #laidOut = this.#shot;

  /** @param {HTMLElement} element holds the drawings, one on another */
  constructor(element) {
    this.#element = element;
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      this.#cut(this.mode === "held" ? this.#shot : this.#chosen());
      this.#layOut();
    }).observe(element);
  }

  /** @param {Point[]} extent all that there is to see @param {Point[]} [focus] what matters now */
  frame(extent, focus) {
    if (extent.length) this.#extent = box(extent);
    if (focus?.length) this.#focus = box(focus);
    if (this.mode !== "held") this.#glide(this.#chosen());
  }

  /** Pixels to a unit. */
  get scale() {
    return this.#shot.scale;
  }

  get showsAll() {
    return this.#shot.scale < this.#fitting(this.#extent) * 1.01;
  }

  /** @param {"auto" | "all"} mode */
  release(mode) {
    this.mode = mode;
    this.#glide(this.#chosen());
  }

  /**
   * Move just enough to bring a point well into view.
   * @param {Point} point
   */
  reveal(point) {
    const { x, y, scale } = this.#goal;
    const { width, height } = this.#size;
    const clear = 2.6 * RADIUS;
    const shot = this.#bounded({
      x: within(x, point.x, width / scale / 2 - clear),
      y: within(y, point.y, height / scale / 2 - clear),
      scale,
    });
    if (Math.hypot(shot.x - x, shot.y - y) < 1) return;
    this.mode = "held";
    this.#glide(shot);
  }

  /** @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    const { x, y, scale } = this.#shot;
    this.#hold({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  /** @param {number} factor @param {Point} about stays where it is on screen */
  zoom(factor, about = this.#shot) {
    const smallest = this.#whole();
    const scale = Math.min(
      2 * Math.max(1, smallest),
      Math.max(smallest, this.#shot.scale * factor),
    );
    this.#hold({ ...between(about, this.#shot, this.#shot.scale / scale), scale });
  }

  /** @param {{ clientX: number, clientY: number }} pointer @returns {Point} */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    const { x, y, scale } = this.#shot;
    return {
      x: x + (clientX - left - width / 2) / scale,
      y: y + (clientY - top - height / 2) / scale,
    };
  }

  /** @returns {Shot} */
  #chosen() {
    const whole = this.#whole();
    const finger = this.#size.width < 500 || matchMedia("(pointer: coarse)").matches;
    if (this.mode === "all" || whole >= (finger ? SMALLEST_BY_FINGER : SMALLEST_BY_MOUSE)) {
      return { x: this.#extent.x, y: this.#extent.y, scale: whole };
    }
    const scale = Math.max(whole, Math.min(FOLLOWING, this.#fitting(this.#focus)));
    return this.#bounded({ x: this.#focus.x, y: this.#focus.y, scale });
  }

  /** The scale that shows everything. Three tiles on a big screen needn't fill it. */
  #whole() {
    return Math.min(this.#fitting(this.#extent), Math.max(1.25, this.#size.height / 600));
  }

  /** @param {{ width: number, height: number }} area */
  #fitting({ width, height }) {
    return Math.min(this.#size.width / width, this.#size.height / height) || 1;
  }

  /**
   * The board can't be lost off the edge.
   * @param {Shot} shot
   */
  #bounded({ x, y, scale }) {
    const extent = this.#extent;
    return {
      x: within(x, extent.x, (extent.width - this.#size.width / scale) / 2),
      y: within(y, extent.y, (extent.height - this.#size.height / scale) / 2),
      scale,
    };
  }

  /** @param {Shot} shot */
  #hold(shot) {
    const bounded = this.#bounded(shot);
    if (JSON.stringify(bounded) === JSON.stringify(this.#bounded(this.#shot))) return;
    this.mode = "held";
    this.#cut(bounded);
  }

  /** @param {Shot} shot */
  #cut(shot) {
    this.#goal = shot;
    this.#draw(shot);
    if (shot.scale !== this.#laidOut.scale) this.#layOut();
    this.onRest?.();
  }

  /** @param {Shot} goal */
  #glide(goal) {
    if (JSON.stringify(goal) === JSON.stringify(this.#goal)) return;
    const from = this.#shot;
    this.#goal = goal;
    tween(400, (progress) => {
      const share = ease(progress);
      const scale = from.scale + (goal.scale - from.scale) * share;
      if (this.#goal !== goal) return false;
      return progress < 1 ? this.#draw({ ...between(from, goal, share), scale }) : this.#cut(goal);
    });
  }

  /**
   * The drawings are moved as they are. Laying out every letter afresh takes a slow phone a frame.
   * @param {Shot} shot
   */
  #draw(shot) {
    this.#shot = shot;
    const { x, y, scale } = this.#laidOut;
    const [dx, dy] = [x - shot.x, y - shot.y].map((part) => Math.round(part * shot.scale));
    const moved = `translate(${dx}px, ${dy}px) scale(${shot.scale / scale})`;
    for (const layer of this.#element.children)
      if (layer instanceof SVGElement) layer.style.transform = shot === this.#laidOut ? "" : moved;
  }

  /** Draw sharply at the present scale. */
  #layOut() {
    const shot = this.#shot;
    const [width, height] = [this.#size.width / shot.scale, this.#size.height / shot.scale];
    if (!width || !height) return;
    const corner = `${shot.x - width / 2} ${shot.y - height / 2}`;
    this.#element.classList.toggle("far", shot.scale < FAR);
    for (const layer of this.#element.children)
      if (layer instanceof SVGElement)
        layer.setAttribute("viewBox", `${corner} ${width} ${height}`);
    this.#laidOut = shot;
    this.#draw(shot);
  }
}
