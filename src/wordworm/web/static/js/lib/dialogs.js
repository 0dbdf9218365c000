/** Questions and notes in a modal dialog. */

import { button, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Resolves to the fields' values if the person confirms, and to null if they don't.
 * @param {string} title
 * @param {Child[]} body
 * @param {string} [confirm] the confirming button's label; without one, there is only Close
 * @returns {Promise<FormData | null>}
 */
export function ask(title, body, confirm) {
  const dialog = h("dialog", { "aria-label": title });
  const buttons = h(
    "div",
    { class: "row end" },
    button(confirm ? "Cancel" : "Close", () => dialog.close()),
    confirm && h("button", { class: "primary", value: "yes" }, confirm),
  );
  const form = h(
    "form",
    { method: "dialog", class: "stack" },
    h("h2", {}, title),
    ...body,
    buttons,
  );
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      resolve(dialog.returnValue ? new FormData(form) : null);
      dialog.remove();
    });
  });
}
