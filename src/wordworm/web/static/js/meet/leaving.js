/** An entrant's own way out of a meet. */

import { post } from "../lib/api.js";
import { ask } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { entrantToken } from "./keys.js";
import { meetPath } from "./requests.js";

/**
 * Resolves to their place afterwards, or to null if they think better of it.
 * @param {string} meet
 * @returns {Promise<import("../game/protocol.js").OwnPlace | null>}
 */
export async function offerToLeave(meet) {
  const what = t(
    "You give up any game that you are playing. You keep your points, and can come back.",
  );
  if (!(await ask(t("Leave for now?"), [h("p", {}, what)], t("Leave")))) return null;
  return post(meetPath(meet, "/me"), { away: true }, entrantToken(meet));
}
