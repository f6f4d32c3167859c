// Why what was typed is not in the file, and what can be done about it.

import { Download } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../api/jobs";
import { say } from "../shell/words";
import { Button } from "../ui/buttons";
import { Notice } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { type Draft, explanation } from "./draft";

export function Unsaved({ draft }: { draft: Draft }) {
  const [isComparing, setComparing] = useState(false);
  const [rival, failure] = [draft.rival.value, draft.failure.value];
  if (draft.isSaved || !(rival || failure)) return null;
  const isOlder = !draft.stored.value?.encoding.startsWith("utf");
  return (
    <div class="code-notice" role="alert">
      <Notice level={rival ? "warning" : "error"}>
        <p>{rival ? say("code.clash") : explanation(failure) || say("code.not-reached")}</p>
        <div class="row">
          {rival && (
            <Button kind="primary" onClick={() => setComparing(true)}>
              {say("code.compare")}
            </Button>
          )}
          {!rival && isOlder && (
            <Button onClick={() => draft.save({ in_unicode: true })}>
              {say("code.as-unicode")}
            </Button>
          )}
          {!rival && <Button onClick={() => draft.save()}>{say("code.try-again")}</Button>}
          <Button
            icon={Download}
            onClick={() => saveFile(new Blob([draft.text.value]), draft.path.split("/").at(-1)!)}
          >
            {say("code.download-mine")}
          </Button>
        </div>
      </Notice>
      {rival && isComparing && (
        <Comparison draft={draft} theirs={rival.text} onClose={() => setComparing(false)} />
      )}
    </div>
  );
}

function Comparison({
  draft,
  theirs,
  onClose,
}: {
  draft: Draft;
  theirs: string;
  onClose: () => void;
}) {
  const mine = draft.text.value;
  const choice = (keep: "mine" | "theirs") => (
    <Button onClick={() => (onClose(), draft.settle(keep))}>{say(`code.keep-${keep}`)}</Button>
  );
  return (
    <Dialog
      title={say("code.which")}
      isWide
      onClose={onClose}
      actions={
        <>
          {choice("mine")}
          {choice("theirs")}
        </>
      }
    >
      <p class="muted">{say("code.which-help")}</p>
      <div class="code-versions">
        <Version title={say("code.mine")} text={mine} other={theirs} />
        <Version title={say("code.theirs")} text={theirs} other={mine} />
      </div>
    </Dialog>
  );
}

function Version({ title, text, other }: { title: string; text: string; other: string }) {
  const shown = useRef<HTMLPreElement>(null);
  useEffect(() => shown.current?.querySelector("mark")?.scrollIntoView({ block: "center" }), []);
  const shared = new Set(other.split("\n"));
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <pre ref={shown}>
        {text.split("\n").map((line, index) =>
          shared.has(line) ? (
            `${line}\n`
          ) : (
            <mark key={index}>
              {line}
              {"\n"}
            </mark>
          ),
        )}
      </pre>
    </section>
  );
}
