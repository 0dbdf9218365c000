/** The browser's passkeys, in the JSON that the server speaks. Safari 15 can't convert it itself. */

import { Refusal } from "../lib/api.js";
import { t } from "../lib/messages.js";

/** Why passkeys can't work on this page, or null if they can. */
export function whyNoPasskeys() {
  const { hostname } = location;
  if (hostname === "127.0.0.1" || hostname === "[::1]")
    return t("Passkeys need a name in the address: use localhost in place of its numbers.");
  if (!isSecureContext) return t("Passkeys need HTTPS, which this address lacks.");
  if (/^[\d.]+$|:/.test(hostname)) return t("Passkeys need a name in the address, not numbers.");
  return "PublicKeyCredential" in window ? null : t("This browser has no passkeys.");
}

/** @param {any} options from the server */
export async function makePasskey(options) {
  const publicKey = {
    ...options,
    challenge: bytesOf(options.challenge),
    user: withBytes(options.user),
    excludeCredentials: options.excludeCredentials?.map(withBytes),
  };
  const made = await explained(
    navigator.credentials.create({ publicKey }),
    t("No passkey was made."),
  );
  return asJson(made, ["clientDataJSON", "attestationObject"]);
}

/** @param {any} options from the server */
export async function signByPasskey(options) {
  const publicKey = { ...options, challenge: bytesOf(options.challenge) };
  const signed = await explained(
    navigator.credentials.get({ publicKey }),
    t("No passkey was used."),
  );
  return asJson(signed, ["clientDataJSON", "authenticatorData", "signature", "userHandle"]);
}

/**
 * For privacy, a browser doesn't say whether the person declined or had no passkey.
 * @param {Promise<Credential | null>} asking
 * @param {string} failure
 */
async function explained(asking, failure) {
  const credential = await asking.catch((error) => {
    if (error.name !== "InvalidStateError") return null;
    throw new Refusal("passkey_taken", t("This device has a passkey for your profile already."));
  });
  if (!credential) throw new Refusal("no_passkey", failure);
  return /** @type {PublicKeyCredential} */ (credential);
}

/** @param {PublicKeyCredential} credential @param {string[]} fields of its response */
function asJson({ id, type, response }, fields) {
  const entries = fields.map((field) => [field, textOf(Reflect.get(response, field))]);
  return { id, rawId: id, type, response: Object.fromEntries(entries) };
}

/** @param {{ id: string }} record */
function withBytes(record) {
  return { ...record, id: bytesOf(record.id) };
}

/** @param {string} base64url */
function bytesOf(base64url) {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** @param {ArrayBuffer | null} bytes */
function textOf(bytes) {
  if (!bytes) return null;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
