/** The rules page's diagrams, drawn from real positions. */

import { Picture } from "../board/board.js";
import { showPlay } from "../board/playback.js";
import { around } from "../game/geometry.js";
import { movesOf } from "../game/lessons.js";
import { Position, placesOf } from "../game/position.js";
import { config } from "../lib/config.js";
import { $ } from "../lib/dom.js";
import { Course } from "../race/course.js";
import { Track } from "../race/track.js";

/** @import { Move } from "../game/lessons.js" */

const { spell, add, swap, reverse } = movesOf(config.lesson);

/** @param {string} id */
function picture(id) {
  return new Picture($(id));
}

/** @param {string} id @param {Move} move */
function solve(id, { position, step, drawn, path }) {
  showPlay(picture(id), position, 0, { tile_step: step, path }, { drawn });
}

const first = spell.position;
picture("setting-up").show(new Position({ board: first.board, worms: [] }), { targets: first.rim });
const starts = around(first.worms[0] ?? [0, 0, 0]).filter((cell) => first.fragment(cell));
picture("starting").show(first, { starts });
solve("spelling", spell);
solve("adding", add);
picture("before-swap").show(swap.position, { lifted: placesOf(swap.step) });
solve("swapping", swap);
solve("reversing", reverse);
const hive = new Position({ board: JSON.parse($("hive-tiles").textContent), worms: [] });
picture("hive").show(hive);

const [lap, track] = [picture("lap"), new Track(hive.places)];
new Course(lap, track).finishAt(track.lap);
lap.show(new Position({ board: hive.board, worms: track.cellsAt(0).slice(0, 2) }));
