/** Changing a meet's settings and words. */

import { $, onSubmit } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { attempt, toast } from "../../lib/notices.js";
import { hasBonus, SettingsForm, USUAL_BONUS } from "../settings-form.js";

/** @import { Choices } from "../settings-form.js" */
/** @import { Overview } from "../../game/protocol.js" */
/** @import { Host } from "./host.js" */

/** @param {Overview} overview @returns {Choices & { words: string[] }} */
export function chosenIn({ settings, words }) {
  const { name, seats_per_table, pairing, preset, round_seconds, turn_seconds, hints, safe } =
    settings;
  const { language, own_word_bonus } = settings.rules;
  const bonus = words.length && hasBonus(preset) ? own_word_bonus : USUAL_BONUS;
  const clocks = { round_seconds, turn_seconds };
  return { name, language, seats_per_table, pairing, preset, ...clocks, bonus, hints, safe, words };
}

/** Only what was changed here is sent, so that it doesn't undo what another tab has saved. @param {Host} host */
export function offerSettings(host) {
  const [form, fold] = [new SettingsForm(), $("changing", HTMLDetailsElement)];
  /** @type {Record<string, unknown>} */
  let before = {};
  $("meet-name", HTMLInputElement).required = true;
  fold.addEventListener("toggle", () => {
    if (!fold.open) return;
    before = chosenIn(host.overview);
    const { words, ...choices } = chosenIn(host.overview);
    form.choose(choices);
    form.showWords(words);
  });
  onSubmit(form.element, () =>
    attempt(async () => {
      const plan = await form.plan();
      const changes = Object.entries(plan).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
      );
      // A new game or list would otherwise bring its own usual clock and bonus.
      const { turn_seconds, bonus } = plan;
      if (changes.length)
        await host.post("/settings", { ...Object.fromEntries(changes), turn_seconds, bonus });
      fold.open = false;
      fold.querySelector("summary")?.focus();
      toast(t("Saved."));
    }),
  );
}
