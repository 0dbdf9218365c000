/** A box to paste or type in, or drop a file on, with how the server read it shown beneath. */

import { post, Refusal } from "../lib/api.js";
import { button, fill, h, set } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import { Child } from "../lib/dom.js" */

const PAUSE_MS = 700;
/** As on the server. A larger file is refused without being sent. */
const MOST_MEGABYTES = 1;
const FILES = ".txt,.csv,.tsv,.xlsx,text/plain,text/csv";

let fields = 0;

/**
 * @template Reading
 * @typedef {object} Reader
 * @property {string} label
 * @property {string} help
 * @property {string} placeholder
 * @property {() => string} path where to post it
 * @property {(reading: Reading) => string} summary
 * @property {(reading: Reading) => Child[]} details
 * @property {(refusal: Refusal) => Child} [remedy]
 * @property {() => void} [edited] the text or file is another
 * @property {(reading: Reading | null) => void} [onRead]
 */

/** @template {{ text: string, cautions: string[] }} Reading */
export class ReadingField {
  #reader;
  #box;
  #status = h("p", { class: "reading-status", role: "status" });
  #details = h("div", { class: "stack tight" });
  /** @type {File | null} chosen, and not yet read into the box */
  #file = null;
  /** @type {{ path: string, source: string | File, outcome: Promise<Reading | Refusal> } | null} */
  #latest = null;
  #timer = 0;

  /** @param {Reader<Reading>} reader @param {string} text */
  constructor(reader, text) {
    const id = `reading-${++fields}`;
    this.#reader = reader;
    this.#box = h("textarea", {
      id,
      rows: 5,
      placeholder: reader.placeholder,
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      translate: "no",
      "aria-describedby": `${id}-help`,
      oninput: (event) => this.#typed(event),
    });
    this.#box.value = text;
    const picker = h("input", { type: "file", accept: FILES, hidden: true });
    picker.addEventListener("change", () => {
      this.#take(picker.files?.[0]);
      picker.value = ""; // So that the same file, once mended, can be chosen again.
    });
    const choose = button(t("Choose a file"), () => picker.click());
    this.element = h(
      "div",
      { class: "reading stack tight" },
      h("div", { class: "headline wrapping" }, h("label", { for: id }, reader.label), choose),
      this.#box,
      h("p", { id: `${id}-help`, class: "note" }, reader.help),
      picker,
      this.#status,
      this.#details,
    );
    this.element.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      if (this.#take(event.dataTransfer?.files[0])) event.preventDefault();
    });
    // Its owner's settings may not be ready until this has been made.
    queueMicrotask(() => this.reread());
  }

  get text() {
    return this.#box.value;
  }

  set text(text) {
    this.#box.value = text;
    this.#file = null;
    this.#reader.edited?.();
    this.reread();
  }

  /** Resolves to null if there is nothing to read. Throws the refusal that is on show. */
  async reading() {
    const outcome = await this.reread();
    if (!(outcome instanceof Refusal)) return outcome;
    this.#status.scrollIntoView({ block: "center" });
    throw outcome;
  }

  /**
   * It asks only if the text or the path has changed, so call it freely.
   * @returns {Promise<Reading | Refusal | null>}
   */
  async reread() {
    clearTimeout(this.#timer);
    const [path, source] = [this.#reader.path(), this.#file ?? this.text];
    if (typeof source === "string" && !source.trim()) {
      this.#latest = null;
      this.#show(null);
      return null;
    }
    if (this.#latest?.path === path && this.#latest.source === source) return this.#latest.outcome;
    const asked = { path, source, outcome: outcomeOf(path, source) };
    this.#latest = asked;
    set(this.element, { "aria-busy": "true" });
    const outcome = await asked.outcome;
    if (this.#latest !== asked) return outcome;
    if (outcome instanceof Refusal) {
      if (outcome.passing) this.#latest = null;
    } else if (source === this.#file) {
      this.#box.value = outcome.text;
      this.#file = null;
      asked.source = this.text;
    }
    this.#show(outcome);
    return outcome;
  }

  /** @param {Event} event */
  #typed(event) {
    this.#file = null;
    this.#reader.edited?.();
    clearTimeout(this.#timer);
    const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    this.#timer = setTimeout(() => this.reread(), pasted ? 0 : PAUSE_MS);
  }

  /** @param {File | undefined} file */
  #take(file) {
    if (!file) return false;
    this.#file = file;
    this.#reader.edited?.();
    this.reread();
    return true;
  }

  /** @param {Reading | Refusal | null} outcome */
  #show(outcome) {
    const { summary, details, remedy, onRead } = this.#reader;
    const refused = outcome instanceof Refusal;
    set(this.element, { "aria-busy": false });
    set(this.#status, { "data-problem": refused });
    if (refused) {
      fill(this.#status, this.#file && `${this.#file.name}: `, outcome.message);
      const again = outcome.passing && button(t("Try again"), () => this.reread());
      const offered = again || remedy?.(outcome);
      fill(this.#details, offered && h("div", { class: "row" }, offered));
    } else {
      fill(this.#status, outcome && summary(outcome));
      const cautions = outcome?.cautions.map((text) => h("p", { class: "caution" }, text)) ?? [];
      fill(this.#details, ...(outcome ? details(outcome) : []), ...cautions);
    }
    onRead?.(refused ? null : outcome);
  }
}

/** @param {string} path @param {string | File} source */
async function outcomeOf(path, source) {
  const body = new Blob([source]);
  if (body.size > MOST_MEGABYTES * 2 ** 20) {
    const most = MOST_MEGABYTES;
    return new Refusal("too_large", t("This is too large: it may be at most {most} MB.", { most }));
  }
  try {
    return await post(path, body);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
