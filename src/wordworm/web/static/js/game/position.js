/** Tiles and worms, and how a tile step moves them. It previews; the server judges. */

import { around, beside, cellsOf, keyOf, placeOf, same } from "./geometry.js";

/** @import { Cell, Layout, Place, Tile, TileStep, Trade } from "./types.js" */

/**
 * Turned clockwise by thirds.
 * @param {Tile} tile
 * @param {number} rotation
 * @returns {Tile}
 */
export function rotated(tile, rotation) {
  const first = 3 - (rotation % 3);
  return [tile[first % 3], tile[(first + 1) % 3], tile[(first + 2) % 3]];
}

export class Position {
  /** @type {Map<number, Tile>} */
  #tiles;

  #rules;

  /** @param {Layout & { rules?: { variant: string } }} layout */
  constructor({ board, worms, rules }) {
    this.#rules = rules;
    this.board = board;
    this.worms = worms;
    this.#tiles = new Map(board.map(([place, tile]) => [keyOf(place), tile]));
  }

  /** Whether a worm goes along when its tile is swapped. In the lap race it stays. */
  get riding() {
    return this.#rules?.variant !== "race";
  }

  get places() {
    return this.board.map(([place]) => place);
  }

  /** The empty places that touch the board. */
  get openPlaces() {
    const open = this.places.flatMap(beside).filter((place) => !this.tileAt(place));
    return [...new Map(open.map((place) => [keyOf(place), place])).values()];
  }

  /** The empty cells that touch a filled one. */
  get rim() {
    return this.openPlaces.flatMap(cellsOf).filter((cell) => this.filledAround(cell).length);
  }

  /**
   * Whether a tile may be laid here.
   * @param {Place} place
   */
  isOpen(place) {
    return !this.tileAt(place) && beside(place).some((other) => this.tileAt(other));
  }

  /** @param {Place} place */
  tileAt(place) {
    return this.#tiles.get(keyOf(place));
  }

  /**
   * What is printed on a cell; nothing, if it is empty.
   * @param {Cell} cell
   */
  fragment(cell) {
    return this.#tiles.get(keyOf(cell))?.[cell[2]] ?? "";
  }

  /** @param {Cell} cell */
  filledAround(cell) {
    return around(cell).filter((other) => this.fragment(other));
  }

  /**
   * The cells where a seat's word may start.
   * @param {number} seat
   * @param {{ start_anywhere: boolean }} rules
   */
  starts(seat, { start_anywhere }) {
    if (start_anywhere) return this.places.flatMap(cellsOf);
    const worm = /** @type {Cell} */ (this.worms[seat]);
    return [worm, ...around(worm)].filter((cell) => this.fragment(cell));
  }

  /** @param {number} seat @param {Cell} cell */
  withWorm(seat, cell) {
    const worms = this.worms.map((worm, at) => (at === seat ? cell : worm));
    return new Position({ board: this.board, worms, rules: this.#rules });
  }

  /** @param {TileStep | null} step @param {Tile | null} drawn */
  after(step, drawn) {
    if (step?.type === "swap") return this.swapped(step);
    return step && drawn ? this.laid(step, drawn) : this;
  }

  /** @param {{ place: Place, rotation: number }} lay @param {Tile} tile */
  laid({ place, rotation }, tile) {
    return new Position({
      board: [...this.board, [place, rotated(tile, rotation)]],
      worms: this.worms,
      rules: this.#rules,
    });
  }

  /** @param {Trade} swap */
  swapped({ first, second, first_rotation, second_rotation }) {
    /** @param {Place} place @returns {[Place, number]} */
    const trip = (place) => {
      if (same(place, first)) return [second, first_rotation];
      return same(place, second) ? [first, second_rotation] : [place, 0];
    };
    return new Position({
      board: this.board.map(([place, tile]) => {
        const [to, rotation] = trip(place);
        return [to, rotated(tile, rotation)];
      }),
      worms: this.worms.map((worm) => {
        if (!worm || !this.riding) return worm;
        const [to, rotation] = trip(placeOf(worm));
        return cellsOf(to)[(worm[2] + rotation) % 3];
      }),
      rules: this.#rules,
    });
  }
}

/**
 * The places that a tile step changes.
 * @param {TileStep | null} step
 * @returns {Place[]}
 */
export function placesOf(step) {
  if (!step) return [];
  return step.type === "lay" ? [step.place] : [step.first, step.second];
}
