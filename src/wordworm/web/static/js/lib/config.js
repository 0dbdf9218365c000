/** What the server wrote into the page. */

import { $ } from "./dom.js";

/**
 * @typedef {object} Me
 * @property {string} id
 * @property {string} name
 * @property {number} rating
 * @property {number} ratedGames
 * @property {string} closeLevel
 * @property {Record<string, unknown>} memory
 * @property {string[]} tokens what stands in for those that it holds at this page's table
 */

/**
 * `me` is null where nobody is signed in, and missing where the server couldn't tell.
 * `language` is the reader's.
 * @type {{
 *   me?: Me | null,
 *   keyring?: Record<string, string[]>,
 *   openList: boolean,
 *   table: string,
 *   meet: string,
 *   publicUrl: string,
 *   language: string,
 *   languages: Record<string, { name: string, letters: string, folds: Record<string, string> }>,
 *   lesson: import("../game/example.js").Lesson,
 *   lessons: Record<string, import("../game/example.js").Lesson>,
 *   levels: string[],
 *   levelTitles: Record<string, string>,
 *   stockNames: Record<string, string>,
 *   longestName: number,
 *   endings: Record<string, string>,
 *   objections: Record<string, string>,
 *   presets: Record<string, { rules: import("../game/protocol.js").HouseRules, draw_lots: boolean,
 *     turn_seconds: number | null }>,
 *   variants: { name: string, version: number, wrong_dispute_cost: number, points: number[] }[],
 * }}
 */
export const config = JSON.parse($("config").textContent);

/**
 * The variant that a game is played by, whose `points` go by a word's length. Without a game,
 * the standard one.
 * @param {{ rules: { variant: string }, rules_version: number | null }} [game]
 */
export function variantOf(game) {
  const named = config.variants.filter(({ name }) => name === (game?.rules.variant ?? "standard"));
  return named.find(({ version }) => version === game?.rules_version) ?? named[named.length - 1];
}

/**
 * What a word scores beyond its letters, for being one of the table's own.
 * @param {Partial<import("../game/protocol.js").HouseRules>} rules
 * @param {string} word
 */
export function bonusFor({ own_words, own_word_bonus = 0 }, word) {
  return own_words?.includes(word) ? own_word_bonus : 0;
}
