/** The way to the lap race's code, which is fetched only by a page that shows a race. */

/** @import { Board } from "../board/board.js" */
/** @import { Tiles } from "../game/types.js" */

/**
 * Set once a race is on show. It has the say wherever a race differs from a game for points.
 * @type {import("./race.js").Race | null}
 */
export let race = null;

/** @param {{ variant: string }} rules */
export function lacksRace({ variant }) {
  return variant === "race" && !race;
}

/** @param {Board} board @param {Tiles} tiles */
export async function loadRace(board, tiles) {
  try {
    const { Race, styled } = await import("./race.js");
    await styled;
    race ??= new Race(board, tiles);
  } catch {
    // A browser remembers a module that failed, so only a new page can fetch it.
    await new Promise((resolve) => setTimeout(resolve, 3000));
    if (navigator.onLine) location.reload();
  }
}
