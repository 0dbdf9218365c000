/** What every page has: care for the focus and for fields, and the switches, and the profile's start. */

import { install } from "./install/register.js";
import { Refusal } from "./lib/api.js";
import { $, onPress } from "./lib/dom.js";
import { keepFocus } from "./lib/focus.js";
import { fitAboveKeyboard } from "./lib/screen-height.js";
import { chime, wakeSound } from "./lib/sound.js";
import { write } from "./stored/local.js";
import { recall, remember } from "./stored/memory.js";
import { carryIn } from "./stored/profile.js";

keepFocus();
install();
carryIn().catch((error) => error instanceof Refusal || reportError(error));
fitAboveKeyboard();
addEventListener("click", wakeSound);
addEventListener("touchend", wakeSound);
addEventListener("keydown", wakeSound);

// A browser can't point at a wrong field that is folded away, and so would say nothing.
document.addEventListener(
  "invalid",
  ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""),
  true,
);

const languageSwitch = () => import("./language-switch.js");
onPress($("reader-language"), async () => (await languageSwitch()).offerSwitch());
const typed = history.state?.typed;
if (typed) languageSwitch().then(({ retype }) => retype(typed));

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

/** @param {string} theme */
function wear(theme) {
  dataset.theme = theme;
  write("theme", theme); // The next page's first paint reads the browser's own.
}

if (recall("theme", null)) wear(recall("theme", ""));
toggle("dark", dataset.theme === "dark", (dark) => {
  wear(dark ? "dark" : "light");
  remember("theme", dataset.theme);
});
toggle("sound", recall("sound", false), (on) => {
  remember("sound", on);
  wakeSound();
  chime("turn");
});
