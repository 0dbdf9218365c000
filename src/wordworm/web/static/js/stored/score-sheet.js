/** The scores of a real table. Every change starts from what is stored, which tabs share. */

import { seatName } from "../lib/names.js";
import { recall, remember } from "./memory.js";

/**
 * A word that has no language was entered when there was only English.
 * @typedef {{ seat: number, points: number, word?: string, language?: string }} Addition
 */
/** @typedef {{ names: string[], additions: Addition[], undone: Addition[] }} Sheet */

/** @returns {Sheet} */
export function readSheet() {
  return { names: [], additions: [], undone: [], ...recall("companion", {}) };
}

/**
 * @template T
 * @param {(sheet: Sheet) => T} change
 */
export function changeSheet(change) {
  const sheet = readSheet();
  const result = change(sheet);
  remember("companion", sheet);
  return result;
}

/** @param {Sheet} sheet @param {number} seat */
export function standing({ names, additions }, seat) {
  const mine = additions.filter((addition) => addition.seat === seat);
  const score = mine.reduce((sum, { points }) => Math.max(0, sum + points), 0);
  return { name: names[seat] || seatName(seat), score };
}
