/** The controls for a turn, joined to the board. Tables, puzzles and the lesson all use it. */

import { centre } from "../game/geometry.js";
import { harmlessSwap, layOutOfTheWay } from "../game/harmless.js";
import { placesOf } from "../game/position.js";
import { Refusal } from "../lib/api.js";
import { $, button, onPress, onSubmit, patch, refill, set, worded } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { announce, toast } from "../lib/notices.js";
import { letterChoices, turners, wordChoices } from "./choices.js";
import { Draft } from "./draft.js";
import { adviceFor, focusOf, marksOf, needsOffer, playLabel } from "./guidance.js";
import { drag, drop, grab, grabs, slip, tap } from "./touches.js";
import { types, WordField } from "./word-field.js";

/** @import { Board } from "../board/board.js" */
/** @import { Marks } from "../board/marks.js" */
/** @import { Place, TileStep, WordStep } from "../game/types.js" */
/** @import { Situation } from "./draft.js" */

/**
 * What the page does with a turn. Any of these may throw a Refusal, which is shown.
 * @typedef {object} TurnSender
 * @property {(step: TileStep | null, word: WordStep) => Promise<void>} play
 * @property {() => Promise<void>} [draw] must have called `open` again by the time it resolves
 * @property {(word: WordStep) => Promise<void>} [vet] a last chance to refuse before a draw
 * @property {(refusal: Refusal, word: string) => (() => Promise<string | null>) | null} [appeal]
 *   where the refusal may be appealed, a way to ask for the book
 * @property {boolean} [crawls] whether giving up the word is on offer
 */

export class Composer {
  /** @type {Draft | null} */
  draft = null;
  /**
   * Shown until the player starts on their own turn.
   * @type {Marks}
   */
  backdrop = {};
  /**
   * The places that a hint has pointed out, marked until a tile step is made.
   * @type {Place[]}
   */
  hinted = [];
  #board;
  #sender;
  #form = $("composer", HTMLFormElement);
  #field = new WordField((word) => this.edit((draft) => draft.type(word), { typing: true }));
  #busy = false;
  /** Shown in place of the advice, until the draft changes. */
  #note = "";
  /** @type {Refusal | null} */
  #refusal = null;

  /** @param {Board} board @param {TurnSender} sender */
  constructor(board, sender) {
    this.#board = board;
    this.#sender = sender;
    onSubmit(this.#form, () => this.#submit());
    onPress($("draw"), () => this.#whileBusy(async () => sender.draw?.()));
    onPress($("no-letter"), () => this.edit((draft) => draft.setMode("spell")));
    for (const mode of /** @type {const} */ (["swap", "crawl"])) {
      onPress($(mode), () => {
        this.edit((draft) => draft.setMode(draft.mode === mode ? "spell" : mode));
      });
    }
    onPress($("clear"), () => this.edit((draft) => draft.clear()));
    // A choice leaves the caret in the word, so that typing can go on.
    $("choices").addEventListener("mousedown", (event) => event.preventDefault());
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * Begin a turn, or go on with the one in hand.
   * @param {Situation} situation
   */
  open(situation) {
    const fresh = !this.draft || this.draft.situation.phase !== situation.phase;
    if (fresh) this.hinted = [];
    this.#field.language = situation.rules.language;
    if (this.draft) this.draft.continueIn(situation);
    else {
      this.draft = new Draft(situation);
      this.#note = "";
      this.#refusal = null;
    }
    this.#board.intentions = {
      choose: (cell) => this.edit((draft) => tap(draft, cell), { follow: true }),
      rotate: (place) => this.edit((draft) => draft.rotate(place)),
      bring: (place) => this.edit((draft) => draft.setMode("bring", place)),
      grabs: (cell) => !!this.draft && grabs(this.draft, cell, this.#board.camera.showsAll),
      grab: (cell) => this.edit((draft) => grab(draft, cell), { quiet: true }),
      drag: (cell) => this.edit((draft) => drag(draft, cell), { quiet: true }),
      drop: (cell) => this.edit((draft) => drop(draft, cell), { follow: true }),
      slip: (cell) => this.edit((draft) => slip(draft, cell)),
    };
    this.#form.hidden = false;
    this.#render();
    if (fresh) this.refocus();
  }

  close() {
    this.draft = null;
    this.#form.hidden = true;
    this.#showChoices([]);
    this.#board.intentions = {};
  }

  /**
   * Say something in place of the advice.
   * @param {string} note
   * @param {Place[]} about
   */
  tell(note, about = []) {
    this.#note = note;
    this.#render();
    if (this.draft && about.length) this.#board.look([this.draft.worm, ...about]);
    announce(note);
  }

  /**
   * @template T
   * @param {(draft: Draft) => T} change
   * @param {{ follow?: boolean, quiet?: boolean, typing?: boolean }} how
   */
  edit(change, { follow, quiet, typing } = {}) {
    const { draft } = this;
    if (!draft || this.#busy) return undefined;
    const { step } = draft;
    draft.complaint = "";
    const result = change(draft);
    this.#note = draft.complaint;
    this.#refusal = null;
    this.#render();
    const offer = draft.broken && !draft.step && draft.offers.at(0);
    const end = offer ? offer.gap : draft.path.at(-1);
    if (String(placesOf(step)) !== String(placesOf(draft.step))) this.refocus();
    else if (end && draft.mode === "spell" && (follow || typing))
      this.#board.camera.reveal(centre(end));
    if (!quiet && !typing) announce(this.#note || adviceFor(draft));
    return result;
  }

  /** Bring the worm and the word back into view. */
  refocus() {
    if (!this.draft) return;
    this.#board.look(focusOf(this.draft));
    if (this.#board.camera.mode === "held") this.#board.camera.release("auto");
  }

  /**
   * Typing anywhere types the word.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    if (!this.draft || event.isComposing) return;
    const target = event.target instanceof Element ? event.target : document.body;
    const field = this.#field.element;
    if (target !== field && target.closest("input, select, textarea, dialog")) return;
    if (types(event)) return field.focus();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape")
      this.edit((draft) => (draft.mode === "bring" ? draft.setMode("spell") : draft.clear()));
    else if (
      event.key === "Enter" &&
      !event.defaultPrevented &&
      target.matches("body, #board, #prompt")
    ) {
      this.#submit();
    }
  }

  /** @param {string} [appeal] */
  #submit(appeal) {
    const { draft } = this;
    const ready = draft?.wordStep;
    if (!draft) return;
    if (needsOffer(draft)) return this.edit((now) => now.take(now.offers[0]));
    if (!ready) return this.tell(this.#note || adviceFor(draft));
    const word = ready.type === "spell" && appeal !== undefined ? { ...ready, appeal } : ready;
    return this.#whileBusy(async () => {
      if (!draft.step && draft.situation.phase !== "word_step") await this.#stepAside(draft, word);
      if (this.draft === draft) await this.#sender.play(draft.step, word);
    });
  }

  /**
   * Make a tile step that leaves the word alone.
   * @param {Draft} draft
   * @param {WordStep} word
   */
  async #stepAside(draft, word) {
    await this.#sender.vet?.(word);
    if (draft.situation.phase === "tile_step" && draft.situation.pile) await this.#sender.draw?.();
    const { position, drawn } = draft.situation;
    const needed = [draft.worm, ...(word.type === "spell" ? word.path : [word.cell])];
    draft.setStep(drawn ? layOutOfTheWay(position) : harmlessSwap(position, needed));
    this.#render();
  }

  /** @param {() => Promise<unknown>} work */
  async #whileBusy(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.#note = "";
    this.#refusal = null;
    this.#render();
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refusal = error;
      if (this.draft) this.tell(error.message);
      else toast(error.message);
    } finally {
      this.#busy = false;
      this.#render();
    }
  }

  #render() {
    const { draft } = this;
    if (!draft) return;
    const { situation, mode, step, word } = draft;
    const untouched = mode === "spell" && !word && !step;
    const marks = { ...marksOf(draft), ...(step || word || draft.picked ? {} : this.backdrop) };
    if (!step && !marks.offered) marks.hinted = this.hinted;
    if (marks.route && this.#refusal && !this.#refusal.passing) {
      marks.route = { ...marks.route, kind: "spent" };
    }
    this.#board.show(draft.position, marks);

    set(this.#field.element, { "data-used-up": draft.usedUp, readonly: this.#busy });
    this.#field.show(word);
    set(this.#form, { "aria-busy": String(this.#busy), class: `composer seat-${situation.seat}` });
    set(patch($("advice"), worded(this.#note || adviceFor(draft))), {
      "data-problem": !!(this.#refusal || draft.complaint || draft.usedUp),
    });
    const stepDue = situation.phase === "tile_step";
    $("draw").hidden = !stepDue || !situation.pile || !!step;
    set($("swap"), { hidden: !stepDue, "aria-pressed": String(mode === "swap") });
    set($("crawl"), { hidden: !this.#sender.crawls, "aria-pressed": String(mode === "crawl") });
    $("clear").hidden = untouched;
    set(patch($("play"), playLabel(draft)), {
      "aria-disabled": String(!(draft.wordStep || needsOffer(draft)) || this.#busy),
    });
    /** @type {import("./choices.js").Edit} */
    const edit = (change) => this.edit(change, { follow: true });
    refill($("turners"), ...turners(draft, edit));
    this.#showChoices([this.#appeal(draft), ...wordChoices(draft, edit)]);
    $("bringing").hidden = mode !== "bring";
    if (mode !== "bring") return;
    patch($("bringing-title"), worded(this.#note || t("Which letter follows {word}?", { word })));
    refill($("letters"), letterChoices(draft, edit));
  }

  /**
   * They take the recap's place under the board, so that nothing is covered and nothing jumps.
   * @param {import("../lib/dom.js").Child[]} choices
   */
  #showChoices(choices) {
    const any = choices.some(Boolean);
    refill($("choices"), ...choices);
    set($("choices"), { hidden: !any });
    set($("viewing"), { hidden: any });
  }

  /** @param {Draft} draft */
  #appeal(draft) {
    const askForBook = this.#refusal && this.#sender.appeal?.(this.#refusal, draft.word);
    if (!askForBook || draft.mode !== "spell") return null;
    const appeal = async () => {
      const book = await askForBook();
      if (book !== null && this.draft === draft) this.#submit(book);
    };
    return button(t("Appeal…"), appeal, { class: "chip", "data-word": draft.word });
  }
}
