/** A table in a list of games. */

import { dotted, h } from "../../lib/dom.js";
import { foreignName } from "../../lib/languages.js";
import { t } from "../../lib/messages.js";
import { shownName } from "../../lib/names.js";
import { dated, duration } from "../../lib/text.js";
import { badge } from "./badge.js";

/** @import { Card, Showing } from "../../game/protocol.js" */

/** @param {Card} card */
export function tableCard(card) {
  const { id, started, finished, your_turn, seconds_left, target, at, rating, players } = card;
  const seats = players.map((player, seat) =>
    h(
      "span",
      { class: "player" },
      badge(seat),
      h("bdi", { class: "name" }, player.name ? shownName(player.name) : t("Open seat")),
      started && h("b", {}, player.score),
      h("span", { class: "note" }, fate(player)),
    ),
  );
  const facts = [
    // Translators: the score that the game is played to.
    t("To {target}", { target }),
    foreignName(card.language),
    seconds_left === null ? dated(at) : t("{time} left", { time: duration(seconds_left) }),
    rating !== null && t("Rating {rating}", { rating }),
  ];
  return h(
    "a",
    { class: "card game", href: finished && !card.seat_given ? `/t/${id}/review` : `/t/${id}` },
    h("span", { class: "players" }, ...seats),
    h("span", { class: "note" }, ...dotted(facts)),
    h("span", { class: your_turn ? "pill on" : "pill" }, standing(card)),
  );
}

/** @param {Showing} player */
function fate({ won, tied, resigned, stand_in }) {
  if (resigned) return t("resigned");
  if (won) return t("won");
  return tied ? t("tied") : stand_in && t("stand-in");
}

/** @param {Card} card */
function standing({ started, finished, aside, your_turn, held, seat_given, players }) {
  if (seat_given) return t("Your seat was given away");
  if (finished) return t("Review");
  if (!started) return your_turn ? t("Ready to start") : t("Waiting room");
  if (your_turn) return t("Your move");
  if (aside) return t("Set aside");
  if (held.some((seat) => players[seat].stand_in)) return t("A stand-in has your seat");
  return held.every((seat) => players[seat].resigned) ? t("Watch") : t("Their move");
}
