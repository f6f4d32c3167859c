// The page's own words, which come from the program's message catalogue.

import { write } from "./dom.js";

let words = {};

export const knows = (key) => key in words;

export function say(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function speak(language, catalogue) {
  words = catalogue[language];
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-say], [data-label]")) {
    const { say: text, label, placeholder } = element.dataset;
    if (text) write(element, say(text));
    if (label) element.setAttribute("aria-label", say(label));
    if (placeholder) element.placeholder = say(placeholder);
  }
}
