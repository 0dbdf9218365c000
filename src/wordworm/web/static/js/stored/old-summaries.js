/** Finished games as the first release kept them in the browser. Their tables may since have gone. */

import { recall } from "./memory.js";

/** @import { Card } from "../game/protocol.js" */

/**
 * @typedef {object} OldSummary
 * @property {string} id
 * @property {number} target
 * @property {number} seenAt
 * @property {{ name: string, computer: string | null, held: boolean, score: number,
 *   won: boolean, turns: number, words: string[] }[]} players
 */

/**
 * @param {Card[]} cards from the server
 * @returns {Card[]} with the games that only this browser remembers, latest first
 */
export function withOldSummaries(cards) {
  const known = new Set(cards.map(({ id }) => id));
  const old = Object.values(recall("finished", /** @type {Record<string, OldSummary>} */ ({})));
  const all = [...cards, ...old.filter(({ id }) => !known.has(id)).map(asCard)];
  return all.sort((one, other) => other.at - one.at);
}

/** @param {OldSummary} summary @returns {Card} */
function asCard({ id, target, seenAt, players }) {
  const shared = players.filter(({ won }) => won).length > 1;
  const over = { started: true, finished: true, aside: false, your_turn: false, seat_given: false };
  return {
    ...{ id, target, language: "en", at: seenAt / 1000, ...over },
    ...{ seconds_left: null, unrated: "no_profile", rating: null, rematch: null },
    held: [...players.keys()].filter((seat) => players[seat].held),
    players: players.map((player) => ({
      ...{ ...player, awaited: false, stand_in: false, resigned: false, removed: false },
      won: player.won && !shared,
      tied: player.won && shared,
      points: player.words.join("").length,
    })),
  };
}
