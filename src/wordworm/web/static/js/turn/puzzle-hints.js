/** The daily puzzle's hints, each giving away more than the last. */

import { placesOf } from "../game/position.js";
import { t } from "../lib/messages.js";
import { sentences } from "../lib/text.js";

/** @import { Play } from "../game/types.js" */
/** @import { Composer } from "./composer.js" */

export const PUZZLE_HINTS = 4;
/** From this hint on, typing a word shows the swap that makes it. */
export const SUGGESTING = 2;

/**
 * @param {Composer} composer
 * @param {Play} answer
 * @param {number} grade from 1
 */
export function showPuzzleHint(composer, { word, path, tile_step }, grade) {
  const places = grade > SUGGESTING ? placesOf(tile_step) : [];
  composer.hinted = places;
  if (grade === PUZZLE_HINTS) {
    const show = (/** @type {import("./draft.js").Draft} */ draft) => {
      draft.clear();
      draft.setStep(tile_step);
      draft.trace(path.slice(0, 3), word.slice(0, lettersOn(draft, path.slice(0, 3))));
    };
    composer.edit(show, { quiet: true });
  } else if (places.length) composer.edit((draft) => draft.clear(), { quiet: true });
  const begins = t("The word starts with {letter}.", { letter: word[0] });
  const hints = [
    begins,
    sentences(begins, t("Now type any word, and the board shows which swap makes it.")),
    sentences(begins, t("Swap the two marked tiles.")),
    t("The tiles are swapped and turned, and the word is begun. Carry it on."),
  ];
  composer.tell(hints[grade - 1], places);
}

/** @param {import("./draft.js").Draft} draft @param {Play["path"]} cells */
function lettersOn({ position }, cells) {
  return cells.map((cell) => position.fragment(cell)).join("").length;
}
