/** What a tap or a drag on the board does to a draft. */

import { turnedToFit } from "../game/fitting.js";
import { has, placeOf, same, touches } from "../game/geometry.js";
import { placesOf } from "../game/position.js";
import { LONGEST_WORD } from "../game/spelling.js";
import { t } from "../lib/messages.js";
import { sentences } from "../lib/text.js";

/** @import { Cell, Place } from "../game/types.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {Cell} cell */
export function tap(draft, cell) {
  const { mode, position } = draft;
  const [place, fragment] = [placeOf(cell), position.fragment(cell)];
  if (!fragment) tapEmpty(draft, place);
  else if (mode === "swap") tapTile(draft, place);
  else if (mode === "bring") bring(draft, fragment, place);
  else if (mode === "spell") tapLetter(draft, cell);
  else if (touches(draft.worm, cell)) draft.crawl = cell;
  else draft.complaint = t("A worm crawls to a letter that it touches.");
}

/**
 * Carry the word on with a letter, by bringing a tile that has it to the chosen gap.
 * @param {Draft} draft
 * @param {string} letters
 * @param {Place} [from] the very tile, if the letter was chosen on the board
 */
export function bring(draft, letters, from) {
  const word = draft.word + letters;
  const fits = word.length <= LONGEST_WORD ? draft.fits(word) : [];
  const fit = fits.find(({ gap, donor }) => same(gap, draft.gap) && (!from || same(donor, from)));
  if (fit) {
    draft.word = word;
    draft.take(fit);
  } else if (same(from, draft.gap)) draft.setMode("spell");
  else draft.complaint = t("That tile is in use. Choose a letter from another.");
}

/**
 * Whether a drag from here is for the draft. If not, it pans.
 * @param {Draft} draft
 * @param {Cell} cell
 * @param {boolean} showsAll whether the whole board is in view, so that there is nowhere to pan
 */
export function grabs(draft, cell, showsAll) {
  if (!draft.position.fragment(cell)) return false;
  // The tile to swap may be out of view.
  if (draft.mode !== "spell") return draft.mode === "swap" && showsAll;
  const carriesOn = same(cell, draft.path.at(-1)) || canAdd(draft, cell);
  if (draft.typed && draft.word && !showsAll) return carriesOn && !draft.broken;
  return carriesOn || has(draft.path, cell) || has(draft.starts, cell);
}

/**
 * A drag has left the cell where it began.
 * @param {Draft} draft
 * @param {Cell} cell
 */
export function grab(draft, cell) {
  if (draft.mode === "swap") draft.picked = placeOf(cell);
  else reach(draft, cell);
}

/**
 * A drag enters a cell. Going back un-traces.
 * @param {Draft} draft
 * @param {Cell} cell
 */
export function drag(draft, cell) {
  if (draft.mode !== "spell") return;
  if (same(cell, draft.path.at(-2))) draft.trace(draft.path.slice(0, -1));
  else if (canAdd(draft, cell)) draft.trace([...draft.path, cell]);
}

/**
 * A drag ends. A tile let go on another trades with it.
 * @param {Draft} draft
 * @param {Cell} cell
 */
export function drop(draft, cell) {
  if (draft.picked && !same(draft.picked, placeOf(cell))) tap(draft, cell);
}

/**
 * A finger slid a little and never left its cell: a loose tap, unless that would cost a typed word.
 * @param {Draft} draft
 * @param {Cell} cell
 */
export function slip(draft, cell) {
  if (draft.mode === "swap" || !draft.typed || !draft.word) grab(draft, cell);
}

/** @param {Draft} draft @param {Place} place */
function tapEmpty(draft, place) {
  const { phase, position, pile } = draft.situation;
  const offer = draft.offers.find(({ gap }) => same(gap, place));
  if (offer) draft.take(offer);
  else if (draft.mode === "bring") draft.setMode("spell");
  else if (phase === "tile_step" && pile)
    draft.complaint = t("To add a tile there, draw one first.");
  else if (phase !== "lay") return;
  else if (position.isOpen(place)) draft.place({ type: "lay", place, rotation: draft.rotation });
  else draft.complaint = t("A tile must touch the board.");
}

/** @param {Draft} draft @param {Place} place */
function tapTile(draft, place) {
  const first = draft.picked;
  if (!first || same(first, place)) {
    draft.picked = first ? null : place;
    return;
  }
  draft.mode = "spell";
  draft.place({ type: "swap", first, second: place, first_rotation: 0, second_rotation: 0 });
}

/** @param {Draft} draft @param {Cell} cell */
function tapLetter(draft, cell) {
  const { path, step, word } = draft;
  const place = placeOf(cell);
  const offers = step ? [] : draft.offers;
  const offer = offers.find(({ donor }) => same(donor, place));
  const ending = draft.choices.find((choice) => same(choice.at(-1), cell));
  const moved = has(placesOf(step), place);
  const near = has(path, cell) || canAdd(draft, cell) || (!word && has(draft.starts, cell));
  if (offer) draft.take(offer);
  else if (same(place, offers[0]?.gap) && !has(path, cell)) draft.take(offers[0]);
  else if (same(cell, path.at(-1))) draft.trace(draft.broken ? path : path.slice(0, -1));
  else if (ending) draft.path = ending;
  else if ((moved && !near && turnTowards(draft, cell)) || reach(draft, cell)) return;
  else if (turnTowards(draft, cell) || follow(draft, cell)) return;
  else if (moved && !word) draft.rotate(place);
  else draft.complaint = whyNot(draft, cell);
}

/**
 * Make a cell the end of the path: by stepping back, going on, or starting anew.
 * @param {Draft} draft
 * @param {Cell} cell
 */
function reach(draft, cell) {
  const at = draft.path.findIndex((other) => same(other, cell));
  if (at >= 0) draft.trace(draft.path.slice(0, at + 1));
  else if (canAdd(draft, cell)) draft.trace([...draft.path, cell]);
  else if (has(draft.starts, cell)) draft.trace([cell], draft.position.fragment(cell));
  else return false;
  return true;
}

/**
 * Turn the moved tiles so that this letter comes next, if they can be.
 * @param {Draft} draft
 * @param {Cell} cell
 */
function turnTowards(draft, cell) {
  const word = longer(draft, cell);
  if (!word || !draft.step) return false;
  const { step, whole } = turnedToFit(draft.situation, draft.step, word);
  const path = whole.find((found) => same(placeOf(found[found.length - 1]), placeOf(cell)));
  if (!path) return false;
  const { brought } = draft;
  draft.setStep(step);
  draft.trace(path, word);
  draft.brought = brought;
  return true;
}

/**
 * A tile that was brought gives way to one that has this letter too.
 * @param {Draft} draft
 * @param {Cell} cell
 */
function follow(draft, cell) {
  const word = longer(draft, cell);
  if (!draft.brought || !draft.fits(word).length) return false;
  draft.spell(word);
  return true;
}

/**
 * The word with a cell's letters after it, or nothing if it can't go on.
 * @param {Draft} draft
 * @param {Cell} cell
 */
function longer({ word, position, broken }, cell) {
  const more = word + position.fragment(cell);
  return broken || more.length > LONGEST_WORD ? "" : more;
}

/** @param {Draft} draft @param {Cell} cell */
function canAdd({ path, position, traced }, cell) {
  const [last, fragment] = [path.at(-1), position.fragment(cell)];
  const room = traced + fragment.length <= LONGEST_WORD;
  return !!last && !!fragment && room && touches(last, cell) && !has(path, cell);
}

/** @param {Draft} draft @param {Cell} cell */
function whyNot({ path, position, situation, gaps }, cell) {
  const last = path.at(-1);
  if (!last) {
    const swapping = situation.phase === "tile_step" && t("To move a tile, press Swap.");
    return sentences(t("A word starts on or beside your worm."), swapping);
  }
  if (touches(last, cell))
    return t("A word may have at most {most} letters.", { most: LONGEST_WORD });
  const [letter, other] = [position.fragment(cell), position.fragment(last)];
  return sentences(
    t("{letter} does not touch {other}.", { letter, other }),
    gaps.length > 0 && t("Tap a + to bring it over."),
  );
}
