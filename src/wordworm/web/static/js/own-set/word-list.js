/** A list of words, pasted or uploaded, with every word that was read and all that was left out. */

import { Refusal } from "../lib/api.js";
import { button, h, verbatim } from "../lib/dom.js";
import { t, tn } from "../lib/messages.js";
import { listed } from "../lib/text.js";
import { ReadingField } from "./reading-field.js";

/**
 * @typedef {object} Reading
 * @property {string} text
 * @property {string[]} words
 * @property {string[]} unknown
 * @property {string[]} no_hunt
 * @property {{ line: number, text: string, message: string }[]} left_out
 * @property {string[]} cautions
 */

export class WordListField {
  /** @type {ReadingField<Reading>} */
  #field;
  #language;
  #everyWord = false;

  /**
   * @param {object} settings
   * @param {() => string} settings.language
   * @param {() => boolean} [settings.offensive] whether offensive words count
   * @param {boolean} [settings.hunts] whether to say which words get no hunt
   * @param {string | readonly string[]} [settings.initial]
   * @param {(words: string[]) => void} [settings.onRead]
   */
  constructor({ language, offensive = () => false, hunts = false, initial = "", onRead }) {
    const query = () => ({
      language: language(),
      offensive: String(offensive()),
      hunts: String(hunts),
      every_word: String(this.#everyWord),
    });
    this.#language = language;
    /** @type {import("./reading-field.js").Reader<Reading>} */
    const reader = {
      label: t("Words"),
      help: t("Paste or type up to 200, or choose a text, CSV or .xlsx file."),
      placeholder: t("One word on a line"),
      path: () => `/api/word-lists?${new URLSearchParams(query())}`,
      summary: ({ words }) =>
        words.length
          ? tn("{count} word was read.", "{count} words were read.", words.length)
          : t("No word was read."),
      details: (reading) => this.#details(reading),
      remedy: ({ code }) => code === "unclear_file" && this.#offerEveryWord(),
      edited: () => {
        this.#everyWord = false;
      },
      onRead: (reading) => onRead?.(reading?.words ?? []),
    };
    this.#field = new ReadingField(reader, [initial].flat().join("\n"));
    this.element = this.#field.element;
  }

  get text() {
    return this.#field.text;
  }

  /** Throws a Refusal if there is a list that gives none. */
  async words() {
    const reading = await this.#field.reading();
    if (reading && !reading.words.length) throw new Refusal("bad_file", t("No word was read."));
    return reading?.words ?? [];
  }

  reread() {
    this.#field.reread();
  }

  /** @param {Reading} reading */
  #details({ words, unknown, no_hunt, left_out }) {
    // Shared, since another may be tapped before the list has been read again.
    const kept = new Set(words);
    const chips = words.map((word) => h("li", {}, this.#chip(word, kept, unknown.includes(word))));
    /** @param {string} text */
    const caution = (text) => h("p", { class: "caution" }, text);
    return [
      words.length > 0 && h("ul", { class: "row read-words" }, ...chips),
      unknown.length > 0 &&
        caution(
          t("These will count, but check their spelling, as the lexicon lacks them: {words}.", {
            words: listed(unknown),
          }),
        ),
      no_hunt.length > 0 &&
        caution(
          t("These will count, but get no hunt, as they have one letter or may offend: {words}.", {
            words: listed(no_hunt),
          }),
        ),
      left_out.length > 0 && leftOut(left_out),
    ];
  }

  /** @param {string} word @param {Set<string>} kept @param {boolean} unknown */
  #chip(word, kept, unknown) {
    const remove = () => {
      kept.delete(word);
      this.#field.text = [...kept].join("\n");
    };
    return button(verbatim(word, this.#language()), remove, {
      class: "chip",
      "data-unknown": unknown,
      "aria-label": t("Leave out {word}", { word }),
    });
  }

  #offerEveryWord() {
    return button(t("Take every word in it"), async () => {
      this.#everyWord = true;
      const outcome = await this.#field.reread();
      // One to a line, the list reads the same when it is edited or remembered.
      if (this.#everyWord && outcome && !(outcome instanceof Refusal) && !outcome.left_out.length)
        this.#field.text = outcome.words.join("\n");
    });
  }
}

/** @param {Reading["left_out"]} lines */
function leftOut(lines) {
  const items = lines.map(({ line, text, message }) =>
    h(
      "li",
      {},
      h("span", { class: "note" }, t("Line {line}", { line })),
      h("span", {}, h("b", { translate: "no", dir: "auto" }, text), " ", message),
    ),
  );
  const title = t("Left out");
  return h(
    "div",
    { class: "left-out", role: "group", "aria-label": title, tabindex: 0 },
    h("b", {}, title),
    h("ul", {}, ...items),
  );
}
