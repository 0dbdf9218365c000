/** The lesson's steps: each is a position, and a word to find in it. */

import { Position } from "./position.js";

/** @import { Tile, TileStep } from "./types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} task
 * @property {string} moral
 * @property {string} word
 * @property {Position} position
 * @property {Tile} [top] the tile to draw
 * @property {TileStep} [step] a tile step that makes the word
 */

// biome-ignore format: one tile a line
const FIRST = new Position({
  board: [
    [[0, 0], ["O", "W", "L"]],
    [[1, 0], ["S", "M", "R"]],
    [[0, 1], ["H", "A", "T"]],
  ],
  worms: [[-1, 1, 0]],
});

// biome-ignore format: one tile a line
const WITH_IN = new Position({
  board: [
    [[0, 0], ["IN", "O", "P"]],
    [[1, 0], ["E", "A", "C"]],
    [[0, 1], ["T", "R", "L"]],
  ],
  worms: [[0, 0, 1]],
});

const DRAWN = ["E", "I", "V"];
/** @type {TileStep} */
const LAY = { type: "lay", place: [1, 1], rotation: 0 };

/** @type {Lesson[]} */
export const LESSONS = [
  {
    title: "Spell from your worm",
    task: "Drag or tap along W, O, R and M, then press Play.",
    moral:
      "Each letter is a point. Your worm crawled to the last one, and its next word starts there or beside it.",
    word: "WORM",
    position: FIRST,
  },
  {
    title: "Add a tile",
    task: "Draw a tile, lay it to the right of H, and spell HIVE.",
    moral: "Every turn changes the board: you add a tile or swap two, and then spell.",
    word: "HIVE",
    position: FIRST.withWorm(0, [1, 0, 1]),
    top: DRAWN,
    step: LAY,
  },
  {
    title: "Swap and turn",
    task: "Swap O·W·L with H·A·T, tap ↻ on H·A·T once, and spell VOLT.",
    moral: "Any two tiles can trade places, each turned as you like. A worm on one rides along.",
    word: "VOLT",
    position: FIRST.laid(LAY, DRAWN).withWorm(0, [1, 1, 0]),
    step: { type: "swap", first: [0, 0], second: [0, 1], first_rotation: 0, second_rotation: 1 },
  },
  {
    title: "Read IN as NI",
    task: "Trace IN, C and E, and choose the reading NICE.",
    moral: "IN can be read as NI, and ON as NO. Nothing else turns round.",
    word: "NICE",
    position: WITH_IN,
  },
];

/** The last step: an opponent's claim to answer. */
export const BLUFF = {
  word: "PINAT",
  position: new Position({
    board: WITH_IN.board,
    worms: [
      [1, 0, 0],
      [0, 0, 1],
    ],
  }),
};
