/** At a meet's table: the round's time, the way back, and on to the next table when it is dealt. */

import { get } from "../../lib/api.js";
import { $, button, dotted, h, patch, refill } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { attempt } from "../../lib/notices.js";
import { homeIn, keysOf } from "../../meet/keys.js";
import { offerToLeave } from "../../meet/leaving.js";
import { Poll } from "../../meet/poll.js";
import { meetPath } from "../../meet/requests.js";
import { RoundClock, roundName } from "../../meet/round-clock.js";
import { askForPlace, goToSeat, summonsIn } from "../../meet/summons.js";

/** @import { Overview, OwnPlace, RoundView } from "../../game/protocol.js" */
/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function followMeet(session) {
  const { meet } = session.view;
  if (!meet) return;
  const { host, entrant, table } = keysOf(meet);
  // A host who also plays may be looking in on another table.
  if (host && !(entrant && session.held.length)) followAsHost(meet, host, session.id);
  else if (entrant) followAsEntrant(meet, session.id, table === session.id);
}

/** What the panel says of the meet. */
class Strip {
  #way = h("div", { class: "row" });
  #facts = h("p", { id: "meet-facts", class: "note" });
  /** @type {(string | false)[]} */
  #known = [];
  #clock = new RoundClock((reading) => patch(this.#facts, ...dotted([...this.#known, reading])));

  constructor() {
    $("answers").after(h("div", { id: "meet", class: "answers" }, this.#way, this.#facts));
  }

  /**
   * @param {RoundView | null} round
   * @param {number | undefined} table its number, if it is of that round
   * @param {Element[]} way
   */
  show(round, table, ...way) {
    this.#known =
      round && table ? [roundName(round.number), t("Table {number}", { number: table })] : [];
    this.#clock.set(table ? round : null);
    refill(this.#way, ...way);
    this.#way.hidden = !way.length;
  }
}

/** @param {string} meet @param {string} token @param {string} table */
function followAsHost(meet, token, table) {
  const strip = new Strip();
  const back = () => h("a", { class: "button", href: homeIn(meet) }, t("All tables"));
  new Poll(() => get(meetPath(meet), token), {
    show: (/** @type {Overview} */ { round, tables }) =>
      strip.show(round, tables.find(({ id }) => id === table)?.number, back()),
  });
}

/**
 * @param {string} meet
 * @param {string} table
 * @param {boolean} sent whether the meet sent them here, and they are not just looking
 */
function followAsEntrant(meet, table, sent) {
  const strip = new Strip();
  const toMeet = () => location.replace(`/m/${meet}`);
  const leave = button(t("Leave for now…"), () =>
    attempt(async () => (await offerToLeave(meet)) && toMeet()),
  );
  $("words")
    .closest(".more")
    ?.append(h("p", {}, leave));

  /** @param {OwnPlace} place */
  function show(place) {
    const [wanted, here] = [summonsIn(place), place.seat?.table === table ? place.seat : null];
    if (wanted && !here) {
      poll.stop();
      return goToSeat(meet, wanted);
    }
    if (sent && (!here || place.away)) return toMeet();
    const onward = [
      h(
        "a",
        { class: "button primary", href: `/m/${meet}` },
        place.hunts ? t("Word hunts and standings") : t("Standings"),
      ),
      h("span", { class: "note" }, t("Your next game will open by itself.")),
    ];
    strip.show(place.round, here?.number, ...(wanted ? [] : onward));
  }

  const poll = new Poll(() => askForPlace(meet), { show, shutOut: toMeet });
}
