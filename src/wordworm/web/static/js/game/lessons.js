/** The lesson's moves, each worked out from its board and its word. */

import { traced } from "./example.js";
import { fitsFor } from "./fitting.js";
import { Position } from "./position.js";

/** @import { Example, Lesson } from "./example.js" */
/** @import { Cell, Tile, TileStep } from "./types.js" */

/**
 * @typedef {object} Move
 * @property {Position} position
 * @property {string} word
 * @property {Tile | null} drawn
 * @property {TileStep | null} step
 * @property {Cell[]} path on the board after the step
 * @property {string[]} fragments along the path
 * @property {number} kept how many of them can be traced before the step
 */

/** @param {Lesson} lesson */
export function movesOf({ spell, add, swap, bring, reverse }) {
  return {
    spell: asItLies(spell),
    add: afterAStep(add),
    swap: afterAStep(swap),
    bring: afterAStep(bring),
    reverse: asItLies(reverse),
  };
}

/** @param {Example} example @returns {Move} */
function asItLies(example) {
  const { position, word, path } = traced(example);
  const fragments = path.map((cell) => position.fragment(cell));
  return { position, word, drawn: null, step: null, path, fragments, kept: path.length };
}

/** By the step that the board would suggest first. @param {Example} example @returns {Move} */
function afterAStep(example) {
  const { word, drawn } = example;
  const position = new Position(example);
  const [fit] = fitsFor({ position, seat: 0, drawn, rules: { start_anywhere: false } }, word);
  if (!fit) throw new Error(`No tile step makes ${word} here.`);
  const { step, path, kept } = fit;
  const after = position.after(step, drawn);
  const fragments = path.map((cell) => after.fragment(cell));
  return { position, word, drawn, step, path, fragments, kept };
}
