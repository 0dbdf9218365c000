/** A meet as its host's page knows it, and the orders that the page sends. */

import { get, getFile, post, remove } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { Poll } from "../poll.js";
import { meetPath } from "../requests.js";

/** @import { Refusal } from "../../lib/api.js" */
/** @import { Overview } from "../../game/protocol.js" */

const DOWNLOAD_MS = 60_000;

export class Host {
  /** Unset until the first `render`. */
  overview = /** @type {Overview} */ (/** @type {unknown} */ (undefined));

  /**
   * @param {string} meet
   * @param {string} token
   * @param {{ render: () => void, shutOut: (refusal: Refusal) => void, banner: HTMLElement }} page
   */
  constructor(meet, token, { render, ...hooks }) {
    this.meet = meet;
    this.token = token;
    /** @type {Poll<Overview>} */
    this.poll = new Poll(() => this.get(""), {
      ...hooks,
      show: (overview) => {
        this.overview = overview;
        render();
      },
    });
  }

  /** @param {string} route */
  get(route) {
    return get(meetPath(this.meet, route), this.token);
  }

  /** Resolves once the page shows what came of it. @param {string} route */
  post(route, body = {}) {
    return this.#shown(post(meetPath(this.meet, route), body, this.token));
  }

  /** @param {string} route */
  remove(route) {
    return this.#shown(remove(meetPath(this.meet, route), this.token));
  }

  /** A plain link can't carry the token. @param {string} file */
  async download(file) {
    const href = URL.createObjectURL(await getFile(meetPath(this.meet, `/${file}`), this.token));
    h("a", { href, download: `${this.overview.name} ${file}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }

  /** A refusal too may mean that the page is behind. @param {Promise<any>} change */
  #shown(change) {
    return change.finally(() => this.poll.refresh());
  }
}
