/** A turn being thought out: a tile step and a word, in either order, neither yet sent. */

import { fitsFor, turnedToFit } from "../game/fitting.js";
import { has, keyOf, placeOf, same } from "../game/geometry.js";
import { placesOf } from "../game/position.js";
import { findPaths, spellings } from "../game/spelling.js";

/** @import { Fit } from "../game/fitting.js" */
/** @import { Position } from "../game/position.js" */
/** @import { HouseRules } from "../game/protocol.js" */
/** @import { Cell, Place, Tile, TileStep, WordStep } from "../game/types.js" */

/**
 * @typedef {object} Situation
 * @property {Position} position
 * @property {number} seat
 * @property {"tile_step" | "lay" | "word_step"} phase
 * @property {Tile | null} drawn
 * @property {number} pile
 * @property {Set<string>} usedUp
 * @property {Pick<HouseRules, "start_anywhere" | "shortest_word" | "language"> &
 *   Partial<HouseRules>} rules
 * @property {number[]} points for a word of each length
 * @property {(path: Cell[]) => number} [steps] in a race, how far a path would carry the worm
 * @property {boolean} suggestions whether to show the tile steps that would make a word
 */

/** @typedef {"spell" | "swap" | "crawl" | "bring"} Mode */

export class Draft {
  /** What a tap on a letter does. */
  mode = /** @type {Mode} */ ("spell");
  /** @type {TileStep | null} */
  step = null;
  /** Whether the step was suggested. Such a step follows the word, and goes when not needed. */
  brought = false;
  /**
   * The first tile of a swap.
   * @type {Place | null}
   */
  picked = null;
  /**
   * Where the player wants a tile brought.
   * @type {Place | null}
   */
  gap = null;
  /** How the drawn tile is turned, laid or not. */
  rotation = 0;
  word = "";
  typed = false;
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
  /** @type {Map<string, Fit[]>} */
  #fitted = new Map();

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
    return this.position.starts(this.situation.seat, this.situation.rules);
  }

  /** How many of the word's letters the path has. */
  get traced() {
    return this.path.reduce((sum, cell) => sum + this.position.fragment(cell).length, 0);
  }

  /** The readings of the path, if it is the whole word. */
  get spellings() {
    const words = spellings(this.path.map((cell) => this.position.fragment(cell)));
    return this.word && words.includes(this.word) ? words : [];
  }

  /** Whether the word has run out of letters. */
  get broken() {
    return !!this.word && !this.spellings.length;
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

  /** The steps on offer: every place for a drawn tile, or every tile for one gap. */
  get offers() {
    const fits = this.mode === "spell" && (this.broken || this.brought) ? this.fits() : [];
    if (this.situation.drawn) return fits;
    const here = fits.filter(({ gap }) => same(gap, this.gap));
    return here.length ? here : fits.filter(({ gap }) => same(gap, fits[0].gap));
  }

  /** In a race, a swap that would carry a word further than it goes as the tiles lie. */
  get further() {
    const { steps } = this.situation;
    if (!steps || this.step || this.wordStep?.type !== "spell") return null;
    const [best] = this.fits();
    return best && steps(best.path) > steps(this.path) ? best : null;
  }

  /** The tiles that could give way to carry a traced word on. */
  get gaps() {
    const { situation, position, path } = this;
    const end = path.at(-1);
    const free = situation.suggestions && situation.phase === "tile_step" && !this.step;
    if (!end || !free || this.broken || this.mode !== "spell") return [];
    const beside = new Set(position.filledAround(end).map(keyOf));
    const { movable } = this;
    return movable.length > 1 ? movable.filter((place) => beside.has(keyOf(place))) : [];
  }

  /** The tiles that can move without disturbing what is traced. */
  get movable() {
    const anchored = this.position.riding && !this.situation.rules.start_anywhere;
    const needed = anchored ? [this.worm, ...this.path] : this.path;
    const held = new Set(needed.map(keyOf));
    return this.position.places.filter((place) => !held.has(keyOf(place)));
  }

  /** Every step that makes a word, where suggestions are on. */
  fits(word = this.word) {
    const { situation } = this;
    if (!situation.suggestions || situation.phase === "word_step" || !word) return [];
    const fits = this.#fitted.get(word) ?? fitsFor(situation, word);
    this.#fitted.set(word, fits);
    return fits;
  }

  /**
   * The same turn, as the table now has it.
   * @param {Situation} situation
   */
  continueIn(situation) {
    const { phase, suggestions } = this.situation;
    this.situation = situation;
    if (situation.phase === phase && situation.suggestions === suggestions) return;
    this.#fitted.clear();
    this.gap = null;
    if (this.mode !== "crawl") this.mode = "spell";
    this.setStep(situation.phase === phase ? this.step : null);
  }

  /**
   * The word is kept, and traced afresh if the letters have moved.
   * @param {TileStep | null} step
   */
  setStep(step) {
    this.#move(step);
    this.brought = false;
    if (!this.spellings.length || !has(this.starts, this.path[0])) this.#retrace();
    else this.choices = [];
  }

  /**
   * Make a step by hand. Its tiles turn themselves to fit the word.
   * @param {TileStep} step
   */
  place(step) {
    this.setStep(this.word ? turnedToFit(this.situation, step, this.word).step : step);
  }

  /** @param {Fit} fit */
  take({ step, path, gap }) {
    this.mode = "spell";
    this.#move(step);
    this.brought = true;
    this.gap = gap;
    // In a race the path is found afresh, so that it is the one that ends furthest on.
    this.path = this.situation.steps ? [] : path;
    this.#retrace();
  }

  /** Offer the tiles for the next gap that would do. */
  nextGap() {
    const [shown] = this.offers;
    const gaps = [...new Map(this.fits().map(({ gap }) => [String(gap), gap])).values()];
    this.gap = gaps[(gaps.findIndex((gap) => same(gap, shown.gap)) + 1) % gaps.length];
    if (this.brought) this.take(this.offers[0]);
    else this.#retrace();
  }

  /** @param {Mode} mode @param {Place | null} gap */
  setMode(mode, gap = null) {
    this.mode = mode;
    this.gap = gap;
    this.picked = null;
    this.crawl = null;
    if (mode === "swap") this.setStep(null);
  }

  /** @param {string} word folded */
  type(word) {
    this.typed = true;
    this.spell(word);
  }

  /**
   * Change the word, and have the tiles follow it.
   * @param {string} word
   */
  spell(word) {
    this.setMode("spell", word ? this.gap : null);
    this.word = word;
    if (this.brought && this.#needsNoStep()) this.setStep(null);
    this.#retrace();
    if (!this.broken || !this.step) return;
    const turned = turnedToFit(this.situation, this.step, word);
    const other = this.brought && !turned.whole.length && this.#nearestFit(this.step);
    if (other) return this.take(other);
    if (turned.step !== this.step) this.#move(turned.step);
    this.#retrace();
  }

  /**
   * A path made by touch, read as it was so far.
   * @param {Cell[]} path
   * @param {string} [word]
   */
  trace(path, word) {
    const letters = path.map((cell) => this.position.fragment(cell)).join("");
    const read = this.word.slice(0, Math.min(this.traced, letters.length));
    const shortened = path.length < this.path.length;
    this.word = word ?? read + letters.slice(read.length);
    this.typed = false;
    this.path = path;
    this.choices = [];
    const used = path.some((cell) => has(placesOf(this.step), placeOf(cell)));
    if (this.brought && shortened && !used && this.#needsNoStep()) this.setStep(null);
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

  /** @param {TileStep | null} step */
  #move(step) {
    this.step = step;
    this.picked = null;
    if (step?.type === "lay") this.rotation = step.rotation;
    this.position = this.situation.position.after(step, this.situation.drawn);
    if (this.crawl && !has(this.position.filledAround(this.worm), this.crawl)) this.crawl = null;
  }

  #needsNoStep() {
    const { position, seat, rules } = this.situation;
    return !this.word || findPaths(position, position.starts(seat, rules), this.word).whole.length;
  }

  /**
   * The fit that changes least.
   * @param {TileStep} step
   */
  #nearestFit(step) {
    const fits = this.fits();
    const shares = (/** @type {Fit} */ { donor }) => !!donor && has(placesOf(step), donor);
    return fits.find(({ gap }) => same(gap, this.gap)) ?? fits.find(shares) ?? fits.at(0);
  }

  #retrace() {
    const { whole, furthest } = findPaths(this.position, this.starts, this.word);
    const end = this.path.at(-1);
    const { steps } = this.situation;
    this.choices = steps ? whole.sort((one, other) => steps(other) - steps(one)) : whole;
    this.path = whole.find((path) => same(path.at(-1), end)) ?? whole[0] ?? furthest;
    const offer = !this.step && this.offers.at(0);
    if (offer) this.path = offer.path.slice(0, offer.kept);
  }
}
