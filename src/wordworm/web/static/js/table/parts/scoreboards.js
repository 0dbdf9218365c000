/** Each player's scoreboard, with markers for hundreds, tens and ones. */

import { config } from "../../lib/config.js";
import { fill, h, patch, set } from "../../lib/dom.js";
import { t, tn } from "../../lib/messages.js";
import { isStill } from "../../lib/motion.js";
import { levelTitle, shownName } from "../../lib/names.js";
import { race } from "../../race/index.js";
import { badge } from "./badge.js";

const TRACKS = [100, 10, 1];
const HIGHEST_MARKED = 999;

/**
 * A scoreboard is narrow, and its note says "computer" already.
 * @param {string} name as it is stored
 * @param {string | null} computer
 */
export function shortName(name, computer) {
  const stock = name.replace(/ \d+$/, "");
  if (!computer || !Object.hasOwn(config.stockNames, stock)) return shownName(name);
  return levelTitle(computer) + name.slice(stock.length);
}

export class Scoreboard {
  #name = h("bdi", { class: "name", translate: "no" });
  #note = h("span", { class: "note" });
  #score = h("span", { class: "score" });
  #markers = TRACKS.map(() => h("span", { class: "marker" }));

  /** @param {number} seat */
  constructor(seat) {
    const tracks = TRACKS.map((worth, at) =>
      h("span", { class: "track", "data-worth": worth }, this.#markers[at]),
    );
    this.element = h(
      "li",
      { class: `scoreboard seat-${seat}` },
      badge(seat),
      h("span", { class: "who" }, this.#name, this.#note),
      this.#score,
      h("span", { class: "tracks", "aria-hidden": "true" }, ...tracks),
    );
  }

  /**
   * @param {{ name: string, score: number, note?: string, active?: boolean, out?: boolean }} player
   */
  show({ name, score, note = "", active = false, out = false }) {
    patch(this.#name, name);
    patch(this.#note, note);
    const before = this.#score.textContent;
    if (before && Number(before) < score && !isStill())
      this.#score.animate({ scale: [1, 1.7, 1] }, 600);
    patch(this.#score, score);
    set(this.element, { "aria-current": active && "true", "data-out": out });
    for (const [at, marker] of this.#markers.entries()) {
      const digit = Math.floor(Math.min(score, HIGHEST_MARKED) / TRACKS[at]) % 10;
      patch(marker, digit).style.setProperty("--at", String(digit));
    }
  }
}

export class Scoreboards {
  #list;
  /** @type {Scoreboard[]} */
  #boards = [];

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
  }

  /** @param {Parameters<Scoreboard["show"]>[0][]} players @param {number} [target] of a race */
  show(players, target = 0) {
    if (players.length !== this.#boards.length) {
      this.#boards = players.map((_, seat) => new Scoreboard(seat));
      fill(this.#list, ...this.#boards.map(({ element }) => element));
      set(this.#list, { "data-seats": players.length });
    }
    for (const [seat, player] of players.entries()) this.#boards[seat].show(player);
    race?.showStandings([...this.#list.children], players, target);
  }
}

/**
 * What the scoreboards show at a table.
 * @param {import("../session.js").Session} session
 */
export function standings(session) {
  const { view } = session;
  return view.seats.map(({ name, computer, wins, removed }, seat) => {
    const out = !view.playing.includes(seat);
    const won = !view.void && !!view.result?.winners.includes(seat);
    const standIn = !out && !computer && !view.people.includes(seat);
    const away = !out && !view.finished && (session.away(seat) ?? 0) > 3;
    const tally =
      view.seats.some((other) => other.wins) &&
      tn("{count} win", "{count} wins", wins + Number(won));
    const notes = [
      // A racer's scoreboard has no room for both, and a computer's name says what it is.
      race
        ? !out && !won && race.wording.distanceLeft(view.target - view.scores[seat])
        : computer && t("computer"),
      won && t("winner"),
      removed ? t("removed") : out && t("resigned"),
      standIn ? t("stand-in") : away && t("away"),
      tally,
    ];
    return {
      name: shortName(name ?? "", computer),
      score: view.scores[seat],
      note: notes.filter(Boolean).join(" · "),
      active: view.finished ? won : view.turn === seat,
      out,
    };
  });
}
