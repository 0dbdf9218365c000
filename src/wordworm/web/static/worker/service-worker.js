// The service worker shows notices, and the offline page where a page can't be fetched.
// It keeps nothing else, so an upgraded server's code is always the code that runs.

/**
 * A repeat has the same `id`, and all that one table says to one person has the same `tag`.
 * @typedef {{ title: string, body: string, id: string, tag: string, page: string, link: string,
 *   lang: string, waiting: number }} Notice
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OFFLINE_PAGE = "/offline";
const PROXY_WITHOUT_SERVER = [502, 504];
/** A browser that can be told this doesn't even wake the worker for other requests. */
const ROUTES = [
  { condition: { requestMode: "navigate" }, source: "fetch-event" },
  { condition: { urlPattern: "/*\\?offline" }, source: "fetch-event" },
  { condition: { urlPattern: "/*" }, source: "network" },
];

worker.addEventListener("install", (event) => event.waitUntil(install(event)));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (OFFLINE.parts.includes(pathname + search)) event.respondWith(kept(request));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/"))
    event.respondWith(pageFor(request));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});

/** @param {ExtendableEvent & { addRoutes?: (routes: object[]) => Promise<void> }} event */
async function install(event) {
  event.addRoutes?.(ROUTES).catch(() => {});
  const cache = await caches.open(OFFLINE.digest);
  await cache.addAll([OFFLINE_PAGE, ...OFFLINE.parts]);
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== OFFLINE.digest) await caches.delete(name);
}

/** @param {Request} request */
async function pageFor(request) {
  const response = await fetch(request).catch(() => undefined);
  if (response && !PROXY_WITHOUT_SERVER.includes(response.status)) return response;
  return (await caches.match(OFFLINE_PAGE, { ignoreVary: true })) ?? response ?? Response.error();
}

/** @param {Request} request */
async function kept(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * Safari ends a subscription whose notices aren't shown, so even a needless one is, for a moment.
 * @param {Notice} notice
 */
async function show(notice) {
  const { registration } = worker;
  const { title, body, id, tag, lang, page, waiting } = notice;
  const earlier = await registration.getNotifications({ tag });
  const repeated = earlier.some(({ data }) => data.id === id);
  const inView = (await windowsAt(page)).some(({ focused }) => focused);
  const silent = repeated || inView;
  const pictures = { icon: "/static/icons/any-192.png", badge: "/static/icons/silhouette-96.png" };
  const options = { body, tag, lang, data: notice, silent, renotify: !silent, ...pictures };
  await registration.showNotification(title, options);
  // Oldest first. Safari leaves the earlier ones of a tag, which other browsers replace.
  const shown = await registration.getNotifications({ tag });
  for (const needless of inView ? shown : shown.slice(0, -1)) needless.close();
  await navigator.setAppBadge?.(waiting).catch(() => {});
}

/** @param {Notice} notice */
async function goTo({ page, link }) {
  const [open] = await windowsAt(page);
  if (!open) return worker.clients.openWindow(link);
  await open.focus();
  // It may be showing someone else's seat. A window older than the worker can't be sent on.
  return open.navigate(link).catch(() => null);
}

/** @param {string} page */
async function windowsAt(page) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter(({ url }) => new URL(url).pathname === page);
}
