/** What becomes of a turn composed at a table. */

import { Position } from "../game/position.js";
import { get, Refusal } from "../lib/api.js";
import { config, variantOf } from "../lib/config.js";
import { race } from "../race/index.js";
import { askForBook } from "./parts/panel.js";

/** @import { View } from "../game/protocol.js" */
/** @import { TurnSender } from "../turn/composer.js" */
/** @import { Situation } from "../turn/draft.js" */
/** @import { Session } from "./session.js" */

/**
 * The turn that is this screen's to compose, if one is.
 * @param {Session} session
 * @returns {Situation | null}
 */
export function situationAt({ view, asked }) {
  const { phase, turn, drawn, pile, rules, words } = view;
  if (!asked.length || (phase !== "tile_step" && phase !== "lay" && phase !== "word_step"))
    return null;
  const { suggestions } = view.options;
  const scored = rules.repeats ? [] : words.filter(({ fell }) => !fell);
  const usedUp = new Set(scored.map(({ word }) => word));
  return {
    position: new Position(view),
    seat: turn,
    phase,
    drawn,
    pile,
    usedUp,
    rules,
    points: variantOf(view).points,
    steps: race?.stepsFrom(view.worms[turn]),
    suggestions,
  };
}

/** @param {View} view */
function refereed({ rules, seats }) {
  return rules.validity === "referee" || seats.length === 1;
}

/** @param {Session} session @returns {TurnSender} */
export function turnSenderAt(session) {
  return {
    crawls: true,
    draw: () => session.step({ type: "draw" }),
    play: (tile_step, word_step) =>
      session.step(tile_step ? { type: "turn", tile_step, word_step } : word_step),
    async vet(step) {
      if (step.type !== "spell" || step.appeal !== undefined || !refereed(session.view)) return;
      const word = encodeURIComponent(step.word);
      const route = `/api/tables/${session.id}/words/${word}`;
      const { valid, reason, message } = await get(route, session.tokens.join());
      if (!valid) throw new Refusal(reason, message);
    },
    appeal({ code }, word) {
      const { round, turn } = session.view;
      const stands = () => session.view.round === round && session.asked.includes(turn);
      const possible = code in config.objections && !session.absent.length;
      return possible ? () => askForBook(word, stands) : null;
    },
  };
}
