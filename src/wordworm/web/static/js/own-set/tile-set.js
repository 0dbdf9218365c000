/** A set of tiles, typed or uploaded, with a picture of each as it was read. */

import { tileIcon } from "../board/tiles.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/messages.js";
import { ReadingField } from "./reading-field.js";

/** @typedef {{ text: string, tiles: import("../game/types.js").Tile[], cautions: string[] }} Reading */

/**
 * @param {() => string} language
 * @param {string} initial
 * @param {() => void} onRead
 * @returns {ReadingField<Reading>}
 */
export function tileSetField(language, initial, onRead) {
  /** @type {import("./reading-field.js").Reader<Reading>} */
  const reader = {
    label: t("Tiles"),
    help: t("Type each of the 52 tiles on a line: its three fragments, clockwise."),
    placeholder: "E IN T\nQU A S",
    path: () => `/api/tile-sets?${new URLSearchParams({ language: language() })}`,
    summary: ({ tiles }) => tn("{count} tile was read.", "{count} tiles were read.", tiles.length),
    details: ({ tiles }) => [h("ol", { class: "read-tiles" }, ...tiles.map(picture))],
    onRead,
  };
  return new ReadingField(reader, initial);
}

/** @param {import("../game/types.js").Tile} tile */
function picture(tile) {
  return h("li", {}, h("span", { role: "img", "aria-label": tile.join(", ") }, tileIcon(tile)));
}
