/** Links to hand to other people and other devices. */

import { post } from "./api.js";
import { config } from "./config.js";
import { button, h } from "./dom.js";
import { rich, t } from "./messages.js";
import { attempt, toast } from "./notices.js";

const onThisComputer = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** As another device would reach it. @param {string} path */
export function publicLink(path) {
  return ((onThisComputer && config.publicUrl) || location.origin) + path;
}

/** A warning, where no other device can. */
export function unreachableNote() {
  if (!onThisComputer || config.publicUrl) return null;
  return h(
    "p",
    { class: "note" },
    ...rich(
      "Only this computer can open this link. For phones and friends on your network, start the game with {option}.",
      { option: h("code", {}, "--host 0.0.0.0") },
    ),
  );
}

/**
 * A link, its QR code and a way to pass it on.
 * @param {string} path
 * @param {string} label
 */
export function shareBox(path, label) {
  const link = publicLink(path);
  const field = h("input", { readonly: true, value: link, "aria-label": label });
  // Translators: {link} is what the link is called, such as "The link".
  const alt = t("{link}, as a QR code", { link: label });
  const code = h("img", { class: "qr", alt, width: 168, height: 168 });
  attempt(async () => {
    code.src = (await post("/api/qr", { link })).data_url;
  });
  const share = () => navigator.share({ url: link }).catch(() => {});
  return h(
    "div",
    { class: "share" },
    code,
    h(
      "div",
      { class: "stack" },
      field,
      h(
        "div",
        { class: "row" },
        button(t("Copy link"), () => copy(link)),
        "share" in navigator && button(t("Share…"), share),
      ),
      unreachableNote(),
    ),
  );
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // On plain HTTP there is no clipboard API, only the old way.
    const field = h("textarea", { class: "unseen" }, text);
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.select();
    document.execCommand("copy");
    field.remove();
  }
  toast(t("Copied."));
}
