/** The page's sentences, in the reader's language. A template's `{names}` are filled from values. */

/** @typedef {Record<string, string | number>} Values */

/**
 * What `/messages/{language}.js` leaves for us. English pages load none.
 * @type {{ forms: Record<string, string[]>, plural: (count: number) => number } | undefined}
 */
const catalogue = Reflect.get(globalThis, "catalogue");

/** The reader's language, for `Intl`. */
export const locale = catalogue ? document.documentElement.lang : "en-GB";

/** @param {string} template @param {Values} [values] */
export function t(template, values = {}) {
  return filled(translated(template), values).join("");
}

/**
 * A sentence whose form goes by a number, which its templates may show as `{count}`.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values]
 */
export function tn(one, many, count, values = {}) {
  const form = catalogue?.forms[one]?.[catalogue.plural(count)];
  return filled(form ?? (count === 1 ? one : many), { count, ...values }).join("");
}

/**
 * For English that means different things in different places, as "Play" does.
 * @param {string} context @param {string} template @param {Values} [values]
 */
export function tc(context, template, values = {}) {
  return filled(catalogue?.forms[`${context}\u0004${template}`]?.[0] ?? template, values).join("");
}

/**
 * A sentence with links or other elements in it, as the children of an element.
 * @param {string} template @param {Record<string, string | number | Node>} values
 */
export function rich(template, values) {
  return filled(translated(template), values).map((part) =>
    typeof part === "number" ? String(part) : part,
  );
}

/** @param {string} template */
function translated(template) {
  return catalogue?.forms[template]?.[0] ?? template;
}

/**
 * In one pass, so that a player called `{word}` stays that.
 * @template Value
 * @param {string} template @param {Record<string, Value>} values
 */
function filled(template, values) {
  return template.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));
}
