/** Addresses in a meet's API, and what its refusals mean to a page. */

/** @param {string} meet @param {string} [route] */
export function meetPath(meet, route = "") {
  return `/api/meets/${meet}${route}`;
}

/**
 * Whether the token will never work again, as its meet is gone or it was replaced.
 * @param {{ code: string }} refusal
 */
export function isShutOut({ code }) {
  return ["no_such_meet", "no_token", "bad_token", "not_host", "removed"].includes(code);
}
