/** A seat's mark wherever it is named: its colour, and always its number too. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";

/** @param {number} seat */
export function badge(seat) {
  return h(
    "span",
    {
      class: `badge seat-${seat}`,
      role: "img",
      "aria-label": t("Worm {number}", { number: seat + 1 }),
    },
    seat + 1,
  );
}
