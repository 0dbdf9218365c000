/** Stepping through a game: what was played, beside the best that could have been. */

import { Board } from "../board/board.js";
import { showPlay } from "../board/playback.js";
import { Position } from "../game/position.js";
import { get, post, Refusal } from "../lib/api.js";
import { lineChart } from "../lib/chart.js";
import { config } from "../lib/config.js";
import {
  $,
  button,
  fill,
  h,
  onPress,
  refill,
  set,
  verbatim,
  worded,
  wordsAreIn,
} from "../lib/dom.js";
import { t, tc, tn } from "../lib/messages.js";
import { shownName } from "../lib/names.js";
import { announce } from "../lib/notices.js";
import { percent, signed } from "../lib/text.js";
import { returnToMeetWhenCalled } from "../meet/summons.js";
import { lacksRace, loadRace, race } from "../race/index.js";
import { Retry } from "../review/retry.js";
import { howItEnded, whatHappened } from "../review/story.js";
import { tokensHere } from "../stored/tokens.js";
import { badge } from "../table/parts/badge.js";
import { Scoreboards, shortName } from "../table/parts/scoreboards.js";

/** @import { Play, PlayerReview, Review } from "../game/protocol.js" */
/** @typedef {"before" | "played" | "everyday" | "best"} Choice */

const board = new Board();
const scoreboards = new Scoreboards($("scoreboards"));
const slider = $("turn", HTMLInputElement);
const retry = new Retry(board, () => show(slider.valueAsNumber));
/** @type {Review} */
let review;
/** Best plays that were asked for. The others stay unspelled, so that their turns can be tried. */
const seen = new Set();

/** @param {number} index @param {Choice} chosen */
function show(index, chosen = "played") {
  const { players, turns, start_scores, rules } = review;
  const at = Math.max(0, Math.min(turns.length - 1, index));
  const turn = turns[at];
  const sentence = whatHappened(review, turn);
  retry.end();
  set(slider, { "aria-valuetext": sentence }).value = String(at);
  const heading = t("Turn {number} of {total}", { number: at + 1, total: turns.length });
  fill($("prompt"), badge(turn.seat), h("span", {}, heading));
  fill($("recap"), worded(sentence));

  const plays = { before: null, played: turn, everyday: turn.everyday, best: turn.best };
  const none = turn.judged ? t("no word") : t("not searched");
  seen.add(`${at} ${plays[chosen]?.word}`);
  const scored = (/** @type {Play | null} */ play) => {
    if (!play) return none;
    const { word, score } = play;
    if (seen.has(`${at} ${word}`)) return `${word} ${signed(score)}`;
    return race ? signed(score) : tn("{count} letter", "{count} letters", word.length);
  };
  /** @type {[Choice, string, string][]} */
  const options = [
    // Translators: the two lines of a button that shows the board as it was before a turn.
    ["before", t("Before"), t("the board")],
    [
      "played",
      tc("the word of a turn", "Played"),
      turn.word ? `${turn.word} ${signed(turn.points)}` : t("no word"),
    ],
    ["everyday", t("Best everyday"), scored(turn.everyday)],
    ["best", t("Best of all"), scored(turn.best)],
  ];
  const buttons = options.map(([choice, label, value]) => {
    const face = h("span", {}, h("small", {}, label), " ", h("b", {}, worded(value)));
    return button(face, () => show(at, choice), {
      "aria-pressed": String(choice === chosen),
      disabled: choice !== "before" && !plays[choice],
      "data-turn": at,
      "data-at": choice,
    });
  });
  refill($("plays"), ...buttons);

  const play = plays[chosen] ?? { tile_step: null, path: [] };
  const fell = chosen === "played" && turn.outcome === "fell";
  board.camera.mode = "auto";
  showPlay(board, new Position({ ...turn, rules }), turn.seat, play, { drawn: turn.drawn, fell });
  scoreboards.show(
    players.map(({ name, computer }, seat) => ({
      name: shortName(name, computer),
      note: computer ? t("computer") : "",
      score: turn.scores[seat],
      active: seat === turn.seat,
    })),
    rules.target,
  );

  const lines = players.map((_, seat) => ({
    seat,
    label: String(seat + 1),
    values: [start_scores[seat], ...turns.map(({ scores }) => scores[seat])],
  }));
  fill($("chart"), lineChart(lines, t("Each player's score, turn by turn"), at + 1));
}

/** @param {number} by */
function step(by) {
  show(slider.valueAsNumber + by);
  announce($("recap").textContent);
}

/** @param {PlayerReview} player @param {number} seat */
function summary({ name, share, everyday_share, best_word, best_turn }, seat) {
  const figure = (/** @type {number | null} */ part) => (part === null ? "–" : percent(part));
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      h("span", { class: "player" }, badge(seat), h("bdi", { class: "name" }, shownName(name))),
    ),
    h("td", {}, figure(everyday_share)),
    h("td", {}, figure(share)),
    h(
      "td",
      {},
      best_turn === null
        ? "–"
        : button(verbatim(best_word ?? ""), () => show(best_turn), { class: "chip" }),
    ),
  );
}

/** @param {() => Promise<Review>} fetchReview */
async function load(fetchReview) {
  fill($("status"), t("Looking for the best play of every turn…"));
  try {
    review = await fetchReview();
    if (!review.turns.length) throw new Refusal("empty", t("No turn was played in that game."));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill($("status"), error.message);
    return;
  }
  if (lacksRace(review.rules)) await loadRace(board, review.turns[0].board);
  wordsAreIn(review.rules.language);
  $("opening").hidden = true;
  $("game").hidden = false;
  slider.max = String(review.turns.length - 1);
  fill($("result"), howItEnded(review));
  fill($("summaries"), ...review.players.map(summary));
  show(0);
}

onPress($("previous"), () => step(-1));
onPress($("next"), () => step(1));
onPress($("try"), () => retry.begin(review, slider.valueAsNumber));
slider.addEventListener("input", () => show(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const free = !event.defaultPrevented && event.target !== slider && !event.altKey;
  if (by && review && free && !retry.active) step(by);
});

const picker = $("record", HTMLInputElement);
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file) load(() => post("/api/reviews", file));
});
if (config.table) {
  load(() => get(`/api/tables/${config.table}/review`, tokensHere().join()));
  returnToMeetWhenCalled(config.table);
}
