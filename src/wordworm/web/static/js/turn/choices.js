/** The small choices about a draft: turning its tiles, its readings and endings, and its offers. */

import { tileIcon } from "../board/tiles.js";
import { same } from "../game/geometry.js";
import { placesOf, rotated } from "../game/position.js";
import { readings } from "../game/spelling.js";
import { button, h, verbatim } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { signed } from "../lib/text.js";
import { race } from "../race/index.js";
import { bring } from "./touches.js";

/** @import { Cell, Place, Tile } from "../game/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {(change: (draft: Draft) => unknown) => unknown} Edit */

const MOST_READINGS = 8;
/** The board marks the rest. */
const MOST_OFFERS = 4;

/**
 * A button for each tile that can be turned.
 * @param {Draft} draft
 * @param {Edit} edit
 */
export function turners({ step, position, rotation, situation: { drawn } }, edit) {
  /** @type {[Place | null, Tile | undefined][]} */
  const tiles = placesOf(step).map((place) => [place, position.tileAt(place)]);
  if (drawn && !step) tiles.push([null, rotated(drawn, rotation)]);
  return tiles.map(
    ([place, tile]) =>
      tile &&
      button(tileIcon(tile), () => edit((draft) => draft.rotate(place)), {
        class: "turner",
        "aria-label": t("Turn the tile {letters}", { letters: tile.join(", ") }),
        "data-at": String(place),
        "data-repeats": `turn ${place}`,
      }),
  );
}

/**
 * Other readings and endings of the word, and the tile steps that would make it.
 * @param {Draft} draft
 * @param {Edit} edit
 */
export function wordChoices(draft, edit) {
  if (draft.mode !== "spell") return [];
  const words = draft.spellings.length > 1 ? draft.spellings.slice(0, MOST_READINGS) : [];
  const endings = draft.choices.length > 1 ? draft.choices : [];
  const { further, situation } = draft;
  const gain = (/** @type {Cell[]} */ path) => signed(situation.steps?.(path) ?? 0);
  return [
    further &&
      button(
        race?.wording.furtherLabel(gain(further.path)),
        () => edit((now) => now.take(further)),
        {
          class: "chip",
        },
      ),
    ...words.map((word) =>
      chip(verbatim(word), word === draft.word, () => edit((now) => Object.assign(now, { word }))),
    ),
    ...endings.map((path, at) =>
      // Translators: one of several cells where the word could end.
      chip(t("Ending {number}", { number: at + 1 }), same(path.at(-1), draft.path.at(-1)), () =>
        edit((now) => Object.assign(now, { path: now.choices[at] })),
      ),
    ),
    ...offers(draft, edit),
  ];
}

/**
 * Every letter that a tile could bring to the chosen gap.
 * @param {Draft} draft
 * @param {Edit} edit
 */
export function letterChoices({ movable, gap, position, situation }, edit) {
  const { language } = situation.rules;
  const tiles = movable.filter((place) => !same(place, gap)).map((at) => position.tileAt(at) ?? []);
  const letters = [...new Set(tiles.flat().flatMap(readings))];
  letters.sort((one, other) => one.length - other.length || one.localeCompare(other, language));
  const keys = letters.map((text) => button(text, () => edit((draft) => bring(draft, text))));
  return h("div", { class: "keypad", translate: "no", lang: language }, ...keys);
}

/** @param {Draft} draft @param {Edit} edit */
function offers(draft, edit) {
  const { offers, broken } = draft;
  const elsewhere = offers.length > 0 && offers.length < draft.fits().length;
  if (!broken && offers.length < 2 && !elsewhere) return [];
  const moved = String(placesOf(draft.step).map(String).sort());
  const tiles = offers.slice(0, MOST_OFFERS).map(({ step, tile, donor }, at) => {
    const chosen = !broken && String(placesOf(step).map(String).sort()) === moved;
    const take = () => edit((now) => now.take(now.offers[at]));
    // Translators: a noun, for one of several places where the tile could be laid.
    if (!donor) return chip(t("Place {number}", { number: at + 1 }), chosen, take);
    return button(tileIcon(tile), take, {
      class: "offered-tile",
      "aria-label": t("Bring {letters}", { letters: tile.join(", ") }),
      "aria-pressed": String(chosen),
      "data-at": String(donor),
    });
  });
  const next = { class: "chip", "data-repeats": "elsewhere" };
  return [...tiles, elsewhere && button(t("Elsewhere"), () => edit((now) => now.nextGap()), next)];
}

/** @param {Child} label @param {boolean} chosen @param {() => unknown} choose */
function chip(label, chosen, choose) {
  return button(label, choose, { class: "chip", "aria-pressed": String(chosen) });
}
