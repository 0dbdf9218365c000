/** New table's own words and tiles. This browser keeps what was typed, whether in use or not. */

import { $, fill } from "../lib/dom.js";
import { read, write } from "../stored/local.js";
import { tileSetField } from "./tile-set.js";
import { WordListField } from "./word-list.js";

const KEY = "own-set";

export class OwnSet {
  #usesWords = $("use-own-words", HTMLInputElement);
  #usesTiles = $("use-own-tiles", HTMLInputElement);
  #words;
  #tiles;

  /**
   * @param {() => string} language
   * @param {() => boolean} offensive whether offensive words count
   * @param {() => void} onRead
   */
  constructor(language, offensive, onRead) {
    const kept = read(KEY, { words: "", tiles: "" });
    // Saved only when it changes here, so that an idle tab never undoes the typing in another.
    const keep = () => {
      const now = { words: this.#words.text, tiles: this.#tiles.text };
      if (now.words !== kept.words || now.tiles !== kept.tiles)
        write(KEY, Object.assign(kept, now));
    };
    const keepAndTell = () => {
      keep();
      onRead();
    };
    this.#words = new WordListField({
      language,
      offensive,
      initial: kept.words,
      onRead: keepAndTell,
    });
    this.#tiles = tileSetField(language, kept.tiles, keepAndTell);
    fill($("own-words-field"), this.#words.element).addEventListener("input", keep);
    fill($("own-tiles-field"), this.#tiles.element).addEventListener("input", keep);
  }

  get inUse() {
    const words = this.#usesWords.checked && this.#words.text.trim();
    return !!(words || (this.#usesTiles.checked && this.#tiles.text.trim()));
  }

  render() {
    $("own-words-part").hidden = !this.#usesWords.checked;
    $("own-tiles-field").hidden = !this.#usesTiles.checked;
  }

  /** For another language, or another rule on offensive words. */
  reread() {
    this.#words.reread();
    this.#tiles.reread();
  }

  /** Throws a Refusal if a part that is in use can't be read. */
  async chosen() {
    const words = this.#usesWords.checked ? await this.#words.words() : [];
    const reading = this.#usesTiles.checked ? await this.#tiles.reading() : null;
    return { words, tiles: reading?.tiles };
  }
}
