/** A reviewed game in words. */

import { t, tn } from "../lib/messages.js";
import { shownName } from "../lib/names.js";
import { isolated, sentences } from "../lib/text.js";
import { race } from "../race/index.js";
import { whoWon, whyOver } from "../table/narration.js";

/** @import { Review, TurnReview } from "../game/protocol.js" */

/** @param {Review} review */
function namesIn({ players }) {
  return (/** @type {number} */ seat) => isolated(shownName(players[seat].name));
}

/** @param {Review} review */
export function howItEnded(review) {
  const { result } = review;
  if (!result) return t("This game was not finished.");
  return `${whoWon(result, namesIn(review))} ${whyOver(result)}`;
}

/** @param {Review} review @param {TurnReview} turn */
export function whatHappened(review, turn) {
  const name = namesIn(review);
  const { seat, penalty } = turn;
  const done = deed(turn, name(seat));
  if (!penalty) return done;
  const paid = tn(
    "{name} lost {count} point for disputing it.",
    "{name} lost {count} points for disputing it.",
    penalty.points,
    { name: name(penalty.seat) },
  );
  return sentences(done, paid);
}

/** @param {TurnReview} turn @param {string} name */
function deed({ round, outcome, word, points, hint, on_appeal, timed_out }, name) {
  const values = { round, name, points, word: word ?? "" };
  if (timed_out) return t("Round {round}: {name} ran out of time.", values);
  if (outcome === "crawled") return t("Round {round}: {name} crawled.", values);
  if (outcome === "fell") return t("Round {round}: {name} claimed {word}, which fell.", values);
  if (outcome === "unfinished") return t("Round {round}: {name} did not finish the turn.", values);
  if (race) return race.wording.inRound(round, name, values.word, points, { on_appeal, hint });
  if (on_appeal && hint)
    return t("Round {round}: {name} scored {points} for {word} on appeal, with a hint.", values);
  if (on_appeal) return t("Round {round}: {name} scored {points} for {word} on appeal.", values);
  if (hint) return t("Round {round}: {name} scored {points} for {word}, with a hint.", values);
  return t("Round {round}: {name} scored {points} for {word}.", values);
}
