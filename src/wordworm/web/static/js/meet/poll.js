/** Keeping up with a meet, which has no socket: ask as often as it says, and on waking. */

import { Refusal } from "../lib/api.js";
import { fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { sentences } from "../lib/text.js";
import { isShutOut } from "./requests.js";

const RETRY_SECONDS = 2;

/** @template {{ poll_seconds: number }} News */
export class Poll {
  #ask;
  #hooks;
  #timer = 0;
  /** Counts requests, as a late answer must not replace a newer one. */
  #asked = 0;
  #stopped = false;

  /**
   * @param {() => Promise<News>} ask
   * @param {object} hooks
   * @param {(news: News) => void} hooks.show
   * @param {(refusal: Refusal) => void} [hooks.shutOut] the last call that is made
   * @param {HTMLElement} [hooks.banner] says when the server is out of reach
   */
  constructor(ask, hooks) {
    this.#ask = ask;
    this.#hooks = hooks;
    for (const type of ["online", "pageshow"]) addEventListener(type, () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    this.refresh();
  }

  async refresh() {
    if (this.#stopped) return;
    const asked = this.#supersede();
    try {
      const news = await this.#ask();
      if (asked === this.#asked) this.hear(news);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (asked === this.#asked) this.#fail(error);
    }
  }

  /** Also for news that came as the answer to a change. @param {News} news */
  hear(news) {
    if (this.#stopped) return;
    this.#supersede();
    this.#report("");
    this.#again(news.poll_seconds);
    this.#hooks.show(news);
  }

  stop() {
    this.#stopped = true;
    this.#supersede();
    this.#report("");
  }

  #supersede() {
    clearTimeout(this.#timer);
    return ++this.#asked;
  }

  /** @param {Refusal} refusal */
  #fail(refusal) {
    if (isShutOut(refusal)) {
      this.stop();
      this.#hooks.shutOut?.(refusal);
    } else {
      this.#report(sentences(refusal.message, t("Trying again…")));
      this.#again(RETRY_SECONDS * (1 + Math.random()));
    }
  }

  /** A page that is out of sight waits until it is seen again. @param {number} seconds */
  #again(seconds) {
    this.#timer = setTimeout(() => document.hidden || this.refresh(), seconds * 1000);
  }

  /** @param {string} trouble */
  #report(trouble) {
    const { banner } = this.#hooks;
    if (banner && banner.textContent !== trouble) fill(banner, trouble || null);
  }
}
