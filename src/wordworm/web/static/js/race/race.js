/** A race on a page: the course on the board, the map, and a lane on each scoreboard. */

import { centre, nearest } from "../game/geometry.js";
import { h, patch, set, svg } from "../lib/dom.js";
import { Course } from "./course.js";
import { LoopMap } from "./map.js";
import { Track } from "./track.js";
import * as wording from "./wording.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell, Tiles } from "../game/types.js" */

/** How many steps of the way ahead a small screen keeps in view. */
const SIGHT = 5;
const CROWN = "M-13,-22l-4,-20l10,8l7,-14l7,14l10,-8l-4,20z";

export const styled = new Promise((onload) => {
  const sheet = { rel: "stylesheet", href: "/static/css/race.css", onload, onerror: onload };
  document.head.append(h("link", sheet));
});

export class Race {
  wording = wording;
  #board;
  #course;
  #map;
  /** @type {WeakMap<Element, HTMLElement>} */
  #lanes = new WeakMap();

  /** @param {Board} board @param {Tiles} tiles */
  constructor(board, tiles) {
    this.#board = board;
    this.track = new Track(tiles.map(([place]) => place));
    this.#course = new Course(board, this.track);
    this.#map = new LoopMap(board, this.track);
    board.onShow = (position, marks) => {
      this.#course.show(position, marks);
      this.#map.show(position);
    };
    document.body.classList.add("racing");
  }

  /** @param {Cell | null} worm @returns {(path: Cell[]) => number} */
  stepsFrom(worm) {
    return (path) => (worm ? this.track.stepsAlong(worm, path) : 0);
  }

  /**
   * Where a worm is heading.
   * @param {Cell} worm
   */
  aheadOf(worm) {
    return [nearest(this.track.cellsAt(this.track.stepOf(worm) + SIGHT), centre(worm))];
  }

  /**
   * @param {Element[]} scoreboards
   * @param {{ score: number, out?: boolean }[]} players
   * @param {number} target
   */
  showStandings(scoreboards, players, target) {
    this.#course.finishAt(target);
    this.#map.finishAt(target);
    const scores = players.filter(({ out }) => !out).map(({ score }) => score);
    const [best, worst] = [Math.max(...scores), Math.min(...scores)];
    for (const [seat, { score, out }] of players.entries()) {
      const leads = !out && score === best && best > worst;
      const lane = this.#laneOn(scoreboards[seat]);
      lane.style.setProperty("--along", String(Math.max(0, Math.min(1, score / target))));
      patch(set(lane, { "data-leads": leads }), h("span", { class: "way" }, h("i")));
      this.#crown(seat, leads);
    }
  }

  /** @param {Element} scoreboard */
  #laneOn(scoreboard) {
    const lane = this.#lanes.get(scoreboard) ?? h("span", { class: "lane", "aria-hidden": "true" });
    this.#lanes.set(scoreboard, lane);
    if (!lane.isConnected) scoreboard.append(lane);
    return lane;
  }

  /** @param {number} seat @param {boolean} leads */
  #crown(seat, leads) {
    const head = this.#board.element.querySelector(`.worm.seat-${seat} .head`);
    const crown = head?.querySelector(".crown");
    if (!leads) crown?.remove();
    else if (!crown) head?.append(svg("path", { class: "crown", d: CROWN }));
  }
}
