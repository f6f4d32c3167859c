// The fields of one row, made from their declarations. What is typed is written at once.

import "./form.css";

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Column, type Table, edit } from "../api/lists";
import { address } from "../shell/address";
import { LANGUAGES } from "../shell/language";
import { problemsAt } from "../shell/problems";
import { say } from "../shell/words";
import { Notice } from "../ui/controls";
import { tell } from "../ui/toasts";
import { Field } from "./field";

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
  const cells = table.rows[row]?.cells ?? {};

  function field(column: Column) {
    async function write(text: string, typing = false) {
      const answer = await edit(table, { changes: [{ row, column: column.key, text }], typing });
      setEdited({ over: asked, table: answer });
      if (answer.notice && answer.notice !== table.notice) tell(answer.notice);
    }
    const shown = { ...column, label: withoutGroup(column) };
    return <Field key={column.key} column={shown} cell={cells[column.key]} problems={problemsAt(table.key, row, column.key)} onWrite={write} />;
  }

  if (only) return <div class="fields">{table.columns.filter(({ key }) => only.includes(key)).map(field)}</div>;
  const within = (fold: string) => table.columns.filter((column) => foldOf(column) === fold);
  const folds = new Set([...table.columns.flatMap(({ group }) => group || []), ...table.columns.flatMap((each) => foldOf(each) || [])]);
  const isWanted = ({ key }: Column) => key === address.value.column || problemsAt(table.key, row, key).length > 0;
  return (
    <div class="fields">
      {problemsAt(table.key, row, "").map(({ severity, message, remedy }) => (
        <Notice key={message} level={severity}>{message} {remedy}</Notice>
      ))}
      {within("").map(field)}
      <div>
        {[...folds].map((fold) => (
          <Fold key={fold} title={fold} filled={within(fold).filter(({ key }) => cells[key]?.text).length} isWanted={within(fold).some(isWanted)}>
            {within(fold).map(field)}
          </Fold>
        ))}
      </div>
    </div>
  );
}

/** What is seldom needed is folded away: each group of fields, translations, and the id. */
function foldOf({ key, group }: Column): string {
  if (group) return group;
  if (key.includes(".") && LANGUAGES.includes(key.split(".").at(-1)!)) return say("form.translation");
  return key === "id" ? say("form.more") : "";
}

function withoutGroup({ label, group }: Column) {
  const rest = group && label.startsWith(group) ? label.slice(group.length).replace(/^[\s·:]+/, "") : "";
  return rest ? rest[0]!.toUpperCase() + rest.slice(1) : label;
}

function Fold({ title, filled, isWanted, children }: { title: string; filled: number; isWanted: boolean; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold-of-fields" open={isOpen || isWanted} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title} {filled > 0 && <small>{say("form.filled", { count: filled })}</small>}</summary>
      {(isOpen || isWanted) && <div class="fields">{children}</div>}
    </details>
  );
}
