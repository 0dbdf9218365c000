/** Whether a game is rated, in words, and the question before a hint ends that. */

import { ask } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import { View } from "../game/protocol.js" */
/** @import { Session } from "./session.js" */

/** As on the server. */
export const LOWEST_RATED_TARGET = 30;

/** @type {Record<NonNullable<View["unrated"]>, string>} */
const UNRATED = {
  alone: t("Unrated, as there is no opponent"),
  own_set: t("Unrated, as the table has its own words or tiles"),
  child_safe: t("Unrated, as the table is for children"),
  removed: t("Unrated, as the host removed someone"),
  shared_screen: t("Unrated, as players share a screen"),
  no_profile: t("Unrated, as someone has no profile"),
  head_start: t("Unrated, as there is a head start"),
  hints: t("Unrated, as there are hints"),
  take_back: t("Unrated, as a turn was taken back"),
  changed_hands: t("Unrated, as a seat changed hands"),
  short: t("Unrated, as the game is too short"),
  no_show: t("Unrated, as someone never came to play"),
};

/** @param {View["unrated"]} unrated */
export function ratedOrNot(unrated) {
  return unrated ? UNRATED[unrated] : t("Rated");
}

/**
 * Resolves to whether to go on. Only a game that is rated now has anything to lose.
 * @param {Session} session
 */
export async function mayTakeHint(session) {
  if (session.view.unrated) return true;
  const { round, turn } = session.view;
  const stands = () =>
    !session.view.finished && session.view.round === round && session.view.turn === turn;
  const note = h("p", {}, t("This game is rated. A hint makes it unrated from then on."));
  return ask(t("Take a hint?"), [note], t("Take a hint"), stands);
}
