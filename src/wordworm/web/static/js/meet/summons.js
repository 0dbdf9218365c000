/** Taking an entrant's device to its table, from whichever page it is on. */

import { get } from "../lib/api.js";
import { dropTokens, keepTokens, privatePath } from "../stored/tokens.js";
import { entrantToken, hostToken, keep, meetAt } from "./keys.js";
import { Poll } from "./poll.js";
import { meetPath } from "./requests.js";

/** @import { OwnPlace } from "../game/protocol.js" */

/**
 * The seat at which someone is wanted now, if any.
 * @param {OwnPlace} place
 */
export function summonsIn({ seat, away, expected }) {
  return seat && !seat.finished && !away && !expected ? seat : null;
}

/**
 * Keep only these tokens of a table, and give its address. The device may have held another seat
 * there, or this one under a token that has been replaced.
 * @param {string} meet @param {string} table @param {string} [seatToken]
 */
export function admitTo(meet, table, seatToken) {
  const seat = seatToken ? [seatToken] : [];
  if (seatToken) dropTokens([table]);
  keepTokens(table, [...seat, hostToken(meet) ?? []].flat());
  keep(meet, { table });
  // The host's token stays out of the address bar, which may be on the projector.
  return privatePath(table, seat);
}

/**
 * The page is replaced, or Back would only bounce off it.
 * @param {string} meet @param {{ table: string, token: string }} seat
 */
export function goToSeat(meet, { table, token }) {
  location.replace(admitTo(meet, table, token));
}

/** @param {string} meet @returns {Promise<OwnPlace>} */
export function askForPlace(meet, token = entrantToken(meet)) {
  return get(meetPath(meet, "/me"), token);
}

/** @param {string} meet */
export function goToTableWhenCalled(meet) {
  if (!entrantToken(meet)) return;
  const poll = new Poll(() => askForPlace(meet), {
    show(place) {
      const seat = summonsIn(place);
      if (!seat) return;
      poll.stop();
      goToSeat(meet, seat);
    },
  });
}

/** For a page about a game that may have been a meet's. @param {string} table */
export function returnToMeetWhenCalled(table) {
  const meet = meetAt(table);
  if (meet) goToTableWhenCalled(meet);
}
