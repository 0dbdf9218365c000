/** The projector's view. It reads with a token that can change nothing, and shows no token at all. */

import { get, post } from "../lib/api.js";
import { config } from "../lib/config.js";
import { closeOvertaken } from "../lib/dialogs.js";
import { $, fill, onPress, patch, set } from "../lib/dom.js";
import { attempt } from "../lib/notices.js";
import { oneAtATime } from "../lib/pending.js";
import { publicLink, unreachableNote } from "../lib/sharing.js";
import { hostToken, keep, keyInLink, keysOf } from "../meet/keys.js";
import { showOrders } from "../meet/orders.js";
import { Poll } from "../meet/poll.js";
import { Slideshow } from "../meet/projector/slideshow.js";
import { SUBJECTS, subjectsOf } from "../meet/projector/subjects.js";
import { meetPath } from "../meet/requests.js";
import { clockIn } from "../meet/round-clock.js";

/** @import { Overview } from "../game/protocol.js" */

const { meet } = config;
const token = keyInLink() ?? keysOf(meet).screen;
const clock = clockIn($("round-clock"));
const slideshow = new Slideshow();
const switches = [...$("subjects").querySelectorAll("button")];
const picture = $("qr", HTMLImageElement);
/** @type {Overview} */
let overview;
/** A subject that was asked for stays until the meet moves on. */
let asked = { subject: "", insteadOf: "" };

const poll = new Poll(() => get(meetPath(meet), token), {
  banner: $("offline"),
  show(/** @type {Overview} */ latest) {
    overview = latest;
    if (!overview.code) return turnAway();
    if (keysOf(meet).screen !== token) keep(meet, { screen: token });
    render();
  },
  shutOut: ({ code, message }) => turnAway(code === "no_such_meet" ? message : undefined),
});

function render() {
  $("wall").hidden = false;
  patch($("meet-title"), overview.name);
  showWayIn();
  clock.set(overview.round);
  // A teacher whose own screen is on the wall can run the lesson without leaving it.
  if (hostToken(meet)) showOrders($("orders"), () => overview, order);
  else fill($("orders"));
  showSubject();
  closeOvertaken();
}

function showWayIn() {
  const { code, locked, round } = overview;
  const ems = [...(code ?? "")].reduce(
    (sum, letter) => sum + ("MW".includes(letter) ? 1.05 : 0.78),
    0,
  );
  patch($("code"), code).style.setProperty("--ems", String(ems));
  set($("way-in"), { hidden: locked }).classList.toggle("aside", !!round);
  if (!picture.src) drawCode();
}

function showSubject() {
  const subjects = subjectsOf(overview);
  if (asked.insteadOf !== subjects[0] || !subjects.includes(asked.subject))
    asked = { subject: subjects[0], insteadOf: subjects[0] };
  const { subject } = asked;
  for (const control of switches) {
    const hidden = subjects.length === 1 || !subjects.includes(control.value);
    set(control, { hidden, "aria-pressed": String(control.value === subject) });
  }
  slideshow.show(subject, () => SUBJECTS[subject](overview));
}

/** @param {string} route */
function order(route, body = {}) {
  return post(meetPath(meet, route), body, hostToken(meet)).finally(() => poll.refresh());
}

const drawCode = oneAtATime(() =>
  attempt(async () => {
    picture.src = (await post("/api/qr", { link: publicLink(`/m/${meet}`) })).data_url;
  }),
);

/** @param {string} [why] */
function turnAway(why) {
  poll.stop();
  $("wall").hidden = true;
  $("shut-out").hidden = false;
  if (why) fill($("shut-out-reason"), why);
}

/** A screen that nobody touches would go dark. The browser lets go whenever the tab is hidden. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

for (const control of switches) {
  onPress(control, () => {
    asked.subject = control.value;
    showSubject();
  });
}
$("full-screen").hidden = !document.fullscreenEnabled;
onPress($("full-screen"), () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);

const address = publicLink("/join").replace(/^https?:\/\//, "");
fill($("address"), address).style.setProperty("--letters", String(address.length));
$("way-in").append(unreachableNote() ?? "");
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
