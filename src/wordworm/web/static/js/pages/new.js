/** Setting up a table. */

import { config } from "../lib/config.js";
import { $, fill, h, onPress, onSubmit, patch, set } from "../lib/dom.js";
import { offerLanguages } from "../lib/languages.js";
import { t } from "../lib/messages.js";
import { seatName } from "../lib/names.js";
import { attempt } from "../lib/notices.js";
import { duration } from "../lib/text.js";
import { noteOn } from "../opponents/levels.js";
import { OwnSet } from "../own-set/new-table.js";
import { knownNames, recall, remember, rememberNames } from "../stored/memory.js";
import { ensureProfile } from "../stored/profile.js";
import { openTable } from "../table/opening.js";
import { LOWEST_RATED_TARGET, ratedOrNot } from "../table/rating.js";

/** @typedef {Record<string, string | boolean>} Choices */

/** Rough figures for the estimate: a relaxed adult's scoring, and the length of a turn. */
const POINTS_A_TURN = 4.5;
const SECONDS_A_TURN = { person: 35, computer: 4 };
const HIGHEST_TARGET = 999;
const DAY = 24 * 60 * 60;
const LAP = config.presets.race.rules.target;

const form = $("plan", HTMLFormElement);
const language = $("table-language", HTMLSelectElement);
const presets = [...$("presets").querySelectorAll("button")];
const rows = [...$("seat-rows").children].filter((row) => row instanceof HTMLElement);
const headStarts = [...$("head-starts").children].filter((row) => row instanceof HTMLElement);
const ownSet = new OwnSet(
  () => language.value,
  () => isOn("offensive"),
  refresh,
);

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

function isRace() {
  return field("variant").value === "race";
}

/** The fields that another choice rules out. They keep their values for when it no longer does. */
function ruledOut() {
  const [race, children] = [isRace(), field("child-safe").checked];
  return new Map([
    ["start-anywhere", race],
    ["dispute-penalty", race],
    ["own-word-bonus", race],
    ["offensive", children],
    ["chat", children],
  ]);
}

/** @param {string} name of a checkbox */
function isOn(name) {
  return field(name).checked && !ruledOut().get(name);
}

/** Who sits in each seat: "here", "link" or a computer level. */
function kinds() {
  return rows
    .slice(0, Number(field("players").value))
    .map((_, seat) => field(`kind-${seat}`).value);
}

/** @param {string} kind */
function isPerson(kind) {
  return kind === "here" || kind === "link";
}

function isSlow() {
  return Number(field("turn-seconds").value) >= DAY;
}

/** @param {number} target */
function estimate(target) {
  const about = (/** @type {number} */ seconds) => t("about {time}", { time: duration(seconds) });
  if (isSlow()) return about(Math.ceil(target / POINTS_A_TURN) * DAY);
  const round = kinds().reduce(
    (sum, kind) => sum + SECONDS_A_TURN[isPerson(kind) ? "person" : "computer"],
    0,
  );
  const minutes = ((target / POINTS_A_TURN) * round) / 60;
  if (minutes >= 100) return about(Math.round(minutes / 30) * 30 * 60);
  const step = minutes < 10 ? 1 : 5;
  return t("about {minutes} min", { minutes: Math.max(1, Math.round(minutes / step) * step) });
}

function target() {
  if (isRace()) return LAP * Number(field("laps").value);
  const { value } = field("target");
  return Number(value === "other" ? field("other-target").value : value);
}

function refresh() {
  const seats = kinds();
  for (const [seat, row] of rows.entries()) {
    row.hidden = headStarts[seat].hidden = seat >= seats.length;
    row.dataset.kind = isPerson(seats[seat]) ? seats[seat] : "computer";
    fill($(`level-note-${seat}`), noteOn($(`kind-${seat}`, HTMLSelectElement)));
    field(`head-start-${seat}`).max = String(target() - 1);
    field(`head-start-${seat}`).disabled = !!row.hidden;
  }
  for (const note of form.querySelectorAll("[data-estimate]")) {
    const points = Number(note.getAttribute("data-estimate") || field("other-target").value);
    fill(note, points > 0 ? estimate(points) : t("1 to {highest}", { highest: HIGHEST_TARGET }));
  }
  // What is left in Other is nobody's business until Other is chosen.
  const other = field("target").value === "other" && !isRace();
  set(field("other-target"), { required: other, min: other && 1, max: other && HIGHEST_TARGET });
  set(field("other-target"), { step: other ? 1 : "any" });
  for (const preset of presets) set(preset, { "aria-pressed": String(isChosen(preset.value)) });
  const chosen = presets.find(({ value }) => isChosen(value));
  fill($("preset-note"), chosen?.title ?? t("Your own rules."));
  for (const [name, out] of ruledOut())
    field(name).closest("label")?.toggleAttribute("hidden", out);
  $("distance").hidden = !isRace();
  $("play-to").hidden = $("layouts").hidden = isRace();
  fill($("head-start-title"), isRace() ? t("Head start, in steps") : t("Head start, in points"));
  ownSet.render();
  $("validity").hidden = $("ending").hidden = seats.length === 1;
  fill(
    $("usual-dispute"),
    field("turn-seconds").value ? t("As for a turn") : t("The usual 30 seconds"),
  );
  $("at-a-distance").hidden = !seats.includes("link");
  patch($("rated"), `${ratedOrNot(whyUnrated())}.`);
  fill($("open"), seats.includes("link") ? t("Get the invitation") : t("Start the game"));
}

/**
 * What the table will say once it is open.
 * @returns {import("../game/protocol.js").View["unrated"]}
 */
function whyUnrated() {
  const { seats, rules } = plan();
  const people = seats.filter((seat) => !seat.computer);
  const here = [...kinds().entries()].filter(([, kind]) => kind === "here");
  // A name that is typed here makes a profile.
  const named = config.me || here.some(([seat]) => field(`name-${seat}`).value.trim());
  if (seats.length === 1) return "alone";
  if (isOn("child-safe")) return "child_safe";
  if (ownSet.inUse) return "own_set";
  if (!people.length || (here.length && !named)) return "no_profile";
  if (here.length > 1) return "shared_screen";
  if (rules.head_start.some(Boolean)) return "head_start";
  if (people.length > 1 && people.some(({ hints }) => hints)) return "hints";
  return rules.target < LOWEST_RATED_TARGET ? "short" : null;
}

/** Left out of the plan, it follows the turn clock. */
function timeToDispute() {
  return Number(field("dispute-seconds").value) || undefined;
}

function plan() {
  const seats = kinds().map((kind, seat) => {
    if (!isPerson(kind)) return { computer: kind };
    const name = field(`name-${seat}`).value.trim() || seatName(seat);
    return { name: kind === "here" ? name : null, hints: isOn(`hints-${seat}`) };
  });
  const head_start = seats.map((_, seat) => Number(field(`head-start-${seat}`).value));
  return {
    seats,
    language: language.value,
    rules: {
      variant: field("variant").value,
      target: target(),
      layout: field("layout").value,
      validity: field("validity-choice").value,
      dispute_penalty: isOn("dispute-penalty"),
      repeats: isOn("repeats"),
      start_anywhere: isOn("start-anywhere"),
      shortest_word: Number(field("shortest-word").value),
      names: isOn("names"),
      offensive: isOn("offensive"),
      finish_round: field("ending").value === "round",
      head_start,
    },
    options: {
      turn_seconds: Number(field("turn-seconds").value) || null,
      // At one screen nobody can have gone, so a claim may wait as long as the argument lasts.
      answer_seconds: kinds().includes("link") ? timeToDispute() : null,
      chat: isOn("chat"),
      child_safe: isOn("child-safe"),
      draw_lots: isOn("draw-lots"),
      suggestions: isOn("suggestions"),
    },
  };
}

async function planWithOwnSet() {
  if (ownSet.inUse) $("own-set", HTMLDetailsElement).open = true;
  const [{ words, tiles }, usual] = [await ownSet.chosen(), plan()];
  const bonus = words.length && !isRace() ? Number(field("own-word-bonus").value) : 0;
  return { ...usual, tiles, rules: { ...usual.rules, own_words: words, own_word_bonus: bonus } };
}

/**
 * A preset, as the values of the form's fields.
 * @param {string} name
 * @returns {Choices}
 */
function choicesOf(name) {
  const { rules, draw_lots, turn_seconds } = config.presets[name];
  return {
    variant: rules.variant,
    ...(rules.variant === "race" ? { laps: "1" } : { target: String(rules.target) }),
    ending: rules.finish_round ? "round" : "rulebook",
    layout: rules.layout,
    "validity-choice": rules.validity,
    "dispute-penalty": rules.dispute_penalty,
    repeats: rules.repeats,
    "start-anywhere": rules.start_anywhere,
    "shortest-word": String(rules.shortest_word),
    names: rules.names,
    offensive: rules.offensive,
    "draw-lots": draw_lots,
    "turn-seconds": String(turn_seconds ?? ""),
    // Seconds to answer, left over from another game, would run out on someone asleep.
    ...(turn_seconds && { "dispute-seconds": "" }),
  };
}

/** @param {string} preset */
function isChosen(preset) {
  const now = choices();
  return Object.entries(choicesOf(preset)).every(([name, value]) => now[name] === value);
}

/** @returns {Choices} */
function choices() {
  const named = [...form.querySelectorAll("[name]")].map((one) => one.getAttribute("name") ?? "");
  const read = (/** @type {HTMLInputElement} */ { type, checked, value }) =>
    type === "checkbox" ? checked : value;
  return Object.fromEntries(named.map((name) => [name, read(field(name))]));
}

/**
 * What was remembered may name a field or an option that is no more.
 * @param {Choices} wanted
 */
function choose(wanted) {
  for (const [name, value] of Object.entries(wanted)) {
    const control = form.elements.namedItem(name);
    const options = control instanceof HTMLSelectElement ? [...control.options] : null;
    if (!control || options?.every((option) => option.value !== value)) continue;
    field(name)[typeof value === "boolean" ? "checked" : "value"] = /** @type {never} */ (value);
  }
}

function invite() {
  if (!kinds().includes("link"))
    choose({ players: String(Math.max(2, kinds().length)), "kind-1": "link" });
}

const names = [...new Set([config.me?.name ?? [], knownNames()].flat())];
fill($("known-names"), ...names.map((name) => h("option", { value: name })));
for (const seat of rows.keys()) field(`name-${seat}`).value ||= names[seat] ?? "";
choose({ ...choicesOf("family"), ...recall("new-table", {}) });
offerLanguages(language, () => ownSet.reread());
if (ownSet.inUse) $("own-set", HTMLDetailsElement).open = true;
if (location.hash === "#invite") invite();

for (const type of ["click", "input"]) {
  field("other-target").addEventListener(type, () => {
    choose({ target: "other" });
    refresh();
  });
}
for (const preset of presets) {
  onPress(preset, () => {
    choose(choicesOf(preset.value));
    if (isSlow()) invite();
    ownSet.reread();
    refresh();
  });
}
for (const name of ["offensive", "child-safe"])
  field(name).addEventListener("change", () => ownSet.reread());
form.addEventListener("input", refresh);
addEventListener("pageshow", refresh);
refresh();

onSubmit(form, () => {
  const typed = kinds().map((kind, seat) =>
    kind === "here" ? field(`name-${seat}`).value.trim() : "",
  );
  const given = typed.filter(Boolean);
  rememberNames(given);
  return attempt(async () => {
    const wanted = await planWithOwnSet();
    if (given.length) await ensureProfile(given[0]);
    remember("new-table", choices());
    await openTable(wanted);
  });
});
