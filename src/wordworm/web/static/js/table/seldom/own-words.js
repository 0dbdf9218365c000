/** A table's own words, above those that have been played. */

import { $, h, patch, verbatim } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";

/** A longer list starts folded, so that it doesn't bury the words played. */
const MOST_UNFOLDED = 30;

const list = h("details", { id: "own-words" });

/** @param {import("../../game/protocol.js").View} view */
export function renderOwnWords({ words, rules: { own_words, own_word_bonus, language } }) {
  const scored = new Set(words.filter(({ points }) => points).map(({ word }) => word));
  const title = own_word_bonus
    ? t("This table's words: +{bonus} each", { bonus: own_word_bonus })
    : t("This table's words");
  const items = own_words.map((word) =>
    h("li", { class: "pill" }, h(scored.has(word) ? "s" : "span", {}, verbatim(word, language))),
  );
  patch(list, h("summary", {}, title), h("ul", { class: "row" }, ...items));
  if (list.isConnected) return;
  list.open = own_words.length <= MOST_UNFOLDED;
  $("words-title").before(list);
}
