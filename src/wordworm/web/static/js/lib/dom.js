/** Building elements. Strings only ever become text, so what people type can't become markup. */

import { oneAtATime } from "./pending.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/**
 * @typedef {Record<string, string | number | boolean | null | undefined | EventListener>}
 *   Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes `onclick` and the like are listeners
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value == null) element.removeAttribute(name);
    else {
      // Even an unchanged value would make the browser work out styles again.
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const shown = children.filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * Like `fill`, but leaves the element alone, focus and all, if it would look the same.
 * Listeners must therefore not depend on anything that isn't shown.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const fresh = fill(document.createElement("div"), ...children);
  if (fresh.innerHTML === element.innerHTML) return;
  const controls = () => [...element.querySelectorAll("button, select")];
  const focused = controls().find((control) => control === document.activeElement);
  element.replaceChildren(...fresh.childNodes);
  // Only the same control inherits the focus: Dispute must not hand it to Withdraw.
  const heir = focused && controls().find((control) => jobOf(control) === jobOf(focused));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {Element} control */
function jobOf(control) {
  const { textContent, className } = control;
  return `${className} ${control.closest("[data-at]")?.getAttribute("data-at") ?? textContent}`;
}

/** @type {string | undefined} */
let wordLanguage;

/**
 * Say which language this page's game is in, so that a screen reader pronounces its words rightly.
 * @param {string} language
 */
export function wordsAreIn(language) {
  wordLanguage = language;
}

/**
 * A sentence whose words and letters in capitals are marked as the game's.
 * @param {string} sentence
 */
export function worded(sentence) {
  const parts = sentence.split(/([\p{L}\p{M}]+(?:·\p{Lu}+)*)/u);
  /** One capital that opens a sentence is the sentence's own, as in "A word" or "L'année". */
  const opens = (/** @type {number} */ at) =>
    parts[at].length === 1 && (at === 1 || /[.!?] [¿¡]?$/.test(parts[at - 1]));
  const isGames = (/** @type {number} */ at) => /^[\p{Lu}·]+$/u.test(parts[at]) && !opens(at);
  const marked = parts.map((part, at) => (at % 2 && isGames(at) ? verbatim(part) : part));
  const whole = h("span", {}, ...marked);
  whole.normalize();
  return whole;
}

/** A word or letter of the game, which a browser's translator leaves alone. @param {string} text */
export function verbatim(text, lang = wordLanguage) {
  return h("span", { translate: "no", lang }, text);
}

/**
 * Short facts in a line, without those that don't apply.
 * @param {Child[]} facts
 */
export function dotted(facts) {
  return facts.filter(Boolean).flatMap((fact, at) => (at ? [" · ", fact] : [fact]));
}

/**
 * Like `fill`, but changes only what differs, which spares a slow phone most of a frame's work.
 * Nodes are reused, so the children must have no listeners.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function patch(element, ...children) {
  mend(element, fill(document.createElement("div"), ...children));
  return element;
}

/** @param {Element} element @param {Element} model */
function mend(element, model) {
  const [present, wanted] = [[...element.childNodes], [...model.childNodes]];
  for (const extra of present.slice(wanted.length)) extra.remove();
  for (const [at, node] of wanted.entries()) {
    const old = present[at];
    if (!old) element.append(node);
    else if (old.isEqualNode(node)) continue;
    else if (old instanceof Element && node instanceof Element && old.tagName === node.tagName) {
      const names = [...old.getAttributeNames(), ...node.getAttributeNames()];
      set(old, Object.fromEntries(names.map((name) => [name, node.getAttribute(name)])));
      mend(old, node);
    } else old.replaceWith(node);
  }
}

/**
 * The element of the page with this id.
 * @template {Element} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [kind]
 * @returns {E}
 */
export function $(id, kind) {
  /** @type {Element | null} */
  const element = document.querySelector(`#${id}`);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks #${id}.`);
  return /** @type {E} */ (element);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return onPress(h("button", { type: "button", ...attributes }, label), onclick);
}

/**
 * @template {Element} E
 * @param {E} control
 * @param {() => unknown} work
 */
export function onPress(control, work) {
  const press = oneAtATime(work);
  control.addEventListener("click", () => press());
  return control;
}

/** @param {HTMLFormElement} form @param {(values: FormData) => unknown} submit */
export function onSubmit(form, submit) {
  const send = oneAtATime(submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(new FormData(form));
  });
}
