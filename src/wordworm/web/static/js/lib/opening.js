/** Opening a table and going to it. */

import { post } from "./api.js";
import { keepTokens, privatePath } from "./keys.js";
import { knownNames } from "./memory.js";

const SHORT_TARGET = 50;

/** @param {object} plan */
export async function openTable(plan) {
  const { id, host_token, tokens } = await post("/api/tables", plan);
  const held = [host_token, ...tokens.filter(Boolean)];
  keepTokens(id, held);
  location.assign(privatePath(id, held));
}

/**
 * A short game with the referee.
 * @param {string} level
 */
export function playTheComputer(level) {
  return openTable({
    seats: [{ name: knownNames()[0] ?? "You", hints: true }, { computer: level }],
    rules: { target: SHORT_TARGET, validity: "referee" },
    options: { answer_seconds: null },
  });
}
