// The language of the page, which need not be that of the sheets.

import { computed, signal } from "@preact/signals";
import { address } from "./address";

export const LANGUAGES = ["en", "ru"];
const STORED = "mfzprint-language";

export const usualLanguage = signal("en");
const preferred = signal(localStorage.getItem(STORED) ?? "");

export const language = computed(
  () =>
    [preferred.value, address.value.lang, usualLanguage.value].find((each) =>
      LANGUAGES.includes(each),
    ) ?? "en",
);

export function prefer(chosen: string) {
  preferred.value = chosen;
  localStorage.setItem(STORED, chosen);
}
