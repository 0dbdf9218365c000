/** A race in words. Its scores are steps, and a word may lose some. */

import { t, tn } from "../lib/messages.js";
import { listed, sentences, signed } from "../lib/text.js";

/** @import { Ended, View } from "../game/protocol.js" */
/** @typedef {(seat: number) => string} Names */

export function placing() {
  return t("Tap a dotted cell to start. Words carry your worm the way the arrows point.");
}

export function beginning() {
  return t("Type or trace a word that ends far ahead. A swap may make it.");
}

export function crawling() {
  return t("Tap a letter beside your worm. A crawl gains one step at most.");
}

/** @param {string} word @param {number} steps */
export function wouldMove(word, steps) {
  if (!steps) return t("{word} would gain no ground.", { word });
  return steps > 0
    ? tn("{word} would gain {count} step.", "{word} would gain {count} steps.", steps, { word })
    : tn("{word} would lose {count} step.", "{word} would lose {count} steps.", -steps, { word });
}

/** @param {number} steps @param {boolean} swapDue */
export function playLabel(steps, swapDue) {
  const values = { steps: signed(steps) };
  // Translators: these label the button that plays a turn of a race. {steps} is such as +3 or −1.
  return swapDue ? t("Swap & play {steps}", values) : t("Play {steps}", values);
}

/** @param {string} name @param {string} word @param {number} steps */
export function moved(name, word, steps) {
  const values = { name, word };
  if (!steps) return t("{name} gained no ground with {word}.", values);
  return steps > 0
    ? tn(
        "{name} gained {count} step with {word}.",
        "{name} gained {count} steps with {word}.",
        steps,
        values,
      )
    : tn(
        "{name} lost {count} step with {word}.",
        "{name} lost {count} steps with {word}.",
        -steps,
        values,
      );
}

/**
 * Of a cell, for a screen reader's list.
 * @param {number} steps from the worm on turn
 */
export function whereabouts(steps) {
  if (!steps) return t("level with the worm");
  return steps > 0
    ? tn("{count} step ahead", "{count} steps ahead", steps)
    : tn("{count} step behind", "{count} steps behind", -steps);
}

/**
 * Under a name on a scoreboard.
 * @param {number} toGo
 */
export function distanceLeft(toGo) {
  // Translators: a racer's steps to the finishing line, or "home" once past it. There is little room.
  return toGo > 0 ? tn("{count} to go", "{count} to go", toGo) : t("over the line");
}

/** @param {Pick<View, "scores" | "playing">} view @param {Names} name */
export function whoLeads({ scores, playing }, name) {
  const [first, second] = [...playing].sort((one, other) => scores[other] - scores[one]);
  if (second === undefined) return "";
  const lead = scores[first] - scores[second];
  if (lead) {
    return tn("{name} leads by {count} step.", "{name} leads by {count} steps.", lead, {
      name: name(first),
    });
  }
  const level = playing.filter((seat) => scores[seat] === scores[first]);
  return t("{names} are level.", { names: listed(level.map(name)) });
}

/**
 * Where a race has words of its own for it.
 * @param {Ended} result
 */
export function whyOver({ ending }) {
  if (ending === "target") return t("The line was crossed.");
  return ending === "stalemate" ? t("Ten rounds passed without any new ground.") : null;
}

/** @param {View} view of a finished race @param {Names} name */
export function highlights({ scores, playing, words, result }, name) {
  const [best] = [...words].sort((one, other) => other.points - one.points);
  const [first, second] = playing.map((seat) => scores[seat]).sort((one, other) => other - one);
  const margin = result?.winners.length === 1 && first - second;
  return sentences(
    !!margin && tn("It was won by {count} step.", "It was won by {count} steps.", margin),
    best?.points > 0 && moved(name(best.seat), best.word, best.points),
  );
}

/** @param {number} steps */
export function aim(steps) {
  return tn("Gain {count} step", "Gain {count} steps", steps);
}

/**
 * A reviewed turn whose word stood.
 * @param {number} round
 * @param {string} name
 * @param {string} word
 * @param {number} steps
 * @param {{ on_appeal: boolean, hint: number }} how
 */
export function inRound(round, name, word, steps, { on_appeal, hint }) {
  const notes = [on_appeal && t("on appeal"), hint > 0 && t("with a hint")].filter(Boolean);
  const told = t("Round {round}: {sentence}", { round, sentence: moved(name, word, steps) });
  return sentences(told, notes.length > 0 && `(${notes.join(", ")})`);
}

/** @param {string} steps such as +4 */
export function furtherLabel(steps) {
  // Translators: a small button, for a swap that carries the same word further in a race.
  return t("{steps} with a swap", { steps });
}
