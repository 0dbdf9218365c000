/** Someone to play, on the home page. */

import { config } from "../lib/config.js";
import { $, dotted, fill, h, onPress } from "../lib/dom.js";
import { foreignName } from "../lib/languages.js";
import { t, tn } from "../lib/messages.js";
import { attempt } from "../lib/notices.js";
import { duration } from "../lib/text.js";
import { blockButton } from "./blocks.js";
import { opponentRow } from "./challenges.js";
import { playSomeone } from "./pairing.js";

/** @import { OpenTable, Prospects } from "../game/protocol.js" */

/** My games has the rest. */
const PAST_SHOWN = 3;

export function offerPairing() {
  if (config.openList) onPress($("play-someone"), () => attempt(playSomeone));
}

/** @param {Prospects} prospects @param {() => unknown} refresh */
export function showProspects({ past, open_tables }, refresh) {
  fill($("past"), ...past.slice(0, PAST_SHOWN).map((one) => opponentRow(one, refresh)));
  $("again").hidden = !past.length;
  if (!config.openList) return;
  fill($("open-tables"), ...open_tables.map((one) => openTableRow(one, refresh)));
  $("open-list").hidden = !open_tables.length;
}

/** @param {OpenTable} open @param {() => unknown} refresh */
function openTableRow(open, refresh) {
  const { table, name, rating, seats, free, target, turn_seconds, referee, unrated } = open;
  const terms = [
    foreignName(open.language),
    // Translators: a game's target, in points.
    t("To {target}", { target }),
    turn_seconds ? t("{time} a turn", { time: duration(turn_seconds) }) : t("No clock"),
    referee ? t("Referee") : t("Disputes"),
    unrated ? t("Unrated") : t("Rated"),
    tn("{count} of {seats} seats free", "{count} of {seats} seats free", free, { seats }),
  ];
  const host = [h("bdi", { class: "name" }, name), h("b", {}, rating)];
  const card = h(
    "a",
    { class: "card game", href: `/t/${table}` },
    h("span", { class: "players" }, h("span", { class: "player" }, ...host)),
    h("span", { class: "note" }, ...dotted(terms)),
  );
  return h("li", { class: "listed" }, card, !!config.me && blockButton({ table, name }, refresh));
}
