/** A list on the wall, as large as it can be, whose pages turn by themselves. */

import { $, onPress, patch, set } from "../../lib/dom.js";
import { t } from "../../lib/messages.js";
import { arrange } from "./fitting.js";

/** @import { Slides } from "./subjects.js" */

const PAGE_MS = 8000;
/** As shares of the screen's height. The smallest can still be read from the back of a classroom. */
const [SMALLEST, LARGEST] = [0.03, 0.065];
const SMALLEST_PIXELS = 16;

export class Slideshow {
  #subject = "";
  /** @type {() => Slides | undefined} */
  #slides = () => undefined;
  #page = 0;
  #timer = 0;

  constructor() {
    const hold = $("hold");
    const isHeld = () => hold.getAttribute("aria-pressed") === "true";
    onPress(hold, () => set(hold, { "aria-pressed": String(!isHeld()) }));
    const restart = () => {
      clearInterval(this.#timer);
      this.#timer = setInterval(() => isHeld() || this.#turn(), PAGE_MS);
    };
    onPress($("next-page"), () => {
      this.#turn();
      restart();
    });
    restart();
    new ResizeObserver(() => this.#draw()).observe($("frame"));
  }

  /** @param {string} subject @param {() => Slides} slides made anew each time that they are drawn */
  show(subject, slides) {
    if (subject !== this.#subject) this.#page = 0;
    this.#subject = subject;
    this.#slides = slides;
    this.#draw();
  }

  #turn() {
    this.#page++;
    this.#draw();
  }

  #draw() {
    const slides = this.#slides();
    if (!slides) return;
    const { title, items, item } = slides;
    patch($("slide-title"), title);
    const scale = Math.min(innerHeight, innerWidth * 0.75);
    const sizes = {
      smallest: Math.max(SMALLEST_PIXELS, scale * SMALLEST),
      largest: scale * LARGEST,
    };
    const frame = $("frame").getBoundingClientRect();
    const { size, columns, rows, perPage, pages } = arrange(items.length, frame, item, sizes);
    if (this.#page >= pages) this.#page = 0;
    const first = this.#page * perPage;
    const slide = patch($("slide"), ...items.slice(first, first + perPage));
    slide.dataset.subject = this.#subject;
    const layout = { size: `${size}px`, columns, rows, height: `${item.height}em` };
    for (const [name, value] of Object.entries(layout))
      slide.style.setProperty(`--${name}`, String(value));
    $("pager").hidden = pages === 1;
    patch($("page-number"), t("Page {number} of {pages}", { number: this.#page + 1, pages }));
  }
}
