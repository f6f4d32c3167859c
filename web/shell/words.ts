// The page's own words, which come from the program's message catalogue.

import { signal } from "@preact/signals";
import { language } from "./language";

export interface Start {
  language: string;
  words: Record<string, Record<string, string>>;
  /** What each of the preview's switches offers. */
  choices: Record<string, string[]>;
}

export const start = signal<Start>({ language: "en", words: {}, choices: {} });

export const knows = (key: string) => key in (start.value.words[language.value] ?? {});

export function say(key: string, values: Record<string, string | number> = {}): string {
  const phrase = start.value.words[language.value]?.[key];
  if (phrase === undefined) throw new Error(`The catalogue has no words for ${key}`);
  return phrase.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
