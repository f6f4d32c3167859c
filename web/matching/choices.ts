// What the engine offers for a table with headers of its own, and what the user chooses.

import type { Choice } from "../ui/controls";

export const NEW_SET = "+";

export interface OfferedList {
  key: string;
  title: string;
  group: string;
  count: number;
  takes_a_roster: boolean;
  has_a_roster: boolean;
  /** Each field that a row must have, with the one that would do in its place, or "". */
  required: Record<string, string | undefined>;
  fields: { key: string; label: string; takes_several: boolean }[];
}

export interface FoundColumn {
  number: number;
  letters: string;
  header: string;
  samples: string[];
  /** If it has only a few different values: each, and how many rows have it. */
  kinds: [string, number][];
}

export interface Guess {
  chosen: string;
  likely: Choice[];
  /** The key of a field that would take its name from the header, if the list can have one. */
  own: string;
}

export interface FoundTable {
  tab: string;
  name: string;
  count: number;
  /** The list that it is read as now. */
  read_as: string;
  columns: FoundColumn[];
  /** The likeliest list first. Each has a guess for every column. */
  guesses: { list: string; columns: Guess[] }[];
}

export interface Offered {
  file: string;
  version: string;
  is_imported: boolean;
  lists: OfferedList[];
  tables: FoundTable[];
}

/** With no `list`, the table is left out. `fields` are by the number of their column. */
export interface Choices {
  tab: string;
  list: string;
  fields: Record<number, string>;
  set_name: string;
  replaces: boolean;
  as_roster: boolean;
  defaults: Record<string, string>;
  only?: { column: number; text: string };
}

export function firstChoices(
  offered: Offered,
  table: FoundTable,
  list = table.guesses[0]?.list ?? "",
): Choices {
  const guesses = table.guesses.find((guess) => guess.list === list)?.columns ?? [];
  const target = offered.lists.find(({ key }) => key === list);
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
    // Rows that are there are not given up unasked, and a roster's cannot be added to.
    replaces: Boolean(target?.has_a_roster),
    as_roster: Boolean(
      target?.takes_a_roster && offered.is_imported && (target.has_a_roster || !target.count),
    ),
    defaults: {},
  };
}

/** The required fields that no column fills. */
export function missingFields(list: OfferedList | undefined, { fields }: Choices) {
  const filled = Object.values(fields)
    .filter(Boolean)
    .map((key) => key.split(".")[0]);
  return (
    list?.fields.filter(
      ({ key }) =>
        key in list.required && !filled.includes(key) && !filled.includes(list.required[key]),
    ) ?? []
  );
}
