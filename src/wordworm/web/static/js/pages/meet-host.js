/** The host's page, put together. */

import { config } from "../lib/config.js";
import { closeOvertaken } from "../lib/dialogs.js";
import { $, dotted, fill, onPress, patch, set } from "../lib/dom.js";
import { t, tn } from "../lib/messages.js";
import { attempt } from "../lib/notices.js";
import { Host } from "../meet/host/host.js";
import { People } from "../meet/host/people.js";
import { WordsReport } from "../meet/host/report.js";
import { offerSettings } from "../meet/host/settings.js";
import { Tables } from "../meet/host/tables.js";
import { offerUpkeep } from "../meet/host/upkeep.js";
import { forget, hostToken, keep, keyInLink, withKey } from "../meet/keys.js";
import { summaryOf } from "../meet/settings-form.js";
import { showStandings } from "../meet/standings.js";
import { isSaved } from "../stored/local.js";

/** @import { Overview } from "../game/protocol.js" */

const { meet } = config;

/** @param {string} token */
function run(token) {
  const host = new Host(meet, token, {
    banner: $("offline"),
    render,
    shutOut({ code, message }) {
      if (code === "no_such_meet") forget(meet);
      else if (hostToken(meet) && hostToken(meet) !== token) return location.reload();
      turnAway(code === "no_such_meet" ? message : undefined);
    },
  });
  const parts = [new Tables(host), new People(host), new WordsReport(host)];
  let accepted = false;

  function render() {
    const { name, screen_token, standings } = host.overview;
    // Any of the meet's tokens opens the overview, and only the host's is told the projector's.
    // Another tab may also have been told to forget the meet.
    if (!screen_token || (accepted && !hostToken(meet))) {
      host.poll.stop();
      return turnAway();
    }
    accepted = true;
    keep(meet, { name, host: token, screen: screen_token });
    if (!isSaved("meets"))
      set($("projector"), { href: withKey(`/m/${meet}/projector`, screen_token) });
    $("running").hidden = false;
    showHeading(host.overview);
    for (const part of parts) part.render();
    showStandings(standings);
    closeOvertaken();
  }

  onPress($("save-standings"), () => attempt(() => host.download("standings.csv")));
  offerSettings(host);
  offerUpkeep(host);
}

/** @param {Overview} overview */
function showHeading({ name, code, week, words, settings, entrants }) {
  patch($("meet-title"), name);
  patch($("code"), code);
  const facts = [
    week > 1 && t("Week {number}", { number: week }),
    ...summaryOf(settings),
    words.length && tn("{count} word this week", "{count} words this week", words.length),
  ];
  patch($("meet-summary"), ...dotted(facts));
  $("projector").classList.toggle("primary", entrants.filter(({ away }) => !away).length < 2);
}

/** @param {string} [why] */
function turnAway(why) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  $("running").hidden = true;
  $("shut-out").hidden = false;
  if (why) fill($("shut-out-reason"), why);
}

const token = keyInLink() ?? hostToken(meet);
if (token) run(token);
else turnAway();
