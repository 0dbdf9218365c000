/** The cases that `cases.py` wrote. `test_agreement.py` says where they are. */

import { readFileSync } from "node:fs";
import { Position } from "../../src/wordworm/web/static/js/game/position.js";

if (!process.env.CASES) throw new Error("Run these by: python3 run.py test tests/client");
const cases = JSON.parse(readFileSync(process.env.CASES, "utf8"));

export const positions = cases.positions.map((one) => ({
  ...one,
  position: new Position(one.layout),
}));

/** For comparing lists whose order is no matter. */
export function asSet(items) {
  return [...new Set(items.map(String))].sort();
}
