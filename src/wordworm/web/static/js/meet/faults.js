/** A refusal that stays beside its field, as a child may need longer than a toast lasts. */

import { Refusal } from "../lib/api.js";
import { fill, set } from "../lib/dom.js";

/**
 * @param {HTMLInputElement} field
 * @param {HTMLElement} note
 * @param {() => Promise<unknown>} work
 */
export async function attemptAt(field, note, work) {
  fill(note);
  set(field, { "aria-invalid": null });
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(note, error.message);
    set(field, { "aria-invalid": !error.passing && "true" }).focus();
  }
}
