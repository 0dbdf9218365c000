/** The connection to one table: a socket that comes back by itself, and actions that are never lost. */

import { get, post, Refusal, randomId } from "../lib/api.js";
import { t } from "../lib/messages.js";
import { sleep } from "../lib/motion.js";
import { sentences } from "../lib/text.js";
import { Diagnosis } from "./diagnosis.js";

/** @import { Action, Message } from "../game/types.js" */
/** @import { NotSaved, Saved } from "../game/protocol.js" */

const PING_MS = 20_000;
const PONG_MS = 8000;
/** A phone that has changed networks has a dead socket, and a post will get through. */
const ANSWER_MS = 4000;
const LONGEST_WAIT_MS = 4000;
/**
 * Firefox holds back a socket that has failed, for up to a minute, so it tries none until HTTP works.
 * Others knock only after a failure, which spares a restarted server half of its connections.
 */
const KNOCKS_FIRST = navigator.userAgent.includes("Firefox/");

const OFFLINE = t("You are offline. Every move so far is saved; reconnecting…");

/**
 * Spread out, so that a restarted server isn't met by everyone at once.
 * @param {number} tries
 */
function backOff(tries) {
  return Math.min(LONGEST_WAIT_MS, 250 * 2 ** tries) * (0.75 + Math.random() / 2);
}

export class Connection {
  #path;
  #hooks;
  #diagnosis;
  /** @type {WebSocket | null} */
  #socket = null;
  #tries = 0;
  #timer = 0;
  /**
   * Who awaits the answer to each action on the socket. They get null if the socket goes first.
   * @type {Map<string, (answer: Saved | NotSaved | null) => void>}
   */
  #unanswered = new Map();

  /**
   * @param {string} table
   * @param {object} hooks
   * @param {() => string[]} hooks.tokens
   * @param {(message: Message) => void} hooks.receive
   * @param {(trouble: string | null) => void} hooks.report null once the line is good
   * @param {() => Promise<void>} hooks.shutOut the table is private or gone, unless this rejects
   */
  constructor(table, hooks) {
    this.#path = `/api/tables/${table}`;
    this.#hooks = hooks;
    this.#diagnosis = new Diagnosis(`${this.#path}/socket`);
    this.connect();
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#ping());
    document.addEventListener("visibilitychange", () => document.hidden || this.#ping());
  }

  /** Also the way to say hello with new tokens. */
  connect() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.#path}/socket`);
    this.#socket = socket;
    this.#diagnosis.watch(socket);
    this.#after(PONG_MS, () => this.#lost());
    socket.onopen = () => socket.send(JSON.stringify({ tokens: this.#hooks.tokens() }));
    socket.onclose = ({ code, reason }) => {
      if (socket !== this.#socket) return;
      if (code === 4403 || code === 4404) this.#shutOut(reason);
      else this.#lost(code >= 4000 ? reason : "");
    };
    socket.onmessage = ({ data }) => {
      if (socket !== this.#socket) return;
      this.#tries = 0;
      this.#hooks.report(null);
      this.#hear(JSON.parse(data));
      if (this.#unanswered.size > 0) this.#after(ANSWER_MS, () => this.#lost());
      else this.#after(PING_MS, () => this.#ping());
    };
  }

  /**
   * Sent by socket, and then by post under the same id until the server answers. It acts once.
   * @param {string | undefined} token
   * @param {Action} action
   * @param {number} [version]
   * @returns {Promise<{ version: number }>}
   */
  async act(token, action, version) {
    const act = { id: randomId(), version, action };
    const answer = token ? await this.#ask({ ...act, token }) : null;
    if (answer?.type === "saved") return answer;
    const refusal = answer && new Refusal(answer.code, answer.message);
    if (refusal && !refusal.passing) throw refusal;
    return this.insist("actions", act, token);
  }

  /**
   * Post something that is safe to repeat.
   * @param {string} route
   * @param {object} body
   * @param {string} [token]
   */
  async insist(route, body, token) {
    for (let tries = 0; ; tries++) {
      try {
        return await post(`${this.#path}/${route}`, body, token);
      } catch (error) {
        if (!(error instanceof Refusal && error.passing)) throw error;
        this.#hooks.report(sentences(error.message, t("Trying again…")));
        if (error.code === "offline") this.#ping();
        await sleep(backOff(tries));
      } finally {
        // The answer to a ping takes the warning down again.
        if (tries) this.#ping();
      }
    }
  }

  /**
   * @param {{ id: string, token: string }} act
   * @returns {Promise<Saved | NotSaved | null>}
   */
  async #ask(act) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return null;
    this.#socket.send(JSON.stringify(act));
    this.#after(ANSWER_MS, () => this.#lost());
    return new Promise((resolve) => this.#unanswered.set(act.id, resolve));
  }

  /** @param {Message | Saved | NotSaved | { type: "pong" }} message */
  #hear(message) {
    if (message.type === "saved" || message.type === "not_saved") {
      this.#unanswered.get(message.id)?.(message);
      this.#unanswered.delete(message.id);
    } else if (message.type !== "pong") this.#hooks.receive(message);
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
    for (const resolve of this.#unanswered.values()) resolve(null);
    this.#unanswered.clear();
  }

  /** A dead line can look open for minutes, so ask. */
  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send("ping");
    this.#after(PONG_MS, () => this.#lost());
  }

  /** @param {string} reason */
  #shutOut(reason) {
    this.#hangUp();
    clearTimeout(this.#timer);
    this.#hooks.report(null);
    this.#hooks.shutOut().catch(() => this.#socket || this.#lost(reason));
  }

  #lost(reason = "") {
    this.#hangUp();
    this.#hooks.report(reason || this.#diagnosis.cause || OFFLINE);
    this.#after(backOff(this.#tries++), () => this.#retry());
    if (!KNOCKS_FIRST) this.#knock();
  }

  async #retry() {
    const down = KNOCKS_FIRST && (await this.#knock());
    if (this.#socket) return;
    if (down) this.#lost();
    else this.connect();
  }

  /** Whether the server is out of reach by HTTP too. */
  async #knock() {
    const down = await get("/healthz").then(
      () => false,
      (error) => error.code === "offline",
    );
    await this.#diagnosis.consider(down);
    return down;
  }

  /** @param {number} ms @param {() => void} next */
  #after(ms, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, ms);
  }
}
