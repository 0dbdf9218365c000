/** Questions and notes in a modal dialog. */

import { button, h } from "./dom.js";
import { t } from "./messages.js";

/** @import { Child } from "./dom.js" */

/**
 * Open dialogs, each with a test of whether its question still stands.
 * @type {Map<HTMLDialogElement, () => boolean>}
 */
const standing = new Map();

/**
 * Resolves to whether the person confirmed.
 * @param {string} title
 * @param {Child[]} body
 * @param {string} [confirm] the confirming button's label; without one, there is only Close
 * @param {() => boolean} [stands] whether the question is still worth asking
 */
export async function ask(title, body, confirm, stands) {
  const yes = confirm && h("button", { class: "primary", value: "yes" }, confirm);
  return !!(await show(title, body, confirm ? t("Cancel") : t("Close"), yes, stands));
}

/**
 * Resolves to the index of the option chosen, or to null.
 * @param {string} title
 * @param {Child[]} options
 * @param {() => boolean} [stands]
 * @param {Child} [above] the options
 */
export async function pick(title, options, stands, above) {
  const buttons = options.map((option, at) => h("button", { value: at }, option));
  const body = [above, h("div", { class: "row" }, ...buttons)];
  const value = await show(title, body, t("Cancel"), null, stands);
  return value ? Number(value) : null;
}

/** Take down the questions that events have overtaken. */
export function closeOvertaken() {
  for (const [dialog, stands] of standing) if (!stands()) dialog.close();
}

/**
 * @param {string} title
 * @param {Child[]} body
 * @param {string} dismiss
 * @param {Child} confirm
 * @returns {Promise<string>}
 */
function show(title, body, dismiss, confirm, stands = () => true) {
  const dialog = h("dialog", { "aria-label": title });
  const close = button(dismiss, () => dialog.close());
  const buttons = h("div", { class: "row end" }, close, confirm);
  dialog.append(
    h("form", { method: "dialog", class: "stack" }, h("h2", {}, title), ...body, buttons),
  );
  document.body.append(dialog);
  dialog.showModal();
  standing.set(dialog, stands);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      standing.delete(dialog);
      resolve(dialog.returnValue);
      dialog.remove();
    });
  });
}
