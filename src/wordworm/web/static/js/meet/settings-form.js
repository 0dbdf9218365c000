/** The form of a meet's settings, both for making one and for changing it. */

import { config } from "../lib/config.js";
import { $, fill, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { duration } from "../lib/text.js";
import { WordListField } from "../own-set/word-list.js";

/**
 * @typedef {object} Choices
 * @property {string} name
 * @property {string} language
 * @property {number} seats_per_table
 * @property {string} pairing
 * @property {string | null} preset none if a program gave the meet rules of its own
 * @property {number | null} round_seconds
 * @property {number | null} turn_seconds
 * @property {number} bonus
 * @property {boolean} hints
 * @property {boolean} safe
 */

export const USUAL_BONUS = 5;

/** A race is not won by points. @param {string | null} preset */
export function hasBonus(preset) {
  return !preset || config.presets[preset].rules.variant === "standard";
}

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ ($("plan", HTMLFormElement).elements.namedItem(name));
}

export class SettingsForm {
  element = $("plan", HTMLFormElement);
  /** @type {WordListField | undefined} */
  #list;

  constructor() {
    this.element.addEventListener("change", ({ target }) => {
      if (target === field("language") || target === field("safe")) this.#list?.reread();
      if (target === field("preset")) this.#fitClocksToGame();
      this.#describeGame();
    });
  }

  /** @returns {Choices} */
  get choices() {
    return {
      name: field("name").value.trim(),
      language: field("language").value,
      seats_per_table: Number(field("seats_per_table").value),
      pairing: field("pairing").value,
      preset: field("preset").value || null,
      round_seconds: Number(field("round_seconds").value) || null,
      turn_seconds: Number(field("turn_seconds").value) || null,
      bonus: Number(field("bonus").value),
      hints: field("hints").checked,
      safe: field("safe").checked,
    };
  }

  /** @param {Partial<Choices>} choices */
  choose(choices) {
    for (const [name, value] of Object.entries(choices)) {
      const control = this.element.elements.namedItem(name);
      if (control instanceof HTMLSelectElement) offer(control, value);
      if (typeof value === "boolean") field(name).checked = value;
      else field(name).value = String(value ?? "");
    }
    this.#describeGame();
    this.#list?.reread();
  }

  /** @param {string[]} words */
  showWords(words) {
    this.#list = wordListFor(() => this.choices, words);
    fill($("word-list"), this.#list.element);
  }

  /** What to send, once the list has been read. */
  async plan() {
    const words = (await this.#list?.words()) ?? [];
    const { bonus, ...choices } = this.choices;
    return { ...choices, words, bonus: hasBonus(choices.preset) ? bonus : undefined };
  }

  #describeGame() {
    field("bonus").disabled = !hasBonus(field("preset").value);
    const option = this.element.querySelector("[name=preset] :checked");
    fill($("preset-note"), option?.getAttribute("data-note"));
  }

  /** A game of a move a day would not fit in a round of minutes. */
  #fitClocksToGame() {
    const turn_seconds = config.presets[field("preset").value]?.turn_seconds;
    if (turn_seconds) this.choose({ turn_seconds, round_seconds: null });
  }
}

/**
 * @param {() => { language: string, safe: boolean }} settings
 * @param {string[]} initial
 */
export function wordListFor(settings, initial) {
  const [language, offensive] = [() => settings().language, () => !settings().safe];
  return new WordListField({ language, offensive, hunts: true, initial });
}

/**
 * A program may have set what the form doesn't offer, and saving the form must not change it.
 * @param {HTMLSelectElement} select @param {unknown} value
 */
function offer(select, value) {
  const wanted = String(value ?? "");
  if ([...select.options].some((option) => option.value === wanted)) return;
  const label = typeof value === "number" ? duration(value) : wanted || t("Its own rules");
  select.append(h("option", { value: wanted }, label));
}

/** @param {Omit<Choices, "name" | "language" | "bonus">} choices */
export function summaryOf({ seats_per_table, pairing, round_seconds, turn_seconds, hints, safe }) {
  return [
    t("Tables of {seats}", { seats: seats_per_table }),
    pairing === "swiss" ? t("Swiss") : t("Mixed"),
    round_seconds && t("{time} a round", { time: duration(round_seconds) }),
    turn_seconds && t("{time} a turn", { time: duration(turn_seconds) }),
    hints && t("Hints"),
    safe && t("Safe for children"),
  ];
}
