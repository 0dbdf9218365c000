/** Bringing a view up to date from the events of an update. */

import { Position } from "../game/position.js";

/** @import { Update, View } from "../game/protocol.js" */
/** @import { Cell, GameEvent, Tile } from "../game/types.js" */

const SHOWN_AGAIN = ["laid", "swapped", "crawled", "claimed", "stood", "fell"];

/** @param {Position} position @param {GameEvent} event @param {Tile | null} drawn */
export function afterTileStep(position, event, drawn) {
  if (event.type === "swapped") return position.swapped(event);
  return event.type === "laid" && drawn ? position.laid(event, drawn) : position;
}

/**
 * The cells that an event takes its worm along.
 * @param {GameEvent} event
 * @returns {Cell[]}
 */
export function pathOf(event) {
  if (event.type === "claimed") return event.path;
  return event.type === "crawled" ? [event.cell] : [];
}

/** @param {View} view @param {Update} update @returns {View} */
export function followed(view, { type: _, events, ...status }) {
  let { words, last_turn, drawn, unrated } = view;
  let position = new Position(view);
  for (const event of events) {
    if (event.type === "drew") drawn = event.tile;
    if (event.type === "hinted") unrated ??= "hints";
    if (event.type === "laid" || event.type === "swapped") {
      last_turn = { board: position.board, worms: position.worms, events: [] };
      position = afterTileStep(position, event, drawn);
    }
    if (event.type === "stood" || event.type === "fell") {
      const word = { points: 0, on_appeal: false, hinted: view.hint > 0, round: view.round };
      words = [...words, { ...word, fell: event.type === "fell", ...event }];
    }
    if (last_turn && SHOWN_AGAIN.includes(event.type)) {
      last_turn = { ...last_turn, events: [...last_turn.events, event] };
    }
  }
  return { ...view, ...status, board: position.board, words, last_turn, unrated };
}
