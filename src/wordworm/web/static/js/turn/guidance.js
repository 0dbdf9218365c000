/** What a draft looks like on the board, and what to tell its player next. */

import { around, centre, nearest, same } from "../game/geometry.js";
import { placesOf } from "../game/position.js";
import { counted } from "../lib/text.js";

/** @import { Marks } from "../board/marks.js" */
/** @import { Cell, Place } from "../game/types.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @returns {Marks} */
export function marksOf(draft) {
  const { mode, path, step, position, situation } = draft;
  const moved = placesOf(step);
  const laying = situation.phase === "lay" && !(step && draft.word);
  /** @type {Marks} */
  const marks = {
    active: situation.seat,
    lifted: draft.picked ? [draft.picked] : moved,
    handles: moved,
    slots: laying ? situation.position.openPlaces.filter((place) => !same(place, moved[0])) : [],
  };
  if (mode === "swap") return marks;
  if (mode === "crawl") {
    return {
      ...marks,
      targets: position.filledAround(draft.worm),
      landing: draft.crawl ?? undefined,
    };
  }
  if (!path.length) return { ...marks, starts: situation.rules.start_anywhere ? [] : draft.starts };
  const ends = draft.choices.map((choice) => choice[choice.length - 1]);
  return {
    ...marks,
    route: { path, seat: situation.seat, kind: draft.usedUp ? "spent" : "live" },
    landing: draft.wordStep ? path.at(-1) : undefined,
    otherLandings: ends.filter((end) => !same(end, path.at(-1))),
  };
}

/**
 * What a small screen should keep in view.
 * @param {Draft} draft
 * @returns {(Place | Cell)[]}
 */
export function focusOf({ worm, path, step, situation }) {
  const near = [worm, ...around(worm), ...path];
  if (situation.phase !== "lay") return near;
  const slot = nearest(situation.position.openPlaces, centre(worm));
  return step ? near : [...near, slot];
}

/** @param {Draft} draft */
export function adviceFor(draft) {
  const { mode, word, step, situation } = draft;
  if (mode === "swap") {
    return draft.picked ? "Now tap the tile to trade it with." : "Tap the first tile to swap.";
  }
  if (mode === "crawl") return "Tap a letter beside your worm. Crawling scores nothing.";
  if (word) return adviceOnWord(draft);
  if (step) return "Tap ↻ to turn a tile, then trace or type your word.";
  if (situation.phase === "lay") return "Tap an outline to lay your tile there.";
  const where = situation.rules.start_anywhere ? "from any letter" : "from a marked letter";
  if (situation.phase === "word_step") return `Trace or type a word ${where}.`;
  const tiles = situation.pile ? "draw or swap tiles" : "swap two tiles";
  return `Trace or type a word ${where}, or ${tiles} first.`;
}

/** @param {Draft} draft */
function adviceOnWord(draft) {
  const { word, path, position, situation } = draft;
  if (!draft.spellings.length) {
    const done = path.map((cell) => position.fragment(cell)).join("").length;
    const last = path.at(-1);
    const next = (last ? position.filledAround(last) : draft.starts).map((c) =>
      position.fragment(c),
    );
    const longer = next.find((fragment) => fragment.startsWith(word.slice(done)));
    if (longer && longer !== word.slice(done)) return `${longer} is used whole.`;
    const help = situation.phase === "word_step" ? "" : " Could a tile step bring one?";
    const where = done ? `follows ${word.slice(0, done)}` : "is where a word may start";
    return `No ${word[done]} ${where}.${help}`;
  }
  if (draft.usedUp) return `${word} has already been played.`;
  const { shortest_word } = situation.rules;
  if (word.length < shortest_word) return `Words need ${shortest_word} letters in this game.`;
  const worth = `${word} would score ${counted(word.length, "point")}.`;
  if (draft.choices.length > 1) return `${worth} Choose where it ends.`;
  if (draft.step || situation.phase === "word_step") return worth;
  const add = situation.pile || situation.drawn;
  return `${worth} ${add ? "A tile will be laid out of the way." : "Two far tiles will swap."}`;
}
