// Asks for the name of a new file, and opens it.

import { useState } from "preact/hooks";
import { post } from "../api/calls";
import { go } from "../shell/address";
import { say } from "../shell/words";
import { Button } from "../ui/buttons";
import { Labelled, Notice } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { explanation } from "./draft";

export function NewFile({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState("");
  const file = typed.trim();

  async function create(event?: Event) {
    event?.preventDefault();
    try {
      await post("new-file", { file });
      go({ file, line: "1" });
      onClose();
    } catch (failure) {
      setRefusal(explanation(failure) || say("shell.failed"));
    }
  }

  const actions = (
    <>
      <Button onClick={onClose}>{say("shell.cancel")}</Button>
      <Button kind="primary" disabled={!file} onClick={create}>
        {say("code.create")}
      </Button>
    </>
  );
  return (
    <Dialog title={say("code.new-title")} actions={actions} onClose={onClose}>
      <form onSubmit={create}>
        <Labelled label={say("code.new-name")} help={say("code.new-help")}>
          <input
            data-first
            required
            autocapitalize="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Labelled>
      </form>
      <div role="alert" hidden={!refusal}>
        <Notice level="error">{refusal}</Notice>
      </div>
    </Dialog>
  );
}
