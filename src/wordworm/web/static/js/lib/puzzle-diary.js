/** How each day's puzzle went, in this browser. */

import { recall, remember } from "./memory.js";

/**
 * @typedef {object} Day
 * @property {number[]} scores of each word tried, in order
 * @property {string} best
 * @property {string | null} solvedOn the date when par was reached unaided
 * @property {boolean} revealed
 */

function days() {
  return recall("puzzles", /** @type {Record<string, Day>} */ ({}));
}

/** By the calendar on the wall, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} date @param {number} by */
export function daysAfter(date, by) {
  return new Date(Date.parse(date) + by * 86_400_000).toISOString().slice(0, 10);
}

/** @param {string} date @returns {Day} */
export function dayOf(date) {
  return days()[date] ?? { scores: [], best: "", solvedOn: null, revealed: false };
}

/** @param {string} date @param {Partial<Day>} changes */
export function note(date, changes) {
  remember("puzzles", { ...days(), [date]: { ...dayOf(date), ...changes } });
}

/** Days in a row solved on the day. Today's can't break it until today is over. */
export function streak() {
  const onTime = (/** @type {string} */ date) => dayOf(date).solvedOn === date;
  const last = onTime(today()) ? today() : daysAfter(today(), -1);
  let length = 0;
  while (onTime(daysAfter(last, -length))) length++;
  return length;
}
