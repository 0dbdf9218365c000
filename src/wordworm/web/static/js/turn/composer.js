/** The controls for a turn, joined to the board. Tables, puzzles and the lesson all use it. */

import { tileIcon } from "../board/tiles.js";
import { centre, same } from "../game/geometry.js";
import { harmlessSwap, layOutOfTheWay } from "../game/harmless.js";
import { placesOf, rotated } from "../game/position.js";
import { Refusal } from "../lib/api.js";
import { $, button, onSubmit, patch, refill, set } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { capitalised } from "../lib/text.js";
import { Draft } from "./draft.js";
import { adviceFor, focusOf, marksOf } from "./guidance.js";

/** @import { Board } from "../board/board.js" */
/** @import { Marks } from "../board/marks.js" */
/** @import { Place, Tile, TileStep, WordStep } from "../game/types.js" */
/** @import { Situation } from "./draft.js" */

/**
 * What the page does with a turn. Any of these may throw a Refusal, which is shown.
 * @typedef {object} Dealer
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
  #board;
  #dealer;
  #form = $("composer", HTMLFormElement);
  #input = $("word", HTMLInputElement);
  #busy = false;
  /** Shown in place of the advice, until the draft changes. */
  #note = "";
  /** @type {Refusal | null} */
  #refusal = null;

  /** @param {Board} board @param {Dealer} dealer */
  constructor(board, dealer) {
    this.#board = board;
    this.#dealer = dealer;
    onSubmit(this.#form, () => this.#submit());
    this.#input.addEventListener("input", (event) => {
      this.edit((draft) => draft.type(this.#input.value), { typing: event });
    });
    $("draw").addEventListener("click", () => this.#whileBusy(async () => dealer.draw?.()));
    for (const mode of /** @type {const} */ (["swap", "crawl"])) {
      $(mode).addEventListener("click", () => {
        this.edit((draft) => draft.setMode(draft.mode === mode ? "spell" : mode));
      });
    }
    $("clear").addEventListener("click", () => this.edit((draft) => draft.clear()));
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * Begin a turn, or go on with the one in hand.
   * @param {Situation} situation
   */
  open(situation) {
    const fresh = !this.draft || this.draft.situation.phase !== situation.phase;
    if (this.draft) this.draft.continueIn(situation);
    else {
      this.draft = new Draft(situation);
      this.#note = "";
      this.#refusal = null;
    }
    this.#board.intentions = {
      choose: (cell) => this.edit((draft) => draft.choose(cell), { follow: true }),
      rotate: (place) => this.edit((draft) => draft.rotate(place)),
      grab: (cell) => {
        // The tile to swap may be out of view, and then a drag has to pan.
        const panning = this.draft?.mode === "swap" && !this.#board.camera.showsAll;
        return !panning && !!this.edit((draft) => draft.grab(cell), { quiet: true });
      },
      drag: (cell) => this.edit((draft) => draft.drag(cell), { quiet: true }),
      drop: (cell) => this.edit((draft) => draft.drop(cell), { follow: true }),
    };
    this.#form.hidden = false;
    this.#render();
    if (fresh) this.#refocus(this.draft);
  }

  close() {
    this.draft = null;
    this.#form.hidden = true;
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
   * @param {{ follow?: boolean, quiet?: boolean, typing?: Event }} how
   */
  edit(change, { follow, quiet, typing } = {}) {
    const { draft } = this;
    if (!draft || this.#busy) return undefined;
    const { step } = draft;
    draft.complaint = "";
    const result = change(draft);
    this.#note = draft.complaint;
    this.#refusal = null;
    // A phone's keyboard loses its place if the text is rewritten in mid-word.
    this.#render(typing instanceof InputEvent && typing.isComposing);
    const end = draft.path.at(-1);
    if (String(placesOf(step)) !== String(placesOf(draft.step))) this.#refocus(draft);
    else if (end && draft.mode === "spell" && (follow || typing))
      this.#board.camera.reveal(centre(end));
    if (!quiet && !typing) announce(this.#note || adviceFor(draft));
    return result;
  }

  /** @param {Draft} draft */
  #refocus(draft) {
    this.#board.look(focusOf(draft));
    if (this.#board.camera.mode === "held") this.#board.camera.release("auto");
  }

  /**
   * Typing anywhere types the word.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    if (!this.draft || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target instanceof Element ? event.target : document.body;
    if (target !== this.#input && target.closest("input, select, textarea, dialog")) return;
    if (event.key === "Escape") this.edit((draft) => draft.clear());
    else if (/^([a-z]|Backspace)$/i.test(event.key)) this.#input.focus();
    else if (event.key === "Enter" && !event.defaultPrevented && target.matches("body, #board")) {
      this.#submit();
    }
  }

  /** @param {string} [appeal] */
  #submit(appeal) {
    const { draft } = this;
    const ready = draft?.wordStep;
    if (!draft) return;
    if (!ready) return this.tell(this.#note || adviceFor(draft));
    const word = ready.type === "spell" && appeal !== undefined ? { ...ready, appeal } : ready;
    return this.#whileBusy(async () => {
      if (!draft.step && draft.situation.phase !== "word_step") await this.#stepAside(draft, word);
      if (this.draft === draft) await this.#dealer.play(draft.step, word);
    });
  }

  /**
   * Make a tile step that leaves the word alone.
   * @param {Draft} draft
   * @param {WordStep} word
   */
  async #stepAside(draft, word) {
    await this.#dealer.vet?.(word);
    if (draft.situation.phase === "tile_step" && draft.situation.pile) await this.#dealer.draw?.();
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
      this.tell(error.message);
    } finally {
      this.#busy = false;
      this.#render();
    }
  }

  #render(composing = false) {
    const { draft } = this;
    if (!draft) return;
    const { situation, mode, step, word } = draft;
    const untouched = mode === "spell" && !word && !step;
    const marks = { ...marksOf(draft), ...(step || word || draft.picked ? {} : this.backdrop) };
    if (marks.route && this.#refusal && !this.#refusal.passing) {
      marks.route = { ...marks.route, kind: "spent" };
    }
    this.#board.show(draft.position, marks);

    if (!composing && this.#input.value !== word) this.#input.value = word;
    set(this.#input, { "data-used-up": draft.usedUp, readonly: this.#busy });
    set(this.#form, { "aria-busy": String(this.#busy), class: `composer seat-${situation.seat}` });
    set(patch($("advice"), this.#note || adviceFor(draft)), {
      "data-problem": !!(this.#refusal || draft.complaint || draft.usedUp),
    });
    const stepDue = situation.phase === "tile_step";
    $("draw").hidden = !stepDue || !situation.pile || !!step;
    set($("swap"), { hidden: !stepDue, "aria-pressed": String(mode === "swap") });
    set($("crawl"), { hidden: !this.#dealer.crawls, "aria-pressed": String(mode === "crawl") });
    $("clear").hidden = untouched;
    set(patch($("play"), playLabel(draft)), {
      "aria-disabled": String(!draft.wordStep || this.#busy),
    });
    refill($("turners"), ...this.#turners(draft));
    refill($("choices"), ...this.#choices(draft));
  }

  /**
   * A button for each tile that can be turned.
   * @param {Draft} draft
   */
  #turners({ step, position, rotation, situation: { drawn } }) {
    /** @type {[Place | null, Tile | undefined][]} */
    const tiles = placesOf(step).map((place) => [place, position.tileAt(place)]);
    if (drawn && !step) tiles.push([null, rotated(drawn, rotation)]);
    return tiles.map(
      ([place, tile]) =>
        tile &&
        button(tileIcon(tile), () => this.edit((draft) => draft.rotate(place)), {
          class: "turner",
          "aria-label": `Turn the tile ${tile.join(", ")}`,
          "data-at": String(place),
        }),
    );
  }

  /**
   * Other readings and endings of the word, or an appeal against its refusal.
   * @param {Draft} draft
   */
  #choices(draft) {
    const askForBook = this.#refusal && this.#dealer.appeal?.(this.#refusal, draft.word);
    const appeal = async () => {
      const book = await askForBook?.();
      if (typeof book === "string") this.#submit(book);
    };
    if (draft.mode !== "spell") return [];
    const readings = draft.spellings.length > 1 ? draft.spellings.slice(0, 8) : [];
    const endings = draft.choices.length > 1 ? draft.choices : [];
    return [
      ...readings.map((word) =>
        chip(word, word === draft.word, () => this.edit((now) => Object.assign(now, { word }))),
      ),
      ...endings.map((path, at) => {
        const end = path[path.length - 1];
        const pick = () =>
          this.edit((now) => Object.assign(now, { path: now.choices[at] }), { follow: true });
        return chip(`Ending ${at + 1}`, same(end, draft.path.at(-1)), pick);
      }),
      askForBook && button("Appeal…", appeal, { class: "chip" }),
    ];
  }
}

/** @param {string} label @param {boolean} chosen @param {() => unknown} choose */
function chip(label, chosen, choose) {
  return button(label, choose, { class: "chip", "aria-pressed": String(chosen) });
}

/** @param {Draft} draft */
function playLabel({ mode, step, wordStep, word, situation }) {
  const verb = mode === "crawl" ? "crawl" : `play${wordStep ? ` +${word.length}` : ""}`;
  if (wordStep && !step && situation.phase === "tile_step") {
    return `${situation.pile ? "Draw" : "Swap"} & ${verb}`;
  }
  return mode === "crawl" ? "Crawl here" : capitalised(verb);
}
