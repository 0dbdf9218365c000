/** Telling people things: aloud through the page's one live region, and in passing on screen. */

import { Refusal } from "./api.js";
import { $, h } from "./dom.js";

const LINES_KEPT = 100;

/** @param {string} sentence */
export function announce(sentence) {
  const log = $("announcements");
  log.append(h("p", {}, sentence));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

let fading = 0;

/** @param {string} sentence */
export function toast(sentence) {
  const element = $("toast");
  element.textContent = sentence;
  element.hidden = false;
  announce(sentence);
  clearTimeout(fading);
  fading = setTimeout(() => {
    element.hidden = true;
  }, 6000);
}

/** Do something, and if it is refused, say why. @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
  }
}
