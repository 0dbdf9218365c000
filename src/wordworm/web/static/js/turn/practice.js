/** A turn away from any table, as in the lesson and the puzzle. */

import { post, Refusal } from "../lib/api.js";
import { variantOf } from "../lib/config.js";

/** @import { Position } from "../game/position.js" */
/** @import { Situation } from "./draft.js" */

/** @param {string} language @returns {Situation["rules"]} */
export function practiceRules(language) {
  return { start_anywhere: false, shortest_word: 1, language };
}

/**
 * @param {Position} position
 * @param {Pick<Situation, "rules"> & Partial<Situation>} more
 * @returns {Situation}
 */
export function practiceAt(position, more) {
  return {
    position,
    seat: 0,
    phase: "tile_step",
    drawn: null,
    pile: 0,
    usedUp: new Set(),
    points: variantOf().points,
    suggestions: true,
    ...more,
  };
}

/**
 * Have the server judge a play. Throws its reason if the play doesn't count.
 * @param {string} path
 * @param {object} play
 */
export async function judged(path, play) {
  const { valid, reason, message, score } = await post(path, play);
  if (!valid) throw new Refusal(reason, message);
  return /** @type {number} */ (score);
}
