/** What a draft looks like on the board, and what to tell its player next. */

import { around, cellsOf, centre, has, nearest, placeOf, same } from "../game/geometry.js";
import { placesOf } from "../game/position.js";
import { t, tn } from "../lib/messages.js";
import { sentences } from "../lib/text.js";
import { race } from "../race/index.js";

/** @import { Marks } from "../board/marks.js" */
/** @import { Cell, Place } from "../game/types.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @returns {Marks} */
export function marksOf(draft) {
  const { mode, path, step, position, situation } = draft;
  const moved = placesOf(step);
  const laying = situation.phase === "lay" && !(step && draft.word);
  /** @type {Marks} */
  const marks = {
    active: situation.seat,
    lifted: draft.picked ? [draft.picked] : moved,
    picked: draft.picked ?? undefined,
    handles: moved,
    slots: laying ? situation.position.openPlaces.filter((place) => !same(place, moved[0])) : [],
  };
  if (mode === "swap") return marks;
  if (mode === "bring") marks.gap = draft.gap ?? undefined;
  if (mode === "crawl") {
    return {
      ...marks,
      targets: position.filledAround(draft.worm),
      landing: draft.crawl ?? undefined,
    };
  }
  Object.assign(marks, offerMarks(draft), { pluses: draft.gaps });
  if (!path.length) return { ...marks, starts: situation.rules.start_anywhere ? [] : draft.starts };
  const ends = draft.choices.map((choice) => choice[choice.length - 1]);
  return {
    ...marks,
    route: { path, seat: situation.seat, kind: draft.usedUp ? "spent" : "live" },
    landing: draft.wordStep ? path.at(-1) : undefined,
    otherLandings: ends.filter((end) => !same(end, path.at(-1))),
  };
}

/**
 * Where one tile would carry the word on, with the letters that it would bring, and which would.
 * @param {Draft} draft
 * @returns {Marks}
 */
function offerMarks({ offers, broken, step, situation }) {
  const [first] = offers;
  if (!first || !broken || (step && !situation.drawn)) return {};
  const shown = situation.drawn ? offers : [first];
  const wanted = shown.flatMap(({ path, gap, tile }) =>
    cellsOf(gap).map((cell, k) => ({ cell, text: tile[k], used: has(path, cell) })),
  );
  if (situation.drawn) return { wanted: step ? [] : wanted, offered: offers.map(({ gap }) => gap) };
  const offered = offers.flatMap(({ donor }) => (donor ? [donor] : []));
  if (first.rides) return { gap: first.gap, offered };
  // The way is drawn only as far as the letters on show would be its own.
  const rest = first.path.slice(Math.max(0, first.kept - 1));
  const end = rest.findIndex((cell) => same(placeOf(cell), first.donor));
  const onward = end < 0 ? rest : rest.slice(0, end);
  return { gap: first.gap, offered, wanted, onward, offeredEnd: first.path.at(-1) };
}

/**
 * What a small screen should keep in view.
 * @param {Draft} draft
 * @returns {(Place | Cell)[]}
 */
export function focusOf({ worm, path, step, situation }) {
  const near = [worm, ...around(worm), ...path, ...(race?.aheadOf(worm) ?? [])];
  if (situation.phase !== "lay") return near;
  const slot = nearest(situation.position.openPlaces, centre(worm));
  return step ? near : [...near, slot];
}

/** @param {Draft} draft */
export function adviceFor(draft) {
  const { mode, word, step, situation } = draft;
  if (mode === "swap") {
    return draft.picked
      ? t("Now tap the tile to trade it with.")
      : t("Tap the first tile to swap.");
  }
  if (mode === "crawl")
    return race?.wording.crawling() ?? t("Tap a letter beside your worm. Crawling scores nothing.");
  if (mode === "bring")
    return t("Choose the letter to follow {word}, here or on the board.", { word });
  if (word) return adviceOnWord(draft);
  if (step) return t("Trace or type your word. A moved tile turns itself to fit.");
  if (situation.phase !== "lay") return howToBegin(situation);
  return situation.suggestions
    ? t("Type a word to see where your tile fits, or tap an outline to lay it.")
    : t("Tap an outline to lay your tile there.");
}

/** @param {Draft["situation"]} situation */
function howToBegin({ phase, suggestions, pile, rules: { start_anywhere } }) {
  if (phase === "word_step") {
    return start_anywhere
      ? t("Trace or type a word from any letter.")
      : t("Trace or type a word from a marked letter.");
  }
  if (suggestions) {
    if (race) return race.wording.beginning();
    return start_anywhere
      ? t("Trace a word from any letter, or type any word: a swap may make it.")
      : t("Trace a word from a marked letter, or type any word: a swap may make it.");
  }
  if (pile) {
    return start_anywhere
      ? t("Trace or type a word from any letter, or draw or swap tiles first.")
      : t("Trace or type a word from a marked letter, or draw or swap tiles first.");
  }
  return start_anywhere
    ? t("Trace or type a word from any letter, or swap two tiles first.")
    : t("Trace or type a word from a marked letter, or swap two tiles first.");
}

/** @param {Draft} draft */
function adviceOnWord(draft) {
  const { word, situation } = draft;
  if (draft.usedUp) return t("{word} has already been played.", { word });
  if (draft.broken) return draft.offers.length ? adviceOnOffers(draft) : whyBroken(draft);
  const { shortest_word } = situation.rules;
  if (word.length < shortest_word) {
    return tn(
      "Words need {count} letter in this game.",
      "Words need {count} letters in this game.",
      shortest_word,
    );
  }
  const points = worthOf(situation, word, draft.path);
  return sentences(
    race?.wording.wouldMove(word, points) ??
      tn("{word} would score {count} point.", "{word} would score {count} points.", points, {
        word,
      }),
    whatElse(draft),
  );
}

/** @param {Draft["situation"]} situation @param {string} word @param {Cell[]} path */
export function worthOf({ steps, points, rules }, word, path) {
  if (steps) return steps(path);
  return points[word.length] + (rules.own_words?.includes(word) ? (rules.own_word_bonus ?? 0) : 0);
}

/** @param {Draft} draft whose word is ready to play */
function whatElse(draft) {
  const { phase, pile, drawn } = draft.situation;
  if (draft.choices.length > 1) return t("You may choose where it ends.");
  if (draft.step || phase === "word_step") return null;
  if (draft.gaps.length) return t("Tap a + to bring the next letter.");
  return pile || drawn ? t("A tile will be laid out of the way.") : t("Two far tiles will swap.");
}

/** @param {Draft} draft */
function adviceOnOffers({ word, offers, step, situation }) {
  if (situation.drawn) {
    return tn(
      "Your tile can make {word}. Tap the glowing place to lay it.",
      "Your tile can make {word}. Tap a glowing place to lay it.",
      offers.length,
      { word },
    );
  }
  if (step) {
    return tn(
      "Another swap would make {word}. Tap the tile above to use it.",
      "Another swap would make {word}. Tap a tile above to use it.",
      offers.length,
      { word },
    );
  }
  if (offers[0].rides) {
    return tn(
      "Your worm can ride its tile to {word}. Tap the glowing tile to swap them.",
      "Your worm can ride its tile to {word}. Tap a glowing tile to swap them.",
      offers.length,
      { word },
    );
  }
  return tn(
    "One swap makes {word}. Tap the glowing tile to bring it.",
    "One swap makes {word}. Tap a glowing tile to bring it.",
    offers.length,
    { word },
  );
}

/** @param {Draft} draft */
function whyBroken(draft) {
  const { word, path, position, traced, starts, situation } = draft;
  const last = path.at(-1);
  const next = (last ? position.filledAround(last) : starts).map((cell) => position.fragment(cell));
  const letters = next.find((fragment) => fragment.startsWith(word.slice(traced)));
  // Translators: a cell with two letters, such as QU, can't give just one of them.
  if (letters && letters !== word.slice(traced)) return t("{letters} is used whole.", { letters });
  const letter = word[traced];
  const missing = traced
    ? t("No {letter} follows {begun}.", { letter, begun: word.slice(0, traced) })
    : t("No {letter} is where a word may start.", { letter });
  if (situation.phase === "word_step") return missing;
  if (!situation.suggestions) return sentences(missing, t("Could a tile step bring one?"));
  for (let length = word.length - 1; length > traced; length--) {
    const begun = word.slice(0, length);
    if (!draft.fits(begun).length) continue;
    return situation.drawn
      ? t("Your tile gets as far as {begun}, but not to {word}.", { begun, word })
      : t("One swap gets as far as {begun}, but not to {word}.", { begun, word });
  }
  // Translators: "one" is the missing letter, which the sentence before has named.
  const none = situation.drawn ? t("Your tile can't bring one.") : t("No swap brings one.");
  return sentences(missing, none);
}

/**
 * What the button that confirms a turn would do now.
 * @param {Draft} draft
 */
export function playLabel(draft) {
  const { mode, step, wordStep, word, situation } = draft;
  // Translators: these label the button that plays a turn. There is room for two short words.
  if (needsOffer(draft)) return situation.drawn ? t("Lay it") : t("Swap it in");
  const stepDue = wordStep && !step && situation.phase === "tile_step";
  if (mode === "crawl") {
    if (!stepDue) return t("Crawl here");
    return situation.pile ? t("Draw & crawl") : t("Swap & crawl");
  }
  if (!wordStep) return t("Play");
  const points = worthOf(situation, word, draft.path);
  if (race) return race.wording.playLabel(points, !!stepDue);
  if (!stepDue) return t("Play +{points}", { points });
  return situation.pile
    ? t("Draw & play +{points}", { points })
    : t("Swap & play +{points}", { points });
}

/**
 * Whether the word waits for a suggested tile step to be taken.
 * @param {Draft} draft
 */
export function needsOffer({ broken, offers, usedUp }) {
  return broken && !usedUp && offers.length > 0;
}
