/** For people at a real table: a word settled, and six scores kept. */

import { Alphabet } from "../game/alphabet.js";
import { get, Refusal } from "../lib/api.js";
import { config } from "../lib/config.js";
import { ask } from "../lib/dialogs.js";
import {
  $,
  button,
  fill,
  h,
  onPress,
  onSubmit,
  set,
  verbatim,
  worded,
  wordsAreIn,
} from "../lib/dom.js";
import { offerLanguages } from "../lib/languages.js";
import { rich, t, tc } from "../lib/messages.js";
import { seatName } from "../lib/names.js";
import { announce, toast } from "../lib/notices.js";
import { isolated } from "../lib/text.js";
import { changeSheet, readSheet, standing } from "../stored/score-sheet.js";
import { badge } from "../table/parts/badge.js";
import { Scoreboard } from "../table/parts/scoreboards.js";
import { meaningOf } from "../table/parts/words.js";

/** @import { Addition, Sheet } from "../stored/score-sheet.js" */

const SEATS = [0, 1, 2, 3, 4, 5];
const scoreboards = SEATS.map((seat) => new Scoreboard(seat));
const language = $("table-language", HTMLSelectElement);

/** @param {string} typed */
function asWord(typed) {
  return new Alphabet(config.languages[language.value]).asWord(typed);
}

function whatAWordIs() {
  const letters = [...config.languages[language.value].letters].join(" ");
  return t("A word is made of these letters: {letters}.", { letters });
}

function render() {
  const sheet = readSheet();
  for (const seat of SEATS) scoreboards[seat].show(standing(sheet, seat));
  set($("undo"), { "aria-disabled": String(!sheet.additions.length) });
  set($("redo"), { "aria-disabled": String(!sheet.undone.length) });
  const entries = sheet.additions.map((addition) =>
    h("li", { class: "player" }, badge(addition.seat), told(addition)),
  );
  fill($("entries"), ...entries.reverse());
  $("history").hidden = !entries.length;
}

/** @param {Addition} addition */
function told({ seat, points, word, language = "en" }) {
  const name = isolated(standing(readSheet(), seat).name);
  const signed = `${points < 0 ? "−" : "+"}${Math.abs(points)}`;
  if (!word) return h("span", {}, `${name} ${signed}`);
  const values = { name, points: signed, word: verbatim(word, language) };
  // Translators: an entry on a score sheet, such as "Ada +4 for WORM".
  return h("span", {}, ...rich("{name} {points} for {word}", values));
}

/**
 * @template T
 * @param {(sheet: Sheet) => T} change
 */
function write(change) {
  const result = changeSheet(change);
  render();
  return result;
}

/** @param {"additions" | "undone"} from @param {"additions" | "undone"} to */
function move(from, to) {
  const moved = write((sheet) => {
    const last = sheet[from].splice(-1);
    sheet[to].push(...last);
    return last.at(0);
  });
  if (!moved) return;
  const entry = told(moved).textContent;
  // Translators: {entry} is an entry on a score sheet, such as "Ada +4 for WORM".
  toast(to === "undone" ? t("Undone: {entry}.", { entry }) : t("Put back: {entry}.", { entry }));
}

/** @param {number} seat */
function controls(seat) {
  const number = seat + 1;
  const entry = h("input", {
    placeholder: t("Word or points"),
    "aria-label": t("A word or points for player {number}", { number }),
    pattern: " *([+\\-−]? *[0-9]{1,3}|[\\p{L}\\p{M}]{1,30}) *",
    title: t("A word, or a number of points"),
    required: true,
    autocomplete: "off",
  });
  const rename = async () => {
    const value = readSheet().names[seat];
    const field = h("input", { value, maxlength: config.longestName, dir: "auto" });
    if (await ask(seatName(seat), [h("label", {}, t("Name"), field)], t("Rename")))
      write(({ names }) => Object.assign(names, { [seat]: field.value.trim() }));
  };
  const form = h(
    "form",
    { class: "spelling" },
    entry,
    h("button", { "aria-label": t("Add for player {number}", { number }) }, tc("points", "Add")),
    button(tc("verb", "Name"), rename, {
      class: "quiet",
      "aria-label": t("Name player {number}", { number }),
    }),
  );
  onSubmit(form, () => {
    const word = asWord(entry.value);
    const points = word.length || Number(entry.value.replace("−", "-").replaceAll(" ", ""));
    if (Number.isNaN(points)) return toast(whatAWordIs());
    write((sheet) => {
      sheet.additions.push({ seat, points, word, language: language.value });
      sheet.undone = [];
    });
    form.reset();
    const { name, score } = standing(readSheet(), seat);
    return announce(t("{name} has {score}.", { name, score }));
  });
  return form;
}

for (const seat of SEATS) scoreboards[seat].element.append(controls(seat));
fill($("scoreboards"), ...scoreboards.map(({ element }) => element));
render();
addEventListener("storage", render);
addEventListener("pageshow", render);

onPress($("undo"), () => move("additions", "undone"));
onPress($("redo"), () => move("undone", "additions"));
onPress($("reset"), async () => {
  if (await ask(t("Start a new game?"), [h("p", {}, t("Every score goes back to 0."))], t("Start")))
    write((sheet) => Object.assign(sheet, { additions: [], undone: [] }));
});

const disputed = $("word", HTMLInputElement);
disputed.addEventListener("input", () => fill($("verdict")));
offerLanguages(language, playIn);
playIn(language.value);

onSubmit($("judge", HTMLFormElement), async () => {
  const asked = () => `${language.value} ${disputed.value}`;
  const question = asked();
  const verdict = await verdictOn(disputed.value.trim());
  if (asked() === question) fill($("verdict"), ...verdict);
});

/** @param {string} code of a language */
function playIn(code) {
  wordsAreIn(code);
  disputed.lang = code;
  fill($("verdict"));
}

/** @param {string} typed */
async function verdictOn(typed) {
  if (!asWord(typed)) return [whatAWordIs()];
  try {
    const found = await get(`/api/words/${asWord(typed)}?language=${language.value}`);
    const ruling = worded(`${found.valid ? "✓" : "✗"} ${found.message}`);
    return [h("b", { class: "lead" }, ruling), h("p", {}, ...meaningOf(found))];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [error.message];
  }
}
