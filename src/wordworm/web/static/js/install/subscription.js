/** This browser's subscription to notices, which all the people who use it share. */

import { get, post, Refusal, remove } from "../lib/api.js";
import { config } from "../lib/config.js";
import { t } from "../lib/messages.js";
import { wipe, write } from "../stored/local.js";
import { endpointKey, register } from "./register.js";

/** @import { NoticeSettings } from "../game/protocol.js" */

const PATH = "/api/me/notices";
const PATIENCE_MS = 20_000;
const HINDRANCES = {
  http: t(
    "Browsers allow notices only over HTTPS, and this server is reached by plain HTTP. Its host can change that.",
  ),
  homeScreen: t(
    "On an iPhone or iPad, notices work only from the Home Screen, with iOS 16.4 or later. Tap Share, then Add to Home Screen, and turn them on in there. If it doesn't know you, give it a code from Use another device.",
  ),
  browser: t("This browser can't show notices. In a private window, few can."),
  denied: t(
    "Notifications from this site are blocked. Allow them in the settings of this browser or device, and come back.",
  ),
};

/** Where this browser notes that this person wants no offer of notices. */
export const declinedKey = () => `of.${config.me?.id}.no-notices`;

/** Why notices can't be turned on here, or null. */
export function hindrance() {
  if (!isSecureContext) return HINDRANCES.http;
  if (navigator.serviceWorker && "PushManager" in window && "Notification" in window)
    return Notification.permission === "denied" ? HINDRANCES.denied : null;
  const inIosBrowser = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints;
  return inIosBrowser ? HINDRANCES.homeScreen : HINDRANCES.browser;
}

/** The browser's own, if it has one. */
export async function subscription() {
  const registration = await navigator.serviceWorker.getRegistration().catch(() => null);
  return (await registration?.pushManager.getSubscription().catch(() => null)) ?? null;
}

/** Whether the server sends this person's notices to where the browser now takes them. */
export async function areOn() {
  const own = await subscription();
  return !!own && own.endpoint === (await settings()).endpoint;
}

/** Call it straight from a tap, or Safari won't ask. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Refusal("not_allowed", hindrance() ?? t("Notices stay off until you allow them."));
  await subscribe();
}

export async function subscribe() {
  const made = await inTime(subscriptionFor(await settings()));
  const { endpoint, options } = made;
  const key = base64url(options.applicationServerKey);
  const [p256dh, auth] = [made.getKey("p256dh"), made.getKey("auth")].map(base64url);
  await post(PATH, { endpoint, p256dh, auth, key });
  write(endpointKey(), endpoint);
}

export async function turnOff() {
  await remove(PATH);
  wipe(endpointKey());
  write(declinedKey(), true);
  const [own, { others }] = [await subscription(), await settings()];
  if (own && !others.includes(own.endpoint)) await own.unsubscribe().catch(() => {});
}

/** @returns {Promise<NoticeSettings>} */
function settings() {
  return get(PATH);
}

/**
 * One that the server has for nobody here may be dead, or for a key that is gone. So it is replaced.
 * @param {NoticeSettings} settings
 */
async function subscriptionFor({ key, endpoint, others }) {
  const old = await subscription();
  if (old && [endpoint, ...others].includes(old.endpoint)) return old;
  await old?.unsubscribe();
  await register();
  const { pushManager } = await navigator.serviceWorker.ready;
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/**
 * A browser that has no push service may fail, or may never answer.
 * @param {Promise<PushSubscription>} making
 */
async function inTime(making) {
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const made = await Promise.race([making.catch(() => null), late]);
  if (made) return made;
  throw new Refusal(
    "no_service",
    t("This browser can't reach its push service, or has it turned off."),
  );
}

/** @param {ArrayBuffer | null} bytes */
function base64url(bytes) {
  const plain = btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))));
  return plain.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
