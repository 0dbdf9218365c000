/** The language of a table's tiles and words, which need not be the reader's. */

import { recall, remember } from "../stored/memory.js";
import { config } from "./config.js";
import { h, verbatim } from "./dom.js";
import { locale, t } from "./messages.js";

/** The one to play in: the reader's own, until another has been chosen. */
export function playingLanguage() {
  const chosen = recall("table-language", config.language);
  return Object.hasOwn(config.languages, chosen) ? chosen : config.language;
}

/** @param {string} language */
export function playIn(language) {
  remember("table-language", language);
}

/**
 * Have a page's `language_picker` show the language to play in, and change it.
 * @param {HTMLSelectElement} picker
 * @param {(language: string) => unknown} [changed]
 */
export function offerLanguages(picker, changed) {
  const show = () => {
    if (picker.value === playingLanguage()) return;
    picker.value = playingLanguage();
    changed?.(picker.value);
  };
  picker.addEventListener("change", () => {
    playIn(picker.value);
    changed?.(picker.value);
  });
  // It may have been changed on a later page, or in another tab.
  addEventListener("pageshow", show);
  addEventListener("storage", show);
  picker.value = playingLanguage();
}

/** A choice of language for one game, which is not remembered. */
export function languageField() {
  const options = Object.entries(config.languages).map(([code, { name }]) =>
    h("option", { value: code, lang: code, selected: code === playingLanguage() }, name),
  );
  const picker = h("select", { translate: "no" }, ...options);
  return { picker, field: h("label", { class: "beside" }, t("Language of the words"), picker) };
}

/**
 * What the reader calls a language, for use in a sentence.
 * @param {string} language
 */
export function languageName(language) {
  const names = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
  return names.of(language) ?? config.languages[language].name;
}

/**
 * A language's own name for itself, unless it is the reader's and so goes without saying.
 * @param {string} language
 */
export function foreignName(language) {
  if (language === config.language) return null;
  // A host may have taken away a language that old games were played in.
  return verbatim(config.languages[language]?.name ?? language, language);
}
