/** From a path to its spellings, and from a typed word to its paths. */

import { has } from "./geometry.js";

/** @import { Position } from "./position.js" */
/** @import { Cell } from "./types.js" */

export const LONGEST_WORD = 30;

/** A home-made set of one letter has more paths than could ever be tried. */
const MOST_STEPS = 20_000;

/** @type {Record<string, string[]>} */
const REVERSIBLE = { IN: ["IN", "NI"], ON: ["ON", "NO"] };

/** @param {string} fragment */
export function readings(fragment) {
  return REVERSIBLE[fragment] ?? [fragment];
}

/**
 * Whether a fragment can be read at this point of a word.
 * @param {string} fragment
 * @param {string} word
 * @param {number} at
 */
export function reads(fragment, word, at) {
  if (!fragment) return false;
  if (word.startsWith(fragment, at)) return true;
  return fragment.length > 1 && readings(fragment).some((part) => word.startsWith(part, at));
}

/**
 * Every way to read the fragments in order.
 * @param {string[]} fragments
 */
export function spellings(fragments) {
  return fragments.reduce(
    (words, fragment) => words.flatMap((word) => readings(fragment).map((part) => word + part)),
    [""],
  );
}

/**
 * One whole path for each cell where the word can end, and the path that gets furthest.
 * @param {Position} position
 * @param {Cell[]} starts
 * @param {string} word
 */
export function findPaths(position, starts, word) {
  /** @type {Map<string, Cell[]>} */
  const whole = new Map();
  let furthest = { path: /** @type {Cell[]} */ ([]), letters: 0 };
  let steps = 0;

  /** @param {Cell[]} path @param {number} done @param {Cell[]} next */
  function walk(path, done, next) {
    for (const cell of next) {
      const fragment = position.fragment(cell);
      if (!reads(fragment, word, done) || has(path, cell) || ++steps > MOST_STEPS) continue;
      const longer = [...path, cell];
      const letters = done + fragment.length;
      if (letters > furthest.letters) furthest = { path: longer, letters };
      if (letters < word.length) walk(longer, letters, position.filledAround(cell));
      else if (!whole.has(String(cell))) whole.set(String(cell), longer);
    }
  }

  walk([], 0, starts);
  return { whole: [...whole.values()], furthest: furthest.path, letters: furthest.letters };
}
