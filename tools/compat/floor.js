/** The oldest browsers that the game works in, and MDN's word on what they have. */

import { createRequire } from "node:module";

/** @import { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */

/** `old-browser.js` turns away what is older, and `docs/browser.md` names these. */
export const FLOOR = { safari: 15.4, safari_ios: 15.4, firefox: 115, chrome: 108 };

const OF_NOTICES = [
  "Notification",
  "NotificationEvent",
  "PushEvent",
  "PushManager",
  "PushMessageData",
  "PushSubscription",
  "PushSubscriptionOptions",
  "ServiceWorkerRegistration.getNotifications",
  "ServiceWorkerRegistration.pushManager",
  "ServiceWorkerRegistration.showNotification",
].map((name) => [
  `api.${name}`,
  "Where notices can't work, the page says why and leaves them off.",
]);

const OF_FULL_SCREEN = [
  "Document.exitFullscreen",
  "Document.fullscreenElement",
  "Document.fullscreenEnabled",
  "Element.requestFullscreen",
].map((name) => [`api.${name}`, "The projector's button is shown only where it exists."]);

/** What the floor lacks, and why the page is none the worse. */
export const HARMLESS = {
  ...Object.fromEntries(OF_NOTICES),
  "api.Navigator.setAppBadge": "It is called only where it exists.",
  "api.Navigator.wakeLock": "It is called only where it exists.",
  "api.WakeLock.request": "It is called only where it exists.",
  ...Object.fromEntries(OF_FULL_SCREEN),
  "api.Navigator.share": "Its button is shown only where it exists.",
  "css.properties.user-select": "The prefixed form is beside it.",
  "css.properties.cursor": "A touch screen has no cursor.",
  "css.properties.resize": "A box that can't be dragged taller still scrolls.",
  "css.properties.-webkit-tap-highlight-color": "Where it is missing, so is the highlight.",
  "html.global_attributes.autocapitalize": "It is only a wish, for keyboards on a screen.",
  "html.global_attributes.autocorrect": "It is only a wish, for keyboards on a screen.",
};

/** @type {CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {string} name a path in the data, such as `api.AbortSignal.timeout_static`
 * @returns {Identifier | undefined}
 */
export function feature(name) {
  return name.split(".").reduce((within, part) => within?.[part], /** @type {any} */ (data));
}

/**
 * The browsers of the floor that lack a feature.
 * @param {string} name
 */
export function lacking(name) {
  const support = feature(name)?.__compat?.support;
  const excused = Object.keys(HARMLESS).some((other) => `${name}.`.startsWith(`${other}.`));
  if (!support || excused) return [];
  return Object.entries(FLOOR)
    .filter(([browser, version]) => {
      const statements = [support[/** @type {keyof typeof FLOOR} */ (browser)] ?? []].flat();
      return !statements.some((statement) => holds(statement, version));
    })
    .map(([browser, version]) => `${browser} ${version}`);
}

/** @param {SimpleSupportStatement} statement @param {number} version */
function holds({ version_added, version_removed, prefix, flags, alternative_name }, version) {
  const number = (/** @type {unknown} */ text) => Number(String(text).replace("≤", ""));
  const plain = !prefix && !flags && !alternative_name;
  return plain && number(version_added) <= version && !(number(version_removed) <= version);
}
