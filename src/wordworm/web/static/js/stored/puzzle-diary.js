/** How each day's puzzle went, in each language. */

import { recall, remember } from "./memory.js";

/**
 * @typedef {object} Day
 * @property {number[]} scores of each word tried, in order
 * @property {string} best
 * @property {string | null} solvedOn the date to which reaching par was credited
 * @property {boolean} revealed
 * @property {number} hints how many were taken before it was solved
 * @property {boolean} begunOnTime whether it was opened on its own day
 */

/** @type {Day} */
const UNTRIED = {
  scores: [],
  best: "",
  solvedOn: null,
  revealed: false,
  hints: 0,
  begunOnTime: false,
};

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

export class PuzzleDiary {
  #prefix;

  /** @param {string} language */
  constructor(language) {
    // English days go by their dates alone, as they did when there were no others.
    this.#prefix = language === "en" ? "" : `${language}:`;
  }

  /** @param {string} date @returns {Day} */
  day(date) {
    return { ...UNTRIED, ...days()[this.#prefix + date] };
  }

  /** @param {string} date @param {Partial<Day>} changes */
  note(date, changes) {
    const key = this.#prefix + date;
    remember("puzzles", { ...days(), [key]: { ...days()[key], ...changes } });
  }

  /**
   * Whether reaching par now would add to the streak. A puzzle begun on its day may run past midnight.
   * @param {string} date
   */
  canCount(date) {
    const { solvedOn, revealed, begunOnTime } = this.day(date);
    const inTime = date >= today() || (begunOnTime && daysAfter(date, 1) === today());
    return inTime && !solvedOn && !revealed;
  }

  /** Days in a row solved in time. A day that can still count doesn't break it. */
  get streak() {
    const counts = (/** @type {string} */ date) => this.day(date).solvedOn === date;
    let last = today();
    if (!counts(last)) last = daysAfter(last, -1);
    if (this.canCount(last)) last = daysAfter(last, -1);
    let length = 0;
    while (counts(daysAfter(last, -length))) length++;
    return length;
  }
}
