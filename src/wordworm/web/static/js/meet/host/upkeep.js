/** What outlasts a lesson: ways in, the host's own way back, the next week, and the end. */

import { remove } from "../../lib/api.js";
import { ask } from "../../lib/dialogs.js";
import { $, h, onPress } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { attempt } from "../../lib/notices.js";
import { publicLink, shareBox } from "../../lib/sharing.js";
import { isolated } from "../../lib/text.js";
import { allTokens, dropTokens } from "../../stored/tokens.js";
import { forget, withKey } from "../keys.js";
import { meetPath } from "../requests.js";
import { wordListFor } from "../settings-form.js";
import { chosenIn } from "./settings.js";

/** @import { Host } from "./host.js" */

/** @param {Host} host */
export function offerUpkeep(host) {
  const deeds = {
    invite,
    "private-link": showPrivateLink,
    "next-week": beginWeek,
    forget: forgetHere,
    delete: deleteMeet,
  };
  for (const [id, deed] of Object.entries(deeds)) onPress($(id), () => attempt(() => deed(host)));
}

/** @param {Host} host */
function invite({ meet, overview: { code, screen_token } }) {
  const how = t("People go to {address} and type {code}, or open this link.", {
    address: publicLink("/join"),
    code: code ?? "",
  });
  const forScreen = shareBox(
    withKey(`/m/${meet}/projector`, screen_token ?? ""),
    t("The projector's link"),
  );
  return ask(t("Ways in"), [
    h("p", {}, how),
    shareBox(`/m/${meet}`, t("The link to join")),
    h(
      "details",
      { class: "card" },
      h("summary", {}, t("Is the projector on another computer?")),
      h(
        "div",
        { class: "stack tight" },
        h("p", {}, t("This link shows names and scores, and can change nothing.")),
        forScreen,
      ),
    ),
  ]);
}

/** @param {Host} host */
async function showPrivateLink({ meet, token }) {
  const warning = t(
    "Whoever has this link is the host. Make sure that this screen is not on the projector.",
  );
  if (!(await ask(t("Your private link"), [h("p", {}, warning)], t("Show it")))) return;
  await ask(t("Your private link"), [
    h(
      "p",
      {},
      t(
        "Send it to yourself, or scan it with your phone. It works until you delete the class or club.",
      ),
    ),
    shareBox(withKey(`/m/${meet}/host`, token), t("Your private link")),
  ]);
}

/** @param {Host} host */
async function beginWeek(host) {
  const week = host.overview.week + 1;
  const list = wordListFor(() => chosenIn(host.overview), host.overview.words);
  const carried = h("input", { type: "checkbox" });
  const body = [
    h(
      "p",
      {},
      t(
        "The people and the code stay. Games in play end and the report starts afresh, so download first what you want to keep.",
      ),
    ),
    list.element,
    h("label", { class: "check" }, carried, t("Carry the standings over")),
  ];
  if (!(await ask(t("Begin week {number}?", { number: week }), body, t("Begin")))) return;
  const words = await list.words();
  await host.post("/weeks", { week, keep_standings: carried.checked });
  await host.post("/settings", { words });
}

/** @param {Host} host */
async function forgetHere(host) {
  const cost = t(
    "Do this on a shared computer. Only your private link can make you the host again.",
  );
  if (await ask(t("Forget it on this device?"), [h("p", {}, cost)], t("Forget it"))) leave(host);
}

/** @param {Host} host */
async function deleteMeet(host) {
  const cost = t(
    "Its names, games, standings and report are deleted for everyone. This can't be undone.",
  );
  const title = t("Delete {name}?", { name: isolated(host.overview.name) });
  if (!(await ask(title, [h("p", {}, cost)], t("Delete for good")))) return;
  await remove(meetPath(host.meet), host.token);
  leave(host);
}

/** The host's token is also kept with each table that was watched from here. @param {Host} host */
function leave({ meet, token, poll }) {
  poll.stop();
  forget(meet);
  const watched = Object.entries(allTokens()).filter(([, tokens]) => tokens.includes(token));
  dropTokens(watched.map(([table]) => table));
  location.replace("/meets");
}
