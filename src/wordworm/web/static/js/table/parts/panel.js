/** Whose turn it is, and what the people at this screen can do about a claim or the end. */

import { tileIcon } from "../../board/tiles.js";
import { bonusFor, variantOf } from "../../lib/config.js";
import { ask } from "../../lib/dialogs.js";
import { $, h, patch, refill, set, worded } from "../../lib/dom.js";
import { t, tn } from "../../lib/messages.js";
import { listed, sentences } from "../../lib/text.js";
import { race } from "../../race/index.js";
import { verdict, whoWon, whyOver } from "../narration.js";
import { goToRematch } from "../rematch.js";
import { badge } from "./badge.js";
import { asOneOf, control } from "./controls.js";

/** @import { Claim, Ended } from "../../game/protocol.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Action } from "../../game/types.js" */
/** @import { Session } from "../session.js" */
/** @typedef {{ seat?: number, prompt: string, detail?: string, controls?: Child[],
 *   ours?: boolean }} Panel `ours` is a claim made at the very screen that must answer it */

/**
 * Resolves to the book cited, or to null if the player thinks better of it.
 * @param {string} word
 * @param {() => boolean} stands whether there is still time
 */
export async function askForBook(word, stands) {
  const field = h("input", { name: "book", maxlength: 80, autocomplete: "off" });
  const sure = await ask(
    t("Appeal for {word}", { word }),
    [
      h("p", {}, t("No lexicon holds every word. It stands if every other person playing agrees.")),
      h("label", {}, t("Which book has it? (optional)"), field),
    ],
    t("Appeal"),
    stands,
  );
  return sure ? field.value.trim() : null;
}

/** @param {Session} session */
export function renderPanel(session) {
  const { view } = session;
  const { result, claim } = view;
  const { seat, prompt, detail, controls, ours } = result
    ? ending(session, result)
    : claim && !view.aside && !view.halted
      ? claiming(session, claim)
      : turn(session);
  refill($("prompt"), seat !== undefined && badge(seat), worded(prompt));
  set(patch($("detail"), worded(detail ?? "")), { hidden: !detail });
  // The Enter that played a word must not go on to accept it.
  set($("answers"), { "data-waits": !!ours });
  // A button answers the claim that it was made for, so a new claim gets new buttons.
  const answers = h("div", { class: "row", "data-claim": claim?.number }, ...(controls ?? []));
  refill($("answers"), controls && answers);
  // A claim has been told already, as an event.
  return { prompt, question: (claim && detail) || `${prompt}.` };
}

/** @param {Session} session @returns {Panel} */
function turn({ view, asked, held, name: nameOf }) {
  const seat = view.turn;
  const name = nameOf(seat);
  const alone = held.length === 1;
  const placing = view.phase === "place_worm";
  const drew = view.options.draw_lots && view.seats.length > 1 && !view.seats.some((s) => s.wins);
  // Translators: by drawing lots.
  const lots = drew && t("{name} drew the first turn.", { name: nameOf(0) });
  const whose = asked.length && alone ? t("Your turn") : t("{name} to play", { name });
  const prompt = view.last_round ? [whose, t("last round")].join(" · ") : whose;
  if (view.halted)
    return {
      prompt: t("The host has paused the game."),
      detail: t("Nobody can play until it goes on."),
    };
  if (view.aside) return { prompt: t("Set aside"), detail: t("Nobody has won.") };
  if (!asked.length) {
    const doing = placing ? sentences(lots, t("Placing a worm…")) : t("Thinking…");
    const expected =
      view.options.turn_seconds && view.seconds_left === null && view.people.includes(seat);
    const detail = expected
      ? t("The clock waits until {name} has come and played.", { name })
      : doing;
    const controls = view.drawn ? [h("span", { class: "drawn" }, tileIcon(view.drawn))] : undefined;
    return { seat, prompt, detail, controls };
  }
  if (!placing) return { seat, prompt };
  return {
    seat,
    prompt: alone ? t("Place your worm") : t("{name}, place your worm", { name }),
    detail: sentences(
      lots,
      race?.wording.placing() ??
        t("Tap a dotted cell at the edge of the board. Your words will start beside your worm."),
    ),
  };
}

/** @param {Session} session @param {Claim} claim @returns {Panel} */
function claiming(session, claim) {
  const { view, asked, absent, name } = session;
  const { number, seat, word, stage, objection, book } = claim;
  const stands = () => session.view.claim?.number === number && session.view.claim.stage === stage;
  /** @param {string} question @param {Action} action */
  const oneAnswers = (question, action) =>
    asOneOf(session, asked, question, (who) => session.act(who, action), stands);
  const { points, wrong_dispute_cost } = variantOf(view);
  const score = race
    ? race.track.stepsAlong(claim.origin, claim.path)
    : points[word.length] + bonusFor(view.rules, word);
  const ours = session.mine.includes(seat);
  const waiting = t("Waiting for {names}…", { names: listed(view.waiting_for.map(name)) });

  if (stage === "open") {
    const prompt = t("{name} spelled {word}", { name: name(seat), word });
    if (!asked.length) return { seat, prompt, detail: waiting };
    const worth =
      race?.wording.wouldMove(word, score) ??
      t("Is it a word? It scores {points} unless a dispute brings it down.", {
        points: score,
      });
    const cost = tn(
      "A wrong dispute costs {count} point.",
      "A wrong dispute costs {count} points.",
      wrong_dispute_cost,
    );
    return {
      seat,
      prompt,
      ours,
      detail: sentences(worth, view.rules.dispute_penalty && cost),
      controls: [
        control(
          t("Accept"),
          () => session.actAll(asked, { type: "accept", claim: number }),
          "primary",
        ),
        control(t("Dispute"), () =>
          oneAnswers(t("Who disputes {word}?", { word }), { type: "dispute", claim: number }),
        ),
      ],
    };
  }

  const withdraw = (/** @type {string} */ label, kind = "") =>
    control(label, () => session.act(seat, { type: "withdraw", claim: number }), kind);
  if (stage === "judged") {
    const prompt = verdict(word, objection);
    if (!asked.length) return { seat, prompt, detail: waiting };
    const appeal = async () => {
      const cited = await askForBook(word, stands);
      if (cited !== null) await session.act(seat, { type: "appeal", claim: number, book: cited });
    };
    const disputed =
      claim.disputer !== null && t("{name} disputed it.", { name: name(claim.disputer) });
    const falls = absent.length
      ? t("It falls and the turn is lost. An appeal would need {names} to vote.", {
          names: listed(absent.map(name)),
        })
      : t("It falls and the turn is lost, unless another book has it.");
    return objection
      ? {
          seat,
          prompt,
          detail: sentences(disputed, falls),
          controls: [
            withdraw(t("Let it fall"), "primary"),
            !absent.length && control(t("Appeal…"), appeal),
          ],
        }
      : {
          seat,
          prompt,
          detail: sentences(disputed, t("The lexicon has it.")),
          controls: [
            control(
              race?.wording.playLabel(score, false) ??
                // Translators: a button, to keep the word and take its points.
                t("Score {points}", { points: score }),
              () => session.act(seat, { type: "keep", claim: number }),
              "primary",
            ),
            withdraw(t("Withdraw it")),
          ],
        };
  }

  const prompt = t("{name} appealed for {word}", { name: name(seat), word });
  if (!asked.length) {
    const controls = ours ? [withdraw(t("Withdraw it"))] : undefined;
    const timed = ours && view.rules.validity === "referee" && view.options.turn_seconds;
    const cost = !!timed && t("If you withdraw, this wait comes out of your turn.");
    return { seat, prompt, ours, detail: sentences(waiting, cost), controls };
  }
  return {
    seat,
    prompt,
    ours,
    detail: sentences(
      verdict(word, objection),
      book ? t("The appeal cites {book}.", { book }) : t("Let it stand anyway?"),
    ),
    controls: [
      control(
        t("Allow it"),
        () => session.actAll(asked, { type: "vote", claim: number, agree: true }),
        "primary",
      ),
      control(t("Refuse it"), () =>
        oneAnswers(t("Who refuses {word}?", { word }), {
          type: "vote",
          claim: number,
          agree: false,
        }),
      ),
    ],
  };
}

/** @param {Session} session @param {Ended} result @returns {Panel} */
function ending(session, result) {
  const { view, name, held, hostToken } = session;
  const [best] = [...view.words].sort((one, other) => other.points - one.points);
  const longest =
    race?.wording.highlights(view, name) ??
    (!!best?.points &&
      t("{name} played the longest word, {word}.", { name: name(best.seat), word: best.word }));
  const { target } = view.rules;
  const again = view.target !== target && t("A rematch is to {target}.", { target });
  const wronged =
    view.disowned.length > 0 &&
    !result.winners.some((seat) => view.disowned.includes(seat)) &&
    t("Someone else played for {names}, so it counts for nothing.", {
      names: listed(view.disowned.map(name)),
    });
  const label = view.rematch ? t("Go to the rematch") : t("Rematch");
  const winners = view.void ? [] : result.winners;
  const spoilt = view.void && t("The host removed a player, so nobody wins.");
  const left = view.seats.filter(({ removed }) => !removed).length;
  const enough = !view.meet && !session.removed && (left > 1 || left === view.seats.length);
  return {
    seat: winners[0],
    prompt: whoWon({ ...result, winners }, name),
    detail: spoilt || sentences(whyOver(result), wronged || longest, again),
    controls: [
      enough &&
        (held.length > 0 || !!hostToken || !!view.rematch) &&
        control(label, () => goToRematch(session), "primary"),
      h("a", { class: "button", href: `/t/${view.id}/review` }, t("Review")),
      !view.meet && h("a", { class: "button", href: "/" }, t("Home")),
    ],
  };
}
