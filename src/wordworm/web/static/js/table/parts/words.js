/** The words played, latest first. Each opens to its meaning. */

import { get } from "../../lib/api.js";
import { $, fill, h, verbatim } from "../../lib/dom.js";
import { rich, t } from "../../lib/messages.js";
import { signed } from "../../lib/text.js";
import { badge } from "./badge.js";

/** @import { PlayedWord, View } from "../../game/protocol.js" */

/** @type {string[]} */
let shown = [];

/** @param {View} view */
export function renderWords(view) {
  const { words, rules } = view;
  if (rules.own_words.length)
    import("../seldom/own-words.js").then(
      ({ renderOwnWords }) => renderOwnWords(view),
      () => {},
    );
  const list = $("words");
  const keys = words.map(({ round, seat, word, points }) => `${round} ${seat} ${word} ${points}`);
  if (shown.some((key, at) => key !== keys[at])) {
    shown = [];
    fill(list);
  }
  const fresh = words.slice(shown.length).map((played) => entry(played, view));
  shown = keys;
  $("no-words").hidden = words.length > 0;
  for (const details of fresh) list.prepend(h("li", {}, details));
  if (fresh.length) fresh[fresh.length - 1].open = true;
}

/** @param {PlayedWord} played @param {View} view */
function entry({ seat, word, points, on_appeal, hinted, fell }, { rules: { language }, options }) {
  // Translators: notes beside a word in the list of those played.
  const notes = [fell && t("fell"), on_appeal && t("on appeal"), hinted && t("with a hint")];
  const meaning = h("p", { class: "meaning" });
  const summary = h(
    "summary",
    {},
    badge(seat),
    h(fell ? "s" : "b", { translate: "no", lang: language }, word),
    h("span", { class: "note" }, notes.filter(Boolean).join(", ")),
    h("span", { class: "points" }, signed(points)),
  );
  const details = h("details", {}, summary, meaning);
  details.addEventListener("toggle", async () => {
    for (const other of details.open ? $("words").querySelectorAll("details") : [])
      other.open = other === details;
    if (!details.open || meaning.firstElementChild) return;
    try {
      const found = await get(`/api/definitions/${encodeURIComponent(word)}?language=${language}`);
      const [definition, link] = meaningOf(found);
      fill(meaning, definition, !options.child_safe && link);
    } catch {
      fill(meaning, t("The meaning can't be fetched just now."));
    }
  });
  return details;
}

/** @param {{ written: string, definition: string | null, url: string, language: string }} meaning */
export function meaningOf({ written, definition, url, language }) {
  const attributes = { href: url, hreflang: language, target: "_blank", rel: "noreferrer" };
  return [
    definition && h("span", { lang: language }, `${definition} `),
    h("a", attributes, ...rich("Look up {word}", { word: verbatim(written) })),
  ];
}
