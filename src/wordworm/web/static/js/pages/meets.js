/** Class or club: join one by its code, go back to one, or host a new one. */

import { post, randomId } from "../lib/api.js";
import { $, dotted, onSubmit, patch } from "../lib/dom.js";
import { offerLanguages } from "../lib/languages.js";
import { t } from "../lib/messages.js";
import { attempt } from "../lib/notices.js";
import { leaveFor } from "../lib/pending.js";
import { takeCodes } from "../meet/code-form.js";
import { keep, withKey } from "../meet/keys.js";
import { listMyMeets } from "../meet/my-meets.js";
import { SettingsForm, summaryOf, USUAL_BONUS } from "../meet/settings-form.js";
import { isSaved } from "../stored/local.js";

const KINDS = {
  class: {
    name: t("Our class"),
    choices: { pairing: "random", round_seconds: 900, turn_seconds: null, hints: true, safe: true },
  },
  club: {
    name: t("Our club"),
    choices: {
      pairing: "swiss",
      round_seconds: 1800,
      turn_seconds: 120,
      hints: false,
      safe: false,
    },
  },
};

const form = new SettingsForm();
const kind = () => KINDS[new FormData(form.element).get("kind") === "club" ? "club" : "class"];
/** It makes a second try at the same plan harmless, if the first answer was lost. */
let attempted = { plan: "", secret: "" };

function chooseKind() {
  form.choose(kind().choices);
  $("meet-name", HTMLInputElement).placeholder = kind().name;
}

function summarise() {
  patch($("summary"), ...dotted(summaryOf(form.choices)));
}

async function create() {
  const plan = await form.plan();
  plan.name ||= kind().name;
  if (JSON.stringify(plan) !== attempted.plan)
    attempted = { plan: JSON.stringify(plan), secret: randomId() };
  const { id, host_token } = await post("/api/meets", { ...plan, secret: attempted.secret });
  attempted.plan = "";
  keep(id, { name: plan.name, host: host_token });
  // The address bar may be on the projector already, so it carries the token only if it must.
  await leaveFor(isSaved("meets") ? `/m/${id}/host` : withKey(`/m/${id}/host`, host_token));
}

takeCodes();
offerLanguages($("table-language", HTMLSelectElement));
form.choose({ bonus: USUAL_BONUS });
chooseKind();
form.showWords([]);
summarise();
form.element.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "kind") chooseKind();
  summarise();
});
onSubmit(form.element, () => attempt(create));
addEventListener("pageshow", () => {
  summarise();
  listMyMeets($("my-meets"));
});
