/** Why a socket won't open though the server answers. A browser never tells, so the server is asked. */

import { post, Refusal } from "../lib/api.js";
import { t } from "../lib/messages.js";
import { sentences } from "../lib/text.js";

/** One failure may be a server that was just then restarting. */
const FAILURES_BEFORE_ASKING = 2;

export class Diagnosis {
  /** A sentence for the player to pass on to the host, or nothing. */
  cause = "";
  #path;
  #failures = 0;

  /** @param {string} path the socket's */
  constructor(path) {
    this.#path = path;
  }

  /** @param {WebSocket} socket one that has yet to open */
  watch(socket) {
    const failed = () => this.#failures++;
    socket.addEventListener("close", failed);
    socket.addEventListener("open", () => {
      socket.removeEventListener("close", failed);
      this.#forget();
    });
  }

  /** @param {boolean} down whether the server is out of reach, which explains everything */
  async consider(down) {
    if (down) this.#forget();
    if (this.cause || this.#failures < FAILURES_BEFORE_ASKING) return;
    // A post carries the page's origin, as a socket does, and so is refused for the same reason.
    const refusal = await post(this.#path, {}).catch((error) => error);
    if (refusal instanceof Refusal && !refusal.passing && this.#failures > 0) {
      const trouble = t("The server answers, but this table can't connect.");
      this.cause = sentences(trouble, refusal.message);
    }
  }

  #forget() {
    this.#failures = 0;
    this.cause = "";
  }
}
