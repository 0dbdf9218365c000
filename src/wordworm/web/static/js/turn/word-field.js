/** The field where a word is typed: by any keyboard or input method, in the game's alphabet. */

import { Alphabet } from "../game/alphabet.js";
import { config } from "../lib/config.js";
import { $, button, fill, h, set, verbatim } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { announce } from "../lib/notices.js";
import { listed } from "../lib/text.js";

export class WordField {
  element = $("word", HTMLInputElement);
  #alphabet = new Alphabet(config.languages[config.language]);
  #typed;
  /** Whether a dead key, an input method or a phone's keyboard has text in hand. */
  #composing = false;
  #settling = 0;
  /** Turns the N before the caret into Ñ, for a keyboard that has none. */
  #mark = button("", () => this.#remark(), {
    id: "mark",
    "data-repeats": "mark",
    tabindex: -1,
    hidden: true,
  });
  #help = h("span", { id: "mark-help", hidden: true });

  /** @param {(word: string) => void} typed */
  constructor(typed) {
    const field = this.element;
    this.#typed = typed;
    field.after(this.#mark, this.#help);
    set(field, { "aria-describedby": "advice mark-help" });
    field.addEventListener("input", () => typed(this.#word));
    for (const composed of ["compositionstart", "compositionupdate"])
      field.addEventListener(composed, () => this.#compose());
    // Browsers differ on whether the last input comes before this or after.
    field.addEventListener("compositionend", () => {
      this.#settling = setTimeout(() => {
        this.#composing = false;
        this.show(this.#word);
      });
    });
    field.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" || event.isComposing || !this.#remarked()) return;
      event.preventDefault();
      this.#remark();
    });
    for (const moved of ["keyup", "click"]) field.addEventListener(moved, () => this.#offerMark());
    // The caret stays in the word, and a phone's keyboard stays up.
    this.#mark.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {string} language */
  set language(language) {
    if (this.element.lang === language) return;
    this.element.lang = language;
    this.#alphabet = new Alphabet(config.languages[language]);
    const { marked } = this.#alphabet;
    const letters = listed(marked);
    const help = t("For {letters}, type the plain letter and press the up arrow.", { letters });
    fill(this.#help, marked.length > 0 && help);
    this.#mark.title = help;
  }

  /**
   * The caret stays after the letters that it was after.
   * @param {string} word
   */
  show(word) {
    const same = this.#word === word;
    // An input method drops or doubles a letter if its text is rewritten under it.
    if (this.element.value !== word && !(same && this.#composing))
      this.#write(word, same ? this.#beforeCaret.length : word.length);
    this.#offerMark();
  }

  get #word() {
    return this.#alphabet.asWord(this.element.value);
  }

  get #beforeCaret() {
    const { value, selectionEnd } = this.element;
    return this.#alphabet.asWord(value.slice(0, selectionEnd ?? value.length));
  }

  #compose() {
    clearTimeout(this.#settling);
    this.#composing = true;
  }

  /** @param {string} word @param {number} caret */
  #write(word, caret) {
    this.#composing = false;
    this.element.value = word;
    // In Safari this takes the focus, so it is done only if the caret must move.
    if (caret < word.length) this.element.setSelectionRange(caret, caret);
  }

  #remarked() {
    return this.element.readOnly ? null : this.#alphabet.remarked(this.#beforeCaret);
  }

  #offerMark() {
    const letter = this.#alphabet.marked.length > 0 && this.#remarked()?.letter;
    set(this.#mark, { hidden: !letter });
    if (letter && letter !== this.#mark.textContent) fill(this.#mark, verbatim(letter));
  }

  #remark() {
    const remarked = this.#remarked();
    if (!remarked) return;
    this.#write(remarked.word + this.#word.slice(this.#beforeCaret.length), remarked.word.length);
    this.#typed(this.#word);
    announce(remarked.letter);
  }
}

/**
 * Whether a key begins or goes on with a word, and is no shortcut. Accents come by dead keys and
 * input methods, and some letters by AltGr or Option.
 * @param {KeyboardEvent} event
 */
export function types(event) {
  const { key, ctrlKey, altKey, metaKey } = event;
  const letter = /^(\p{L}|Dead|Process)$/u.test(key);
  if (event.getModifierState("AltGraph")) return letter;
  if (ctrlKey || metaKey) return false;
  return altKey ? letter && !/^\p{ASCII}$/u.test(key) : letter || key === "Backspace";
}
