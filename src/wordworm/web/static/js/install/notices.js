/** The part of the profile's page that turns notices on and off. */

import { $, fill, onPress } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { attempt } from "../lib/notices.js";
import { areOn, hindrance, turnOff, turnOn } from "./subscription.js";

export function manageNotices() {
  const [state, control] = [$("notices-state"), $("notices-switch")];
  let on = false;

  async function show() {
    const why = hindrance();
    on = !why && (await areOn());
    fill(
      state,
      why ?? (on ? t("Notices are on for you here.") : t("Notices are off for you here.")),
    );
    fill(control, on ? t("Turn notices off") : t("Turn notices on"));
    control.hidden = !!why;
  }

  onPress(control, async () => {
    await attempt(on ? turnOff : turnOn);
    await attempt(show);
  });
  // The person may be back from their browser's settings, or from another tab.
  document.addEventListener("visibilitychange", () => document.hidden || attempt(show));
  attempt(show);
}
