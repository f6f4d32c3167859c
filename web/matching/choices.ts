// What the engine offers for a table with headers of its own, and what the user chooses.

import type { Choices as SentChoices, OfferedList, OfferedTable } from "../api/routes";

export const NEW_SET = "+";

/** With no `list`, the table is left out. `fields` are by the number of their column. */
export type Choices = Required<SentChoices>;

export function firstChoices(table: OfferedTable, list = table.likeliest): Choices {
  const guess = table.guesses.find((each) => each.list === list);
  const guesses = guess?.columns ?? [];
  return {
    tab: table.tab,
    list,
    fields: Object.fromEntries(
      table.columns.map(({ number }, at) => [number, guesses[at]?.chosen ?? ""]),
    ),
    set_name: table.name
      .replace(/[^\p{L}\p{N} -]+/gu, " ")
      .slice(0, 31)
      .replace(/^[ -]+|[ -]+$/g, ""),
    replaces: false,
    defaults: {},
    only: guess?.only ?? null,
    shape: table.shape,
    labels: {},
  };
}

/** The required fields that no column fills. */
export function missingFields(list: OfferedList | undefined, { fields }: Choices) {
  const filled = Object.values(fields)
    .filter(Boolean)
    .map((key) => key.split(".")[0]);
  if (!list) return [];
  const { required, switches } = list;
  const needsAll = !switches.length || switches.some((key) => filled.includes(key));
  return list.fields
    .filter(({ key }) => key in required && (needsAll || key === "name"))
    .filter(({ key }) => !filled.includes(key) && !filled.includes(required[key]));
}
