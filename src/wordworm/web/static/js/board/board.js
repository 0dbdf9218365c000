/** The board on screen. It takes a position and marks, emits intentions, and knows no rules. */

import { around, cellAt, cellsOf, centre, distance, has, placeOf, same } from "../game/geometry.js";
import { Position } from "../game/position.js";
import { $, fill, patch, set, svg, worded } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { Camera } from "./camera.js";
import { describe } from "./describe.js";
import { listenForGestures } from "./gestures.js";
import { marksAbove, marksBelow, marksOn } from "./marks.js";
import { at, hexagon, translate } from "./shapes.js";
import { TileLayers } from "./tiles.js";
import { WormLayer } from "./worms.js";

/** @import { Point } from "../game/geometry.js" */
/** @import { Cell, Place } from "../game/types.js" */
/** @import { Marks } from "./marks.js" */

/**
 * @typedef {object} Intentions
 * @property {(cell: Cell) => void} [choose] by a tap, or by Enter
 * @property {(place: Place) => void} [rotate]
 * @property {(place: Place) => void} [bring] another tile in this one's place
 * @property {(cell: Cell) => boolean} [grabs]
 * @property {(cell: Cell) => void} [grab]
 * @property {(cell: Cell) => void} [slip]
 * @property {(cell: Cell) => void} [drag]
 * @property {(cell: Cell) => void} [drop]
 */

const HANDLE_REACH = 26;
/** Taps this near each other, in the drawing's units, can't be meant for two cells. */
const SAME_SPOT = 48;
const ZOOM_STEP = 1.35;

/**
 * The marked cells that must be in view, though they may lie off the tiles.
 * @param {Marks} marks
 */
function outskirts({ slots = [], handles = [], targets = [] }) {
  // Once the tile is down, the other slots may come and go without the view moving.
  return [...(handles.length ? [] : slots.flatMap(cellsOf)), ...targets];
}

/** A board to look at, always whole. */
export class Picture {
  position = new Position({ board: [], worms: [] });
  /** @type {Marks} */
  marks = {};
  #tiles = new TileLayers();
  #worms = new WormLayer();
  #below = svg("g");
  #on = svg("g");
  #above = svg("g");
  /** On the tiles, beneath every mark. */
  underlay = svg("g");
  overlay = svg("g");
  /** @type {((position: Position, marks: Marks) => void) | undefined} */
  onShow;
  /** @type {Point[]} */
  #extent = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    const { faces, letters } = this.#tiles;
    // Each layer is a drawing of its own, so that tracing never repaints the tiles.
    const layers = [
      [this.#below, faces, this.underlay],
      [this.#on],
      [this.#worms.element],
      [letters],
      [this.#above, this.overlay],
    ];
    element.translate = false;
    element.append(...layers.map((parts) => svg("svg", { "aria-hidden": "true" }, ...parts)));
    element.addEventListener("pointerdown", () => this.#worms.settle());
    this.camera = new Camera(element);
  }

  /**
   * Pieces move from where they were.
   * @param {Position} position
   * @param {Marks} marks
   * @param {(Place | Cell)[]} [focus] what to keep in view where the whole board would be too small
   */
  show(position, marks = {}, focus = []) {
    const moved = position !== this.position;
    if (moved || String(marks.lifted) !== String(this.marks.lifted)) {
      this.#tiles.show(position.board, marks.lifted ?? []);
    }
    if (moved || marks.active !== this.marks.active) this.#worms.show(position.worms, marks.active);
    const resized = moved || String(outskirts(marks)) !== String(outskirts(this.marks));
    this.position = position;
    this.marks = marks;
    patch(this.#below, ...marksBelow(marks));
    set(patch(this.#on, ...marksOn(marks)), { class: `seat-${marks.active ?? 0}` });
    set(patch(this.#above, ...marksAbove(marks)), { class: `seat-${marks.active ?? 0}` });
    if (resized) {
      const worms = position.worms.filter((worm) => worm !== null);
      const cells = [...position.places.flatMap(cellsOf), ...worms, ...outskirts(marks)];
      this.#extent = cells.map(centre);
    }
    if (resized || focus.length) this.look(focus);
    this.onShow?.(position, marks);
  }

  /** @param {(Place | Cell)[]} focus */
  look(focus) {
    const cells = focus.flatMap((spot) => (spot.length === 2 ? cellsOf(spot) : [spot]));
    this.camera.frame(this.#extent, cells.map(centre));
  }

  /** @param {number} seat @param {Cell[]} path @param {number} ms */
  crawl(seat, path, ms) {
    return this.#worms.crawl(seat, path, ms);
  }
}

/** The page's board, which can be moved about and played on. */
export class Board extends Picture {
  /** @type {Intentions} */
  intentions = {};
  /** @type {Cell | null} */
  #cursor = null;
  /** @type {Place | undefined} */
  #lastTurned;
  #cursorMark = svg("path", { class: "cursor", d: at({ x: 0, y: 0 }, hexagon(47)) });

  constructor() {
    super($("board"));
    const { element, camera } = this;
    camera.mode = "auto";
    this.overlay.append(this.#cursorMark);
    listenForGestures(element, camera, {
      tap: (point) => this.#tap(point),
      grabs: (cell) => this.intentions.grabs?.(cell) ?? false,
      grab: (cell) => this.intentions.grab?.(cell),
      slip: (cell) => isSecondTap(Infinity) || this.intentions.slip?.(cell),
      drag: (cell) => this.intentions.drag?.(cell),
      drop: (cell) => this.intentions.drop?.(cell),
    });
    element.addEventListener("pointerdown", () => {
      this.#cursor = null;
      set(this.#cursorMark, { "data-at": null });
    });
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("focus", () => {
      if (element.matches(":focus-visible")) this.#point(this.#home());
    });
    $("zoom-in").addEventListener("click", () => camera.zoom(ZOOM_STEP));
    $("zoom-out").addEventListener("click", () => camera.zoom(1 / ZOOM_STEP));
    $("fit").addEventListener("click", () =>
      camera.release(camera.mode === "all" ? "auto" : "all"),
    );
  }

  /** @param {Point} point */
  #tap(point) {
    const under = (/** @type {Place} */ place) => distance(centre(place), point) < HANDLE_REACH;
    const [handle, plus] = [this.marks.handles?.find(under), this.marks.pluses?.find(under)];
    const turningOn = same(handle, this.#lastTurned);
    if (isSecondTap(SAME_SPOT * this.camera.scale) && !turningOn) return;
    this.#lastTurned = handle;
    if (handle) this.intentions.rotate?.(handle);
    else if (plus) this.intentions.bring?.(plus);
    else this.intentions.choose?.(cellAt(point));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // After tracing with the mouse, Enter means Play.
    if (!this.#cursor && event.key === "Enter") return;
    const cursor = this.#cursor ?? this.#home();
    const [up, upRight, downRight, down, downLeft, upLeft] = around(cursor);
    // Columns are staggered, so left and right zigzag to keep to one row.
    const low = (cursor[1] + Number(cursor[2] === 0)) % 2 === 0;
    const choose = () => {
      this.intentions.choose?.(cursor);
      this.#point(cursor);
    };
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowUp: () => this.#point(up),
      ArrowDown: () => this.#point(down),
      ArrowRight: () => this.#point(low ? upRight : downRight),
      ArrowLeft: () => this.#point(low ? upLeft : downLeft),
      Home: () => this.#point(this.#home()),
      Enter: choose,
      " ": choose,
      "/": () => {
        const place = placeOf(cursor);
        if (has(this.marks.handles ?? [], place)) this.intentions.rotate?.(place);
        else if (has(this.marks.pluses ?? [], place)) this.intentions.bring?.(place);
        this.#point(cursor);
      },
      "+": () => this.camera.zoom(ZOOM_STEP),
      "-": () => this.camera.zoom(1 / ZOOM_STEP),
    };
    if (!Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  }

  /** @returns {Cell} */
  #home() {
    const { active = 0, targets = [] } = this.marks;
    return this.position.worms[active] ?? targets[0] ?? [0, 0, 0];
  }

  /** @param {Cell} cell */
  #point(cell) {
    const { places, openPlaces } = this.position;
    const all = [...places, ...openPlaces].flatMap(cellsOf).map(centre);
    const here = centre(cell);
    const inside = /** @type {const} */ (["x", "y"]).every(
      (axis) =>
        all.some((p) => p[axis] <= here[axis] + 1) && all.some((p) => p[axis] >= here[axis] - 1),
    );
    if (inside) {
      this.#cursor = cell;
      set(this.#cursorMark, { transform: translate(here), "data-at": String(cell) });
      this.camera.reveal(here);
    }
    const told = inside ? describe(this.position, this.marks, cell) : t("The edge of the board.");
    fill($("board-voice"), worded(told));
  }
}
