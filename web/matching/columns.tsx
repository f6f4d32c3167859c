// Each header of a table, with a few of its values and the choice of what it is.

import { ArrowRight } from "lucide-preact";
import type { Choice, OfferedList, OfferedTable } from "../api/routes";
import { say } from "../shell/words";
import type { Choices } from "./choices";

interface ColumnsProps {
  table: OfferedTable;
  list: OfferedList;
  fields: Choices["fields"];
  /** Those that have been typed. Only a set's columns have labels. */
  labels: Choices["labels"] | undefined;
  onChange: (changed: Partial<Choices>) => void;
}

const options = (choices: Choice[]) =>
  choices.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

export function Columns({ table, list, fields, labels, onChange }: ColumnsProps) {
  const guesses = table.guesses.find((guess) => guess.list === list.key)?.columns ?? [];

  /** A field that takes one column is taken from the column that had it. */
  function choose(number: number, key: string) {
    const isShared = list.fields.some((field) => field.key === key && field.takes_several);
    const others = Object.entries(fields).map(([other, its]) => [
      other,
      its === key && !isShared ? "" : its,
    ]);
    onChange({ fields: { ...Object.fromEntries(others), [number]: key } });
  }

  return (
    <table class="matching-columns">
      <thead>
        <tr>
          <th scope="col">{say("matching.their-column")}</th>
          <th scope="col">{say("matching.our-field")}</th>
        </tr>
      </thead>
      <tbody>
        {table.columns.map(({ number, letters, header, samples, label }, at) => {
          const { likely = [], own = "" } = guesses[at] ?? {};
          const offered = [own, ...likely.map(({ value }) => value)];
          const rest = list.fields
            .filter(({ key }) => !offered.includes(key))
            .map((field) => ({ value: field.key, label: field.label }));
          return (
            <tr key={number} data-left-out={!fields[number] || undefined}>
              <th scope="row">
                <b>
                  <small>{letters}</small> {header}
                </b>
                <span>{samples.join(" · ") || say("matching.empty")}</span>
              </th>
              <td>
                <ArrowRight aria-hidden />
                <select
                  aria-label={`${letters}: ${header}`}
                  value={fields[number]}
                  onChange={(event) => choose(number, event.currentTarget.value)}
                >
                  {options(likely)}
                  <option value="">{say("matching.leave-out")}</option>
                  {own && <option value={own}>{say("matching.own-field")}</option>}
                  <optgroup label={say("matching.other-fields")}>{options(rest)}</optgroup>
                </select>
                {labels && own && fields[number] === own && (
                  <input
                    aria-label={say("matching.label", { header })}
                    placeholder={say("matching.label", { header })}
                    value={labels[number] ?? label}
                    onInput={(event) =>
                      onChange({ labels: { ...labels, [number]: event.currentTarget.value } })
                    }
                  />
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
