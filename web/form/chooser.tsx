// A field that is chosen by eye in a dialog, or given a file: dropped on it, or from the device.

import { Upload, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { upload } from "../api/art";
import { useJob } from "../api/jobs";
import { say } from "../shell/words";
import { FileButton, IconButton } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { useDropping } from "../ui/dropping";
import { complain } from "../ui/toasts";
import type { InputProps } from "./text";

interface ChooserProps extends InputProps {
  thumbnail: ComponentChildren;
  /** What is chosen, or how to choose. */
  caption: string;
  files: { as: "art" | "icon"; accept: string; label: string };
  isWide: boolean;
  /** What the dialog offers. */
  children: (choose: (text: string) => void) => ComponentChildren;
}

export function Chooser(props: ChooserProps) {
  const { column, cell, named, onWrite, thumbnail, caption, files, isWide, children } = props;
  const [isOpen, setOpen] = useState(false);
  const job = useJob();
  function write(text: string) {
    setOpen(false);
    return onWrite(text).catch(complain);
  }
  const take = (file?: File) =>
    file && void job.run(async () => write(await upload(file, files.as)));
  const fileButton = (
    <FileButton icon={Upload} job={job} accept={files.accept} onFiles={([file]) => take(file)}>
      {files.label}
    </FileButton>
  );
  return (
    <div class="chooser" {...useDropping(([first]) => take(first?.file))}>
      <button
        type="button"
        aria-labelledby={`${named.id}-name ${named.id}-value`}
        onClick={() => setOpen(true)}
        {...named}
      >
        {job.isRunning ? <span class="spinner" /> : thumbnail}
        <span id={`${named.id}-value`} class={cell.text ? undefined : "muted"}>
          {caption}
        </span>
      </button>
      {cell.text && (
        <IconButton
          icon={X}
          label={say("form.remove", { name: column.label })}
          onClick={() => void write("")}
        />
      )}
      {isOpen && (
        <Dialog
          title={column.label}
          isWide={isWide}
          actions={fileButton}
          onClose={() => setOpen(false)}
        >
          {children((text) => void write(text))}
        </Dialog>
      )}
    </div>
  );
}
