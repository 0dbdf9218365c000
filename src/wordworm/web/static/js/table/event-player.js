/** Events, shown and spoken as they arrive; and the board at rest between them. */

import { playPath, playTileStep } from "../board/playback.js";
import { tileIcon } from "../board/tiles.js";
import { around } from "../game/geometry.js";
import { Position, placesOf, rotated } from "../game/position.js";
import { celebrate } from "../lib/confetti.js";
import { $, fill, h, worded } from "../lib/dom.js";
import { pause } from "../lib/motion.js";
import { announce, toast } from "../lib/notices.js";
import { chime } from "../lib/sound.js";
import { race } from "../race/index.js";
import { narrate } from "./narration.js";
import { afterTileStep, pathOf } from "./updates.js";

/** @import { Board } from "../board/board.js" */
/** @import { Marks } from "../board/marks.js" */
/** @import { LastTurn, Update, View } from "../game/protocol.js" */
/** @import { GameEvent, Tile, TileStep } from "../game/types.js" */
/** @import { Session } from "./session.js" */

/** These leave no trace on the board, so they get a notice. */
const NOTICED = [
  "penalised",
  "resigned",
  "substituted",
  "took_back",
  "retargeted",
  "timed_out",
  "responded",
  "resumed",
];

/** @param {GameEvent} event @returns {TileStep | null} */
function stepOf(event) {
  if (event.type === "laid") return { ...event, type: "lay" };
  return event.type === "swapped" ? { ...event, type: "swap" } : null;
}

/** @param {GameEvent} event */
export function movesPieces(event) {
  return !!stepOf(event) || pathOf(event).length > 0;
}

/**
 * The route of the latest word, with its direction.
 * @param {View} view
 * @returns {Marks}
 */
export function lastRoute({ claim, last_turn }) {
  if (claim) return { route: { ...claim, kind: claim.objection ? "spent" : "live" } };
  const events = last_turn?.events ?? [];
  const claimed = events.findLast((event) => event.type === "claimed");
  if (claimed?.type !== "claimed" || events.at(-1)?.type === "crawled") return {};
  return { route: { ...claimed, kind: events.at(-1)?.type === "fell" ? "spent" : "past" } };
}

export class EventPlayer {
  #board;
  #session;

  /** @param {Board} board @param {Session} session */
  constructor(board, session) {
    this.#board = board;
    this.#session = session;
  }

  /** The board when nobody here is composing a turn. */
  rest() {
    const { view, asked } = this.#session;
    const position = new Position(view);
    const marks = { ...lastRoute(view), active: view.finished ? undefined : view.turn };
    const worm = view.worms[view.turn];
    const placing = view.phase === "place_worm" && asked.length;
    const grid = race?.track.cellsAt(view.scores[view.turn]);
    const targets = placing ? (grid ?? position.rim) : [];
    // Every edge is worth seeing before a worm is placed, but the hive's would be too small to tap.
    const start = view.rules.layout === "hive" ? position.places.slice(0, 3) : position.rim;
    const focus = marks.route?.path ?? (worm ? around(worm) : (grid ?? start));
    this.#board.show(position, { ...marks, targets }, focus);
    if (view.finished && this.#board.camera.mode === "auto") this.#board.camera.release("all");
  }

  /**
   * @param {GameEvent[]} events
   * @param {"theirs" | "ours" | "hurry"} pace our own tile step is already on the board
   */
  async perform(events, pace) {
    const { view, held } = this.#session;
    let position = new Position(view);
    let { drawn } = view;
    let claimed = view.claim?.word ?? "";
    if (this.#board.camera.mode === "held" && events.some(movesPieces)) {
      this.#board.camera.release("auto");
    }
    for (const event of events) {
      if (event.type === "claimed") claimed = event.word;
      if (event.type === "drew") drawn = event.tile;
      const sentence = narrate(event, this.#session, position, claimed);
      const noticed =
        NOTICED.includes(event.type) ||
        (event.type === "stop_voted" && !event.agree) ||
        (event.type === "disputed" && !held.includes(view.turn));
      (noticed ? toast : announce)(sentence);
      if (pace === "theirs" && (movesPieces(event) || event.type === "drew")) {
        fill($("recap"), worded(sentence));
      }
      if (pace !== "hurry") await this.#show(event, position, drawn, pace === "ours");
      position = afterTileStep(position, event, drawn);
    }
  }

  /**
   * In a race, say who leads whenever a worm has moved.
   * @param {Update} update
   */
  tellStandings(update) {
    const { view, name } = this.#session;
    const lead = race?.wording.whoLeads(update, name);
    if (lead && !update.finished && String(update.scores) !== String(view.scores)) announce(lead);
  }

  /** @param {LastTurn} turn */
  async replay(turn) {
    const now = new Position(this.#session.view);
    let position = new Position({ ...turn, rules: this.#session.view.rules });
    this.#board.camera.release("auto");
    this.#board.show(position, {}, placesOf(stepOf(turn.events[0])));
    await pause(700);
    for (const event of turn.events.filter(movesPieces)) {
      const laid = event.type === "laid" && now.tileAt(event.place);
      const drawn = laid ? rotated(laid, 3 - event.rotation) : null;
      await this.#show(event, position, drawn, false);
      position = afterTileStep(position, event, drawn);
    }
  }

  /**
   * @param {GameEvent} event
   * @param {Position} position
   * @param {Tile | null} drawn
   * @param {boolean} ours
   */
  async #show(event, position, drawn, ours) {
    const step = stepOf(event);
    if (event.type === "ended") return this.#cheer(event.winners);
    if (!("seat" in event)) return;
    if (step && !ours) await playTileStep(this.#board, position, event.seat, step, drawn);
    else if (pathOf(event).length) {
      await playPath(this.#board, position, event.seat, pathOf(event), ours ? 0.55 : 1);
    } else if (event.type === "drew" && !ours) {
      fill($("answers"), h("span", { class: "drawn" }, tileIcon(event.tile)));
      await pause(600);
    } else if (event.type === "stood") chime("score");
    else if (event.type === "fell") chime("fall");
  }

  /**
   * No confetti in the face of someone who has just lost.
   * @param {number[]} winners
   */
  #cheer(winners) {
    const { held } = this.#session;
    if (winners.some((seat) => !held.length || held.includes(seat))) celebrate();
  }
}
