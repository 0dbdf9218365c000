/** My games: the rating's line, wins by level, points a turn, longest words, and every game. */

import { get } from "../lib/api.js";
import { lineChart } from "../lib/chart.js";
import { config } from "../lib/config.js";
import { $, fill, h, onPress, verbatim } from "../lib/dom.js";
import { t, tn } from "../lib/messages.js";
import { levelTitle } from "../lib/names.js";
import { attempt } from "../lib/notices.js";
import { decimal, listed } from "../lib/text.js";
import { challengeRow, opponentRow } from "../opponents/challenges.js";
import { myTablesAndOpponents } from "../stored/my-tables.js";
import { withOldSummaries } from "../stored/old-summaries.js";
import { tableCard } from "../table/parts/card.js";

/** @import { Card, Prospects, Showing } from "../game/protocol.js" */
/** @typedef {{ me: Showing, others: Showing[], language: string }} Played */

const LONGEST_SHOWN = 10;
const CARDS_AT_ONCE = 50;
const OWN = "";
/** What `seatName` gave the first seat, in whichever language the table was set up. */
const FIRST_UNNAMED = /^\D+1$/;

const who = $("who", HTMLSelectElement);

/**
 * The seat of the person whose device this is, whatever they were called that day.
 * @param {Card} card
 * @returns {number | undefined}
 */
function ownSeat({ held, players }) {
  if (held.length === 1) return held[0];
  const named = held.find((seat) => players[seat].name === config.me?.name);
  return named ?? held.find((seat) => FIRST_UNNAMED.test(players[seat].name ?? ""));
}

/** @param {Card} card @param {string} name of someone who shared the screen, or OWN */
function seatOf(card, name) {
  if (name === OWN) return ownSeat(card);
  return card.held.find((seat) => seat !== ownSeat(card) && card.players[seat].name === name);
}

/** @param {Card[]} finished latest first */
function showFigures(finished) {
  const games = finished.flatMap((card) => {
    const { players, language } = card;
    const me = players[seatOf(card, who.value) ?? -1];
    return me ? [{ me, others: players.filter((player) => player !== me), language }] : [];
  });
  showRating(who.value === OWN ? finished : []);
  showWins(games);
  showScoring(games);
  showLongest(games);
}

/** @param {Played[]} games */
function showLongest(games) {
  const languageOf = new Map(
    games.flatMap(({ me, language }) => me.words.map((word) => [word, language])),
  );
  const longest = [...languageOf.keys()]
    .sort((a, b) => b.length - a.length)
    .slice(0, LONGEST_SHOWN);
  const pill = (/** @type {string} */ word) =>
    h("li", { class: "pill" }, verbatim(word, languageOf.get(word)), ` ${word.length}`);
  fill($("longest"), ...longest.map(pill));
}

/** @param {Card[]} finished */
function showRating(finished) {
  const ratings = finished.flatMap(({ rating }) => rating ?? []).reverse();
  const { me } = config;
  $("rated").hidden = !me || !ratings.length;
  if (!me || !ratings.length) return;
  const description = t("The rating after each game, oldest first: {ratings}", {
    ratings: listed(ratings.map(String)),
  });
  fill($("rating-line"), lineChart([{ seat: 1, label: "", values: ratings }], description));
  const standing = tn(
    "{rating} after {count} rated game. The nearest computer is {level}.",
    "{rating} after {count} rated games. The nearest computer is {level}.",
    me.ratedGames,
    { rating: me.rating, level: levelTitle(me.closeLevel) },
  );
  fill($("rating"), standing);
}

/** @param {Played[]} games */
function showWins(games) {
  const labels = [t("Alone"), t("People"), ...config.levels.map(levelTitle)];
  /** A game counts against its strongest computer. @param {Played} game */
  const labelOf = ({ others }) =>
    Math.max(0, ...others.map(({ computer }) => config.levels.indexOf(computer ?? "") + 2));
  const rows = labels.map((label, at) => {
    const played = games.filter((game) => labelOf(game) === at);
    const counts = [played.filter(({ me }) => me.won).length, played.length];
    return h("tr", {}, h("th", { scope: "row" }, label), ...counts.map((n) => h("td", {}, n)));
  });
  fill($("wins"), ...rows.slice(1), rows[0]);
}

/** @param {Played[]} games */
function showScoring(games) {
  const rates = games.flatMap(({ me }) => (me.turns ? me.points / me.turns : [])).reverse();
  const figures = rates.map(decimal);
  const description = t("Points a turn in each game, oldest first: {figures}", {
    figures: listed(figures),
  });
  const any = rates.length > 0;
  fill($("chart"), any && lineChart([{ seat: 0, label: "", values: rates }], description));
  const latest = figures.at(-1);
  fill($("latest"), latest && t("Game by game. In the latest: {points}.", { points: latest }));
}

/** @param {Card} card */
function row(card) {
  return h("li", {}, tableCard(card));
}

/** @param {Prospects} prospects */
function showOpponents({ challenges, past }) {
  const refresh = async () => showOpponents(await get("/api/opponents"));
  fill($("challenges"), ...challenges.map((one) => challengeRow(one, refresh)));
  fill($("past"), ...past.map((one) => opponentRow(one, refresh, { blockable: true })));
  $("challenges").hidden = !challenges.length;
  $("past").hidden = !past.length;
  $("opponents").hidden = !challenges.length && !past.length;
}

attempt(async () => {
  const { tables, ...prospects } = await myTablesAndOpponents();
  showOpponents(prospects);
  const cards = withOldSummaries(tables);
  const finished = cards.filter((card) => card.finished);
  const unfinished = cards.filter((card) => !card.finished);
  const people = finished.flatMap((card) =>
    card.held.map((seat) => (seat === ownSeat(card) ? OWN : String(card.players[seat].name))),
  );
  const option = (/** @type {string} */ name) =>
    h("option", { value: name }, name || (config.me?.name ?? t("You")));
  const ownFirst = [...new Set(people)].sort((a, b) => Number(b === OWN) - Number(a === OWN));
  fill(who, ...ownFirst.map(option));
  $("whose").hidden = who.length < 2;
  $("figures").hidden = !who.length;
  $("nothing").hidden = finished.length > 0;
  who.addEventListener("change", () => showFigures(finished));
  showFigures(finished);

  fill($("unfinished"), ...unfinished.map(row));
  $("going").hidden = !unfinished.length;
  $("over").hidden = !finished.length;
  const showMore = () => {
    const shown = $("finished").childElementCount;
    $("finished").append(...finished.slice(shown, shown + CARDS_AT_ONCE).map(row));
    $("more").hidden = finished.length <= shown + CARDS_AT_ONCE;
  };
  onPress($("more"), showMore);
  showMore();
});
