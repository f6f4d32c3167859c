// In the browser's own host: opens the stored project that the address names, or shows them all.

import { AppWindow, SearchX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Library } from "../hosts/host";
import { Starting } from "../start/starting";
import { Button } from "../ui/buttons";
import { Blank } from "../ui/controls";
import { complain } from "../ui/toasts";
import { address, goAfresh } from "./address";
import { Project } from "./project";
import { Top } from "./top";
import { say } from "./words";

export function Stored({ library }: { library: Library }) {
  const id = address.value.project;
  const [refused, setRefused] = useState<{ id: string; why: string }>();
  const open = (takeOver: boolean) => {
    setRefused(undefined);
    library.open(id, takeOver).then((why) => why === "opened" || setRefused({ id, why }), complain);
  };
  useEffect(() => {
    setRefused(undefined);
    if (!id) void library.close();
    else if (library.current.peek()?.id !== id)
      library.open(id).then((why) => why === "opened" || setRefused({ id, why }), complain);
  }, [library, id]);

  if (!id) return <Starting />;
  const why =
    refused?.id === id ? refused.why : library.keeping.value === "taken" ? "busy" : undefined;
  if (!why && library.current.value?.id === id) return <Project key={id} />;
  const home = <Button onClick={() => goAfresh({})}>{say("shell.all-projects")}</Button>;
  return (
    <>
      <Top title={library.projects.value.find((each) => each.id === id)?.title ?? ""} />
      {why && (
        <Blank icon={why === "busy" ? AppWindow : SearchX} title={say(`shell.${why}`)}>
          <p>{say(`shell.${why}-help`)}</p>
          <div class="row">
            {home}
            {why === "busy" && (
              <Button kind="primary" onClick={() => open(true)}>
                {say("shell.take-over")}
              </Button>
            )}
          </div>
        </Blank>
      )}
    </>
  );
}
