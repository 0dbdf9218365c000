/** Try this turn: back on a reviewed board, under that game's rules, to find a better play. */

import { playPath } from "../board/playback.js";
import { Position } from "../game/position.js";
import { get, Refusal } from "../lib/api.js";
import { celebrate } from "../lib/confetti.js";
import { config, variantOf } from "../lib/config.js";
import { $, button, fill, h, onPress, worded } from "../lib/dom.js";
import { t, tn } from "../lib/messages.js";
import { announce } from "../lib/notices.js";
import { chime } from "../lib/sound.js";
import { sentences } from "../lib/text.js";
import { race } from "../race/index.js";
import { tokensHere } from "../stored/tokens.js";
import { Composer } from "../turn/composer.js";
import { worthOf } from "../turn/guidance.js";
import { practiceAt } from "../turn/practice.js";

/** @import { Board } from "../board/board.js" */
/** @import { Review } from "../game/protocol.js" */
/** @import { TileStep, WordStep } from "../game/types.js" */

export class Retry {
  #board;
  #composer;
  #review = /** @type {Review} */ (/** @type {unknown} */ (undefined));
  #at = 0;
  active = false;

  /** @param {Board} board @param {() => void} back to the review */
  constructor(board, back) {
    this.#board = board;
    this.#composer = new Composer(board, {
      draw: async () => this.#compose("lay"),
      vet: (step) => this.#check(step),
      play: (tileStep, step) => this.#play(tileStep, step),
    });
    onPress($("stop-trying"), back);
  }

  /** @param {Review} review @param {number} at */
  begin(review, at) {
    [this.#review, this.#at] = [review, at];
    this.#setActive(true);
    const { points, everyday } = review.turns[at];
    const aim =
      everyday && everyday.score > points
        ? (race?.wording.aim(everyday.score) ??
          tn("Find {count} letter", "Find {count} letters", everyday.word.length))
        : t("Beat {points}", { points });
    fill($("prompt"), aim);
    announce(`${aim}.`);
    this.#compose("tile_step");
  }

  end() {
    this.#setActive(false);
  }

  /** @param {boolean} active */
  #setActive(active) {
    this.active = active;
    this.#composer.close();
    $("looking").hidden = $("try").hidden = active;
    $("stop-trying").hidden = !active;
    $("detail").hidden = true;
    fill($("answers"));
  }

  /**
   * A draw is on offer only where there was one, as no other tile is known to have been on top.
   * @param {"tile_step" | "lay"} phase
   */
  #compose(phase) {
    const { rules, turns } = this.#review;
    const turn = turns[this.#at];
    const scored = rules.repeats
      ? []
      : turns.slice(0, this.#at).filter(({ outcome }) => outcome === "stood");
    this.#composer.open(
      practiceAt(new Position({ ...turn, rules }), {
        seat: turn.seat,
        phase,
        rules,
        points: variantOf(this.#review).points,
        steps: race?.stepsFrom(turn.worms[turn.seat]),
        pile: turn.drawn ? 1 : 0,
        drawn: phase === "lay" ? turn.drawn : null,
        usedUp: new Set(scored.map(({ word }) => word ?? "")),
      }),
    );
  }

  /** @param {WordStep} step */
  async #check(step) {
    if (step.type !== "spell") return;
    const { names, offensive, language } = this.#review.rules;
    const { valid, reason, message } = await get(
      config.table
        ? `/api/tables/${config.table}/words/${step.word}`
        : `/api/words/${step.word}?names=${names}&offensive=${offensive}&language=${language}`,
      tokensHere().join(),
    );
    if (!valid) throw new Refusal(reason, message);
  }

  /** @param {TileStep | null} tileStep @param {WordStep} step */
  async #play(tileStep, step) {
    const { draft } = this.#composer;
    if (step.type !== "spell" || !draft) return;
    if (!tileStep)
      throw new Refusal("no_swap", t("Swap two tiles first: the swap is never skipped."));
    await this.#check(step);
    if (this.#composer.draft !== draft) return;
    this.#composer.close();
    await playPath(this.#board, draft.position, draft.situation.seat, step.path, 0.8);
    if (this.active && !this.#composer.draft)
      this.#judge(step.word, worthOf(draft.situation, step.word, step.path));
  }

  /** @param {string} word @param {number} score */
  #judge(word, score) {
    const { points, everyday, best } = this.#review.turns[this.#at];
    const [usual, most] = [everyday?.score ?? 0, best?.score ?? 0];
    const gain = score - points;
    let standing = t("An everyday word here scores {points}.", { points: usual });
    if (score >= usual)
      standing = t("No everyday word does better, and a rare one scores {points}.", {
        points: most,
      });
    if (best && score >= most) standing = t("You found the best play!");
    const detail = sentences(besideTheGame(gain), !!best && standing);
    if (gain > 0 && score >= usual) celebrate();
    else chime("score");
    const again = button(t("Try again"), () => this.begin(this.#review, this.#at));
    const verdict = t("{word} scores {points}", { word, points: score });
    fill($("prompt"), worded(verdict));
    fill($("detail"), detail).hidden = false;
    fill($("answers"), h("div", { class: "row" }, again));
    announce(`${verdict}. ${detail}`);
  }
}

/** @param {number} gain in points */
function besideTheGame(gain) {
  if (!gain) return t("That is the same as in the game.");
  const points = Math.abs(gain);
  return gain > 0
    ? tn("That is {count} more than in the game.", "That is {count} more than in the game.", points)
    : tn(
        "That is {count} less than in the game.",
        "That is {count} less than in the game.",
        points,
      );
}
