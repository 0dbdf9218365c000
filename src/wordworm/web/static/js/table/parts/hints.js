/** A hint, shown on the board and told in words that fit what the board then shows. */

import { post } from "../../lib/api.js";
import { t, tn } from "../../lib/messages.js";
import { sentences } from "../../lib/text.js";
import { mayTakeHint } from "../rating.js";

/** @import { GivenHint } from "../../game/protocol.js" */
/** @import { Composer } from "../../turn/composer.js" */
/** @import { Draft } from "../../turn/draft.js" */
/** @import { Session } from "../session.js" */

const HINT_STEPS = 3;

/**
 * Show the next step of a hint: the tiles, then the first letter, then the word.
 * @param {Session} session
 * @param {Composer} composer
 */
export async function hint(session, composer) {
  if (!(await mayTakeHint(session))) return;
  const { view } = session;
  const step = Math.min(HINT_STEPS, view.hint + 1);
  /** @type {GivenHint} */
  const found = await post(`/api/tables/${session.id}/hints`, { step }, session.token(view.turn));
  await session.reach(found.version);
  composer.hinted = found.places;
  const advice = composer.edit(
    (draft) => {
      draft.clear();
      // A step that the word doesn't need is left to Play, so that Draw stays on offer.
      if (found.tile_step && found.places.length) draft.setStep(found.tile_step);
      const path = found.path ?? (found.first_cell && [found.first_cell]);
      if (path) draft.trace(path, found.word ?? undefined);
      return told(found, draft);
    },
    { quiet: true },
  );
  if (advice) composer.tell(advice, found.places);
}

/** @param {GivenHint} found @param {Draft} draft as the hint has left it */
function told({ step, message, draw, length, places, word }, draft) {
  if (!length) return message;
  if (word) return t("The word is {word}. Press Play.", { word });
  // The server's own words say how many steps it gains.
  if (draft.situation.steps && step === 1) return message;
  const laying = draft.situation.phase === "lay";
  if (step === 1) {
    const first = places.length ? tileStepFor(length, laying) : noStepFor(length);
    return sentences(first, draw && t("A draw may do better."));
  }
  const done = laying ? t("Your tile is laid and turned.") : t("The tiles are swapped and turned.");
  const sought = tn(
    "Find a word of {count} letter that starts at the marked {letter}.",
    "Find a word of {count} letters that starts at the marked {letter}.",
    length,
    { letter: draft.word },
  );
  return sentences(draft.step && done, sought);
}

/** @param {number} length */
function noStepFor(length) {
  return tn(
    "You can already spell a word of {count} letter.",
    "You can already spell a word of {count} letters.",
    length,
  );
}

/** @param {number} length @param {boolean} laying */
function tileStepFor(length, laying) {
  const move = laying
    ? tn(
        "Lay your tile on the marked place for a word of {count} letter.",
        "Lay your tile on the marked place for a word of {count} letters.",
        length,
      )
    : tn(
        "Swap the two marked tiles for a word of {count} letter.",
        "Swap the two marked tiles for a word of {count} letters.",
        length,
      );
  return sentences(move, t("Tiles turn as you spell."));
}
