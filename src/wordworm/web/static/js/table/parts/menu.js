/** Everything about a table that is wanted only now and then. */

import { ask } from "../../lib/dialogs.js";
import { $, button, fill, h, worded } from "../../lib/dom.js";
import { t, tc } from "../../lib/messages.js";
import { attempt } from "../../lib/notices.js";
import { shareBox } from "../../lib/sharing.js";
import { listed, sentences } from "../../lib/text.js";
import { isByProfile, privatePath } from "../../stored/tokens.js";
import { agreeToStop, propose } from "../agreeing.js";
import { houseRules } from "../house-rules.js";
import { losses, wordsSince } from "../narration.js";
import { LOWEST_RATED_TARGET } from "../rating.js";
import { asOneOf } from "./controls.js";

/** @import { Action } from "../../game/types.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Session } from "../session.js" */

const menu = $("menu", HTMLDialogElement);

/** @param {Session} session */
export function openMenu(session) {
  const { view } = session;
  const playing = view.phase !== null && !view.finished && !view.halted;
  fill(
    $("menu-items"),
    group(t("This game"), playing ? agreements(session) : []),
    group(t("As the host"), session.hostToken ? [...hosting(session), moderation(session)] : []),
    group(t("Share and keep"), links(session)),
    h("p", { class: "note" }, `${houseRules(view).join(" · ")}.`),
  );
  menu.showModal();
}

/** @param {string} title @param {Child[]} items */
function group(title, items) {
  return (
    items.some(Boolean) &&
    h("section", {}, h("h3", {}, title), h("div", { class: "row" }, ...items))
  );
}

/** @param {string} label @param {() => unknown} work */
function item(label, work) {
  return button(label, () => {
    menu.close();
    return attempt(work);
  });
}

/** @param {Session} session */
function agreements(session) {
  const { view, mine } = session;
  if (!mine.length) return [];
  if (session.absent.length) return withoutEveryone(session);
  const goingOn = () => !session.view.finished;
  /** @param {number} seat */
  const takeBack = async (seat) => {
    const lost = [...wordsSince(view, seat), ...(view.claim ? [view.claim] : [])];
    const rated = !view.unrated && t("This game is rated, and a take-back makes it unrated.");
    const note = h("p", {}, worded(sentences(losses(view, seat, session.name), rated)));
    const unchanged = () => session.view.words === view.words && goingOn();
    const costly = rated || lost.some((word) => word.seat !== seat);
    if (
      costly &&
      !(await ask(t("Take back the turn?"), [note], tc("a turn", "Take it back"), unchanged))
    )
      return;
    await propose(session, seat, { type: "take_back" });
  };
  const retarget = async () => {
    const min = Math.max(...view.playing.map((seat) => view.scores[seat])) + 1;
    const field = h("input", { type: "number", min, max: 999, value: view.target, required: true });
    const tooShort = t("A target under {target} makes the game unrated.", {
      target: LOWEST_RATED_TARGET,
    });
    const body = [
      h("label", {}, t("Play to"), field),
      !view.unrated && min < LOWEST_RATED_TARGET && h("p", { class: "note" }, tooShort),
    ];
    if (!(await ask(t("Change the target"), body, t("Change it"), goingOn))) return;
    /** @type {Action} */
    const action = { type: "change_target", target: field.valueAsNumber };
    // Only people elsewhere are told who asked.
    const askers = view.people.length > mine.length ? mine : mine.slice(0, 1);
    await asOneOf(
      session,
      askers,
      t("Who is asking?"),
      (seat) => propose(session, seat, action),
      goingOn,
    );
  };
  const stop = async () => {
    const note = h("p", {}, t("If every person playing agrees, the highest score wins."));
    const { stop_votes, stop_offer } = session.view;
    const undecided = mine.filter((seat) => !stop_votes.includes(seat));
    if (await ask(t("Stop here?"), [note], t("Stop"), goingOn))
      await agreeToStop(session, undecided, stop_offer);
  };
  // Only a pause that all have agreed to lasts into the time of whoever asked for it.
  const lasting = mine.length === view.people.length;
  const pause = () =>
    propose(session, session.asked[0] ?? mine[0], { type: "pause", paused: !view.paused, lasting });
  const last = latestTurn(session);
  const timed = view.options.turn_seconds !== null || view.seconds_left !== null || view.paused;
  return [
    last !== undefined && item(t("Take back the last turn"), () => takeBack(last)),
    !view.meet && item(t("Change the target…"), retarget),
    !view.meet && timed && item(view.paused ? t("Restart the clock") : t("Pause the clock"), pause),
    !view.claim && item(t("Stop here…"), stop),
    item(t("Resign…"), () => resign(session)),
  ];
}

/**
 * What is left while someone has a stand-in, which agrees to nothing.
 * @param {Session} session
 */
function withoutEveryone(session) {
  const { view, mine, absent, name } = session;
  const names = listed(absent.map(name));
  const why = t(
    "A stand-in can't agree for {names} to stop, take back or change anything. Play to the end, or set the game aside with no winner.",
    { names },
  );
  return [
    h("p", { class: "note" }, worded(why)),
    !(view.aside || view.meet) &&
      item(t("Set the game aside"), () => propose(session, mine[0], { type: "set_aside" })),
    item(t("Resign…"), () => resign(session)),
  ];
}

/**
 * The seat at this screen that played most recently.
 * @param {Session} session
 */
function latestTurn({ view, mine }) {
  const seats = view.seats.length;
  const latest = view.phase === "tile_step" ? view.turn - 1 : view.turn;
  const ago = (/** @type {number} */ seat) => (latest - seat + 2 * seats) % seats;
  const able = mine.filter((seat) => view.may_take_back.includes(seat));
  return able.sort((one, other) => ago(one) - ago(other)).at(0);
}

/** @param {Session} session */
async function resign(session) {
  const { view, mine, name } = session;
  const who = h(
    "select",
    {},
    ...mine.map((seat) => h("option", { value: seat, selected: seat === view.turn }, name(seat))),
  );
  const body = [
    h("p", {}, t("A player who resigns leaves the game and can't win. This can't be undone.")),
    mine.length > 1 && h("label", {}, t("Who resigns?"), who),
  ];
  if (await ask(t("Resign?"), body, t("Resign"), () => !session.view.finished))
    await session.act(Number(who.value), { type: "resign" });
}

/** @param {Session} session */
function moderation(session) {
  const open = async () => (await import("../seldom/moderation.js")).moderate(session);
  const { options, meet } = session.view;
  const forChildren = meet ? t("Remove someone…") : t("Let in or remove someone…");
  const label = options.child_safe ? forChildren : t("Mute or remove someone…");
  return session.guests.length > 0 && item(label, open);
}

/** @param {Session} session */
function hosting(session) {
  const { view } = session;
  if (view.finished) return [];
  /** @param {string} label @param {boolean} checked @param {(allow: boolean) => Action} action */
  const option = (label, checked, action) => {
    const box = h("input", { type: "checkbox", checked });
    box.addEventListener("change", async () => {
      const before = session.view;
      await attempt(() => propose(session, "host", action(box.checked)));
      // The others have yet to agree, or it was refused: either way the box would mislead.
      if (session.view.options === before.options) menu.close();
    });
    return h("label", { class: "check" }, box, label);
  };
  const chat =
    !view.options.child_safe &&
    option(t("Chat"), view.options.chat, (allow) => ({ type: "allow_chat", allow }));
  if (session.absent.length) return [chat];
  return [
    chat,
    option(t("Suggest swaps"), view.options.suggestions, (allow) => ({
      type: "allow_suggestions",
      allow,
    })),
    ...view.seats.map(({ id, name, computer, hints }, seat) => {
      const label = name
        ? t("Hints for {name}", { name: session.name(seat) })
        : t("Hints for seat {number}", { number: seat + 1 });
      return (
        !computer && option(label, hints, (allow) => ({ type: "allow_hints", seat_id: id, allow }))
      );
    }),
  ];
}

/** @param {Session} session */
function links(session) {
  const { id, view, held, hostToken } = session;
  const { child_safe } = view.options;
  // A child's link must not get out, and a meet's tokens open more than this table.
  const movable = !view.meet && (hostToken || (held.length && !child_safe));
  const tokens = movable ? session.tokens : [];
  /** @param {string} title @param {string} note @param {string} path */
  const share = (title, note, path) =>
    item(`${title}…`, () => ask(title, [h("p", {}, note), shareBox(path, t("The link"))]));
  const move = t("Move to another device");
  const record = { class: "button", href: `/api/tables/${id}/record`, download: true };
  const [save, television] = [t("Save the game record"), t("Show on a television")];
  const saveRecord = async () => (await import("../seldom/record.js")).saveRecord(session);
  return [
    !child_safe &&
      share(t("Invite someone to watch"), t("Anyone with this link can watch."), `/t/${id}`),
    tokens.some(isByProfile)
      ? item(`${move}…`, async () => {
          const { showShortCode } = await import("../../profile/codes.js");
          await showShortCode(`/t/${id}`);
        })
      : tokens.length > 0 &&
        share(
          move,
          t("Keep this link to yourself: whoever opens it plays as you."),
          privatePath(id, tokens),
        ),
    child_safe
      ? !!hostToken && h("a", { class: "button", href: `/t/${id}/tv` }, television)
      : share(
          television,
          t("The board and scores, large. Open it on the big screen."),
          `/t/${id}/tv`,
        ),
    view.phase !== null && (child_safe ? item(save, saveRecord) : h("a", record, save)),
    h("a", { class: "button", href: "/rules" }, t("How to play")),
  ];
}
