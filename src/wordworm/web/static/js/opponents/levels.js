/** What is said under a choice of opponent. */

import { t } from "../lib/messages.js";
import { decimal } from "../lib/text.js";

/**
 * The chosen option's note, and for one of `level_options`, how well that level scores.
 * @param {HTMLSelectElement} select
 */
export function noteOn(select) {
  const { note = "", points } = select.selectedOptions[0]?.dataset ?? {};
  if (!points) return note;
  return `${note} ${t("About {points} points a turn.", { points: decimal(Number(points)) })}`;
}
