// The fields of one row, made from their declarations. What is typed is written at once.

import "./form.css";

import { useState } from "preact/hooks";
import { type Column, type Table, edit } from "../api/lists";
import { address } from "../shell/address";
import { problemsAt } from "../shell/problems";
import { say } from "../shell/words";
import { Notice } from "../ui/controls";
import { Field } from "./field";

const BY_EYE = ["icon", "picture", "colour"];

interface FieldsProps {
  table: Table;
  row: number;
  /** The keys of the columns to show, if not all of them. */
  only?: string[];
}

export function Fields({ table: asked, row, only }: FieldsProps) {
  // An edit's answer is newer than the table that was asked for before it.
  const [edited, setEdited] = useState<{ over: Table; table: Table }>();
  const table = edited?.over === asked ? edited.table : asked;
  // Fixed when the form opens, so that no field moves while it is typed in.
  const [usual] = useState(() => new Set(table.columns.filter((column) => isUsual(column, table)).map(({ key }) => key)));

  function field(column: Column) {
    async function write(text: string, typing = false) {
      setEdited({ over: asked, table: await edit(table, { changes: [{ row, column: column.key, text }], typing }) });
    }
    const cell = table.rows[row]?.cells[column.key];
    return <Field key={column.key} column={column} cell={cell} problems={problemsAt(table.key, row, column.key)} onWrite={write} />;
  }

  if (only) return <div class="fields">{only.flatMap((key) => table.columns.filter((column) => column.key === key)).map(field)}</div>;
  const rest = table.columns.filter(({ key }) => !usual.has(key));
  const isRestWanted = rest.some(({ key }) => key === address.value.column || problemsAt(table.key, row, key).length);
  return (
    <div class="fields">
      {problemsAt(table.key, row, "").map(({ severity, message, remedy }) => (
        <Notice key={message} level={severity}>{message} {remedy}</Notice>
      ))}
      {table.columns.filter(({ key }) => usual.has(key)).map(field)}
      {rest.length > 0 && (
        <details class="more-fields" open={isRestWanted || undefined}>
          <summary>{say("form.more", { count: rest.length })}</summary>
          <div class="fields">{rest.map(field)}</div>
        </details>
      )}
    </div>
  );
}

function isUsual(column: Column, table: Table) {
  const isPart = column.key.includes(".");
  return column.used || column.required || (!isPart && (table.kind === "record" || column.control === "long" || BY_EYE.includes(column.control)));
}
