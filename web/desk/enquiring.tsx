// A question about a paper, asked by a typed code, a photo or the camera.

import { Camera as CameraIcon, CameraOff, Image } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useJob } from "../api/jobs";
import type { Enquiry, KeyTask } from "../print/answers";
import { KeyNotices } from "../print/notices";
import { say } from "../shell/words";
import { Button, FileButton } from "../ui/buttons";
import { Labelled } from "../ui/controls";
import { useDropping } from "../ui/dropping";
import { Camera } from "./camera";
import { type Ruling, RulingCard, enquire } from "./rulings";

export function Enquiring({ task, itsKey }: { task: Enquiry; itsKey?: KeyTask }) {
  const [typing, reading] = [useJob(), useJob()];
  const field = useRef<HTMLInputElement>(null);
  const [isWatching, setWatching] = useState(false);
  const [rulings, setRulings] = useState<Ruling[]>([]);

  // The last answer goes at once, so that it is never taken for the next paper's.
  function start(withCamera: boolean) {
    setRulings([]);
    setWatching(withCamera);
  }
  function ask(shown: string | Blob) {
    start(false);
    void (shown instanceof Blob ? reading : typing).run(async () =>
      setRulings(await enquire(task, shown)),
    );
  }
  function submit(event: Event) {
    event.preventDefault();
    ask(field.current!.value);
    field.current!.select(); // so that a hand scanner's next code replaces it
  }
  function askOfFile([file]: File[]) {
    field.current!.value = "";
    if (file) ask(file);
  }
  const dropping = useDropping((dropped) => askOfFile(dropped.map(({ file }) => file)));

  return (
    <>
      <KeyNotices keys={itsKey ? [itsKey] : []} />
      <section class="card stack" aria-label={task.words.title} {...dropping}>
        <p class="muted">{task.words.about}</p>
        <form class="desk-ask" onSubmit={submit}>
          <Labelled label={task.words.label}>
            <input
              ref={field}
              required
              placeholder={task.words.example}
              autoComplete="off"
              spellcheck={false}
              onInput={() => setRulings([])}
            />
          </Labelled>
          <Button kind="primary" submits job={typing}>
            {say("desk.check")}
          </Button>
        </form>
        <div class="row">
          <Button
            icon={isWatching ? CameraOff : CameraIcon}
            onClick={() => ((field.current!.value = ""), start(!isWatching))}
          >
            {say(isWatching ? "desk.camera-off" : "desk.camera")}
          </Button>
          <FileButton
            icon={Image}
            accept="image/*,application/pdf"
            job={reading}
            onFiles={askOfFile}
          >
            {say("desk.photo")}
          </FileButton>
        </div>
        {isWatching && (
          <Camera task={task} onEnd={(found) => (setWatching(false), setRulings(found))} />
        )}
      </section>
      <div class="stack" aria-live="polite">
        {rulings.map((ruling, index) => (
          <RulingCard key={index} ruling={ruling} />
        ))}
      </div>
    </>
  );
}
