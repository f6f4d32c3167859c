// The section Lists: each list as a spreadsheet, and each record of settings as a form.

import "./lists.css";
import "./grid.css";

import { FileUp } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useAnswer } from "../api/answers";
import type { Table } from "../api/lists";
import { Fields } from "../form/fields";
import { Offer, TABLE_FILES, bringIn } from "../matching/offer";
import { address } from "../shell/address";
import { say } from "../shell/words";
import { FileButton } from "../ui/buttons";
import { Notice } from "../ui/controls";
import { useDropping } from "../ui/dropping";
import { Section } from "../ui/section";
import { Cursor } from "./cursor";
import { Grid } from "./grid";
import { Line } from "./line";
import { Sheet } from "./sheet";
import { type AllLists, Side } from "./side";
import { Tools } from "./tools";

const MOST_NOTICES = 2;
// A list is found as it was left: its columns, its filter and its selection.
const cursors = new Map<string, Cursor>();

function cursorOf(project: string, table: Table) {
  const key = `${project} ${table.key}`;
  return cursors.get(key) ?? cursors.set(key, new Cursor(new Sheet(table))).get(key)!;
}

/** The one that the address names, or else the longest. */
function chosen({ lists }: AllLists) {
  const longest = lists.filter(({ kind }) => kind === "list").toSorted((one, other) => other.count - one.count);
  return lists.find(({ key }) => key === address.value.list) ?? longest[0] ?? lists[0];
}

export function Lists() {
  const all = useAnswer<AllLists>("lists");
  const summary = all && chosen(all);
  const answer = useAnswer<Table>(summary && "list", { list: summary?.key });
  const table = answer?.key === summary?.key ? answer : undefined;
  const { project } = address.value;
  const cursor = useMemo(() => (table?.kind === "list" ? cursorOf(project, table) : undefined), [project, table]);
  useLayoutEffect(() => void (table && cursor?.sheet.take(table)), [cursor, table]);
  const dropping = useDropping(([dropped]) => dropped && bringIn(dropped.file));
  return (
    <div class="grid-section" {...dropping}>
      <Section
        title={summary?.title ?? say("shell.lists")}
        note={table && [table.path, table.tab].filter(Boolean).join(" · ")}
        side={<Side all={all} current={summary?.key} />}
        actions={<FileButton icon={FileUp} accept={TABLE_FILES} onFiles={([file]) => file && bringIn(file)}>{say("grid.bring-in")}</FileButton>}
        tools={cursor && <Tools cursor={cursor} />}
        body={summary?.kind === "record" ? "page" : "fill"}
      >
        <div class="grid-notices">
          <Offer />
          {cursor && <Notices sheet={cursor.sheet} />}
        </div>
        {cursor && <Grid key={`${project} ${summary?.key}`} cursor={cursor} />}
        {cursor && <Line cursor={cursor} />}
        {table?.kind === "record" && <div class="card grid-record" key={table.key}><Fields table={table} row={0} /></div>}
      </Section>
    </div>
  );
}

function Notices({ sheet }: { sheet: Sheet }) {
  const { locked } = sheet.table.value;
  return (
    <>
      {sheet.problemsAt(null).slice(0, MOST_NOTICES).map(({ severity, message, remedy }) => (
        <Notice key={message} level={severity}>{message} <span class="muted">{remedy}</span></Notice>
      ))}
      {locked && <Notice>{locked}</Notice>}
    </>
  );
}
