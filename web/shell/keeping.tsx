// Where the project is kept, and getting a copy of it.

import { Download, HardDrive } from "lucide-preact";
import { useState } from "preact/hooks";
import { getFile } from "../api/calls";
import { saveFile, useJob } from "../api/jobs";
import { afterEdits } from "../api/lists";
import { host } from "../hosts/chosen";
import { Button } from "../ui/buttons";
import { Notice, Tick } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { say } from "./words";

function fileName(title: string) {
  const words = title.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "mfzprint";
  return `${words} ${new Date().toLocaleDateString("sv")}.zip`;
}

export function KeepingDialog({ title, onClose }: { title: string; onClose: () => void }) {
  const job = useJob();
  const [hasKey, setHasKey] = useState(true);
  const { library } = host;
  const download = () =>
    job.run(async (onProgress) => {
      await afterEdits(async () => {
        saveFile(
          await getFile("project.zip", { key: hasKey ? undefined : "no" }, { onProgress }),
          fileName(title),
        );
        if (hasKey) await library?.markDownloaded();
      });
      onClose();
    });
  const actions = (
    <Button kind="primary" icon={Download} job={job} onClick={download}>
      {say("shell.download-project")}
    </Button>
  );
  return (
    <Dialog title={say("shell.keeping")} actions={actions} onClose={onClose}>
      {library?.current.value?.isDownloaded === false && (
        <Notice level="warning">{say("shell.not-downloaded-help")}</Notice>
      )}
      <p>{say(library ? "shell.kept-in-browser" : "shell.kept-on-disk")}</p>
      <p>{say("shell.zip-help")}</p>
      <div>
        <Tick label={say("shell.with-key")} checked={hasKey} onChange={setHasKey} />
        <p class="field-help">{say("shell.with-key-help")}</p>
      </div>
    </Dialog>
  );
}

export function KeepingButton({ onClick }: { onClick: () => void }) {
  const stored = host.library?.current.value;
  const word = stored ? (stored.isDownloaded ? "downloaded" : "not-downloaded") : "on-disk";
  const Sign = stored ? Download : HardDrive;
  return (
    <button type="button" id="keeping" class="button quiet" data-state={word} onClick={onClick}>
      <Sign />
      <span>{say(`shell.${word}`)}</span>
    </button>
  );
}
