/** The home page: one click to a game, and the games that wait for you. */

import { Picture } from "../board/board.js";
import { playPath } from "../board/playback.js";
import { traced } from "../game/example.js";
import { showBadge } from "../install/badge.js";
import { config } from "../lib/config.js";
import { $, button, fill, h, onSubmit } from "../lib/dom.js";
import { offerLanguages } from "../lib/languages.js";
import { rich, t } from "../lib/messages.js";
import { pause } from "../lib/motion.js";
import { levelTitle, shownName } from "../lib/names.js";
import { attempt, toast } from "../lib/notices.js";
import { listed } from "../lib/text.js";
import { listMyMeets } from "../meet/my-meets.js";
import { challengeRow } from "../opponents/challenges.js";
import { offerPairing, showProspects } from "../opponents/home.js";
import { noteOn } from "../opponents/levels.js";
import { recall, remember } from "../stored/memory.js";
import { isGoingOn, myTablesAndOpponents, putAway } from "../stored/my-tables.js";
import { playTheComputer } from "../table/opening.js";
import { tableCard } from "../table/parts/card.js";

/** @import { Card, Challenge } from "../game/protocol.js" */

const MEETS_LISTED = 3;

const level = $("level", HTMLSelectElement);
const describeLevel = () => fill($("level-note"), noteOn(level));
level.value = recall("level", level.value);
level.addEventListener("change", describeLevel);
describeLevel();

offerLanguages($("table-language", HTMLSelectElement));

onSubmit($("quick", HTMLFormElement), () => {
  remember("level", level.value);
  return attempt(() => playTheComputer(level.value));
});

function suggestLevel() {
  const { me } = config;
  if (!me?.ratedGames) return;
  const choose = () => {
    level.value = me.closeLevel;
    describeLevel();
  };
  const close = button(levelTitle(me.closeLevel), choose, { class: "chip" });
  const values = { rating: me.rating, level: close };
  // Translators: {level} is a button with a computer level's name, such as "Casual".
  const advice = rich("At your rating of {rating}, a close game would be {level}", values);
  fill($("suggestion"), ...advice);
}

/** @param {Card[]} cards @param {Challenge[]} challenges */
function showGames(cards, challenges) {
  const going = cards.filter(isGoingOn);
  const soonest = (/** @type {Card} */ card) => card.seconds_left ?? Number.MAX_VALUE;
  const awaited = going.filter((card) => card.your_turn).sort((a, b) => soonest(a) - soonest(b));
  const others = going.filter((card) => !card.your_turn);
  /** @param {Card} card */
  const row = (card) => {
    const away = () => {
      putAway(card);
      showGames(cards, challenges);
      toast(t("Put away. It is still in My games."));
    };
    const names = listed(card.players.flatMap(({ name }) => name ?? []).map(shownName));
    const label = t("Put away the game of {names}", { names });
    const attributes = { class: "icon", "aria-label": label, title: t("Put away") };
    return h("li", { class: "listed" }, tableCard(card), button("×", away, attributes));
  };
  /** @param {boolean} sent */
  const challengeRows = (sent) =>
    challenges.filter((one) => one.sent === sent).map((one) => challengeRow(one, listGames));
  const inbox = [...challengeRows(false), ...awaited.map(row)];
  const rest = [...challengeRows(true), ...others.map(row)];
  fill($("awaited"), ...inbox);
  fill($("games"), ...rest);
  $("inbox").hidden = !inbox.length;
  $("continue").hidden = !rest.length;
  showBadge(awaited.length);
}

async function listGames() {
  const { tables, ...prospects } = await myTablesAndOpponents(false);
  showGames(tables, prospects.challenges);
  showProspects(prospects, listGames);
}

async function showOff() {
  const picture = new Picture($("hero"));
  const { position, path } = traced(config.lesson.greeting);
  picture.show(position);
  await pause(900);
  await playPath(picture, position, 0, path);
}

// Coming back with the browser's Back button shows the page as it was left.
addEventListener("pageshow", () => attempt(listGames));
addEventListener("pageshow", () => listMyMeets($("my-meets"), MEETS_LISTED));
document.addEventListener("visibilitychange", () => document.hidden || attempt(listGames));
suggestLevel();
offerPairing();
showOff();
