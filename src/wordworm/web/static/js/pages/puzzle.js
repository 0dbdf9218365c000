/** The daily puzzle: find the best swap and word. */

import { Board } from "../board/board.js";
import { playPath, showPlay } from "../board/playback.js";
import { Position } from "../game/position.js";
import { get, Refusal } from "../lib/api.js";
import { celebrate } from "../lib/confetti.js";
import { config } from "../lib/config.js";
import { ask } from "../lib/dialogs.js";
import {
  $,
  button,
  dotted,
  fill,
  h,
  onPress,
  onSubmit,
  refill,
  set,
  worded,
  wordsAreIn,
} from "../lib/dom.js";
import { foreignName, playIn, playingLanguage } from "../lib/languages.js";
import { t, tn } from "../lib/messages.js";
import { announce, attempt } from "../lib/notices.js";
import { leaveFor } from "../lib/pending.js";
import { copy } from "../lib/sharing.js";
import { chime } from "../lib/sound.js";
import { sentences } from "../lib/text.js";
import { daysAfter, PuzzleDiary, today } from "../stored/puzzle-diary.js";
import { Composer } from "../turn/composer.js";
import { judged, practiceAt, practiceRules } from "../turn/practice.js";
import { PUZZLE_HINTS, SUGGESTING, showPuzzleHint } from "../turn/puzzle-hints.js";

/** @import { Cell, Play, TileStep, Tiles, WordStep } from "../game/types.js" */

const LAST_TRIES_SHARED = 5;

/** A link with a date and no language is English, as all were once. */
const UNSAID = "en";

const asked = new URLSearchParams(location.search);
const date = asked.get("date") ?? today();
const language = asked.get("language") ?? (asked.has("date") ? UNSAID : playingLanguage());
const diary = new PuzzleDiary(language);
const board = new Board();
const composer = new Composer(board, { play });
/** @type {{ number: number, board: Tiles, worm: Cell, par: number }} */
let puzzle;
/** @type {Position} */
let position;
/** @type {{ everyday: Play, best: Play } | undefined} */
let answer;
/** The latest hint on show. */
let grade = 0;

/** @param {string} [route] */
function api(route = "") {
  return `/api/puzzles/${encodeURIComponent(date)}${route}?${new URLSearchParams({ language })}`;
}

/** @param {string} day */
function linkTo(day, code = language) {
  return `/puzzle?date=${day}${code === UNSAID ? "" : `&language=${code}`}`;
}

async function fetchAnswer() {
  answer ??= await get(api("/answer"));
  return /** @type {NonNullable<typeof answer>} */ (answer);
}

function renderProgress() {
  const { scores, best, solvedOn, revealed } = diary.day(date);
  const found = { word: best, points: best.length };
  const standing = solvedOn
    ? t("Your best is {word}, {points}: solved.", found)
    : t("Your best is {word}, {points}.", found);
  const task = sentences(
    t("Swap two tiles and spell. Par is {par}.", { par: puzzle.par }),
    best && standing,
    revealed && !solvedOn && t("You have seen the answer."),
  );
  const newer =
    date !== today() && h("a", { href: `/puzzle?language=${language}` }, t("Go to today's"));
  refill($("task"), worded(task), " ", newer);
  set($("later"), { hidden: date >= today() });
  set($("date"), { max: today() });
  const { streak } = diary;
  const facts = [
    foreignName(language),
    t("Puzzle {number}", { number: puzzle.number }),
    streak > 0 && tn("{count}-day streak", "{count}-day streak", streak),
  ];
  fill($("progress"), ...dotted(facts));
  $("share").hidden = !scores.length;
}

function begin() {
  fill($("prompt"), tn("Find {count} letter", "Find {count} letters", puzzle.par));
  fill($("answers"));
  $("detail").hidden = true;
  composer.close();
  compose();
  renderProgress();
}

function compose() {
  const rules = practiceRules(language);
  composer.open(practiceAt(position, { rules, suggestions: grade >= SUGGESTING }));
  fill($("hint"), t("Hint {number}", { number: Math.min(PUZZLE_HINTS, grade + 1) })).hidden = false;
}

async function hint() {
  const { everyday } = await fetchAnswer();
  if (!composer.draft) return;
  grade = Math.min(PUZZLE_HINTS, grade + 1);
  const { solvedOn, revealed, hints } = diary.day(date);
  if (!solvedOn && !revealed) diary.note(date, { hints: Math.max(hints, grade) });
  compose();
  showPuzzleHint(composer, everyday, grade);
}

/** @param {string} prompt @param {string} detail @param {(HTMLElement | false)[]} controls */
function conclude(prompt, detail, ...controls) {
  composer.close();
  fill($("prompt"), worded(prompt));
  fill($("detail"), worded(detail)).hidden = false;
  fill($("answers"), h("div", { class: "row" }, ...controls));
  announce(`${prompt} ${detail}`);
  renderProgress();
}

/** @param {TileStep | null} tile_step @param {WordStep} spell */
async function play(tile_step, spell) {
  if (spell.type !== "spell") return;
  if (!tile_step)
    throw new Refusal("no_swap", t("Swap two tiles first: the swap is never skipped."));
  const { word, path } = spell;
  const score = await judged(api("/attempts"), { tile_step, word, path });
  const day = diary.day(date);
  const reached = score >= puzzle.par;
  if (!day.revealed && score > (day.solvedOn ? day.best.length : 0)) {
    diary.note(date, {
      scores: [...day.scores, score],
      best: score > day.best.length ? word : day.best,
      solvedOn: day.solvedOn ?? (reached ? (diary.canCount(date) ? date : today()) : null),
    });
  }
  composer.close();
  await playPath(board, position.after(tile_step, null), 0, path, 0.8);
  const again = button(t("Try again"), begin, { class: reached ? "" : "primary" });
  if (reached) {
    celebrate();
    const sharing = !day.revealed && button(t("Share"), share, { class: "primary" });
    const praise = score > puzzle.par ? t("You beat par!") : t("That's par!");
    conclude(praise, t("{word} scores {score}.", { word, score }), sharing, again);
  } else {
    chime("score");
    const short = tn(
      "An everyday word here is {count} letter longer.",
      "An everyday word here is {count} letters longer.",
      puzzle.par - score,
    );
    conclude(t("{word} scores {score}", { word, score }), short, again);
  }
}

/** Squares only, so that it gives nothing away. */
function share() {
  const { scores, best, hints } = diary.day(date);
  const rows = scores.slice(-LAST_TRIES_SHARED).map((score) => {
    const [short, beyond] = [puzzle.par - score, score - puzzle.par].map((n) => Math.max(0, n));
    return `🐛${"🟨".repeat(score - beyond)}${"⬜".repeat(short)}${"⭐".repeat(beyond)}`;
  });
  const result = { number: puzzle.number, best: best.length, par: puzzle.par };
  const tries = tn(
    "Word Worm {number}: {best}/{par} in {count} try",
    "Word Worm {number}: {best}/{par} in {count} tries",
    scores.length,
    result,
  );
  const title = [
    tries,
    hints > 0 && tn("{count} hint", "{count} hints", hints),
    language !== UNSAID && config.languages[language].name,
  ];
  return copy([dotted(title).join(""), ...rows, location.origin + linkTo(date)].join("\n"));
}

async function reveal() {
  const { solvedOn, revealed } = diary.day(date);
  const { number } = puzzle;
  const cost = diary.canCount(date)
    ? t("After this, puzzle {number} can't count towards your streak.", { number })
    : t("After this, puzzle {number} can't be marked as solved.", { number });
  const warning = h("p", {}, cost);
  if (solvedOn || revealed || (await ask(t("Show the answer?"), [warning], t("Show it"))))
    await showAnswer();
}

async function showAnswer() {
  const { everyday, best } = await fetchAnswer();
  diary.note(date, { revealed: true });
  /** @param {Play} shown @param {Play} other */
  const show = (shown, other) => {
    const points = shown.word.length;
    const kind =
      shown === everyday
        ? t("The best everyday word, for {points}.", { points })
        : t("The best word of all, for {points}.", { points });
    const rarer = best.word.length > everyday.word.length;
    conclude(
      shown.word,
      sentences(kind, t("The outlined tiles were swapped.")),
      rarer &&
        button(shown === best ? t("Show par") : t("Show the best of all"), () =>
          show(other, shown),
        ),
      button(t("Try it yourself"), begin),
    );
    showPlay(board, position, 0, shown);
  };
  show(everyday, best);
  scrollTo(0, 0);
}

function linkDays() {
  const field = $("date", HTMLInputElement);
  field.value = date;
  const before = daysAfter(date, -1);
  set($("earlier"), { href: linkTo(before), hidden: before < field.min });
  set($("later"), { href: linkTo(daysAfter(date, 1)) });
}

function offerLanguages() {
  const picker = $("puzzle-language", HTMLSelectElement);
  // Going back may restore the choice that led away from this page.
  const show = () => Object.assign(picker, { value: language });
  addEventListener("pageshow", show);
  show().addEventListener("change", () => {
    playIn(picker.value);
    leaveFor(asked.has("date") ? linkTo(date, picker.value) : `/puzzle?language=${picker.value}`);
  });
}

/** Resolves to whether there is a puzzle. */
async function load() {
  try {
    puzzle = await get(api());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill($("prompt"), t("No puzzle to show"));
    fill($("detail"), error.message, " ", h("a", { href: "/puzzle" }, t("Try today's.")));
    $("days").hidden = true;
    return false;
  }
  position = new Position({ board: puzzle.board, worms: [puzzle.worm] });
  if (date === today()) diary.note(date, { begunOnTime: true });
  const { hints, revealed, solvedOn } = diary.day(date);
  // Hints that were taken stay taken, and the next press shows the latest again.
  grade = solvedOn ? 0 : Math.max(Math.min(hints, SUGGESTING), hints - 1);
  linkDays();
  begin();
  if (revealed && !solvedOn) await attempt(showAnswer);
  // The day may turn, or another tab solve it, while this one is left open.
  document.addEventListener("visibilitychange", renderProgress);
  addEventListener("storage", renderProgress);
  setInterval(renderProgress, 60_000);
  return true;
}

wordsAreIn(language);
offerLanguages();
const loaded = load();
onPress($("share"), share);
onPress($("hint"), () => attempt(hint));
onPress($("reveal"), async () => (await loaded) && attempt(reveal));
onSubmit($("other-day", HTMLFormElement), (values) => leaveFor(linkTo(String(values.get("date")))));
