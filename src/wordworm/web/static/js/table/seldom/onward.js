/** After a move in a slow game: the next game that waits, and how not to lose track of this one. */

import { offerNotices } from "../../install/offer.js";
import { Refusal } from "../../lib/api.js";
import { $, fill, h } from "../../lib/dom.js";
import { rich, t, tn } from "../../lib/messages.js";
import { shownName } from "../../lib/names.js";
import { listed } from "../../lib/text.js";
import { read, write } from "../../stored/local.js";
import { isGoingOn, myTables } from "../../stored/my-tables.js";

/** @import { Card } from "../../game/protocol.js" */

/**
 * @param {string} table the one on show
 * @param {{ begun: boolean, finished: boolean }} game placing a worm is not beginning
 */
export async function offerOnward(table, { begun, finished }) {
  for (const id of ["next-game", "onward-notices", "way-back"]) fill($(id));
  if (!finished) offerNotices($("onward-notices"));
  if (begun && !finished) fill($("way-back"), ...wayBack(table));
  try {
    const cards = await myTables(false);
    const waiting = cards.filter((card) => card.your_turn && card.id !== table && isGoingOn(card));
    fill($("next-game"), waiting.length > 0 && link(waiting));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/**
 * Said once in each browser.
 * @param {string} table
 */
function wayBack(table) {
  if (read("way-back-shown", false)) return [];
  write("way-back-shown", true);
  const way = h("a", { href: `/me#next=/t/${table}` }, t("Keep a way back"));
  return [t("A slow game can outlast what a browser remembers."), " ", way, "."];
}

/**
 * To the game whose clock is shortest, or else the one that has waited longest.
 * @param {Card[]} waiting
 */
function link(waiting) {
  const left = (/** @type {Card} */ card) => card.seconds_left ?? Number.MAX_SAFE_INTEGER;
  const [next] = waiting.sort((one, other) => left(one) - left(other) || one.at - other.at);
  const others = next.players.flatMap(({ name }, seat) =>
    name && !next.held.includes(seat) ? [shownName(name)] : [],
  );
  const names = h("bdi", {}, listed(others));
  const label = others.length ? rich("Next game: {names}", { names }) : [t("Next game")];
  // Translators: how many games are waiting for the reader's move.
  const count = tn("({count} waits)", "({count} wait)", waiting.length);
  return h(
    "a",
    { class: "button primary", href: `/t/${next.id}` },
    h("span", {}, ...label, waiting.length > 1 && ` ${count}`),
  );
}
