/** The switches that every page has: theme and sound. */

import { $ } from "./lib/dom.js";
import { recall, remember } from "./lib/memory.js";
import { chime } from "./lib/sound.js";

const { dataset } = document.documentElement;

/** @param {string} id @param {boolean} on @param {(on: boolean) => void} change */
function toggle(id, on, change) {
  const control = $(id);
  control.setAttribute("aria-pressed", String(on));
  control.addEventListener("click", () => {
    const pressed = control.getAttribute("aria-pressed") !== "true";
    control.setAttribute("aria-pressed", String(pressed));
    change(pressed);
  });
}

toggle("dark", dataset.theme === "dark", (dark) => {
  dataset.theme = dark ? "dark" : "light";
  remember("theme", dataset.theme);
});
toggle("sound", recall("sound", false), (on) => {
  remember("sound", on);
  chime("turn");
});
