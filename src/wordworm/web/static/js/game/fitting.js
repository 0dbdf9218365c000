/** The tile steps that would make a word. It is all geometry, and knows nothing of what counts. */

import { around, cellsOf, has, keyOf, placeOf, same } from "./geometry.js";
import { rotated } from "./position.js";
import { findPaths, reads } from "./spelling.js";

/** @import { Position } from "./position.js" */
/** @import { Cell, Place, Tile, TileStep } from "./types.js" */

/**
 * @typedef {object} Scene
 * @property {Position} position before the tile step
 * @property {number} seat
 * @property {Tile | null} drawn the tile to lay; with none, the step is a swap
 * @property {{ start_anywhere: boolean }} rules
 * @property {(path: Cell[]) => number} [steps] in a race, how far a path would carry the worm
 */

/**
 * @typedef {object} Fit
 * @property {TileStep} step
 * @property {Cell[]} path on the board after the step
 * @property {number} kept how many of its first cells can be traced before the step
 * @property {Place} gap where a tile is wanted
 * @property {Place | null} donor where that tile lies now, unless it was drawn
 * @property {Tile} tile as it lands in the gap
 * @property {boolean} rides whether the gap is the worm's own tile, which carries the worm off
 */

/**
 * A step being tried. The `needed` tile's rotation is settled. That of the `spare` one is worth
 * varying only once a path has `touched` it.
 * @typedef {{ place: Place, tile: Tile, rotation: number }} Landing
 * @typedef {{ needed: Landing, spare: Landing | null, touched: boolean }} Trial
 */

const ROTATIONS = [0, 1, 2];
/** A home-made set of one letter has more paths than could ever be tried. */
const MOST_STEPS = 20_000;

/**
 * One fit for each gap and each tile that could fill it. Those that go furthest in a race come
 * first, and then those that keep most of what can be traced already.
 * @param {Scene} scene
 * @param {string} word
 */
export function fitsFor(scene, word) {
  const search = new Fitting(scene, word);
  const { position, seat, drawn, rules } = scene;
  const worm = /** @type {Cell} */ (position.worms[seat]);
  const places = drawn ? [...position.places, ...position.openPlaces] : position.places;
  search.alongTheBoard([], 0, rules.start_anywhere ? places.flatMap(cellsOf) : beginnings(worm));
  search.onTheWormsTile(worm);
  const { steps = () => 0 } = scene;
  return [...search.found.values()].sort(
    (one, other) => steps(other.path) - steps(one.path) || other.kept - one.kept,
  );
}

/**
 * The same tiles in the same places, turned to take the word furthest. They stay as they are
 * unless that gains something.
 * @param {Scene} scene
 * @param {TileStep} step
 * @param {string} word
 */
export function turnedToFit({ position, seat, drawn, rules }, step, word) {
  const tries = turnings(step).map((turned) => {
    const after = position.after(turned, drawn);
    return { step: turned, ...findPaths(after, after.starts(seat, rules), word) };
  });
  return tries.reduce((best, next) => (next.letters > best.letters ? next : best));
}

/**
 * Starting with the step itself, and then those that turn only one tile.
 * @param {TileStep} step
 * @returns {TileStep[]}
 */
function turnings(step) {
  if (step.type === "lay")
    return ROTATIONS.map((by) => ({ ...step, rotation: (step.rotation + by) % 3 }));
  return ROTATIONS.flatMap((one) => ROTATIONS.map((other) => [one, other]))
    .sort(([a, b], [c, d]) => Number(a * b > 0) - Number(c * d > 0))
    .map(([one, other]) => ({
      ...step,
      first_rotation: (step.first_rotation + one) % 3,
      second_rotation: (step.second_rotation + other) % 3,
    }));
}

/** @param {Cell} worm */
function beginnings(worm) {
  return [worm, ...around(worm)];
}

/**
 * There are 11,934 swaps on a full board, too many to try between keystrokes. So this follows the
 * word as the tiles lie, and at each cell asks only which tiles have the next letter.
 */
class Fitting {
  /** @type {Map<string, Fit>} */
  found = new Map();
  #steps = 0;
  #scene;
  #word;
  /** The place whose tile would move the word's start if it were swapped. */
  #anchor;

  /** @param {Scene} scene @param {string} word */
  constructor(scene, word) {
    const { position, seat, drawn, rules } = scene;
    const home = placeOf(/** @type {Cell} */ (position.worms[seat]));
    this.#scene = scene;
    this.#word = word;
    const anchored = position.riding && !drawn && !rules.start_anywhere;
    this.#anchor = anchored && position.tileAt(home) ? home : null;
  }

  /** @param {Cell[]} path as it lies @param {number} done letters @param {Cell[]} next */
  alongTheBoard(path, done, next) {
    if (done === this.#word.length) return;
    const offers = this.#tilesWithNextLetter(path, done);
    for (const cell of next) {
      if (has(path, cell) || ++this.#steps > MOST_STEPS) continue;
      const fragment = this.#scene.position.fragment(cell);
      if (this.#mayChange(cell, path))
        for (const [donor, tile, k] of offers) this.#try(path, done, cell, donor, tile, k);
      if (reads(fragment, this.#word, done))
        this.alongTheBoard([...path, cell], done + fragment.length, around(cell));
    }
  }

  /**
   * Swaps that carry the worm, so that the word starts somewhere else.
   * @param {Cell} worm
   */
  onTheWormsTile(worm) {
    const { position } = this.#scene;
    const [gap, own] = [this.#anchor, position.tileAt(placeOf(worm))];
    if (!gap || !own) return;
    for (const [donor, tile] of position.board) {
      for (const rotation of same(donor, gap) ? [] : ROTATIONS) {
        const needed = { place: donor, tile: own, rotation };
        const spare = { place: gap, tile, rotation: 0 };
        const starts = beginnings([donor[0], donor[1], (worm[2] + rotation) % 3]);
        const path = this.#complete([], 0, starts, { needed, spare, touched: false });
        if (path) this.#keep(path, 0, spare, needed);
      }
    }
  }

  /**
   * @param {Cell[]} path
   * @param {number} done
   * @returns {[donor: Place | null, tile: Tile, k: number][]}
   */
  #tilesWithNextLetter(path, done) {
    const { position, drawn } = this.#scene;
    /** @type {[Place | null, Tile, number][]} */
    const offers = [];
    for (const [place, tile] of drawn ? [/** @type {const} */ ([null, drawn])] : position.board)
      for (const k of ROTATIONS)
        if (reads(tile[k], this.#word, done) && (!place || this.#isFree(place, path)))
          offers.push([place, tile, k]);
    return offers;
  }

  /** @param {Cell} cell @param {Cell[]} path */
  #mayChange(cell, path) {
    const { position, drawn } = this.#scene;
    if (drawn) return !position.fragment(cell) && position.isOpen(placeOf(cell));
    return !!position.fragment(cell) && this.#isFree(placeOf(cell), path);
  }

  /** @param {Place} place @param {Cell[]} path */
  #isFree(place, path) {
    return !same(place, this.#anchor) && path.every((cell) => keyOf(cell) !== keyOf(place));
  }

  /**
   * Land a tile with its kth fragment on a cell.
   * @param {Cell[]} path
   * @param {number} done
   * @param {Cell} cell
   * @param {Place | null} donor
   * @param {Tile} tile
   * @param {number} k
   */
  #try(path, done, cell, donor, tile, k) {
    const gap = placeOf(cell);
    if (same(gap, donor)) return;
    const displaced = this.#scene.position.tileAt(gap);
    const needed = { place: gap, tile, rotation: (cell[2] + 3 - k) % 3 };
    const spare = donor && displaced ? { place: donor, tile: displaced, rotation: 0 } : null;
    const whole = this.#complete(path, done, [cell], { needed, spare, touched: false });
    if (whole) this.#keep(whole, path.length, needed, spare);
  }

  /**
   * The rest of the word after a step. It leaves the spare tile turned as that needs.
   * @param {Cell[]} path
   * @param {number} done
   * @param {Cell[]} next
   * @param {Trial} trial
   */
  #complete(path, done, next, trial) {
    let best = { whole: /** @type {Cell[] | null} */ (null), rotation: 0 };
    for (const rotation of ROTATIONS) {
      if (trial.spare) trial.spare.rotation = rotation;
      const whole = this.#rest(path, done, next, trial);
      if (this.#beats(whole, best.whole)) best = { whole, rotation };
      if (!trial.touched || (whole && !this.#scene.steps)) break;
    }
    if (trial.spare) trial.spare.rotation = best.rotation;
    return best.whole;
  }

  /**
   * Any path will do, but in a race one may go further than another.
   * @param {Cell[] | null} path
   * @param {Cell[] | null | undefined} other
   */
  #beats(path, other) {
    const { steps } = this.#scene;
    return !!path && (!other || (!!steps && steps(path) > steps(other)));
  }

  /**
   * @param {Cell[]} path
   * @param {number} done
   * @param {Cell[]} next
   * @param {Trial} trial
   * @returns {Cell[] | null}
   */
  #rest(path, done, next, trial) {
    if (done === this.#word.length) return path;
    let best = null;
    for (const cell of next) {
      const fragment = this.#fragment(cell, trial);
      if (!reads(fragment, this.#word, done) || has(path, cell)) continue;
      if (++this.#steps > MOST_STEPS) break;
      const whole = this.#rest([...path, cell], done + fragment.length, around(cell), trial);
      if (this.#beats(whole, best)) best = whole;
      if (best && !this.#scene.steps) break;
    }
    return best;
  }

  /** @param {Cell} cell @param {Trial} trial */
  #fragment(cell, trial) {
    const { needed, spare } = trial;
    const onSpare = !!spare && keyOf(spare.place) === keyOf(cell);
    trial.touched ||= onSpare;
    const landing = onSpare ? spare : keyOf(needed.place) === keyOf(cell) && needed;
    if (!landing) return this.#scene.position.fragment(cell);
    return landing.tile[(cell[2] + 3 - landing.rotation) % 3];
  }

  /**
   * @param {Cell[]} path
   * @param {number} kept
   * @param {Landing} brought to the gap
   * @param {Landing | null} displaced from it
   */
  #keep(path, kept, { place: gap, tile, rotation }, displaced) {
    const donor = displaced?.place ?? null;
    const key = `${gap} ${donor}`;
    if (!this.#beats(path, this.found.get(key)?.path)) return;
    /** @type {TileStep} */
    const step = displaced
      ? {
          type: "swap",
          first: displaced.place,
          second: gap,
          first_rotation: rotation,
          second_rotation: displaced.rotation,
        }
      : { type: "lay", place: gap, rotation };
    const rides = same(gap, this.#anchor);
    this.found.set(key, { step, path, kept, gap, donor, tile: rotated(tile, rotation), rides });
  }
}
