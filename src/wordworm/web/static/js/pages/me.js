/** Your profile: its ways back, its devices and its data. */

import { manageNotices } from "../install/notices.js";
import { get, post, remove } from "../lib/api.js";
import { config } from "../lib/config.js";
import { ask } from "../lib/dialogs.js";
import { $, button, fill, h, onPress } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { attempt } from "../lib/notices.js";
import { leaveFor } from "../lib/pending.js";
import { dated } from "../lib/text.js";
import { manageBlocks } from "../opponents/blocks.js";
import { showRecoveryCode, showShortCode } from "../profile/codes.js";
import { offerSwitch, offerWaysIn } from "../profile/entering.js";
import { offerPasskeys } from "../profile/passkeys.js";
import { forgetMe } from "../stored/memory.js";

/** @import { Device, Profile } from "../game/protocol.js" */

async function refresh() {
  /** @type {Profile} */
  const { devices, device, others } = await get("/api/me");
  offerSwitch(others);
  fill($("devices"), ...devices.map((one) => deviceRow(one, one.id === device, devices.length)));
}

/** @param {Device} device @param {boolean} here @param {number} count of all the devices */
function deviceRow({ id, label, seen_at }, here, count) {
  const signOut = async () => {
    const last = t(
      "This is your only device. You will need a recovery code or a passkey to come back.",
    );
    const note = count > 1 ? t("It will need a new code to come back.") : last;
    const question = here ? t("Sign out this device?") : t("Sign out {device}?", { device: label });
    if (!(await ask(question, [h("p", {}, note)], t("Sign out")))) return;
    await remove(`/api/me/devices/${id}`);
    await (here ? leave() : refresh());
  };
  const when = here ? t("This device") : t("Last used {date}", { date: dated(seen_at) });
  return h(
    "li",
    { class: "headline" },
    h("span", { class: "two-lines" }, label, h("span", { class: "note" }, when)),
    button(t("Sign out…"), () => attempt(signOut), { class: "quiet" }),
  );
}

function leave() {
  forgetMe();
  return leaveFor("/");
}

async function rename() {
  const { me, longestName } = config;
  const field = h("input", {
    value: me?.name,
    required: true,
    maxlength: longestName,
    dir: "auto",
  });
  const note = h("p", { class: "note" }, t("Games that have begun keep the name that they have."));
  const body = [h("label", {}, t("Your name"), field), note];
  if (!(await ask(t("Change your name"), body, t("Change it")))) return;
  await post("/api/me/name", { name: field.value });
  location.reload();
}

async function erase() {
  const lost = t("Your rating, streak and list of games go for good, on every device.");
  const kept = t(
    "Unfinished games are resigned. Other players keep their games, without your name.",
  );
  const body = [h("p", {}, lost), h("p", {}, kept)];
  if (!(await ask(t("Erase your profile?"), body, t("Erase it")))) return;
  await remove("/api/me");
  await leave();
}

addEventListener("hashchange", () => location.reload());
offerWaysIn();
offerPasskeys();
if (config.me) {
  onPress($("add-device"), () => attempt(() => showShortCode().then(refresh)));
  onPress($("recovery"), () => attempt(showRecoveryCode));
  onPress($("rename"), () => attempt(rename));
  onPress($("erase"), () => attempt(erase));
  manageNotices();
  manageBlocks();
  attempt(refresh);
}
