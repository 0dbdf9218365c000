/** Stepping through a game: what was played, beside the best that could have been. */

import { Board } from "../board/board.js";
import { showPlay } from "../board/playback.js";
import { Position } from "../game/position.js";
import { get, post, Refusal } from "../lib/api.js";
import { lineChart } from "../lib/chart.js";
import { config } from "../lib/config.js";
import { $, button, fill, h, refill, set } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { isolated } from "../lib/text.js";
import { badge } from "../table/badge.js";
import { Scoreboards, shortName } from "../table/scoreboards.js";

/** @import { Cell, Layout, Play, Tile, TileStep } from "../game/types.js" */

/**
 * @typedef {Layout & { seat: number, round: number, drawn: Tile | null, tile_step: TileStep | null,
 *   word: string | null, path: Cell[], outcome: string, points: number, hint: number,
 *   on_appeal: boolean, everyday: Play | null, best: Play | null, judged: boolean,
 *   scores: number[] }} Turn
 * @typedef {{ name: string, computer: string | null, share: number | null,
 *   everyday_share: number | null, best_word: string | null, best_turn: number | null }} Player
 * @typedef {{ start_scores: number[], players: Player[], turns: Turn[] }} Review
 * @typedef {"before" | "played" | "everyday" | "best"} Choice
 */

const board = new Board();
const scoreboards = new Scoreboards($("scoreboards"));
const slider = $("turn", HTMLInputElement);
/** @type {Review} */
let review;

/** @param {Turn} turn */
function whatHappened({ outcome, word, points, hint, on_appeal }) {
  if (outcome === "crawled") return "crawled";
  if (outcome === "fell") return `claimed ${word}, which fell`;
  if (outcome === "unfinished") return "did not finish the turn";
  return `scored ${points} for ${word}${on_appeal ? " on appeal" : ""}${hint ? ", with a hint" : ""}`;
}

/** @param {number} index @param {Choice} chosen */
function show(index, chosen = "played") {
  const { players, turns, start_scores } = review;
  const at = Math.max(0, Math.min(turns.length - 1, index));
  const turn = turns[at];
  const who = isolated(players[turn.seat].name);
  const sentence = `Round ${turn.round}: ${who} ${whatHappened(turn)}.`;
  set(slider, { "aria-valuetext": sentence }).value = String(at);
  fill($("prompt"), badge(turn.seat), h("span", {}, `Turn ${at + 1} of ${turns.length}`));
  fill($("recap"), sentence);
  scoreboards.show(
    players.map(({ name, computer }, seat) => ({
      name: shortName(name, computer),
      note: computer ? "computer" : "",
      score: turn.scores[seat],
      active: seat === turn.seat,
    })),
  );

  const plays = { before: null, played: turn, everyday: turn.everyday, best: turn.best };
  const none = turn.judged ? "no word" : "not searched";
  const scored = (/** @type {Play | null} */ play) =>
    play ? `${play.word} +${play.word.length}` : none;
  /** @type {[Choice, string, string][]} */
  const options = [
    ["before", "Before", "the board"],
    ["played", "Played", turn.word ? `${turn.word} +${turn.points}` : "no word"],
    ["everyday", "Best everyday", scored(turn.everyday)],
    ["best", "Best of all", scored(turn.best)],
  ];
  const buttons = options.map(([choice, label, value]) => {
    const face = h("span", {}, h("small", {}, label), " ", h("b", {}, value));
    return button(face, () => show(at, choice), {
      "aria-pressed": String(choice === chosen),
      disabled: choice !== "before" && !plays[choice],
      "data-turn": at,
    });
  });
  refill($("plays"), ...buttons);

  const play = plays[chosen] ?? { tile_step: null, path: [] };
  const fell = chosen === "played" && turn.outcome === "fell";
  board.camera.mode = "auto";
  showPlay(board, new Position(turn), turn.seat, play, { drawn: turn.drawn, fell });

  const lines = players.map((_, seat) => ({
    seat,
    label: String(seat + 1),
    values: [start_scores[seat], ...turns.map(({ scores }) => scores[seat])],
  }));
  fill($("chart"), lineChart(lines, "Each player's score, turn by turn", at + 1));
}

/** @param {number} by */
function step(by) {
  show(slider.valueAsNumber + by);
  announce($("recap").textContent);
}

/** @param {Player} player @param {number} seat */
function summary({ name, share, everyday_share, best_word, best_turn }, seat) {
  const percent = (/** @type {number | null} */ part) =>
    part === null ? "–" : `${Math.round(100 * part)}%`;
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      h("span", { class: "player" }, badge(seat), h("bdi", { class: "name" }, name)),
    ),
    h("td", {}, percent(everyday_share)),
    h("td", {}, percent(share)),
    h(
      "td",
      {},
      best_turn === null ? "–" : button(best_word, () => show(best_turn), { class: "chip" }),
    ),
  );
}

/** @param {() => Promise<Review>} fetchReview */
async function load(fetchReview) {
  fill($("status"), "Looking for the best play of every turn…");
  try {
    review = await fetchReview();
    if (!review.turns.length) throw new Refusal("empty", "No turn was played in that game.");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill($("status"), error.message);
    return;
  }
  $("opening").hidden = true;
  $("game").hidden = false;
  slider.max = String(review.turns.length - 1);
  fill($("summaries"), ...review.players.map(summary));
  show(0);
}

$("previous").addEventListener("click", () => step(-1));
$("next").addEventListener("click", () => step(1));
slider.addEventListener("input", () => show(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && review && !event.defaultPrevented && event.target !== slider && !event.altKey) step(by);
});

const picker = $("record", HTMLInputElement);
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file) load(() => post("/api/reviews", file));
});
if (config.table) load(() => get(`/api/tables/${config.table}/review`));
