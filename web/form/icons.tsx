// An icon, chosen by eye from the built-in ones and the project's own.

import { Shapes, Upload, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../api/answers";
import { upload } from "../api/art";
import { useJob } from "../api/jobs";
import { say } from "../shell/words";
import { FileButton, IconButton } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { useDropping } from "../ui/dropping";
import { complain } from "../ui/toasts";
import type { InputProps } from "./text";

interface Icon {
  value: string;
  label: string;
  names: string[];
  svg: string;
}

const plain = (text: string) => text.toLowerCase().replaceAll("ё", "е");
const namesOf = (icon: Icon) => [icon.value, ...icon.names].map(plain);

// As an image, a drawing can run no script and load nothing.
function Drawing({ icon }: { icon?: Icon }) {
  return (
    <span class="thumbnail">
      {icon?.svg ? (
        <img src={`data:image/svg+xml,${encodeURIComponent(icon.svg)}`} alt="" />
      ) : (
        <Shapes />
      )}
    </span>
  );
}

export function IconInput({ column, cell, named, onWrite }: InputProps) {
  const [isOpen, setOpen] = useState(false);
  // The whole catalogue is too much to fetch again after every edit.
  const asked = isOpen ? {} : { name: cell.text };
  const icons =
    useAnswer<{ icons: Icon[] }>(isOpen || cell.text ? "icons" : undefined, asked)?.icons ?? [];
  const job = useJob();
  const chosen = icons.find((icon) => namesOf(icon).includes(plain(cell.text)));
  function write(text: string) {
    setOpen(false);
    return onWrite(text).catch(complain);
  }
  const take = (file?: File) => file && void job.run(async () => write(await upload(file, "icon")));
  return (
    <div class="chooser" {...useDropping(([first]) => take(first?.file))}>
      <button
        type="button"
        aria-labelledby={`${named.id}-name ${named.id}-value`}
        onClick={() => setOpen(true)}
        {...named}
      >
        <Drawing icon={chosen} />
        <span id={`${named.id}-value`} class={cell.text ? undefined : "muted"}>
          {chosen?.label ?? (cell.text || say("form.choose"))}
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
          isWide
          actions={
            <FileButton
              icon={Upload}
              job={job}
              accept=".svg,.svgz"
              onFiles={([file]) => take(file)}
            >
              {say("form.own-icon")}
            </FileButton>
          }
          onClose={() => setOpen(false)}
        >
          <Catalogue icons={icons} chosen={chosen} onChoose={(icon) => void write(icon.label)} />
        </Dialog>
      )}
    </div>
  );
}

function Catalogue({
  icons,
  chosen,
  onChoose,
}: {
  icons: Icon[];
  chosen?: Icon;
  onChoose: (icon: Icon) => void;
}) {
  const [query, setQuery] = useState("");
  const found = icons.filter((icon) =>
    namesOf(icon).some((name) => name.includes(plain(query.trim()))),
  );
  return (
    <>
      <input
        type="search"
        data-first
        aria-label={say("search-label")}
        placeholder={say("form.find-icon")}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <div class="gallery icons">
        {found
          .toSorted((one, other) => one.label.localeCompare(other.label))
          .map((icon) => (
            <button
              key={icon.value}
              type="button"
              aria-pressed={icon === chosen}
              onClick={() => onChoose(icon)}
            >
              <Drawing icon={icon} />
              <span>{icon.label}</span>
            </button>
          ))}
        {!found.length && <p class="muted">{say("form.no-icon")}</p>}
      </div>
    </>
  );
}
