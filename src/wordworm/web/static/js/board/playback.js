/** A turn played out on the board, slowly enough to follow. */

import { placesOf } from "../game/position.js";
import { pause } from "../lib/motion.js";
import { chime } from "../lib/sound.js";

/** @import { Position } from "../game/position.js" */
/** @import { Cell, Play, Tile, TileStep } from "../game/types.js" */
/** @import { Picture } from "./board.js" */

const MS_A_CELL = 190;

/**
 * @param {Picture} board
 * @param {Position} position
 * @param {number} active the seat that moves
 * @param {TileStep} step
 * @param {Tile | null} drawn
 */
export async function playTileStep(board, position, active, step, drawn) {
  const lifted = placesOf(step);
  board.show(position, { active, lifted, slots: step.type === "lay" ? lifted : [] }, lifted);
  await pause(500);
  board.show(position.after(step, drawn), { active, lifted });
  chime("tile");
  await pause(800);
}

/**
 * @param {Picture} board
 * @param {Position} position
 * @param {number} seat
 * @param {Cell[]} path
 * @param {number} pace 1 for someone else's word, less for one's own
 */
export async function playPath(board, position, seat, path, pace = 1) {
  // The route stays faint until the worm is through, or the worm would be lost against it.
  board.show(position, { active: seat, route: { path, seat, kind: "past" } }, path);
  await board.crawl(seat, path, pace * (450 + MS_A_CELL * path.length));
  const arrived = position.withWorm(seat, path[path.length - 1]);
  board.show(arrived, { active: seat, route: { path, seat, kind: "live" } });
  if (pace >= 1) await pause(500);
}

/**
 * A whole play at a glance: the tiles that moved, and the word's route from the worm.
 * @param {Picture} board
 * @param {Position} position
 * @param {number} seat
 * @param {Pick<Play, "tile_step" | "path">} play
 * @param {{ drawn?: Tile | null, fell?: boolean }} [more]
 */
export function showPlay(board, position, seat, { tile_step, path }, { drawn = null, fell } = {}) {
  const lifted = placesOf(tile_step);
  const route = {
    path,
    seat,
    kind: fell ? /** @type {const} */ ("spent") : /** @type {const} */ ("live"),
  };
  board.show(position.after(tile_step, drawn), { active: seat, lifted, route }, [
    ...lifted,
    ...path,
  ]);
}
