// Game day: reprints for every project, and whatever tasks its games declare.

import "../print/print.css";
import "./desk.css";

import { KeyRound, Printer, ScanLine } from "lucide-preact";
import { keysAmong, useTasks } from "../print/answers";
import { address } from "../shell/address";
import { say } from "../shell/words";
import { Link } from "../ui/buttons";
import { Section } from "../ui/section";
import { Enquiring } from "./enquiring";
import { KeyKeeping } from "./key-keeping";
import { Reprints } from "./reprints";

const ICONS = { enquiry: ScanLine, key: KeyRound };

export function Desk() {
  const tasks = useTasks();
  const task = tasks?.find((each) => each.id === address.value.task);
  const keys = keysAmong(tasks);
  const tabs = tasks?.length ? (
    <nav class="desk-tabs" aria-label={say("desk.tasks")}>
      <Link to={{ task: "" }} isCurrent={!task}>
        <Printer />
        {say("desk.reprints")}
      </Link>
      {tasks.map((each) => {
        const Icon = ICONS[each.kind];
        return (
          <Link key={each.id} to={{ task: each.id }} isCurrent={each === task}>
            <Icon />
            {each.words.title}
          </Link>
        );
      })}
    </nav>
  ) : undefined;
  return (
    <Section title={say("shell.desk")} tools={tabs}>
      <div class="desk-page stack">
        {tasks && !task && <Reprints keys={keys} />}
        {task?.kind === "enquiry" && (
          <Enquiring
            key={task.id}
            task={task}
            itsKey={keys.find((key) => key.game === task.game)}
          />
        )}
        {task?.kind === "key" && <KeyKeeping key={task.id} task={task} />}
      </div>
    </Section>
  );
}
