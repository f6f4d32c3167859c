// The projects that this browser keeps.

import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Library, StoredProject } from "../hosts/host";
import { language } from "../shell/language";
import { say } from "../shell/words";
import { Button, IconButton, Link } from "../ui/buttons";
import { Notice } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { complain } from "../ui/toasts";

const nameOf = ({ title }: StoredProject) => title || say("start.untitled");

export function Shelf({ library }: { library: Library }) {
  const [doomed, setDoomed] = useState<StoredProject>();
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  if (!library.projects.value.length) return null;

  async function remove({ id }: StoredProject) {
    setDoomed(undefined);
    if (!(await library.remove(id))) complain(say("start.busy"));
  }

  return (
    <section>
      <h2>{say("start.yours")}</h2>
      <ul class="shelf">
        {library.projects.value.map((project) => (
          <li key={project.id}>
            <Link to={{ project: project.id }}>
              <b>{nameOf(project)}</b>
              <span class="muted">{when.format(project.changed)}</span>
              {!project.isDownloaded && (
                <span data-level="warning">{say("shell.not-downloaded")}</span>
              )}
            </Link>
            <IconButton
              icon={Trash2}
              label={say("start.delete", { name: nameOf(project) })}
              onClick={() => setDoomed(project)}
            />
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog
          title={say("start.delete", { name: nameOf(doomed) })}
          onClose={() => setDoomed(undefined)}
          actions={
            <>
              <Button onClick={() => setDoomed(undefined)}>{say("shell.cancel")}</Button>
              <Button kind="danger" onClick={() => void remove(doomed).catch(complain)}>
                {say("start.delete-it")}
              </Button>
            </>
          }
        >
          <p>{say("start.delete-help")}</p>
          {!doomed.isDownloaded && (
            <Notice level="warning">{say("shell.not-downloaded-help")}</Notice>
          )}
        </Dialog>
      )}
    </section>
  );
}
