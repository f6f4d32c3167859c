// Which columns are on show, what each is for, and a column of one's own.

import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { say } from "../shell/words";
import { Button } from "../ui/buttons";
import { Labelled } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import type { Cursor } from "./cursor";
import { focusGrid } from "./grid";
import { plain } from "./sheet";

export function Columns({ cursor, onClose }: { cursor: Cursor; onClose: () => void }) {
  const { sheet } = cursor;
  const [name, setName] = useState("");
  const [latest, setLatest] = useState("");

  function close(column = latest) {
    onClose();
    if (!column) return;
    cursor.goTo(cursor.row.value ?? 0, column);
    setTimeout(focusGrid);
  }

  function add(event: Event) {
    event.preventDefault();
    if (plain(name)) close(sheet.addColumn(name.trim()));
  }

  function tick(column: string, isShown: boolean) {
    sheet.show(column, isShown);
    setLatest(isShown ? column : "");
  }

  return (
    <Dialog title={say("grid.columns")} isWide onClose={() => close()} actions={<Button kind="primary" onClick={() => close()}>{say("grid.done")}</Button>}>
      <p class="muted">{say("grid.columns-help")}</p>
      <ul class="grid-columns">
        {sheet.allColumns.value.map((column) => (
          <li key={column.key}>
            <label>
              <input type="checkbox" checked={sheet.columns.value.includes(column)} disabled={column.required} onChange={(event) => tick(column.key, event.currentTarget.checked)} />
              <b>{column.label} {column.required && <small>{say("grid.required")}</small>}</b>
              <span>{column.help}</span>
            </label>
          </li>
        ))}
      </ul>
      {sheet.table.value.takes_columns && (
        <form class="grid-own-column" onSubmit={add}>
          <Labelled label={say("grid.own-column")} help={say("grid.own-column-help")}>
            <input value={name} maxLength={60} onInput={(event) => setName(event.currentTarget.value)} />
          </Labelled>
          <Button icon={Plus} submits disabled={!plain(name)}>{say("grid.add-column")}</Button>
        </form>
      )}
    </Dialog>
  );
}
