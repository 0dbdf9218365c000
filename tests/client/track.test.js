import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fitsFor } from "../../src/wordworm/web/static/js/game/fitting.js";
import { Position } from "../../src/wordworm/web/static/js/game/position.js";
import { Track } from "../../src/wordworm/web/static/js/race/track.js";

const { lap, steps, line, races } = JSON.parse(readFileSync(process.env.RACES, "utf8"));
const track = new Track(races[0].board.map(([place]) => place));
const sorted = (items) => items.map(String).sort();

test("every cell has the same step, and the line is in the same place", () => {
  assert.equal(track.lap, lap);
  for (const [cell, step] of steps) assert.equal(track.stepOf(cell), step);
  assert.deepEqual(sorted(track.lineBefore(lap)), sorted(line));
});

test("a word gains the same steps, and the first swap offered for it is as good as any", () => {
  for (const { board, worms, plays } of races) {
    const rules = { variant: "race", start_anywhere: false };
    const position = new Position({ board, worms, rules });
    const gain = (path) => track.stepsAlong(worms[0], path);
    for (const { tile_step, word, path, score } of plays) {
      assert.deepEqual(position.swapped(tile_step).worms, worms);
      assert.equal(gain(path), score);
      const [first] = fitsFor({ position, seat: 0, drawn: null, rules, steps: gain }, word);
      assert.equal(gain(first.path), score, word);
    }
  }
});
