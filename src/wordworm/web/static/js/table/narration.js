/** Events in words. They are in the past tense, which in English also suits a player called You. */

import { has, placeOf } from "../game/geometry.js";
import { config } from "../lib/config.js";
import { t, tn } from "../lib/messages.js";
import { listed, sentences } from "../lib/text.js";
import { race } from "../race/index.js";

/** @import { Position } from "../game/position.js" */
/** @import { Ended, LastTurn, Update, View } from "../game/protocol.js" */
/** @import { GameEvent, Place } from "../game/types.js" */
/** @typedef {(seat: number) => string} Names */

/** @param {string} word @param {string | null} objection */
export function verdict(word, objection) {
  if (!objection) return t("{word} counts.", { word });
  return config.objections[objection].replace("{}", word);
}

/** @param {Ended} result @param {Names} name */
export function whoWon({ winners }, name) {
  if (!winners.length) return t("The game is over.");
  return tn("{names} won!", "{names} shared the win!", winners.length, {
    names: listed(winners.map(name)),
  });
}

/** @param {Ended} result */
export function whyOver(result) {
  return race?.wording.whyOver(result) ?? config.endings[result.ending];
}

/**
 * @param {GameEvent} event
 * @param {{ view: View, name: Names }} table
 * @param {Position} position before the event
 * @param {string} claimed the word that is being answered
 */
export function narrate(event, table, position, claimed) {
  if (event.type === "ended") return sentences(whoWon(event, table.name), whyOver(event));
  if (event.type === "proposed") return wish(event.courtesy, table.view, table.name);
  if (event.type === "halted")
    return event.halted ? t("The host has paused the game.") : t("The game goes on.");
  if (event.type === "last_round_called") return t("Time is up: this is the last round.");
  const name = table.name(event.seat);
  const word = "word" in event ? event.word : claimed;
  const tile = (/** @type {Place} */ place) => position.tileAt(place)?.join("·") ?? "";
  switch (event.type) {
    case "placed":
      return t("{name} placed worm {number}.", { name, number: event.seat + 1 });
    case "drew":
      return t("{name} drew {tile}.", { name, tile: event.tile.join("·") });
    case "laid":
      return t("{name} laid the tile.", { name });
    case "swapped": {
      const [first, second] = [event.first, event.second].map(tile);
      // Translators: both are tiles, such as H·A·T.
      return t("{name} swapped {first} with {second}.", { name, first, second });
    }
    case "crawled":
      return t("{name} crawled to {letter}.", { name, letter: position.fragment(event.cell) });
    case "claimed":
      return t("{name} spelled {word}.", { name, word });
    case "accepted":
      return t("{name} accepted {word}.", { name, word });
    case "disputed":
      return sentences(t("{name} disputed it.", { name }), verdict(word, event.objection));
    case "kept":
      return t("{name} kept {word}.", { name, word });
    case "withdrew":
      return t("{name} withdrew {word}.", { name, word });
    case "appealed":
      return event.book
        ? t("{name} appealed, citing {book}.", { name, book: event.book })
        : t("{name} appealed.", { name });
    case "voted":
      return event.agree
        ? t("{name} voted for {word}.", { name, word })
        : t("{name} voted against {word}.", { name, word });
    case "penalised":
      return tn(
        "{name} lost {count} point for a wrong dispute.",
        "{name} lost {count} points for a wrong dispute.",
        event.points,
        { name },
      );
    case "stood":
      if (race) return race.wording.moved(name, word, event.points);
      return t("{name} scored {points} for {word}.", { name, points: event.points, word });
    case "fell":
      // Translators: a word falls when it is disputed and found not to count.
      return t("{word} fell.", { word });
    case "stop_voted":
      return event.agree
        ? t("{name} agreed to stop.", { name })
        : t("{name} chose to play on.", { name });
    case "responded":
      return event.agree ? t("{name} said yes.", { name }) : t("{name} said no.", { name });
    case "resigned":
      return t("{name} resigned.", { name });
    case "substituted":
      return event.computer
        ? t("A computer stood in for {name}.", { name })
        : t("{name} came back.", { name });
    case "hinted":
      return t("{name} took a hint.", { name });
    case "took_back":
      return t("{name} took back a turn.", { name });
    case "retargeted":
      return t("The target is now {target}.", { target: event.target });
    case "paused":
      // Anyone at a shared screen may have pressed it.
      return event.paused ? t("The clock was paused.") : t("The clock was restarted.");
    case "put_aside":
      return t("The game was set aside, with no winner.");
    case "resumed":
      return t("{name} took the game up again.", { name });
    case "changed_hands":
      return event.back
        ? t("{name}'s seat was taken back.", { name })
        : t("{name}'s seat was given to someone who asked for it.", { name });
    case "timed_out":
      return t("{name} ran out of time.", { name });
  }
}

/** @param {import("../game/types.js").Courtesy} courtesy @param {View} view @param {Names} nameOf */
export function wish(courtesy, { seats }, nameOf) {
  if (courtesy.type === "allow_suggestions") {
    return courtesy.allow
      ? t("The host asked to turn on suggested swaps.")
      : t("The host asked to turn off suggested swaps.");
  }
  if (courtesy.type === "allow_hints") {
    const name = nameOf(seats.findIndex(({ id }) => id === courtesy.seat_id));
    return courtesy.allow
      ? t("The host asked to turn on hints for {name}.", { name })
      : t("The host asked to turn off hints for {name}.", { name });
  }
  const name = nameOf(courtesy.seat);
  switch (courtesy.type) {
    case "took_back":
      return t("{name} asked to take back a turn.", { name });
    case "retargeted":
      return t("{name} asked to play to {target}.", { name, target: courtesy.target });
    case "paused":
      return t("{name} asked to pause the clock.", { name });
    case "put_aside":
      return t("{name} asked to set the game aside, with no winner.", { name });
  }
}

/**
 * The words that have scored since a seat's latest turn began.
 * @param {View} view
 * @param {number} seat
 */
export function wordsSince({ words, round, turn, phase }, seat) {
  const begun = seat < turn || (seat === turn && phase !== "tile_step");
  const since = begun ? round : round - 1;
  const later = words.filter(
    (word) => word.round > since || (word.round === since && word.seat >= seat),
  );
  return later.filter(({ fell }) => !fell);
}

/**
 * What taking back a seat's latest turn would undo.
 * @param {View} view
 * @param {number} seat
 * @param {Names} name
 */
export function losses(view, seat, name) {
  const claim = view.claim ? [view.claim] : [];
  const lost = [...wordsSince(view, seat), ...claim].map(
    (one) => `${one.word} (${name(one.seat)})`,
  );
  if (!lost.length) return t("No word would be lost.");
  return t("That undoes {words}.", { words: listed(lost) });
}

/**
 * What an update ends without any event that says so.
 * @param {View} view before it
 * @param {Update} update
 * @param {Names} name
 */
export function lapses(view, update, name) {
  const { proposal, stop_votes, paused } = view;
  const told = (/** @type {string[]} */ ...types) =>
    update.events.some((e) => types.includes(e.type));
  if (update.finished) return [];
  const lapsed = [];
  if (proposal && !update.proposal && !told("responded", "paused")) {
    const asked = wish(proposal.courtesy, view, name);
    lapsed.push(sentences(asked, t("Play went on, so that has lapsed.")));
  }
  if (paused && !update.paused && !told("paused"))
    lapsed.push(t("The clock is running again, as it is now on whoever paused it."));
  if (stop_votes.length && !update.stop_votes.length && !told("stop_voted"))
    lapsed.push(t("Play went on, so the offer to stop has lapsed."));
  return lapsed;
}

/**
 * The last turn in one line.
 * @param {LastTurn} turn
 * @param {Names} name
 */
export function recap({ events, worms }, name) {
  const [step] = events;
  if (!("seat" in step)) return "";
  const last = events[events.length - 1];
  if (race && last.type === "stood")
    return race.wording.moved(name(step.seat), last.word, last.points);
  // Someone whose worm was carried off would otherwise have to wonder where it went.
  const moved = step.type === "swapped" && !race ? [step.first, step.second] : [];
  const riders = worms.flatMap((worm, seat) =>
    worm && seat !== step.seat && has(moved, placeOf(worm)) ? String(seat + 1) : [],
  );
  const rode = tn("Worm {numbers} rode along.", "Worms {numbers} rode along.", riders.length, {
    numbers: listed(riders),
  });
  const told = step.type === "laid" ? afterAdding : afterSwapping;
  return sentences(told(name(step.seat), last), riders.length > 0 && rode);
}

/** @param {string} name @param {GameEvent} last of the turn so far */
function afterAdding(name, last) {
  const word = "word" in last ? last.word : "";
  switch (last.type) {
    case "stood":
      return t("{name} added a tile and scored {points} for {word}.", {
        name,
        points: last.points,
        word,
      });
    case "fell":
      return t("{name} added a tile, and {word} fell.", { name, word });
    case "claimed":
      return t("{name} added a tile and spelled {word}.", { name, word });
    case "crawled":
      return t("{name} added a tile and crawled.", { name });
    default:
      return t("{name} added a tile.", { name });
  }
}

/** @param {string} name @param {GameEvent} last of the turn so far */
function afterSwapping(name, last) {
  const word = "word" in last ? last.word : "";
  switch (last.type) {
    case "stood":
      return t("{name} swapped and scored {points} for {word}.", {
        name,
        points: last.points,
        word,
      });
    case "fell":
      return t("{name} swapped, and {word} fell.", { name, word });
    case "claimed":
      return t("{name} swapped and spelled {word}.", { name, word });
    case "crawled":
      return t("{name} swapped and crawled.", { name });
    default:
      return t("{name} swapped.", { name });
  }
}
