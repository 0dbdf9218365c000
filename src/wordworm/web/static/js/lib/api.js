/** Talking to the server. */

import { config } from "./config.js";
import { t } from "./messages.js";

export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return ["offline", "unavailable", "too_many"].includes(this.code);
  }
}

/** A review may search for a long time. Anything else that is this late is lost. */
const PATIENCE_MS = { review: 300_000, other: 20_000 };

/** @param {string} path @param {string} [token] @returns {Promise<any>} */
export function get(path, token) {
  return request(path, {}, token);
}

/** @param {string} path @param {string} [token] @returns {Promise<Blob>} */
export function getFile(path, token) {
  return request(path, {}, token, "blob");
}

/**
 * @param {string} path
 * @param {object} body a file is sent as it is, anything else as JSON
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export function post(path, body, token) {
  const file = body instanceof Blob;
  const headers = { "content-type": file ? "text/plain" : "application/json" };
  const options = { method: "POST", headers, body: file ? body : JSON.stringify(body) };
  return request(path, options, token);
}

/** @param {string} path @param {string} [token] */
export function remove(path, token) {
  return request(path, { method: "DELETE" }, token);
}

/** Also works on plain HTTP, where `crypto.randomUUID` is missing. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @param {string} [token]
 * @param {"json" | "blob"} [form] of the answer, unless it is a refusal
 */
async function request(path, options, token, form = "json") {
  const patience = PATIENCE_MS[/reviews?$/.test(path) ? "review" : "other"];
  const lost = new AbortController();
  const timer = setTimeout(() => lost.abort(), patience);
  const headers = new Headers(options.headers);
  if (token) headers.set("authorization", `Bearer ${token}`);
  // Another tab may have switched to someone else since this page was opened.
  if (config.me) headers.set("wordworm-profile", config.me.id);
  let response, body;
  try {
    response = await fetch(path, { ...options, headers, signal: lost.signal });
    body = response.status === 204 ? null : await response[response.ok ? form : "json"]();
  } catch {
    if (response?.status === 500)
      throw new Refusal("fault", t("The server went wrong. Try again."));
    throw new Refusal("offline", t("The server can't be reached just now."));
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal(body.code, body.message);
  return body;
}
