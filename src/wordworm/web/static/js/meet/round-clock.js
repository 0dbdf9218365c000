/** A round's state in a few words, with its time counted down between the server's answers. */

import { t } from "../lib/messages.js";
import { duration } from "../lib/text.js";

/** @import { RoundView } from "../game/protocol.js" */

const TICK_MS = 500;
const SHORT_SECONDS = 60;

/** @param {RoundView | null} round */
export function isInPlay(round) {
  return !!round && round.state !== "over";
}

/** @param {number} number */
export function roundName(number) {
  // Translators: in a class or club, one game at every table.
  return t("Round {number}", { number });
}

export class RoundClock {
  /** @type {RoundView | null} */
  #round = null;
  #readAt = 0;
  #show;

  /** @param {(reading: string, short: boolean) => void} show */
  constructor(show) {
    this.#show = show;
    setInterval(() => this.#round?.seconds_left && this.#tick(), TICK_MS);
  }

  /** @param {RoundView | null} round */
  set(round) {
    this.#round = round;
    this.#readAt = Date.now();
    this.#tick();
  }

  #tick() {
    const { state, seconds_left = null } = this.#round ?? {};
    if (state === "paused") return this.#show(t("Paused"), false);
    if (state === "finishing") return this.#show(t("Last turns"), true);
    if (state !== "playing" || seconds_left === null) return this.#show("", false);
    const left = Math.max(0, Math.ceil(seconds_left - (Date.now() - this.#readAt) / 1000));
    this.#show(t("{time} left", { time: duration(left) }), left < SHORT_SECONDS);
  }
}

/** One that is shown as a pill, and hidden while it has nothing to say. @param {HTMLElement} pill */
export function clockIn(pill) {
  return new RoundClock((reading, short) => {
    if (pill.textContent !== reading) pill.textContent = reading;
    pill.hidden = !reading;
    pill.classList.toggle("short", short);
  });
}
