/** A board and a word to teach with, from a language's `lesson.toml`. */

import { Position } from "./position.js";
import { findPaths } from "./spelling.js";

/** @import { Layout, Tile } from "./types.js" */

/**
 * @typedef {Layout & { word: string, drawn: Tile | null }} Example the last worm spells the word
 * @typedef {"spell" | "add" | "swap" | "bring" | "reverse" | "bluff" | "greeting"} ExampleName
 * @typedef {Record<ExampleName, Example> & { language: string }} Lesson
 */

/**
 * An example whose word needs no tile step, with the worm's way to it.
 * @param {Example} example
 */
export function traced(example) {
  const { word, worms } = example;
  const position = new Position(example);
  const starts = position.starts(worms.length - 1, { start_anywhere: false });
  const [path] = findPaths(position, starts, word).whole;
  if (!path) throw new Error(`${word} can't be spelled here.`);
  return { position, word, path };
}
