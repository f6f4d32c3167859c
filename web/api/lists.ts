// A project's lists as tables of text, and edits to them.

import { Declined, get, post } from "./calls";
import { interruptTyping, noteTyping } from "./typing";

export type Control =
  | "text"
  | "long"
  | "number"
  | "flag"
  | "choice"
  | "colour"
  | "icon"
  | "picture"
  | "font"
  | "reference"
  | "references";

export interface ListSummary {
  key: string;
  group: string;
  title: string;
  kind: "list" | "record";
  count: number;
  exists: boolean;
}

export interface Column {
  key: string;
  label: string;
  /** What its label starts with, if it is one of several that belong together. */
  group: string;
  help: string;
  required: boolean;
  used: boolean;
  default: string;
  control: Control;
  choices?: { value: string; label: string }[];
  /** A text that is none of its choices will do too. */
  takes_others?: boolean;
  /** It is a text, or else a picture. */
  takes_picture?: boolean;
  low?: number;
  high?: number;
}

export interface Cell {
  text: string;
  /** What the text means, if it can be read: yes or no, a choice, or a colour's code. */
  value?: string;
  /** Why it cannot be changed here, and where it can. */
  locked?: string;
}

export interface Row {
  id: string;
  name: string;
  cells: Record<string, Cell | undefined>;
}

export interface Table {
  key: string;
  title: string;
  kind: "list" | "record";
  help: string;
  path: string;
  tab: string;
  version: string;
  locked: string;
  takes_columns: boolean;
  /** A column can be added by name, though not by a paste, which may hold what is private. */
  takes_extra?: boolean;
  /** Of a set: the columns of the settings that are about it. */
  options: string[];
  columns: Column[];
  rows: Row[];
  /** In the answer to an edit: what its user should know of it. */
  notice?: string;
}

export interface Change {
  row: number;
  column: string;
  text: string;
}

export interface Edit {
  changes?: Change[];
  remove?: number[];
  /** Joins it to the last step of undo, if that was in the same cell. */
  typing?: boolean;
}

let latest: Promise<unknown> = Promise.resolve();
// An edit may be made before the one ahead of it has been answered. This has what each led to.
const successors = new Map<string, string>();

/** Edits are written one at a time, in the order in which they were made. */
export function edit(table: Table, wanted: Edit): Promise<Table> {
  if (wanted.typing) noteTyping();
  const result = latest.then(async () => {
    const version = successors.get(`${table.path} ${table.version}`) ?? table.version;
    const edited = await post<Table>("edit", { list: table.key, version, ...wanted });
    if (wanted.typing) noteTyping(); // the lull counts from the answer, so that the picture goes first
    for (const [from, to] of successors) if (to === version) successors.set(from, edited.version);
    successors.set(`${table.path} ${version}`, edited.version);
    successors.delete(`${table.path} ${edited.version}`);
    return edited;
  });
  latest = result.catch(() => successors.clear());
  return result;
}

/** A change made elsewhere to other rows of the file is no reason to turn this one down. */
export async function editRow(table: Table, change: Change, typing: boolean): Promise<Table> {
  try {
    return await edit(table, { changes: [change], typing });
  } catch (failure) {
    if (!isOutdated(failure)) throw failure;
    const fresh = await get<Table>("list", { list: table.key });
    const [was, now] = [table, fresh].map(({ rows }) => JSON.stringify(rows[change.row]));
    if (was === now) return edit(fresh, { changes: [change], typing });
    interruptTyping();
    throw failure;
  }
}

/** After undo, a file may be at a version that it had left. */
export function afterEdits<T>(work: () => Promise<T>): Promise<T> {
  const result = latest.then(work).finally(() => successors.clear());
  latest = result.catch(() => {});
  return result;
}

/** Sets values of game.yaml, by their columns. */
export async function changeSettings(values: Record<string, string>) {
  const table = await get<Table>("list", { list: "game" });
  const changes = Object.entries(values).map(([column, text]) => ({ row: 0, column, text }));
  return edit(table, { changes });
}

export const isOutdated = (failure: unknown) =>
  failure instanceof Declined && failure.status === 409;
