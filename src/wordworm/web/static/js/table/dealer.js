/** What becomes of a turn composed at a table, and the hints that help with it. */

import { Position } from "../game/position.js";
import { get, post, Refusal } from "../lib/api.js";
import { config } from "../lib/config.js";
import { askForBook } from "./panel.js";

/** @import { View } from "../game/types.js" */
/** @import { Composer, Dealer } from "../turn/composer.js" */
/** @import { Situation } from "../turn/draft.js" */
/** @import { Session } from "./session.js" */

const HINT_STEPS = 3;

/**
 * The turn that is this screen's to compose, if one is.
 * @param {Session} session
 * @returns {Situation | null}
 */
export function situationAt({ view, asked }) {
  const { phase, turn, drawn, pile, rules, words } = view;
  if (!asked.length || (phase !== "tile_step" && phase !== "lay" && phase !== "word_step"))
    return null;
  const scored = rules.repeats ? [] : words.filter(({ points }) => points);
  const usedUp = new Set(scored.map(({ word }) => word));
  return { position: new Position(view), seat: turn, phase, drawn, pile, usedUp, rules };
}

/** @param {View} view */
function refereed({ rules, seats }) {
  return rules.validity === "referee" || seats.length === 1;
}

/** @param {Session} session @returns {Dealer} */
export function dealerAt(session) {
  return {
    crawls: true,
    draw: () => session.step({ type: "draw" }),
    play: (tile_step, word_step) =>
      session.step(tile_step ? { type: "turn", tile_step, word_step } : word_step),
    async vet(step) {
      if (step.type !== "spell" || step.appeal !== undefined || !refereed(session.view)) return;
      const { valid, reason, message } = await get(`/api/tables/${session.id}/words/${step.word}`);
      if (!valid) throw new Refusal(reason, message);
    },
    appeal: ({ code }, word) => (code in config.objections ? () => askForBook(word) : null),
  };
}

/**
 * Show the next step of a hint: the tiles, then the first letter, then the word.
 * @param {Session} session
 * @param {Composer} composer
 */
export async function hint(session, composer) {
  const { view } = session;
  const step = Math.min(HINT_STEPS, view.hint + 1);
  const found = await post(`/api/tables/${session.id}/hints`, { step }, session.token(view.turn));
  await session.reach(found.version);
  composer.edit(
    (draft) => {
      draft.clear();
      if (found.tile_step) draft.setStep(found.tile_step);
      if (found.first_cell) draft.trace(found.path ?? [found.first_cell], found.word);
    },
    { quiet: true },
  );
  if (step === 1) {
    const laying = view.phase === "lay";
    composer.backdrop =
      laying && found.places.length ? { slots: found.places } : { lifted: found.places };
  }
  composer.tell(found.message, found.places);
}
