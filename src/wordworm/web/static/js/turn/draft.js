/** A turn being thought out: a tile step and a word, in either order, neither yet sent. */

import { cellsOf, has, placeOf, same, touches } from "../game/geometry.js";
import { placesOf } from "../game/position.js";
import { asWord, findPaths, LONGEST_WORD, spellings } from "../game/spelling.js";

/** @import { Position } from "../game/position.js" */
/** @import { Cell, Place, Rules, Tile, TileStep, WordStep } from "../game/types.js" */

/**
 * @typedef {object} Situation
 * @property {Position} position
 * @property {number} seat
 * @property {"tile_step" | "lay" | "word_step"} phase
 * @property {Tile | null} drawn
 * @property {number} pile
 * @property {Set<string>} usedUp
 * @property {Pick<Rules, "start_anywhere" | "shortest_word">} rules
 */

export class Draft {
  /** What a tap on a letter does. */
  mode = /** @type {"spell" | "swap" | "crawl"} */ ("spell");
  /** @type {TileStep | null} */
  step = null;
  /**
   * The first tile of a swap.
   * @type {Place | null}
   */
  picked = null;
  /** How the drawn tile is turned, laid or not. */
  rotation = 0;
  word = "";
  /**
   * As much of the word as can be traced.
   * @type {Cell[]}
   */
  path = [];
  /**
   * For a typed word, a path to each cell where it could end.
   * @type {Cell[][]}
   */
  choices = [];
  /** @type {Cell | null} */
  crawl = null;
  /** Why the last tap did nothing. */
  complaint = "";

  /** @param {Situation} situation */
  constructor(situation) {
    this.situation = situation;
    /** The position after the step. */
    this.position = situation.position;
  }

  get worm() {
    return /** @type {Cell} */ (this.position.worms[this.situation.seat]);
  }

  get starts() {
    const { position, worm } = this;
    if (this.situation.rules.start_anywhere) return position.places.flatMap(cellsOf);
    return [...(position.fragment(worm) ? [worm] : []), ...position.filledAround(worm)];
  }

  /** The readings of the path, if it is the whole word. */
  get spellings() {
    const words = spellings(this.path.map((cell) => this.position.fragment(cell)));
    return this.word && words.includes(this.word) ? words : [];
  }

  get usedUp() {
    return this.situation.usedUp.has(this.word);
  }

  /** @returns {WordStep | null} */
  get wordStep() {
    if (this.mode === "crawl") return this.crawl && { type: "crawl", cell: this.crawl };
    const longEnough = this.word.length >= this.situation.rules.shortest_word;
    const ready = this.mode === "spell" && this.spellings.length && longEnough && !this.usedUp;
    return ready ? { type: "spell", word: this.word, path: this.path } : null;
  }

  /**
   * The same turn, as the table now has it.
   * @param {Situation} situation
   */
  continueIn(situation) {
    const moved = situation.phase !== this.situation.phase;
    this.situation = situation;
    if (!moved) return;
    if (this.mode === "swap") this.mode = "spell";
    this.setStep(null);
  }

  /**
   * The word is kept, and traced afresh if the letters have moved.
   * @param {TileStep | null} step
   */
  setStep(step) {
    this.step = step;
    this.picked = null;
    if (step?.type === "lay") this.rotation = step.rotation;
    this.position = this.situation.position.after(step, this.situation.drawn);
    if (this.crawl && !has(this.position.filledAround(this.worm), this.crawl)) this.crawl = null;
    if (!this.spellings.length || !has(this.starts, this.path[0])) this.#retrace();
    else this.choices = [];
  }

  /** @param {"spell" | "swap" | "crawl"} mode */
  setMode(mode) {
    this.mode = mode;
    this.picked = null;
    this.crawl = null;
    if (mode === "swap") this.setStep(null);
  }

  /** @param {string} text */
  type(text) {
    this.setMode("spell");
    this.word = asWord(text);
    this.#retrace();
  }

  /** @param {Cell[]} path @param {string | null} word its reading, if not the plain one */
  trace(path, word = null) {
    this.type(word ?? path.map((cell) => this.position.fragment(cell)).join(""));
    this.path = path;
    this.choices = [];
  }

  /** Take everything back, but for a draw. */
  clear() {
    this.type("");
    this.setStep(null);
  }

  /**
   * Turn the moved tile that now lies here, or the drawn one.
   * @param {Place | null} place
   */
  rotate(place) {
    const { step } = this;
    const next = (/** @type {number} */ rotation) => (rotation + 1) % 3;
    if (!step) this.rotation = next(this.rotation);
    else if (step.type === "lay") this.setStep({ ...step, rotation: next(step.rotation) });
    else if (same(place, step.second)) {
      this.setStep({ ...step, first_rotation: next(step.first_rotation) });
    } else this.setStep({ ...step, second_rotation: next(step.second_rotation) });
  }

  /** @param {Cell} cell */
  choose(cell) {
    const place = placeOf(cell);
    if (!this.position.fragment(cell)) this.#chooseEmpty(place);
    else if (this.mode === "swap") this.#chooseTile(place);
    else if (this.mode === "crawl" && touches(this.worm, cell)) this.crawl = cell;
    else if (this.mode === "crawl") this.complaint = "A worm crawls to a letter that it touches.";
    else if (same(cell, this.path.at(-1))) this.#cut(this.path.length - 1);
    else if (this.#chooseEnding(cell) || this.#reach(cell)) return;
    else if (!this.word && has(placesOf(this.step), place)) this.rotate(place);
    else this.complaint ||= this.#whyNot(cell);
  }

  /**
   * A drag begins. Returns whether it means anything here.
   * @param {Cell} cell
   */
  grab(cell) {
    if (!this.position.fragment(cell) || this.mode === "crawl") return false;
    if (this.mode === "spell") return this.#reach(cell);
    this.picked = placeOf(cell);
    return true;
  }

  /**
   * A drag ends. A tile let go on another trades with it.
   * @param {Cell} cell
   */
  drop(cell) {
    if (this.picked && !same(this.picked, placeOf(cell))) this.choose(cell);
  }

  /**
   * A drag enters a cell. Going back un-traces.
   * @param {Cell} cell
   */
  drag(cell) {
    if (this.mode !== "spell") return;
    if (same(cell, this.path.at(-2))) this.#cut(this.path.length - 1);
    else if (this.#canAdd(cell)) this.#add(cell);
  }

  /** @param {Place} place */
  #chooseEmpty(place) {
    const { phase, position, pile } = this.situation;
    if (phase === "tile_step" && pile) this.complaint = "To add a tile there, draw one first.";
    if (phase !== "lay") return;
    if (has(position.openPlaces, place))
      this.setStep({ type: "lay", place, rotation: this.rotation });
    else this.complaint = "A tile must touch the board.";
  }

  /** @param {Place} place */
  #chooseTile(place) {
    const first = this.picked;
    if (!first || same(first, place)) {
      this.picked = first ? null : place;
      return;
    }
    this.mode = "spell";
    this.setStep({ type: "swap", first, second: place, first_rotation: 0, second_rotation: 0 });
  }

  /** @param {Cell} cell */
  #chooseEnding(cell) {
    const path = this.choices.find((choice) => same(choice.at(-1), cell));
    if (path) this.path = path;
    return !!path;
  }

  /**
   * Make a cell the end of the path: by stepping back, going on, or starting anew.
   * @param {Cell} cell
   */
  #reach(cell) {
    const at = this.path.findIndex((other) => same(other, cell));
    if (at >= 0) this.#cut(at + 1);
    else if (this.#canAdd(cell)) this.#add(cell);
    else if (has(this.starts, cell)) {
      this.#cut(0);
      this.#add(cell);
    } else return false;
    return true;
  }

  /** @param {Cell} cell */
  #canAdd(cell) {
    const last = this.path.at(-1);
    const fragment = this.position.fragment(cell);
    const room = this.word.length + fragment.length <= LONGEST_WORD;
    return !!last && !!fragment && room && touches(last, cell) && !has(this.path, cell);
  }

  /** @param {Cell} cell */
  #add(cell) {
    this.#cut(this.path.length);
    this.path = [...this.path, cell];
    this.word += this.position.fragment(cell);
  }

  /**
   * Keep this many cells, read as they were.
   * @param {number} count
   */
  #cut(count) {
    this.path = this.path.slice(0, count);
    const letters = this.path.map((cell) => this.position.fragment(cell)).join("");
    this.word = this.word.slice(0, letters.length);
    this.choices = [];
  }

  #retrace() {
    const { whole, furthest } = findPaths(this.position, this.starts, this.word);
    const end = this.path.at(-1);
    this.choices = whole;
    this.path = whole.find((path) => same(path.at(-1), end)) ?? whole[0] ?? furthest;
  }

  /** @param {Cell} cell */
  #whyNot(cell) {
    const last = this.path.at(-1);
    const swapping = this.situation.phase === "tile_step" ? " To move a tile, press Swap." : "";
    if (!last) return `A word starts on or beside your worm.${swapping}`;
    if (touches(last, cell)) return `A word may have at most ${LONGEST_WORD} letters.`;
    return `${this.position.fragment(cell)} does not touch ${this.position.fragment(last)}.`;
  }
}
