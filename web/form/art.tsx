// A picture or a font: dropped on the field, or chosen from those that the project has.

import { ImagePlus, Type, Upload, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { ACCEPTED, type ArtFile, upload, useArt, useThumbnail } from "../api/art";
import { useJob } from "../api/jobs";
import { say } from "../shell/words";
import { FileButton, IconButton } from "../ui/buttons";
import { Labelled, Select } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useDropping } from "../ui/dropping";
import { complain } from "../ui/toasts";
import { type InputProps, TextInput } from "./text";

export const lastPart = (path: string) => path.split("/").at(-1);

export function Thumbnail({ art, kind }: { art?: ArtFile; kind: ArtFile["kind"] }) {
  const source = useThumbnail(kind === "picture" ? art : undefined);
  return (
    <span class="thumbnail">
      {source ? <img src={source} alt="" /> : kind === "font" ? <Type /> : <ImagePlus />}
    </span>
  );
}

/** While it is empty, either can be given. */
export function TextOrPicture(props: InputProps) {
  const { cell, named } = props;
  const isPicture = useArt("picture").some(({ value }) => value === cell.text);
  if (isPicture) return <ArtInput {...props} />;
  return (
    <>
      <TextInput {...props} />
      {!cell.text && (
        <span id={`${named.id}-art-name`} class="field-help">
          {say("form.or-picture")}
        </span>
      )}
      {!cell.text && <ArtInput {...props} named={{ ...named, id: `${named.id}-art` }} />}
    </>
  );
}

export function ArtInput({ column, cell, named, onWrite }: InputProps) {
  const kind = column.control === "font" ? "font" : "picture";
  const all = useArt(kind);
  const [isOpen, setOpen] = useState(false);
  const job = useJob();
  function write(text: string) {
    setOpen(false);
    return onWrite(text).catch(complain);
  }
  const take = (file?: File) => file && void job.run(async () => write(await upload(file)));
  return (
    <div class="chooser" {...useDropping(([first]) => take(first?.file))}>
      <button
        type="button"
        aria-labelledby={`${named.id}-name ${named.id}-value`}
        onClick={() => setOpen(true)}
        {...named}
      >
        {job.isRunning ? (
          <span class="spinner" />
        ) : (
          <Thumbnail art={all.find(({ value }) => value === cell.text)} kind={kind} />
        )}
        <span id={`${named.id}-value`} class={cell.text ? undefined : "muted"}>
          {lastPart(cell.text) || say("form.choose-or-drop")}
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
          isWide={all.length > 4}
          actions={
            <FileButton
              kind="primary"
              icon={Upload}
              job={job}
              accept={ACCEPTED[kind]}
              onFiles={([file]) => take(file)}
            >
              {say("form.from-device")}
            </FileButton>
          }
          onClose={() => setOpen(false)}
        >
          {!all.length && <p class="muted">{say(`form.no-${kind}`)}</p>}
          {column.choices && column.choices.length > 0 && (
            <Labelled label={say("form.built-in")}>
              <Select
                label={say("form.built-in")}
                choices={[{ value: "", label: "—" }, ...column.choices]}
                value={cell.text}
                onChange={(value) => void write(value)}
              />
            </Labelled>
          )}
          <div class="gallery">
            {all.map((art) => (
              <button
                key={art.path}
                type="button"
                aria-pressed={art.value === cell.text}
                onClick={() => void write(art.value)}
              >
                <Thumbnail art={art} kind={kind} />
                <span>{lastPart(art.value)}</span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
