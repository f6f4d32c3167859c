// The questions about one table: which list it is, what its columns are, and how it comes in.

import type { Offered, OfferedList, OfferedTable } from "../api/routes";
import { say } from "../shell/words";
import { Labelled, Notice, Select } from "../ui/controls";
import { type Choices, NEW_SET, firstChoices, missingFields } from "./choices";
import { Columns } from "./columns";
import { HeaderRow, Pieces } from "./shape";

interface TableProps {
  offered: Offered;
  table: OfferedTable;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function TableChoices(props: TableProps & { onHeaderRow: (row: number) => void }) {
  const { offered, table, choices, onChange } = props;
  const isASet =
    choices.list === NEW_SET ||
    (choices.list === table.read_as && choices.list.startsWith("sets/"));
  const list = offered.lists.find(({ key }) => key === choices.list);
  const possible = offered.lists.filter(({ key }) =>
    table.guesses.some((guess) => guess.list === key),
  );
  return (
    <>
      <div class="matching-pair">
        <Labelled label={say("matching.which-list")}>
          <select
            data-first
            value={choices.list}
            onChange={(event) => onChange(firstChoices(table, event.currentTarget.value))}
          >
            {[...new Set(possible.map(({ group }) => group))].map((group) => (
              <optgroup key={group} label={group}>
                {possible
                  .filter((each) => each.group === group)
                  .map(({ key, title }) => (
                    <option key={key} value={key}>
                      {title}
                    </option>
                  ))}
              </optgroup>
            ))}
            <option value="">{say("matching.leave-table-out")}</option>
          </select>
        </Labelled>
        {choices.list === NEW_SET && (
          <Labelled label={say("grid.set-name")}>
            <input
              value={choices.set_name}
              onInput={(event) => onChange({ ...choices, set_name: event.currentTarget.value })}
            />
          </Labelled>
        )}
        {list && list.key !== table.read_as && list.count > 0 && (
          <Replacing {...props} list={list} />
        )}
        {list && list.key !== table.read_as && <Only {...props} />}
        {list && <HeaderRow table={table} onChange={props.onHeaderRow} />}
        {isASet && (
          <Pieces
            offered={offered}
            shape={choices.shape ?? table.shape}
            onChange={(shape) => onChange({ ...choices, shape })}
          />
        )}
      </div>
      {offered.is_imported && list && <p class="field-help">{say("matching.outside")}</p>}
      {!offered.is_imported && (
        <p class="field-help">
          {offered.is_lone && (isASet || !list)
            ? say(table.tab ? "matching.keeps-book" : "matching.keeps-file")
            : say(list ? "matching.renames" : "matching.sets-aside")}
        </p>
      )}
      {list && (
        <Columns
          table={table}
          list={list}
          fields={choices.fields}
          labels={isASet ? choices.labels : undefined}
          onChange={(changed) => onChange({ ...choices, ...changed })}
        />
      )}
      {list && <Missing {...props} list={list} />}
    </>
  );
}

type ListProps = TableProps & { list: OfferedList };

function Replacing({ list, choices, onChange }: ListProps) {
  const label = say("matching.has-rows", { count: list.count });
  const ways = ["add", "replace"].map((value) => ({ value, label: say(`matching.${value}`) }));
  const choose = (way: string) => onChange({ ...choices, replaces: way === "replace" });
  return (
    <Labelled label={label}>
      <Select
        label={label}
        choices={ways}
        value={choices.replaces ? "replace" : "add"}
        onChange={choose}
      />
    </Labelled>
  );
}

function Only({ table, choices, onChange }: TableProps) {
  const columns = table.columns.filter(({ kinds }) => kinds.length);
  if (!columns.length) return null;
  const choose = (value: string) =>
    onChange({ ...choices, only: value ? (JSON.parse(value) as Choices["only"]) : null });
  return (
    <Labelled label={say("matching.which-rows")}>
      <select
        value={choices.only ? JSON.stringify(choices.only) : ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">{say("matching.all-rows", { count: table.count })}</option>
        {columns.flatMap(({ number, header, kinds }) =>
          kinds.map(([text, count]) => {
            const value = JSON.stringify([number, text]);
            return (
              <option key={value} value={value}>
                {say("matching.only-rows", { header, text, count })}
              </option>
            );
          }),
        )}
      </select>
    </Labelled>
  );
}

function Missing({ table, list, choices, onChange }: ListProps) {
  const isCopied = list.key !== table.read_as;
  const missing = missingFields(list, choices);
  if (!missing.length) return null;
  const names = missing.map(({ label }) => label).join(", ");
  return (
    <Notice level="warning">
      <p>
        {say("matching.missing", { names })} {isCopied && say("matching.for-everyone")}
      </p>
      <div class="matching-defaults">
        {(isCopied ? missing.filter(({ key }) => key !== "name") : []).map(({ key, label }) => (
          <Labelled key={key} label={label}>
            <input
              value={choices.defaults[key] ?? ""}
              onInput={(event) =>
                onChange({
                  ...choices,
                  defaults: { ...choices.defaults, [key]: event.currentTarget.value },
                })
              }
            />
          </Labelled>
        ))}
      </div>
    </Notice>
  );
}
