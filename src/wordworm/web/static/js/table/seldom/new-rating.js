/** What a finished game did to the rating of whoever is at this screen. */

import { Refusal } from "../../lib/api.js";
import { $, fill } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { announce } from "../../lib/notices.js";
import { myTables } from "../../stored/my-tables.js";
import { ratedOrNot } from "../rating.js";

/** @param {string} table which was rated until its end */
export async function showRating(table) {
  try {
    const cards = await myTables(true);
    const at = cards.findIndex(({ id }) => id === table);
    const sentence = at < 0 ? "" : told(cards.slice(at));
    fill($("rating"), sentence);
    if (sentence) announce(sentence);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** @param {import("../../game/protocol.js").Card[]} cards this game's, and then older ones */
function told([{ rating, unrated }, ...older]) {
  if (unrated) return `${ratedOrNot(unrated)}.`;
  if (rating === null) return "";
  const before = older.find((card) => card.rating !== null)?.rating ?? rating;
  const change = Math.abs(rating - before);
  if (!change) return t("Your rating after this game: {rating}.", { rating });
  return rating > before
    ? t("Your rating after this game: {rating}, up {change}.", { rating, change })
    : t("Your rating after this game: {rating}, down {change}.", { rating, change });
}
