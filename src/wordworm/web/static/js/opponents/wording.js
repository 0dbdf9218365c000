/** A challenge in words. */

import { dotted } from "../lib/dom.js";
import { foreignName } from "../lib/languages.js";
import { t } from "../lib/messages.js";
import { duration, isolated } from "../lib/text.js";

/** @import { Challenge } from "../game/protocol.js" */

export const PACES = { quick: t("A quick game"), "move-a-day": t("A move a day") };

/** @param {Challenge} challenge */
export function fateOf({ sent, name, state }) {
  const other = { name: isolated(name) };
  if (state === "open")
    return sent ? t("You have challenged {name}", other) : t("{name} challenges you", other);
  if (state === "accepted") return t("The game is starting");
  if (sent && state === "declined") return t("{name} can't play this time", other);
  if (sent && state === "expired") return t("{name} didn't answer in time", other);
  return t("This challenge is over");
}

/** @param {Challenge} challenge */
export function termsOf({ pace, language, rating, state, seconds_left }) {
  const minutes = Math.ceil(seconds_left / 60);
  const left = minutes < 60 ? t("{minutes} min", { minutes }) : duration(seconds_left);
  return dotted([
    PACES[pace],
    foreignName(language),
    rating !== null && t("Their rating is {rating}", { rating }),
    state === "open" && t("{time} to answer", { time: left }),
  ]);
}
