/** Opening a table and going to it. */

import { post } from "../lib/api.js";
import { config } from "../lib/config.js";
import { playingLanguage } from "../lib/languages.js";
import { t } from "../lib/messages.js";
import { leaveFor } from "../lib/pending.js";
import { keepTokens, privatePath } from "../stored/tokens.js";

/** @param {object} plan */
export async function openTable(plan) {
  const { id, host_token, tokens, profile } = await post("/api/tables", plan);
  const held = profile ? [] : [host_token, ...tokens.filter(Boolean)];
  keepTokens(id, held);
  await leaveFor(privatePath(id, held));
}

/**
 * A short game with the referee.
 * @param {string} level
 */
export function playTheComputer(level) {
  const { rules, draw_lots } = config.presets.quick;
  // Translators: the name of a player who gave none. Others read it too, as in "{name} won!".
  const name = config.me?.name ?? t("You");
  return openTable({
    language: playingLanguage(),
    seats: [{ name, hints: true }, { computer: level }],
    rules,
    options: { answer_seconds: null, draw_lots },
  });
}
