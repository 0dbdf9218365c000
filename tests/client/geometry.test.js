import assert from "node:assert/strict";
import { test } from "node:test";
import { around, cellAt, centre, RADIUS } from "../../src/wordworm/web/static/js/game/geometry.js";
import { spellings } from "../../src/wordworm/web/static/js/game/spelling.js";
import { asSet, positions } from "./cases.js";

test("a cell has the same neighbours, and lies in the same spot", () => {
  for (const { cell } of positions) {
    const [x, y] = cell.centre.map((part) => part * 3 * RADIUS);
    assert.deepEqual(around(cell.at), cell.around);
    assert.ok(Math.hypot(centre(cell.at).x - x, centre(cell.at).y - y) < 1e-6);
    assert.equal(String(cellAt({ x, y })), String(cell.at));
  }
});

test("tiles and worms may go in the same places", () => {
  for (const { position, open_places, rim } of positions) {
    assert.deepEqual(asSet(position.openPlaces), asSet(open_places));
    assert.deepEqual(asSet(position.rim), asSet(rim));
  }
});

test("words start on the same cells", () => {
  for (const { position, rules, starts } of positions)
    assert.deepEqual(asSet(position.starts(0, rules)), asSet(starts));
});

test("a swap or a lay leaves the same tiles and worms", () => {
  for (const { position, drawn, steps } of positions) {
    for (const { step, after } of steps) {
      const { board, worms } = position.after(step, drawn);
      assert.deepEqual([asSet(board), worms], [asSet(after.board), after.worms]);
    }
  }
});

test("fragments have the same readings", () => {
  for (const one of positions) assert.deepEqual(spellings(one.fragments), one.spellings);
});
