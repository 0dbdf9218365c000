/** Lists whose nodes are reused at every answer from the server, and so can't hold listeners. */

import { attempt } from "../../lib/notices.js";
import { oneAtATime } from "../../lib/pending.js";

/**
 * @param {HTMLElement} list
 * @param {(value: string) => unknown} choose is given the value of the button that was pressed
 */
export function onChoice(list, choose) {
  const press = oneAtATime((/** @type {string} */ value) => attempt(() => choose(value)));
  list.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest("button");
    if (pressed) press(pressed.value);
  });
}
