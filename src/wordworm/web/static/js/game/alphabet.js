/** A language's letters, and how what people type comes down to them. It is `rules.Alphabet`'s twin. */

import { LONGEST_WORD } from "./spelling.js";

/**
 * Letters that Unicode does not take apart into a plain letter and an accent.
 * @type {Record<string, string>}
 */
const SPELLED_OUT = { Æ: "AE", Œ: "OE", ẞ: "SS", Ø: "O", Ł: "L", Đ: "D", Ð: "D", Þ: "TH" };

export class Alphabet {
  #letters;
  #folds;

  /** @param {{ letters: string, folds: Record<string, string> }} language */
  constructor({ letters, folds }) {
    this.#letters = new Set(letters);
    this.#folds = folds;
    /** The letters that another language's keyboard may lack, such as Ñ. */
    this.marked = [...letters].filter((letter) => plain(letter) !== letter);
  }

  /**
   * In upper case, with other accents and ligatures undone: Spanish `añejó` is `AÑEJO`.
   * @param {string} text
   */
  fold(text) {
    const visible = text.replace(/\p{Cf}/gu, "");
    const capitals = [...visible.normalize("NFKC").toUpperCase()];
    return capitals
      .map((one) => (this.#letters.has(one) ? one : (this.#folds[one] ?? plain(one))))
      .join("");
  }

  /**
   * Folded, without whatever is no letter, and no longer than a word may be.
   * @param {string} text
   */
  asWord(text) {
    const letters = [...this.fold(text)].filter((one) => this.#letters.has(one));
    return letters.slice(0, LONGEST_WORD).join("");
  }

  /**
   * The word with its end turned into the next letter that looks like it: AN gives AÑ, and AÑ gives
   * AN again. Null if there is no such letter.
   * @param {string} word
   */
  remarked(word) {
    for (const base of this.marked.map(plain)) {
      const ring = [base, ...this.marked.filter((letter) => plain(letter) === base)];
      const at = ring.findIndex((letter) => word.endsWith(letter));
      if (at < 0) continue;
      const letter = ring[(at + 1) % ring.length];
      return { letter, word: word.slice(0, -ring[at].length) + letter };
    }
    return null;
  }
}

/** @param {string} character */
function plain(character) {
  const parts = character.normalize("NFKD").toUpperCase();
  return [...parts.replace(/\p{Mn}/gu, "")].map((part) => SPELLED_OUT[part] ?? part).join("");
}
